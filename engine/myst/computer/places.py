"""The cells that an errand leads to, and the doors on the way."""

from collections.abc import Callable

import shapely
from msgspec.structs import replace

from engine.mat import Figure, Grid, Mat, Piece, Thing, landscape
from engine.mat.derived import derived_many
from engine.mat.geometry.sites import Site, site_level, site_of
from engine.mat.geometry.terrain_index import Landscape
from engine.myst.analysis.barriers import doors_between
from engine.myst.computer.aims import still_to_fire
from engine.myst.routes.long_routes import LongRoutes
from engine.myst.triggers.effects import MoveDoor
from engine.myst.triggers.moments import DoorMoves
from engine.myst.triggers.places import Crossing, placed_in_play
from engine.myst.triggers.routes import on_its_way
from engine.play import Edit, Game, State


def place_test(state: State, figure: Figure, crossing: Crossing) -> Callable[[Site], bool] | None:
    """Whether the figure would have crossed, in a cell. None if the place is not in play."""
    mat = state.mat
    place = placed_in_play(mat, crossing.place)
    if place is None or place.id == figure.id:
        return None
    moves = isinstance(place, Figure)
    known = {} if moves else _tested(landscape(mat), mat.grid, crossing, place, figure.span)

    def is_there(cell: Site) -> bool:
        if cell not in known:
            (there,) = on_its_way(state, figure, [cell])
            known[cell] = crossing.holds(mat, place, there) == (crossing.way == "in")
        return known[cell]

    return is_there


@derived_many(64)
def _tested(
    land: Landscape, grid: Grid, crossing: Crossing, place: Thing, span: int
) -> dict[Site, bool]:
    return {}


def door_test(
    routes: LongRoutes, mat: Mat, figure: Figure, wanted: DoorMoves
) -> Callable[[Site], Site | None]:
    """For a cell at that door, the cell on its other side."""

    def beyond(cell: Site) -> Site | None:
        for to in routes.behind_doors(cell):
            if any(wanted.door in (None, d.id) for d in doors_between(mat, figure, cell, to)):
                return to
        return None

    return beyond


def click_open(state: State, figure: Figure, beyond: Site) -> Edit | None:
    """None where a trigger would shut the door again every time."""
    mat = state.mat
    here = site_of(mat, figure)
    doors = doors_between(mat, figure, here, beyond) or _doors_near(mat, figure, beyond)
    edit = Edit(tuple(replace(each, door="open") for each in doors if each.is_known_door))
    effects = (effect for each in still_to_fire(state) for effect in each.sentence.effects)
    if edit.put and any(isinstance(each, MoveDoor) for each in effects):
        after = Game(state=state).do(edit).state
        if (after.mat.terrain, after.used_rules) == (mat.terrain, state.used_rules):
            return None
    return edit if edit.put else None


def _doors_near(mat: Mat, figure: Figure, beyond: Site) -> list[Piece]:
    """A door also bars a step that only cuts its corner, or that ends on its line."""
    there = shapely.Point(mat.grid.stand(beyond[:2], figure.span))
    near = (piece for piece, _ in landscape(mat).near(there, figure.span))
    return [piece for piece in mat.on_storey(near, site_level(beyond)) if piece.is_shut_door]
