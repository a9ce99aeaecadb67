"""Laying a scenario on a real mat of another size."""

import math
from typing import Literal

import shapely
from msgspec.structs import replace
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived
from engine.mat.geometry.transform import Transform
from engine.mat.model.grids import Grid, make_grid
from engine.mat.model.mat import Mat
from engine.mat.model.real_mat import Fit, RealMat
from engine.mat.model.units import EPSILON, Point

OVERLAP = 2
"""Cells that neighbouring parts share, so that figures can be carried across."""
Turn = Literal[0, 90, 180, 270]


def has_hexes(mat: Mat) -> bool:
    return mat.grid_kind.startswith("hex")


def turns(mat: Mat) -> tuple[Turn, ...]:
    """A quarter turn would not lay hexes on hexes."""
    return (0, 180) if has_hexes(mat) else (0, 90, 180, 270)


def own_fit(mat: Mat) -> Fit:
    return Fit(width=mat.width, height=mat.height)


def real_mat_of(mat: Mat, fit: Fit) -> Mat:
    """Bare."""
    return Mat(width=fit.width, height=fit.height, grid_kind=mat.grid_kind, surface=mat.surface)


def real_grid(mat: Mat, fit: Fit) -> Grid:
    return make_grid(mat.grid_kind, fit.width, fit.height)


