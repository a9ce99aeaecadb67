"""The ranged attack: each of its shots, into a melee or not, hitting and injuring."""

import math
from collections.abc import Sequence
from dataclasses import replace

from engine.mat import Figure
from engine.play import (
    Chance,
    Mark,
    Message,
    Question,
    State,
    Table,
    Throw,
    msg,
    name_of,
    place_name,
)
from engine.play.targets import pick_target
from engine.trench.actions.activations import begin_action
from engine.trench.actions.legality import acting_now, shot_is_heavy, unfired, why_not_shoot
from engine.trench.combat.aiming import aim, is_beside_friends
from engine.trench.combat.blasts import blast_marks, blast_radius, burst, is_point, scattered
from engine.trench.combat.injuries import land_hit
from engine.trench.combat.targets import Candidate, best_first
from engine.trench.dice import SUCCESS, Outcome
from engine.trench.events import befall
from engine.trench.kit import use_kit
from engine.trench.measure import in_melee_range, melee_around, tenths
from engine.trench.pools import Pool
from engine.trench.profiles import Weapon
from engine.trench.rolls import Roll, Rolled, make_roll
from engine.trench.shots import Shot, weigh_shot
from engine.trench.state import MAX_SHOTS, rules_of, update_acting
from engine.trench.traits import keywords_now, traits_of
from engine.trench.turn.sides import end_activation, is_active


def shoot(table: Table, shooter: Figure, weapon: Weapon, first: Figure) -> None:
    """The whole action, from its first target. A second Shoot action is offered at once."""
    keywords, book = keywords_now(table.state, shooter, weapon), rules_of(table).book
    before = acting_now(table.state, shooter)
    most = book.assault_shots - before.shots if before.charged else math.inf
    attacks = min(most, max(1, keywords.count("AUTOMATIC")))
    traits = traits_of(table.state, shooter)
    own_action = traits.may("each_weapon") and unfired(traits, before, weapon)
    begin_action(table, shooter, "shoot", *([own_action] if own_action else []))
    update_acting(
        table,
        shooter.id,
        shot_with=weapon,
        shot_assault="ASSAULT" in keywords,
        shot_heavy=shot_is_heavy(table.state, shooter, weapon),
        may_shoot_again="SHOOT TWICE" in keywords and "shoot" not in before.used,
    )
    targets: list[Figure] = []
    target: Figure | None = first
    while target is not None:
        targets.append(target)
        update_acting(table, shooter.id, shots=min(MAX_SHOTS, before.shots + len(targets)))
        shoot_once(table, shooter, weapon, target, len(targets))
        if not is_active(table, shooter.id):
            return
        shooter = table.figure(shooter.id)
        target = aim(table, shooter, weapon, targets) if len(targets) < attacks else None
    if "RELOAD" in keywords:
        end_activation(table, msg("trench.activation.reload"))
    elif why_not_shoot(table.state, shooter, weapon) is None and (
        target := aim(table, shooter, weapon, second_action=True)
    ):
        shoot(table, shooter, weapon, target)


def shoot_once(
    table: Table, shooter: Figure, weapon: Weapon, target: Figure, number: int = 1
) -> None:
    if victim := _through_the_melee(table, shooter, weapon, target):
        _attack(table, shooter, weapon, victim, number)


def _through_the_melee(
    table: Table, shooter: Figure, weapon: Weapon, target: Figure
) -> Figure | None:
    """Whom a shot at the target really goes for. None if it is wasted."""
    sure = is_point(target) or traits_of(table.state, shooter).may("into_melee")
    if sure or not is_beside_friends(table.mat, shooter, target):
        return target
    friends, enemies = _at_risk(table.state, shooter, weapon, target)
    title = msg("trench.into_melee.title", name=name_of(shooter), target=name_of(target))
    low = msg("trench.into_melee.friend") if friends else msg("trench.into_melee.no_friend")
    odds = Chance(low, 0.5, "bad"), Chance(msg("trench.into_melee.enemy"), 0.5, "good")
    throw, marks = Throw(1, 6, odds=odds), (_aimed_at(shooter, target),)
    question = Question(key="trench.into_melee", title=title, throw=lambda _: throw, marks=marks)
    (face,) = table.ask(question).faces
    side = friends if face <= 3 else enemies
    if not side:
        table.log(msg("trench.into_melee.wasted", face=face), "warning")
        return None
    if len(side) > 1 and not rules_of(table).book.shooter_picks_in_melee:
        victim = _at_random(table, side)
    else:
        pick = msg("trench.into_melee.pick", name=name_of(shooter))
        listed = best_first([*map(Candidate, side)])
        victim = pick_target(table, pick, listed, decider=shooter) or side[0]
    table.say("trench.into_melee.result", face=face, name=name_of(victim))
    return victim


