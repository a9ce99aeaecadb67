"""The ranged attack: choosing targets, shooting into a melee, hitting and injuring."""

import math
from collections.abc import Sequence
from dataclasses import replace

from engine.mat import Figure, Point
from engine.play import (
    Chance,
    Mark,
    Message,
    Option,
    Question,
    Refused,
    Spot,
    State,
    Table,
    Throw,
    msg,
    name_of,
    place_name,
    verbatim,
)
from engine.trench.activations import begin_action
from engine.trench.blasts import blast_marks, blast_radius, burst, is_point, point_target, scattered
from engine.trench.dice import SUCCESS, chance_of
from engine.trench.injuries import injure
from engine.trench.limits import acting_now, shot_is_heavy
from engine.trench.measure import gap, melee_around, tenths, within
from engine.trench.objections import Objection, insist
from engine.trench.profiles import Weapon, keywords_of
from engine.trench.rolls import Roll, Rolled, make_roll
from engine.trench.rules import rules_of, update_acting
from engine.trench.shots import Shot, weigh_shot
from engine.trench.sides import end_activation, is_active
from engine.trench.targets import (
    Candidate,
    Footprint,
    clicked,
    nearest_first,
    pick_target,
    target_marks,
)

_RAPID_SPREAD = 6.0


def shot_candidates(
    state: State, shooter: Figure, weapon: Weapon, earlier: Sequence[Figure] = ()
) -> list[Candidate]:
    """A rapid weapon's targets are all within 6" of each other."""
    candidates = []
    for enemy in state.mat.enemies_of(shooter):
        shot = weigh_shot(state, shooter, weapon, enemy)
        why_not = shot.why_not or _why_too_spread(enemy, earlier)
        candidates.append(Candidate(enemy, shot.chance(state), why_not))
    return candidates


def _why_too_spread(target: Figure, earlier: Sequence[Figure]) -> Message | None:
    spread = max((gap(target, other) for other in earlier), default=0.0)
    return (
        None if within(spread, _RAPID_SPREAD) else msg("trench.why.spread", inches=tenths(spread))
    )


def aim(
    table: Table, shooter: Figure, weapon: Weapon, earlier: Sequence[Figure], *, overruled: bool
) -> Figure | None:
    """A model or, for a blast, a point. None if there is nothing to shoot at."""
    candidates = nearest_first(shooter, shot_candidates(table.state, shooter, weapon, earlier))
    values = {"name": name_of(shooter), "weapon": verbatim(weapon.name)}
    title = msg("trench.shoot.aim", **values)
    if earlier:
        title = msg("trench.shoot.aim_again", number=len(earlier) + 1, **values)
    if "BLAST" in keywords_of(shooter, weapon):
        return _aim_blast(table, title, shooter, weapon, candidates, earlier, overruled=overruled)
    last = earlier[-1].id if earlier else None
    return pick_target(
        table, title, candidates, overruled=overruled, may_stop=bool(earlier), preferred=last
    )


def _aim_blast(
    table: Table,
    title: Message,
    shooter: Figure,
    weapon: Weapon,
    candidates: Sequence[Candidate],
    earlier: Sequence[Figure],
    *,
    overruled: bool,
) -> Figure | None:
    state = table.state

    def meant(point: Point) -> tuple[Figure, Message | None]:
        if model := clicked(candidates, point):
            return model.model, model.why_not
        spot = point_target(state.mat, point)
        why_not = weigh_shot(state, shooter, weapon, spot).why_not
        return spot, why_not or _why_too_spread(spot, earlier)

    def settle(point: Point) -> Point:
        if not state.mat.holds(point):
            raise Refused("trench.room.off_table")
        target, why_not = meant(point)
        if why_not is not None and not overruled:
            raise Objection(why_not)
        return target.at

    legal = [each for each in candidates if each.why_not is None]
    best = max(legal, key=lambda each: each.chance or 0).model if legal else None
    accept = name_of(best) if best else msg("trench.shoot.here")
    reach = Mark(shooter.at, msg("trench.mark.range"), shooter.radius + weapon.range)
    options = [Option("stop", msg("trench.target.stop"))] * bool(earlier)
    options += [Option("any", msg("trench.target.any"))] * (not overruled)
    answer = table.ask(
        Question(
            key="trench.target",
            title=title,
            notes=(msg("trench.shoot.or_a_point"),),
            spot=Spot(best.at if best else None, settle, accept),
            options=tuple(options),
            marks=(reach, *target_marks(candidates)),
            detail=Footprint(keywords_of(shooter, weapon).size("BLAST")),
        )
    )
    if answer.option == "any":
        return _aim_blast(table, title, shooter, weapon, candidates, earlier, overruled=True)
    if answer.point is None:
        return None
    target, why_not = meant(answer.point)
    insist(table, why_not, overruled=overruled)
    return target


