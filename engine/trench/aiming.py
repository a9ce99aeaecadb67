"""Choosing what a ranged attack is aimed at: a model or, for a blast, a point."""

from collections.abc import Sequence
from dataclasses import replace

from engine.mat import Figure, Mat, Point
from engine.play import Mark, Message, Refused, State, Table, msg, name_of, verbatim
from engine.trench.blasts import point_target
from engine.trench.measure import gap, melee_around, tenths, within
from engine.trench.objections import Objection, insist
from engine.trench.profiles import Weapon, keywords_of
from engine.trench.shots import weigh_shot
from engine.trench.targets import (
    Candidate,
    Footprint,
    best_of,
    clicked,
    listed_choice,
    nearest_first,
    pick_target,
    target_question,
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
        beside_friends = bool(friends_in_melee(state.mat, shooter, enemy))
        candidates.append(Candidate(enemy, shot.chance(state), why_not, beside_friends))
    return candidates


def friends_in_melee(mat: Mat, shooter: Figure, target: Figure) -> list[Figure]:
    melee = melee_around(mat, target)
    return [model for model in melee if model.side == shooter.side and model.id != shooter.id]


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
    question = target_question(
        title, legal, best_of(legal), settle, may_stop=bool(earlier), may_overrule=not overruled
    )
    reach = Mark(shooter.at, msg("trench.mark.range"), shooter.radius + weapon.range)
    answer = table.ask(
        replace(
            question,
            notes=(msg("trench.shoot.or_a_point"),),
            marks=(reach, *question.marks),
            detail=Footprint(keywords_of(shooter, weapon).size("BLAST")),
        )
    )
    if answer.option == "any":
        return _aim_blast(table, title, shooter, weapon, candidates, earlier, overruled=True)
    if answer.point is None:
        chosen = listed_choice(legal, answer)
        return chosen.model if chosen else None
    target, why_not = meant(answer.point)
    insist(table, why_not, overruled=overruled)
    return target