def _at_risk(
    state: State, shooter: Figure, weapon: Weapon, target: Figure
) -> tuple[list[Figure], list[Figure]]:
    """The friends and the enemies that a shot into the target's melee could go for."""
    if rules_of(state).book.shooter_picks_in_melee:
        near = [
            model
            for model in melee_around(state.mat, target)
            if model.side == shooter.side
            and model.id != shooter.id
            and weigh_shot(state, shooter, weapon, model).why_not is None
        ]
        return near, [target]
    near = [
        model
        for model in state.mat.figures_in_play()
        if model.id not in (shooter.id, target.id) and in_melee_range(model, target)
    ]
    friends = [model for model in near if model.side == shooter.side]
    return friends, [target, *(model for model in near if model not in friends)]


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


def _attack(table: Table, shooter: Figure, weapon: Weapon, target: Figure, number: int) -> None:
    shot = weigh_shot(table.state, shooter, weapon, target)
    blow, keywords = shot.blow, shot.blow.keywords(table.state)
    aimed_at = (
        place_name(table.mat, target.at)
        if is_point(target) and not target.name
        else name_of(target)
    )
    title = msg(
        "trench.shoot.title",
        name=name_of(shooter),
        target=aimed_at,
        weapon=blow.weapon_name,
        inches=tenths(shot.distance),
    )
    title = numbered(title, number)
    if "FLAMETHROWER" in keywords:
        table.say("trench.shoot.automatic_hit", title=title)
        use_kit(table, shooter, weapon)
        rolled = Rolled(SUCCESS)
    else:
        rolled = make_roll(table, shooter, _hit_roll(table.state, shot, weapon, title))
    blow = replace(blow, ticks=rolled.ticks)
    if not rolled.success:
        if not is_point(target):
            befall(table, "misses", target, blow.cause(rules_of(table)))
        if "SCATTER" in keywords and (landed := scattered(table, blow, SUCCESS - rolled.total)):
            burst(table, blow, landed, critical=False)
    elif blast_radius(table.state, blow) or is_point(target):
        burst(table, blow, target, critical=rolled.critical)
    else:
        land_hit(table, blow, critical=rolled.critical)


def _aimed_at(shooter: Figure, target: Figure) -> Mark:
    line = (shooter.at, target.at)
    return Mark(target.at, msg("trench.mark.target"), target.radius + 0.15, route=line)


def _hit_roll(state: State, shot: Shot, weapon: Weapon, title: Message) -> Roll:
    blow, shooter, target = shot.blow, shot.blow.attacker, shot.blow.target

    def weigh(ticked: State) -> Pool:
        again = shot if ticked is state else weigh_shot(ticked, shooter, weapon, target)
        return blow.pool(ticked, again.modifiers, standing_up=False)

    return Roll(
        key="trench.hit",
        title=title,
        risky="RISKY" in blow.keywords(state),
        marks=(_aimed_at(shooter, target), *blast_marks(state, blow)),
        context=blow.to_hit(state),
        weigh=weigh,
        odds=chance_to_hit if is_point(target) else blow.odds,
    )


def numbered(title: Message, number: int) -> Message:
    """A later attack of one action would otherwise look like the prompt just answered."""
    return msg("trench.attack.numbered", title=title, number=number) if number > 1 else title


def chance_to_hit(state: State, odds: dict[Outcome, float]) -> tuple[Chance, ...]:
    return (Chance(msg("trench.odds.hit"), odds["success"] + odds["critical"], "good"),)
