"""Keeping figures that are brought into a dungeon within its walls."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.editing.close_gaps import WELD_GAP
from engine.mat.editing.group_placement import gathered_on_the_mat, packed, zones_of
from engine.mat.editing.stacking import storey_alone
from engine.mat.fog.known_ground import room_at, room_dividers, rooms
from engine.mat.geometry.outlines import mitred, path_of
from engine.mat.model.figures import Figure
from engine.mat.model.mat import Mat
from engine.mat.model.storeys import raised
from engine.mat.model.units import Point

_LEAST_INDOORS = 0.1
"""Of the mat. With less, the walls are a hut in a field and not a dungeon."""
_CELLS_EACH = 2


def gathered_on_a_storey(
    mat: Mat, figures: Sequence[Figure], near: Point | None, level: float, *, on_cells: bool
) -> list[Figure]:
    """As `gathered_in_a_room`, at that height. Those who go to their zone go to its storey."""
    if len(mat.storeys) == 1:
        return gathered_in_a_room(mat, figures, near, on_cells=on_cells)
    zones = [z for z in mat.deployment_zones() if z.side == figures[0].side and not near]
    level = mat.level_of(zones[0]) if zones else mat.storey_at(level).level
    flat = gathered_in_a_room(storey_alone(mat, level), figures, near, on_cells=on_cells)
    return [raised(figure, level) for figure in flat]


def gathered_in_a_room(
    mat: Mat, figures: Sequence[Figure], near: Point | None, *, on_cells: bool
) -> list[Figure]:
    """As `gathered_on_the_mat`, but one room fills first: the one dropped on, or a dungeon's."""
    room: BaseGeometry = shapely.Polygon()
    if near is not None:
        room = room_at(mat, near)
    elif on_cells and not zones_of(mat, figures[0].side).area:
        room = _usual_room(mat, figures)
    if room.is_empty:
        return gathered_on_the_mat(mat, figures, near, on_cells=on_cells)
    home = _home_in(room, mat, figures[0].side) if near is None else shapely.Point(near)
    gathered = gathered_on_the_mat(mat, figures, (home.x, home.y), on_cells=on_cells)
    if all(room.intersects(shapely.Point(each.at)) for each in gathered):
        return gathered
    done = {each.id: each for each in packed(mat, gathered, room, home, on_cells=on_cells)}
    if rest := [each for each in figures if each.id not in done]:
        crowded = mat.put(*done.values())
        done |= {
            e.id: e for e in gathered_on_the_mat(crowded, rest, (home.x, home.y), on_cells=on_cells)
        }
    return [done[each.id] for each in figures]


def _home_in(room: BaseGeometry, mat: Mat, side: int) -> shapely.Point:
    """Its middle or, if another side is in it, the corner that is farthest from them."""
    others = [shapely.Point(f.at) for f in mat.figures_in_play() if f.side != side]
    strangers = shapely.MultiPoint([each for each in others if room.intersects(each)])
    corners = () if strangers.is_empty else map(shapely.Point, path_of(mitred(room, -0.5)))
    return max(corners, key=strangers.distance, default=room.representative_point())


def _usual_room(mat: Mat, figures: Sequence[Figure]) -> BaseGeometry:
    """The lowest room for the first side and the highest for the second. Empty out of doors."""
    floors = _closed_rooms(mat)
    if sum(room.area for room in floors) < _LEAST_INDOORS * mat.width * mat.height:
        return shapely.Polygon()
    side, needed = figures[0].side, _CELLS_EACH * sum(each.span**2 for each in figures)
    strangers = shapely.MultiPoint([f.at for f in mat.figures_in_play() if f.side != side])
    upward = -1 if [each.id for each in mat.sides].index(side) % 2 else 1
    return max(
        floors,
        key=lambda room: (
            min(room.area, needed),
            not room.intersects(strangers),
            upward * room.centroid.y,
        ),
    )


def _closed_rooms(mat: Mat) -> list[shapely.Polygon]:
    """The floors that walls close in. Where some have a door, those without are solid rock."""
    edge = mat.rectangle().exterior
    closed = [floor for floor in rooms(mat) if not floor.dwithin(edge, WELD_GAP / 4)]
    doors = shapely.MultiPoint([wall.shape().centroid for wall in room_dividers(mat) if wall.door])
    return [floor for floor in closed if floor.dwithin(doors, WELD_GAP)] or closed