def placement(mat: Mat, fit: Fit) -> Transform:
    """From the scenario to the real mat. Cells always land on cells."""
    across, down = _stride(fit)
    x, y = fit.shift[0] - fit.part[0] * across, fit.shift[1] - fit.part[1] * down
    if not has_hexes(mat):
        scale = 2.0 if fit.doubled else 1.0
        return Transform(scale=(scale, scale), degrees=fit.turn, shift=(round(x), round(y)))
    pivot = mat.grid.centre((0, 0))
    lands = mat.grid.centre(mat.grid.cell_at((pivot[0] + x, pivot[1] + y)))
    shift = (lands[0] - pivot[0], lands[1] - pivot[1])
    return Transform(pivot=pivot, degrees=fit.turn // 180 * 180, shift=shift)


def first_cell(mat: Mat, fit: Fit) -> tuple[int, int] | None:
    """The real column and row under the scenario's first. None unless all the others follow on."""
    grid, how = mat.grid, placement(mat, fit)
    column, row = grid.column_and_row(grid.cell_at(how.point(grid.centre((0, 0)))))
    follows = grid.cell_at(how.point(grid.centre(grid.cell(1, 1)))) == grid.cell(
        column + 1, row + 1
    )
    return (column, row) if follows and not fit.turn else None


def moved(shape: BaseGeometry, how: Transform) -> BaseGeometry:
    (x, y), (ax, ay), (bx, by) = how.path(((0, 0), (1, 0), (0, 1)))
    return affinity.affine_transform(shape, [ax - x, bx - x, ay - y, by - y, x, y])


def unplaced(mat: Mat, fit: Fit, shape: BaseGeometry) -> BaseGeometry:
    """From the real mat's first part back to the scenario."""
    how = placement(mat, replace(fit, part=(0, 0)))
    (x, y), scale = how.pivot, 1 / how.scale[0]
    lands = (x + how.shift[0], y + how.shift[1])
    return moved(
        shape, Transform(lands, (scale, scale), -how.degrees, (x - lands[0], y - lands[1]))
    )


@derived
def parts(mat: Mat, fit: Fit) -> list[tuple[int, int]]:
    """The parts that hold something, row by row. One, if it all fits."""
    drawing = moved(content(mat), placement(mat, replace(fit, part=(0, 0))))
    left, top, right, bottom = drawing.bounds
    across, down = _stride(fit)
    # Asked as one collection, a full mat takes seconds.
    marks = shapely.STRtree(shapely.get_parts(shapely.get_parts(drawing)))

    def holds_a_mark(x: int, y: int) -> bool:
        return len(marks.query(shapely.box(x, y, x + fit.width, y + fit.height), "intersects")) > 0

    return [
        (column, row)
        for row in _spanned(top, bottom, fit.height, down)
        for column in _spanned(left, right, fit.width, across)
        if holds_a_mark(column * across, row * down)
    ] or [(0, 0)]


def centred(mat: Mat, fit: Fit) -> Fit:
    """In the middle of as few mats as hold it, which leaves room for the fight to spread.

    Of several parts, it chooses the one where the players' figures are.
    """
    bare = replace(fit, shift=(0.0, 0.0), part=(0, 0))
    drawing = moved(content(mat), placement(mat, bare))
    laid = replace(bare, shift=(_shift(drawing, fit, 0), _shift(drawing, fit, 1)))
    party = [figure.at for figure in mat.figures_in_play() if mat.side(figure.side).players]

    def on_it(choice: Fit) -> int:
        return sum(
            0 <= x <= fit.width and 0 <= y <= fit.height
            for x, y in placement(mat, choice).path(tuple(party))
        )

    return max((replace(laid, part=part) for part in parts(mat, laid)), key=on_it)


@derived
def best_fit(mat: Mat, fit: Fit) -> Fit:
    """Turned only if that saves a part."""
    choices = [centred(mat, replace(fit, turn=turn)) for turn in turns(mat)]
    return min(choices, key=lambda choice: len(parts(mat, choice)))


def first_fit(mat: Mat, width: int, height: int) -> Fit:
    """As it lies, if it can: cells then have the same names on both mats."""
    fit = Fit(width=width, height=height)
    return fit if parts(mat, fit) == [(0, 0)] else best_fit(mat, fit)


def following(mat: Mat, fit: Fit, shift: Point) -> Fit:
    """The fit that leaves the real mat as it is when all in the scenario moves by `shift`."""
    (x0, y0), (x1, y1) = placement(mat, fit).path(((0.0, 0.0), shift))
    return replace(fit, shift=(fit.shift[0] + x0 - x1, fit.shift[1] + y0 - y1))


def moved_places(real: RealMat, how: Transform) -> RealMat:
    """With the storeys' places as they are once all in the scenario has been moved so."""
    x0, y0 = how.point((0.0, 0.0))
    places = []
    for place in real.places:
        x, y = how.point(place.shift)
        shift = (round(x - x0, 9), round(y - y0, 9))
        places.append(replace(place, shift=shift, title=how.point(place.title)))
    return replace(real, places=tuple(places))


def _stride(fit: Fit) -> tuple[int, int]:
    return (max(1, fit.width - OVERLAP), max(1, fit.height - OVERLAP))


def _spanned(low: float, high: float, side: int, stride: int) -> range:
    first = math.floor((low + EPSILON) / stride)
    last = math.ceil((high - EPSILON - side) / stride)
    if last <= first:
        first = last = min(max(0, last), first)
    return range(first, last + 1)


def _shift(drawing: BaseGeometry, fit: Fit, axis: int) -> float:
    """To the middle; but the seams between parts go where they cut the least of the drawing."""
    side, stride = (fit.width, fit.height)[axis], _stride(fit)[axis]
    low = math.floor(drawing.bounds[axis] + EPSILON)
    length = math.ceil(drawing.bounds[axis + 2] - EPSILON) - low
    seams = max(0, math.ceil((length - side) / stride))
    spare = side + stride * seams - length

    def cut(margin: int) -> float:
        """The length of line that neighbouring parts would share."""
        total, box = 0.0, list(drawing.envelope.buffer(1).bounds)
        for seam in range(1, seams + 1):
            start = low - margin + seam * stride
            box[axis], box[axis + 2] = start - 0.1, start + OVERLAP + 0.1
            total += shapely.clip_by_rect(drawing, box[0], box[1], box[2], box[3]).length
        return total

    best = min(range(spare + 1), key=lambda margin: (round(cut(margin)), abs(margin - spare // 2)))
    return float(best - low)


@derived
def content(mat: Mat) -> BaseGeometry:
    """Secrets and later layers count, so that there is room for them when they come."""
    paths = [
        *(outline for piece in mat.terrain for outline in piece.outlines()),
        *(path for stroke in mat.strokes for path in stroke.paths if len(path) > 1),
    ]
    spots = [
        *(figure.at for figure in mat.figures if figure.on_mat),
        *(each.at for each in mat.writings),
        *(each.at for each in mat.tokens),
    ]
    whole = (0, 0, mat.width, mat.height)
    margin = 0.001
    drawn = shapely.GeometryCollection([shapely.MultiLineString(paths), shapely.MultiPoint(spots)])
    inside = shapely.clip_by_rect(drawn, -margin, -margin, mat.width + margin, mat.height + margin)
    if inside.is_empty:
        return shapely.box(*whole)
    return shapely.transform(inside, lambda points: points.clip(whole[:2], whole[2:]))
