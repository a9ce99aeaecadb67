"""Breaking a drawing into the dashes that a real mat should show."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.copy_guide.shapes import curved, simpler
from engine.copy_guide.snapping import snapped
from engine.copy_guide.whole_cells import along_cells, edge_of
from engine.mat.derived import derived
from engine.mat.geometry.fit_on_real_mat import has_hexes, placement
from engine.mat.geometry.join_lines import exact
from engine.mat.geometry.outlines import lines_of
from engine.mat.geometry.transform import Transform, transformed
from engine.mat.model.grids import Grid, SquareGrid, make_grid
from engine.mat.model.ink import Stroke
from engine.mat.model.mat import Layer, Mat
from engine.mat.model.real_mat import OPENINGS, Dash, Fit, Form
from engine.mat.model.terrain import Piece
from engine.mat.model.things import NEW, Pen
from engine.mat.model.units import Path, Point

PenFor = Callable[[str], Pen]
"""The pen that draws a terrain preset."""
Style = Literal["true", "snapped", "quick"]
"""Lines leave the grid to keep routes; or never leave it; or follow whole cells."""
_NEAR_A_CORNER = 0.25
_AS_FAR_AS_SNAPPING = 0.55
_NIB = 0.08


class Wanted(NamedTuple):
    dashes: frozenset[Dash]
    disputed: tuple[Point, ...]
    """Where going on to the grid changes a route."""
    fogged: frozenset[Dash] = frozenset()
    """What the fog holds back."""

    def stale(self, drawn: Set[Dash]) -> set[Dash]:
        """What to wipe. A map that was copied whole may stay when fog comes over it."""
        # By their places alone: wiping a door that opened under the fog would give that away.
        hidden = {(dash.start, dash.end, dash.what) for dash in self.fogged}
        others = {d for d in drawn - self.dashes if (d.start, d.end, d.what) not in hidden}
        return _astray(others, self.dashes | self.fogged)

    def missing(self, drawn: Set[Dash]) -> set[Dash]:
        """What to draw."""
        return _astray(self.dashes - drawn, drawn - self.dashes)


def _astray(dashes: Set[Dash], others: Set[Dash]) -> set[Dash]:
    """Those that do not run along the others: a shifted map simplifies a little differently."""
    astray = set(dashes)
    for kind in {(d.pen, d.what) for d in dashes} & {(d.pen, d.what) for d in others}:
        own, beside = (
            [d for d in each if (d.pen, d.what) == kind and d.form in ("line", "curve")]
            for each in (dashes, others)
        )
        if own and beside:
            lines, rails = (
                shapely.linestrings([(d.start, d.end) for d in e]) for e in (own, beside)
            )
            spots, owner = shapely.get_coordinates(
                shapely.segmentize(lines, _NIB), return_index=True
            )
            near = shapely.STRtree(np.asarray(rails)).query(shapely.points(spots), "dwithin", _NIB)
            off = set(np.delete(owner, near[0]).tolist())
            astray.difference_update(d for number, d in enumerate(own) if number not in off)
    return astray


def wanted(
    mat: Mat,
    fit: Fit,
    pen_for: PenFor,
    *,
    on_cells: bool,
    style: Style = "true",
    fogged: tuple[Mat, BaseGeometry] | None = None,
) -> Wanted:
    """`fogged` is the same mat cut down by fog, and the ground that is free of it.

    The whole mat is simplified first, so that lifting fog never moves what is already drawn.
    """
    scale = 2 if fit.doubled and not has_hexes(mat) else 1
    grid = make_grid(mat.grid_kind, mat.width * scale, mat.height * scale)
    dashes: list[Dash] = []
    disputed: list[Point] = []
    # Layer by layer, so that one coming into play never moves another.
    for layer in mat.layers:
        pieces = tuple(replace(p, id=NEW) for p in mat.terrain if p.layer == layer.id)
        if pieces:
            found = _of_terrain(layer, pieces, grid, scale, pen_for, on_cells, style)
            dashes += found.dashes
            disputed += found.disputed
    for stroke in mat.strokes:
        dashes += _of_ink(stroke, grid, scale)
    edges = grid if style == "quick" else None
    whole = [*dashes, *_of_writings(mat, scale)]
    if fogged is not None:
        dashes = _seen(dashes, *fogged, scale, edges)
        disputed = [p for p in disputed if shapely.dwithin(fogged[1], _spot(p, scale), 1)]
    dashes += _of_writings(mat if fogged is None else fogged[0], scale)
    how = placement(mat, replace(fit, doubled=False))

    def laid(some: Iterable[Dash]) -> frozenset[Dash]:
        return frozenset(part for dash in some for part in _on_the_mat(dash, how, fit, edges))

    spots = (p for p in how.path(tuple(disputed)) if _within(p, fit))
    return Wanted(laid(dashes), tuple(spots), laid(set(whole).difference(dashes)))


def _of_writings(mat: Mat, scale: int) -> Iterator[Dash]:
    for writing in mat.writings:
        at = (writing.at[0] * scale, writing.at[1] * scale)
        yield Dash(at, at, writing.pen, "", "writing", writing.text)


def _spot(point: Point, scale: int) -> shapely.Point:
    return shapely.Point(point[0] / scale, point[1] / scale)


@derived
def _of_terrain(
    _owner: Layer,
    pieces: tuple[Piece, ...],
    grid: Grid,
    scale: int,
    pen_for: PenFor,
    on_cells: bool,
    style: Style,
) -> Wanted:
    larger = [transformed(piece, Transform(scale=(scale, scale))) for piece in pieces]
    dashes: set[Dash] = set()
    if style == "quick":
        edges, larger = along_cells(grid, larger, _what)
        dashes = {_of_piece(piece, start, end, pen_for) for piece, start, end in edges}
        if not larger:
            return Wanted(frozenset(dashes), ())
    result = snapped(grid, larger, on_cells=on_cells, anyway=style == "snapped")
    for piece in result.pieces:
        what = _what(piece)
        if piece.door is None:
            for outline in piece.outlines():
                dashes.update(_along(grid, outline, pen_for(what), what))
        elif piece.points[0] != piece.points[-1]:
            dashes.add(_of_piece(piece, piece.points[0], piece.points[-1], pen_for))
    return Wanted(frozenset(dashes), tuple(result.disputed))


def _of_piece(piece: Piece, start: Point, end: Point, pen_for: PenFor) -> Dash:
    opening = OPENINGS[2 * (piece.sight == "open") + (piece.door == "open")]
    what = _what(piece)
    return _dash(start, end, pen_for(what), what, opening if piece.door else "line")


def _what(piece: Piece) -> str:
    """Doors and windows are drawn on the way, with the wall's pen."""
    return "wall" if piece.door else piece.preset


