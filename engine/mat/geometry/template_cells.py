"""What a template covers: cells on a grid, bases in free measure."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import flat_points
from engine.mat.geometry.outlines import united
from engine.mat.geometry.surfaces import LEAST_HEADROOM
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.model.figures import MAX_BASE_MM, Figure
from engine.mat.model.grids import Grid
from engine.mat.model.mat import Mat
from engine.mat.model.templates import Template
from engine.mat.model.units import EPSILON, MM_PER_INCH, Cell, Point, bearing, towards

_ARC_STEP = 3.0
_WIDEST_REACH = MAX_BASE_MM / MM_PER_INCH / 2 + 1


def template_origin(mat: Mat, template: Template) -> Point:
    followed = mat.find(template.follows)
    return followed.at if isinstance(followed, Figure) else template.origin


def template_z(mat: Mat, template: Template) -> float:
    """An aura is at its figure's height."""
    followed = mat.find(template.follows)
    return followed.z if isinstance(followed, Figure) else template.z


def template_shape(mat: Mat, template: Template) -> BaseGeometry:
    """Its outline for drawing, less what walls keep it from."""
    return _laid(mat, template).shape


def covered_cells(mat: Mat, template: Template) -> list[Cell]:
    """Each cell whose centre is inside the template or on its edge, sorted."""
    return list(_laid(mat, template).in_order)


def caught_figures(
    mat: Mat, template: Template, *, on_cells: bool, among: Iterable[Figure] | None = None
) -> list[Figure]:
    """Those on its storey in a covered cell or, in free measure, whose base it touches."""
    laid = _laid(mat, template)
    figures = laid.near(mat.figures_in_play() if among is None else among)
    figures = mat.on_storey(figures, template_z(mat, template))
    if template.shape in ("cone", "line"):
        source = _source(template, laid.origin, figures)
        figures = [figure for figure in figures if figure is not source]
    if on_cells:
        return [figure for figure in figures if not laid.cells.isdisjoint(figure.cells(mat.grid))]
    return [figure for figure in figures if laid.touches(figure)]


