"""Choosing what a ranged attack is aimed at: a model or, for a blast, a point."""

from collections.abc import Sequence

from engine.mat import Figure, Mat, Point
from engine.play import Mark, Message, Refused, State, Table, msg, name_of, verbatim
from engine.play.targets import Footprint, Ground, Target, pick_target
from engine.trench.actions.legality import why_not_shoot
from engine.trench.combat.blasts import point_target, stands_over
from engine.trench.combat.targets import Candidate, best_first, nearest_first
from engine.trench.keywords import Keywords
from engine.trench.measure import engaged_with, gap, tenths, within
from engine.trench.profiles import StandardAction, Weapon
from engine.trench.shots import Shot, weigh_shot, why_out_of_shot
from engine.trench.traits import keywords_now, traits_of

_RAPID_SPREAD = 6.0


def shot_candidates(
    state: State, shooter: Figure, weapon: Weapon, earlier: Sequence[Figure] = ()
) -> list[Candidate]:
    """`earlier` are the targets so far of the same action."""
    enemies = state.mat.enemies_of(shooter)
    return [shot_candidate(state, shooter, weapon, enemy, earlier) for enemy in enemies]


def shot_candidate(
    state: State, shooter: Figure, weapon: Weapon, enemy: Figure, earlier: Sequence[Figure] = ()
) -> Candidate:
    beside_friends = is_beside_friends(state.mat, shooter, enemy)
    if why_not := why_out_of_shot(state, shooter, weapon, enemy):
        return Candidate(enemy, None, why_not, beside_friends)
    shot, keywords = weigh_shot(state, shooter, weapon, enemy), keywords_now(state, shooter, weapon)
    why_not = shot.why_not or _why_not_after(keywords, enemy, earlier)
    return Candidate(enemy, shot.chance(state), why_not, beside_friends)


def best_shot(
    state: State, shooter: Figure, target: Figure, after: tuple[StandardAction, ...] = ()
) -> Shot | None:
    """With the usable weapon that is likeliest to hit, or None if it has none that it may use.

    The shooter need not be where the mat has it. See `why_not_shoot` for `after`.
    """
    shots = [
        weigh_shot(state, shooter, weapon, target)
        for weapon in traits_of(state, shooter).weapons
        if weapon.shoots and why_not_shoot(state, shooter, weapon, after) is None
    ]
    return max(shots, key=lambda shot: (shot.why_not is None, shot.chance(state)), default=None)


def is_beside_friends(mat: Mat, shooter: Figure, target: Figure) -> bool:
    return any(m.side == shooter.side and m.id != shooter.id for m in engaged_with(mat, target))


def _why_not_after(keywords: Keywords, target: Figure, earlier: Sequence[Figure]) -> Message | None:
    if "ONE TARGET" in keywords and any(other.id != target.id for other in earlier):
        return msg("trench.why.one_target")
    spread = max((gap(target, other) for other in earlier), default=0.0)
    return (
        None if within(spread, _RAPID_SPREAD) else msg("trench.why.spread", inches=tenths(spread))
    )


def aim(
    table: Table,
    shooter: Figure,
    weapon: Weapon,
    earlier: Sequence[Figure] = (),
    *,
    overruled: bool = False,
    second_action: bool = False,
) -> Figure | None:
    """A model or, for a blast, a point. None if there is nothing to shoot at."""
    values = {"name": name_of(shooter), "weapon": verbatim(weapon.name)}
    title, stop = msg("trench.shoot.aim", **values), None
    if earlier:
        title = msg("trench.shoot.aim_again", number=len(earlier) + 1, **values)
        stop = msg("trench.target.stop")
    elif second_action:
        title, stop = msg("trench.shoot.aim_second", **values), msg("trench.target.not_now")
    candidates = nearest_first(shooter, shot_candidates(table.state, shooter, weapon, earlier))
    blast = "BLAST" in keywords_now(table.state, shooter, weapon)
    return pick_target(
        table,
        title,
        best_first(candidates, earlier[-1].id if earlier and not blast else None),
        overruled=overruled,
        stop=stop,
        ground=_ground(table.state, shooter, weapon, earlier) if blast else None,
        decider=shooter,
    )


def _ground(state: State, shooter: Figure, weapon: Weapon, earlier: Sequence[Figure]) -> Ground:
    keywords = keywords_now(state, shooter, weapon)

    def target_at(point: Point, level: float) -> Target:
        if not state.mat.holds(point):
            raise Refused("trench.room.off_table")
        spot = point_target(state.mat, point, level)
        why_not = weigh_shot(state, shooter, weapon, spot).why_not
        if over := next(
            (m for m in state.mat.figures_in_play() if stands_over(state.mat, m, spot)), None
        ):
            why_not = msg("trench.why.under_a_base", name=name_of(over))
        why_not = why_not or _why_not_after(keywords, spot, earlier)
        return Target(spot, name_of(spot), why_not=why_not)

    inches = traits_of(state, shooter).range(weapon)
    reach = Mark(shooter.at, msg("trench.mark.range"), shooter.radius + inches)
    footprint = Footprint(keywords.size("BLAST"))
    return Ground(target_at, msg("trench.shoot.or_a_point"), reach, footprint)