@derived
def _of_ink(stroke: Stroke, grid: Grid, scale: int) -> tuple[Dash, ...]:
    paths = transformed(stroke, Transform(scale=(scale, scale))).paths
    if len(paths) > 1 or len(set(paths[0])) == 1:
        # Nobody wants a hatching or an arrow dictated line by line.
        segments = (s for path in paths for s in pairwise(path if path[1:] else path * 2))
        return tuple(_dash(start, end, stroke.pen, "", "sketch") for start, end in segments)
    path = next(simpler(paths[0]))
    if not any(curved(grid, path)):
        ruled = tuple(_tidy(grid, point) for point in path)
        path = ruled if len(set(ruled)) > 1 else path
    return tuple(_along(grid, path, stroke.pen, ""))


def _tidy(grid: Grid, point: Point) -> Point:
    corner = grid.nearest_corner(point)
    if math.dist(corner, point) <= _NEAR_A_CORNER * math.sqrt(2):
        return corner
    return (round(point[0] * 4) / 4, round(point[1] * 4) / 4)


def _dash(start: Point, end: Point, pen: Pen, what: str, form: Form, text: str = "") -> Dash:
    first, last = sorted((exact(start), exact(end)))
    return Dash(first, last, pen, what, form, text)


def _along(grid: Grid, path: Path, pen: Pen, what: str) -> Iterator[Dash]:
    points = tuple(p for p, before in zip(path, (None, *path), strict=False) if p != before)
    if len(points) < 2:
        return
    for (start, end), bent in zip(pairwise(points), curved(grid, points), strict=True):
        for a, b in pairwise((start, end) if bent else _cut(start, end)):
            if exact(a) != exact(b):
                yield _dash(a, b, pen, what, "curve" if bent else "line")


