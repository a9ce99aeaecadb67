"""The handles of a selection, and what dragging each one makes of it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import (
    MAX_MAT_SIDE,
    Mat,
    Path,
    Piece,
    Point,
    Stroke,
    Template,
    Thing,
    Transform,
    Writing,
    Zone,
    angle_between,
    bearing,
    template_origin,
    towards,
    transformed,
)
from engine.mat.geometry.outlines import arrow, rectangle
from engine.mat.geometry.transform import paths_of, with_paths
from engine.play import State
from myst_desktop.canvas.extents import bounds_around
from myst_desktop.tools.tool import Pointer
from myst_desktop.tools.turning import keeps_to_cells, pivot_and_notch

Snap = Callable[[Pointer], Point]
_SMALLEST_SCALE = 0.05


class Handle(Struct, frozen=True):
    at: Point
    kind: Literal["scale", "turn", "point", "new_point"]
    result: Callable[[Pointer], Sequence[Thing]]
    removed: Callable[[], Thing] | None = None
    """The thing without this point. Raises ValueError if it needs the point."""


def box_handles(state: State, things: Sequence[Thing], snap: Snap, reach: float) -> list[Handle]:
    """Four corners that scale and a knob that turns."""
    if len(things) == 1 and not isinstance(things[0], Piece | Stroke | Writing | Zone):
        return []
    left, top, right, bottom = bounds_around(state.mat, things)
    corners = rectangle((left, top), (right, bottom))
    middle = ((left + right) / 2, (top + bottom) / 2)
    knob = (middle[0], top - 4 * reach)
    return [
        Handle(knob, "turn", partial(_turned, state, things, middle)),
        *(
            Handle(corner, "scale", partial(_scaled, things, corner, corners[n - 2], snap))
            for n, corner in enumerate(corners)
        ),
    ]


def _turned(state: State, things: Sequence[Thing], middle: Point, pointer: Pointer) -> list[Thing]:
    degrees = bearing(middle, pointer.at) - 270
    pivot, notch = pivot_and_notch(state, things)
    if not pointer.alt or keeps_to_cells(state, things):
        degrees = round(degrees / notch) * notch
    return [transformed(thing, Transform(pivot, degrees=degrees)) for thing in things]


def _scaled(
    things: Sequence[Thing], corner: Point, pivot: Point, snap: Snap, pointer: Pointer
) -> list[Thing]:
    to = snap(pointer)
    across, down = (
        max(_SMALLEST_SCALE, (to[axis] - pivot[axis]) / (corner[axis] - pivot[axis]))
        if abs(corner[axis] - pivot[axis]) > 0.01
        else 1.0
        for axis in (0, 1)
    )
    if pointer.shift or all(isinstance(thing, Writing) for thing in things):
        across = down = max(across, down)
    return [transformed(thing, Transform(pivot, (across, down))) for thing in things]


def point_handles(thing: Thing, snap: Snap, *, with_new: bool) -> list[Handle]:
    """One on each point and, `with_new`, one halfway along each edge."""
    is_ring = isinstance(thing, Zone) or (isinstance(thing, Piece) and thing.area)
    handles = []
    for which, path in enumerate(paths_of(thing)):
        for n, point in enumerate(path):
            moved = partial(_point_moved, thing, which, n, snap)
            without = partial(_with_path, thing, which, path[:n] + path[n + 1 :])
            handles.append(Handle(point, "point", moved, without))
        edges = pairwise((*path, path[0]) if is_ring else path) if with_new else ()
        for n, (start, end) in enumerate(edges, start=1):
            halfway = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
            handles.append(Handle(halfway, "new_point", partial(_added, thing, which, n, snap)))
    return handles


def is_an_arrow(thing: Thing) -> bool:
    paths = paths_of(thing) if isinstance(thing, Stroke) else ()
    return [len(path) for path in paths] == [2, 3] and paths[0][1] == paths[1][1]


def arrow_handles(stroke: Stroke, snap: Snap) -> list[Handle]:
    """Its two ends. The head follows."""
    tail, tip = stroke.paths[0]

    def between(start: Point, end: Point) -> list[Thing]:
        return [replace(stroke, paths=arrow(start, end, stroke.width))]

    return [
        Handle(tail, "point", lambda pointer: between(snap(pointer), tip)),
        Handle(tip, "point", lambda pointer: between(tail, snap(pointer))),
    ]


def _with_path(thing: Thing, which: int, path: Path) -> Thing:
    paths = paths_of(thing)
    return with_paths(thing, (*paths[:which], path, *paths[which + 1 :]))


def _point_moved(thing: Thing, which: int, n: int, snap: Snap, pointer: Pointer) -> list[Thing]:
    """The two ends of a closed line move as one."""
    path = paths_of(thing)[which]
    moved = tuple(snap(pointer) if point == path[n] else point for point in path)
    return [_with_path(thing, which, moved)]


def _added(thing: Thing, which: int, n: int, snap: Snap, pointer: Pointer) -> list[Thing]:
    path = paths_of(thing)[which]
    return [_with_path(thing, which, (*path[:n], snap(pointer), *path[n:]))]


def template_handles(mat: Mat, template: Template) -> list[Handle]:
    """One that sizes and aims it, and one for its width."""
    origin, angle, half = template_origin(mat, template), template.angle, template.width / 2
    if template.shape == "drawn":
        reach = max(math.hypot(*point) for point in template.outline)
        return [
            Handle(towards(origin, angle, reach), "turn", partial(_spun, template, origin, reach))
        ]
    length = template.size / 2 if template.shape == "rectangle" else template.size
    handles = [Handle(towards(origin, angle, length), "turn", partial(_aimed, template, origin))]
    widened = partial(_widened, template, origin)
    if template.shape == "cone":
        handles.append(Handle(towards(origin, angle + half, length), "scale", widened))
    elif template.shape != "circle":
        middle = towards(origin, angle, length / 2 if template.shape == "line" else 0)
        handles.append(Handle(towards(middle, angle + 90, half), "scale", widened))
    return handles


def _stepped(length: float, pointer: Pointer) -> float:
    length = min(length, MAX_MAT_SIDE)
    return max(0.1, round(length, 2)) if pointer.alt else max(0.5, round(length * 2) / 2)


def _aimed(template: Template, origin: Point, pointer: Pointer) -> list[Thing]:
    length = math.dist(origin, pointer.at) * (2 if template.shape == "rectangle" else 1)
    angle = float(round(bearing(origin, pointer.at)))
    return [replace(template, size=_stepped(length, pointer), angle=angle)]


def _widened(template: Template, origin: Point, pointer: Pointer) -> list[Thing]:
    aside = angle_between(bearing(origin, pointer.at), template.angle)
    if template.shape == "cone":
        return [replace(template, width=float(max(5, round(2 * aside / 5) * 5)))]
    width = 2 * math.dist(origin, pointer.at) * math.sin(math.radians(aside))
    return [replace(template, width=_stepped(width, pointer))]


def _spun(template: Template, origin: Point, reach: float, pointer: Pointer) -> list[Thing]:
    scale = max(_SMALLEST_SCALE, math.dist(origin, pointer.at) / max(reach, 0.1))
    how = Transform(template.origin, (scale, scale), bearing(origin, pointer.at) - template.angle)
    return [transformed(template, how)]
