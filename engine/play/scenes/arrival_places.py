"""Where the party stands when it comes into a scene."""

import math
from collections.abc import Sequence

import shapely
from msgspec.structs import replace

from engine.mat import Figure, Mat, Point, placed
from engine.mat.editing.group_placement import zones_of
from engine.mat.editing.keep_inside_walls import gathered_on_a_storey
from engine.mat.editing.placement import in_free_cells
from engine.mat.fog.known_ground import room_at
from engine.mat.geometry.fit_on_real_mat import content
from engine.play.scenes.exits import Exit
from engine.play.scenes.party import Footing
from engine.play.state import State

_A_STEP = 0.6
_NEAR_THE_DRAWING, _CLEAR_OF_OTHERS = 3, 8


def placed_on_arrival(
    state: State, figures: Sequence[Figure], by: Exit | None, stand_ins: Sequence[Figure]
) -> list[Figure]:
    """At the way in; or else where each last stood; or else in their side's zone.

    With no zone, each takes the place of its stand-in. Any with no room wait off the mat.
    """
    mat, on_cells = state.mat, state.rules.on_cells
    known = {
        each.name: Footing(each.at, each.facing, each.z)
        for each in stand_ins
        if each.on_mat and not zones_of(mat, each.side).area
    }
    if on_cells:
        known |= state.party.left_from
    known = {name: each for name, each in known.items() if mat.holds(each.at)}
    near, level = None, 0.0
    if by is not None and not by.shape(mat).is_empty:
        near, level = _inside(mat, by, figures[0].side, list(known.values())), by.level(mat)
        known = {}
    back = [_stood(mat, f, known[f.name], on_cells=on_cells) for f in figures if f.name in known]
    done = {each.id: each for each in (in_free_cells(mat, back) if on_cells else back)}
    for side in dict.fromkeys(each.side for each in figures):
        if rest := [each for each in figures if each.side == side and each.id not in done]:
            friend = next((each for each in done.values() if each.side == side), None)
            spot = (friend.at, friend.z) if friend else (near, level)
            crowded = mat.put(*done.values())
            housed = gathered_on_a_storey(crowded, rest, *spot, on_cells=on_cells)
            if on_cells and spot[0] is None and (nearer := _by_the_drawing(crowded, housed)):
                housed = gathered_on_a_storey(crowded, rest, nearer, level, on_cells=True)
            done |= {each.id: each for each in housed}
    return [done[each.id] for each in figures]


def _by_the_drawing(mat: Mat, housed: Sequence[Figure]) -> Point | None:
    """For those left far out on bare vinyl: the side of the drawing that is farthest from others.

    None if they are near it already, or have a zone, or if every side is close to someone.
    """
    side, drawn = housed[0].side, content(mat).envelope
    places = shapely.MultiPoint([each.at for each in housed])
    if not drawn.area or zones_of(mat, side).area or drawn.dwithin(places, _NEAR_THE_DRAWING):
        return None
    left, top, right, bottom = drawn.buffer(_A_STEP).intersection(mat.rectangle()).bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    others = [each.at for each in mat.figures_in_play() if each.side != side]

    def clearance(spot: Point) -> float:
        return min((math.dist(spot, each) for each in others), default=math.inf)

    ends = [(x, bottom), (left, y), (right, y), (x, top)]
    # A road is entered by one of its ends.
    best = max(ends, key=lambda end: (clearance(end), math.dist(end, (x, y))))
    return best if clearance(best) >= _CLEAR_OF_OTHERS else None


def _stood(mat: Mat, figure: Figure, footing: Footing, *, on_cells: bool) -> Figure:
    turned = replace(figure, facing=footing.facing)
    return placed(mat, turned, footing.at, on_cells=on_cells, level=footing.z)


def _inside(mat: Mat, way: Exit, side: int, stood: Sequence[Footing]) -> Point:
    """A step in from the way. Of a door's two sides, the one where the party belongs."""
    shape, level = way.shape(mat), way.level(mat)
    home = zones_of(mat, side, level) | shapely.MultiPoint([each.at for each in stood])
    if not isinstance(shape, shapely.LineString):
        middle = shape.representative_point()
        return (middle.x, middle.y)
    along = shape.length / 2
    if way.piece(mat) is None and not home.is_empty:
        along = min(max(shape.project(home.centroid), _A_STEP), shape.length - _A_STEP)
    middle = shape.interpolate(along)
    (x1, y1), (x2, y2) = shape.coords[0], shape.coords[-1]
    across = math.atan2(y2 - y1, x2 - x1) + math.pi / 2
    steps = [
        (middle.x + sign * math.cos(across), middle.y + sign * math.sin(across))
        for sign in (_A_STEP, -_A_STEP)
    ]
    aim = (mat.rectangle() if home.is_empty else home).centroid
    return min(
        steps,
        key=lambda step: (
            not mat.holds(step),
            not room_at(mat, step, level).intersects(home),
            math.dist(step, (aim.x, aim.y)),
        ),
    )