def shoot(table: Table, shooter: Figure, weapon: Weapon, first: Figure) -> None:
    """The whole action, from its first target."""
    keywords, book = keywords_of(shooter, weapon), rules_of(table).book
    most = book.assault_shots if acting_now(table.state, shooter).charged else math.inf
    attacks = min(most, max(1, keywords.count("AUTOMATIC")))
    begin_action(table, shooter, "shoot")
    heavy = shot_is_heavy(table.state, shooter, weapon)
    update_acting(table, shooter.id, shot_assault="ASSAULT" in keywords, shot_heavy=heavy)
    targets: list[Figure] = []
    target: Figure | None = first
    while target is not None:
        targets.append(target)
        update_acting(table, shooter.id, shots=len(targets))
        _attack(table, shooter, weapon, _through_the_melee(table, shooter, weapon, target))
        if len(targets) >= attacks or not is_active(table, shooter.id):
            break
        shooter = table.figure(shooter.id)
        target = aim(table, shooter, weapon, targets, overruled=False)
    if "RELOAD" in keywords and is_active(table, shooter.id):
        end_activation(table, msg("trench.activation.reload"))


def _through_the_melee(table: Table, shooter: Figure, weapon: Weapon, target: Figure) -> Figure:
    """Whom a shot at the target really goes for."""
    melee = () if is_point(target) else melee_around(table.mat, target)
    friends = [m for m in melee if m.side == shooter.side and m.id != shooter.id]
    if not friends:
        return target
    title = msg("trench.into_melee.title", name=name_of(target))
    odds = (
        Chance(msg("trench.into_melee.friend"), 0.5, "bad"),
        Chance(msg("trench.into_melee.enemy"), 0.5, "good"),
    )
    (face,) = table.roll("trench.into_melee", title, Throw(1, 6, odds=odds))
    side = friends if face <= 3 else [model for model in melee if model.side != shooter.side]
    if len(side) == 1:
        victim = side[0]
    elif not rules_of(table).book.shooter_picks_in_melee:
        victim = _at_random(table, side)
    elif target in side:
        victim = target
    else:
        pick = msg("trench.into_melee.pick", name=name_of(shooter))
        victim = pick_target(table, pick, [Candidate(model) for model in side]) or side[0]
    table.say("trench.into_melee.result", face=face, name=name_of(victim))
    return victim


def _at_random(table: Table, models: Sequence[Figure]) -> Figure:
    """On a D6 where it divides evenly among them, since that is the die on the table."""
    sides = 6 if 6 % len(models) == 0 else len(models)
    each = sides // len(models)
    faces = [", ".join(str(n * each + k + 1) for k in range(each)) for n in range(len(models))]
    question = Question(
        key="trench.random_model",
        title=msg("trench.into_melee.random"),
        notes=tuple(
            msg("trench.into_melee.face", faces=on, name=name_of(model))
            for on, model in zip(faces, models, strict=True)
        ),
        throw=lambda _: Throw(1, sides),
    )
    return models[(table.ask(question).faces[0] - 1) // each]


def _attack(table: Table, shooter: Figure, weapon: Weapon, target: Figure) -> None:
    shot = weigh_shot(table.state, shooter, weapon, target)
    blow, keywords = shot.blow, shot.blow.keywords
    aimed_at = place_name(table.mat, target.at) if is_point(target) else name_of(target)
    title = msg(
        "trench.shoot.title",
        name=name_of(shooter),
        target=aimed_at,
        weapon=blow.weapon_name,
        inches=tenths(shot.distance),
    )
    if "FLAMETHROWER" in keywords:
        table.say("trench.shoot.automatic_hit", title=title)
        rolled = Rolled(SUCCESS)
    else:
        rolled = make_roll(table, shooter, _hit_roll(table.state, shot, title))
    if not rolled.success:
        if "SCATTER" in keywords:
            burst(table, blow, scattered(table, blow, SUCCESS - rolled.total), critical=False)
    elif blast_radius(blow) or is_point(target):
        burst(table, blow, target, critical=rolled.critical)
    else:
        harm = blow.harm(rules_of(table), critical=rolled.critical)
        injure(table, target, harm, blow.weapon_name)


def _hit_roll(state: State, shot: Shot, title: Message) -> Roll:
    blow, rules = shot.blow, rules_of(state)
    line = (blow.attacker.at, blow.target.at)
    mark = Mark(blow.target.at, msg("trench.mark.target"), blow.target.radius + 0.15, route=line)
    roll = Roll(
        key="trench.hit",
        title=title,
        modifiers=shot.modifiers,
        risky="RISKY" in blow.keywords,
        is_attack=True,
        weapon=blow.weapon,
        marks=(mark, *blast_marks(state, blow)),
        odds=lambda net: blow.odds(rules, net),
    )
    if not is_point(blow.target):
        return roll
    hit = msg("trench.odds.hit")
    return replace(roll, odds=lambda net: (Chance(hit, chance_of(SUCCESS, net), "good"),))
