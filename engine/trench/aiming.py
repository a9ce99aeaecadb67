"""Choosing what a ranged attack is aimed at: a model or, for a blast, a point."""

from collections.abc import Sequence

from engine.mat import Figure, Mat, Point
from engine.play import Mark, Message, Refused, State, Table, msg, name_of, verbatim
from engine.play.targets import Footprint, Ground, Target, pick_target
from engine.trench.blasts import point_target
from engine.trench.measure import gap, melee_around, tenths, within
from engine.trench.profiles import Weapon, keywords_of
from engine.trench.shots import weigh_shot
from engine.trench.targets import Candidate, best_first, nearest_first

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
    blast = "BLAST" in keywords_of(shooter, weapon)
    return pick_target(
        table,
        title,
        best_first(candidates, earlier[-1].id if earlier and not blast else None),
        overruled=overruled,
        stop=msg("trench.target.stop") if earlier else None,
        ground=_ground(table.state, shooter, weapon, earlier) if blast else None,
    )


def _ground(state: State, shooter: Figure, weapon: Weapon, earlier: Sequence[Figure]) -> Ground:
    def target_at(point: Point) -> Target:
        if not state.mat.holds(point):
            raise Refused("trench.room.off_table")
        spot = point_target(state.mat, point)
        why_not = weigh_shot(state, shooter, weapon, spot).why_not
        return Target(spot, name_of(spot), why_not=why_not or _why_too_spread(spot, earlier))

    reach = Mark(shooter.at, msg("trench.mark.range"), shooter.radius + weapon.range)
    footprint = Footprint(keywords_of(shooter, weapon).size("BLAST"))
    return Ground(target_at, msg("trench.shoot.or_a_point"), reach, footprint)