class _Laid:
    """A template where it lies, with what walls shelter from it."""

    def __init__(
        self, template: Template, origin: Point, grid: Grid, walls: Landscape | None, z: float
    ) -> None:
        self.template, self.origin, self.grid = template, origin, grid
        self.outline = _outline(template, origin)
        left, top, right, bottom = origin * 2 if self.outline.is_empty else self.outline.bounds
        x, y = origin
        self.bounds = (min(left, x), min(top, y), max(right, x), max(bottom, y))
        self.sheltered = _sheltered(walls, self.outline, origin, z)
        self.shape = self.outline if self.sheltered.is_empty else self.outline - self.sheltered

    @cached_property
    def cells(self) -> frozenset[Cell]:
        return frozenset(self.in_order)

    @cached_property
    def in_order(self) -> list[Cell]:
        near = list(self.grid.cells_near(self.bounds))
        cells = flat_points([near])
        first, across, down = np.array([self.grid.centre(c) for c in ((0, 0), (1, 0), (0, 1))])
        points = first + cells[:, :1] * (across - first) + cells[:, 1:] * (down - first)
        if self.template.shape in ("circle", "cone"):
            inside = self._within_arc(points)
        else:
            inside = np.asarray(shapely.dwithin(self.outline, shapely.points(points), EPSILON))
        covered = inside & ~shapely.intersects_xy(self.sheltered, points)
        order = np.lexsort(cells.T[::-1])
        return [near[number] for number in order[covered[order]].tolist()]

    def near(self, figures: Iterable[Figure]) -> list[Figure]:
        left, top, right, bottom = self.bounds
        # Most figures are ruled out by the widest base there can be, which is quicker.
        west, east = left - _WIDEST_REACH, right + _WIDEST_REACH
        north, south = top - _WIDEST_REACH, bottom + _WIDEST_REACH
        return [
            figure
            for figure in figures
            if west <= figure.at[0] <= east and north <= figure.at[1] <= south
            for (x, y), reach in [(figure.at, figure.radius + 1)]
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach
        ]

    def touches(self, figure: Figure) -> bool:
        if self._gap(figure.at) > figure.radius + EPSILON:
            return False
        if self.sheltered.is_empty:
            return True
        # The drawn outline falls a little short of a true arc, hence the allowance.
        reached = self.outline.buffer(self.template.size / 1000 + 0.001) - self.sheltered
        return reached.distance(shapely.Point(figure.at)) < figure.radius - EPSILON

    def _within_arc(self, points: NDArray[np.float64]) -> NDArray[np.bool_]:
        across, down = (points - self.origin).T
        distances = np.hypot(across, down)
        opening = self._faces(np.degrees(np.arctan2(down, across)))
        reached = (distances <= self.template.size + EPSILON) & opening
        return np.asarray(reached | (distances <= EPSILON))

    def _faces(self, bearings: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Which of these directions lie in its opening."""
        half = 180 if self.template.shape == "circle" else self.template.width / 2
        return np.abs((bearings - self.template.angle + 180) % 360 - 180) <= half + EPSILON

    def _gap(self, point: Point) -> float:
        """How far a point is from the template. Arcs are measured, not approximated."""
        shape, way = self.template.shape, bearing(self.origin, point)
        if shape == "circle" or (shape == "cone" and self._faces(np.array(way))):
            return max(0.0, math.dist(self.origin, point) - self.template.size)
        return math.inf if self.outline.is_empty else self.outline.distance(shapely.Point(point))


_in_the_open = derived(_Laid)


@derived_many(512)
def _among_walls(
    walls: Landscape, template: Template, origin: Point, grid: Grid, z: float
) -> _Laid:
    return _Laid(template, origin, grid, walls, z)


def _laid(mat: Mat, template: Template) -> _Laid:
    origin = template_origin(mat, template)
    if template.stopped_by_walls:
        return _among_walls(landscape(mat), template, origin, mat.grid, template_z(mat, template))
    return _in_the_open(template, origin, mat.grid, None, 0.0)


def _source(template: Template, origin: Point, figures: list[Figure]) -> Figure | None:
    """The figure that a cone or line comes from."""
    if template.follows is not None:
        return next((figure for figure in figures if figure.id == template.follows), None)
    holding = [figure for figure in figures if figure.holds(origin, margin=0.02)]
    # From the point where two bases touch, it comes from the one behind it.
    behind = towards(origin, template.angle, -0.1)
    return min(holding, key=lambda figure: math.dist(figure.at, behind), default=None)


def _outline(template: Template, origin: Point) -> BaseGeometry:
    size, half = template.size, template.width / 2
    shape: BaseGeometry
    if template.shape == "circle" or (template.shape == "cone" and half >= 180):
        return shapely.Point(origin).buffer(size, quad_segs=round(90 / _ARC_STEP))
    if template.shape == "cone":
        turns = np.linspace(-half, half, math.ceil(2 * half / _ARC_STEP) + 2)
        shape = shapely.Polygon([(0, 0), *(towards((0, 0), turn, size) for turn in turns)])
    elif template.shape == "line":
        shape = shapely.box(0, -half, size, half)
    elif template.shape == "rectangle":
        shape = shapely.box(-size / 2, -half, size / 2, half)
    else:
        shape = shapely.Polygon(template.outline)
    turned = affinity.rotate(shape, template.angle, origin=(0, 0))
    return shapely.make_valid(affinity.translate(turned, *origin), method="structure")


def _sheltered(
    land: Landscape | None, outline: BaseGeometry, origin: Point, z: float
) -> BaseGeometry:
    """The ground that walls hide from the origin. Walls are what stop both feet and eyes."""
    if land is None or outline.is_empty:
        return shapely.Polygon()
    edges, level = land.sight_edges, land.elevation(origin, z)
    storey = max((each for each in land.levels if each <= z + EPSILON), default=land.levels[0])
    # Past the edge of a floor it stays in the air; only in the lowest ground does it enter a gap.
    level = level if storey == land.levels[0] else max(level, storey)
    overhead = max(level, storey) + LEAST_HEADROOM
    far = 2 * shapely.hausdorff_distance(outline, shapely.Point(origin)) + 1
    shadows = []
    for edge in edges.tree.query(shapely.union(outline, shapely.Point(origin))):
        piece = edges.pieces[edges.owner[edge]]
        sill = piece.preset == "window" and piece.thickness < LEAST_HEADROOM
        wall = piece.sight == "blocks" and piece.going == "impassable" and not sill
        if wall and piece.height > level and not piece.is_overhead(overhead):
            start, end = ((x, y) for x, y in edges.ends[edge].tolist())
            shadows.append(_shadow(origin, start, end, far))
    return united(shadows)


def _shadow(origin: Point, start: Point, end: Point, far: float) -> BaseGeometry:
    first = bearing(origin, start)
    sweep = (bearing(origin, end) - first + 180) % 360 - 180
    through_origin = shapely.LineString([start, end]).distance(shapely.Point(origin)) < EPSILON
    if through_origin or abs(sweep) < EPSILON:
        return shapely.Polygon()
    far += max(math.dist(origin, start), math.dist(origin, end))
    rim = [towards(origin, first + sweep * part, far) for part in (1, 0.5, 0)]
    # Grown by a hair, so that the shadows of two joined walls leave no crack between them.
    return shapely.Polygon([start, end, *rim]).buffer(EPSILON / 10, join_style="mitre")
