"""Lifting the fog: by the GM's hand, and by what the players' figures see."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Point, Transform, landscape
from engine.mat.fog.known_ground import Fog, Patches, area_of, patches_of
from engine.mat.fog.player_filter import is_public
from engine.mat.geometry.fit_on_real_mat import moved
from engine.mat.geometry.outlines import mitred, united
from engine.mat.sight.field_of_view import (
    carry_fields_over,
    changes_between,
    field_of_view,
    is_unaltered,
    with_solids,
)
from engine.play.state import State
from engine.play.table import Table, Unobtrusive

_NOTHING_NEW, _WORTH_A_WARNING = 0.02, 1.0
"""In square cells."""


class SetFog(Struct, Unobtrusive, frozen=True):
    fog: Fog

    def run(self, table: Table) -> None:
        table.state = replace(table.state, fog=self.fog)


class Reveal(Struct, Unobtrusive, frozen=True):
    """Lifts the fog from some ground, or lays it there again. Either turns fog on."""

    ground: Patches
    cover: bool = False
    level: float = 0.0

    def run(self, table: Table) -> None:
        level, ground = table.mat.storey_at(self.level).level, area_of(self.ground)
        fog = table.state.fog.on_storey(level)
        if self.cover:
            # A little more, or rounding would leave a thread of known ground along the walls.
            ground = mitred(ground, 0.01)
            revealed, seen = (patches_of(area - ground) for area in fog.areas())
        else:
            revealed, seen = patches_of(area_of(fog.revealed) | ground), fog.seen
        fog = table.state.fog.with_ground(level, revealed, seen)
        table.state = replace(table.state, fog=replace(fog, on=True))


def explorers(mat: Mat) -> list[Figure]:
    return [each for each in mat.fighters() if mat.side(each.side).players and is_public(mat, each)]


def explored(before: State, after: State, passing: Iterable[Figure] = ()) -> State:
    """`after`, remembering what came into sight in the step from `before`.

    `passing` are figures as they stood on their way.
    """
    fog, mat = after.fog, after.mat
    if not (fog.on and fog.by_sight):
        return after
    looking = _with_a_new_view(before, after)
    scouts = {figure.id for figure in explorers(mat)}
    looking += (figure for figure in passing if figure.id in scouts)
    for level in (storey.level for storey in mat.storeys) if looking else ():
        known = fog.on_storey(level)
        _, seen = known.areas()
        ground = united(field_of_view(mat, figure, fog.sight_range, level) for figure in looking)
        more = seen | with_solids(landscape(mat), ground, level)
        if more.area - seen.area >= _NOTHING_NEW:
            fog = fog.with_ground(level, known.revealed, patches_of(more))
    return after if fog is after.fog else replace(after, fog=fog)


def remembers_more(state: State) -> bool:
    """Whether sight has lifted the fog from ground that nobody sees from where they now stand."""
    fog = blank = state.fog
    if not (fog.on and fog.by_sight and _has_seen(fog)):
        return False
    levels = [storey.level for storey in state.mat.storeys]
    for level in levels:
        blank = blank.with_ground(level, fog.on_storey(level).revealed, ())
    now = explored(state, replace(state, fog=blank)).fog
    more = (fog.on_storey(z).lifted().area - now.on_storey(z).lifted().area for z in levels)
    return sum(more) > _WORTH_A_WARNING


def _with_a_new_view(before: State, after: State) -> list[Figure]:
    mat, lands = after.mat, (landscape(before.mat), landscape(after.mat))
    changes = None if lands[0] is lands[1] else changes_between(*lands)
    if changes is not None:
        carry_fields_over(*lands, changes)
    covered_again = _has_seen(before.fog) and not _has_seen(after.fog)
    if _conditions(before) != _conditions(after) or covered_again:
        return explorers(mat)
    stood = {_outlook(figure) for figure in explorers(before.mat)}

    def sees_the_same(figure: Figure) -> bool:
        if lands[0] is lands[1]:
            return True
        if changes is None or len(mat.storeys) > 1:
            return False
        return is_unaltered(field_of_view(mat, figure, after.fog.sight_range), figure.at, changes)

    return [e for e in explorers(mat) if not (_outlook(e) in stood and sees_the_same(e))]


def _has_seen(fog: Fog) -> bool:
    return any(each.seen for each in (fog, *fog.storeys))


def _conditions(state: State) -> object:
    fog, mat = state.fog, state.mat
    return fog.on and (fog.by_sight, fog.sight_range, mat.width, mat.height)


def _outlook(figure: Figure) -> tuple[Point, float]:
    return (figure.at, figure.z + figure.height)


def moved_fog(fog: Fog, how: Transform) -> Fog:
    revealed, seen = (patches_of(moved(area, how)) for area in fog.areas())
    storeys = tuple(moved_fog(each, how) for each in fog.storeys)
    return replace(fog, revealed=revealed, seen=seen, storeys=storeys)