def _cut(start: Point, end: Point) -> list[Point]:
    """At each grid line that it crosses on its longer way."""
    axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
    if math.dist(start, end) <= 1:
        return [start, end]
    low, high = sorted((start, end), key=lambda point: point[axis])
    lines = range(math.floor(low[axis] + 1e-3) + 1, math.ceil(high[axis] - 1e-3))
    shares = ((line - low[axis]) / (high[axis] - low[axis]) for line in lines)
    between = [(low[0] + (high[0] - low[0]) * t, low[1] + (high[1] - low[1]) * t) for t in shares]
    return [low, *between, high]


def _seen(
    dashes: Iterable[Dash], known: Mat, lifted: BaseGeometry, scale: int, edges: Grid | None
) -> list[Dash]:
    """Those that lie along something of their own kind that the players know of.

    Of a cell's edge on the grid `edges`, only the middle need be near what it stands for.
    """

    def ends_of(dash: Dash) -> Path:
        if edges and (edge := edge_of(edges, dash)):
            return (((edge[0][0] + edge[1][0]) / 2, (edge[0][1] + edge[1][1]) / 2),) * 2
        return (dash.start, dash.end)

    lines: dict[tuple[str, bool], list[Path]] = defaultdict(list)
    ground = lifted.buffer(0.05)
    for piece in known.terrain:
        outline = shapely.MultiLineString(piece.outlines())
        lines[_what(piece), bool(piece.door)] += lines_of(
            outline & ground if piece.area else outline
        )
    lines["", False] += [(p[0], *p) for stroke in known.strokes for p in stroke.paths]
    kinds: dict[tuple[str, bool], list[Dash]] = defaultdict(list)
    for dash in dashes:
        kinds[dash.what, dash.form in OPENINGS].append(dash)
    kept = []
    for kind, alike in kinds.items():
        tree = shapely.STRtree([shapely.LineString(line) for line in lines[kind]])
        ends = np.array([ends_of(dash) for dash in alike]) / scale
        spots = np.concatenate([ends, ends.mean(axis=1, keepdims=True)], axis=1).reshape(-1, 2)
        near = np.zeros(len(spots), dtype=bool)
        reach = _AS_FAR_AS_SNAPPING / scale
        near[tree.query(shapely.points(spots), predicate="dwithin", distance=reach)[0]] = True
        kept += [alike[number] for number in np.flatnonzero(near.reshape(-1, 3).all(axis=1))]
    return kept


def _within(point: Point, fit: Fit) -> bool:
    return 0 <= point[0] <= fit.width and 0 <= point[1] <= fit.height


def _on_the_mat(dash: Dash, how: Transform, fit: Fit, edges: Grid | None) -> Iterator[Dash]:
    ends = [how.path((dash.start, dash.end))]
    if isinstance(edges, SquareGrid) and (edge := edge_of(edges, dash)):
        # A rounded corner on the rim of the mat leaves no stub.
        inside = all(_within(exact(corner), fit) for corner in how.path(edge))
        kept = tuple((min(max(x, 0), fit.width), min(max(y, 0), fit.height)) for x, y in ends[0])
        ends = [kept] if inside else []
    elif not all(_within(exact(end), fit) for end in ends[0]):
        ends = lines_of(shapely.LineString(ends[0]) & shapely.box(0, 0, fit.width, fit.height))
    for path in ends:
        if dash.start == dash.end or math.dist(path[0], path[-1]) > 1e-5:
            yield _dash(path[0], path[-1], dash.pen, dash.what, dash.form, dash.text)
