"""What a template covers: cells on a grid, bases in free measure."""

import math

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.mat.figures import Figure
from engine.mat.landscape import landscape
from engine.mat.mat import Mat
from engine.mat.templates import Template
from engine.mat.units import EPSILON, Cell, Point, angle_between, bearing, towards

_ARC_STEP = 3.0


def template_origin(mat: Mat, template: Template) -> Point:
    followed = mat.find(template.follows)
    return followed.at if isinstance(followed, Figure) else template.origin


def template_shape(mat: Mat, template: Template) -> BaseGeometry:
    """Its outline for drawing, less what walls keep it from."""
    origin = template_origin(mat, template)
    shape = _outline(template, origin)
    return shape.difference(_sheltered(mat, template, origin))


def covered_cells(mat: Mat, template: Template) -> list[Cell]:
    """Each cell whose centre is inside the template or on its edge, sorted."""
    origin = template_origin(mat, template)
    outline = _outline(template, origin)
    if outline.is_empty:
        return []
    cells = list(mat.grid.cells_near(outline.bounds))
    centres = np.array([mat.grid.centre(cell) for cell in cells]).reshape(-1, 2)
    if template.shape in ("circle", "cone"):
        inside = np.array([_gap(template, origin, (x, y)) <= EPSILON for x, y in centres.tolist()])
    else:
        inside = np.asarray(shapely.dwithin(outline, shapely.points(centres), EPSILON))
    sheltered = _sheltered(mat, template, origin)
    behind = shapely.intersects_xy(sheltered, centres[:, 0], centres[:, 1])
    return sorted(
        cell for cell, yes, no in zip(cells, inside, behind, strict=True) if yes and not no
    )


def caught_figures(mat: Mat, template: Template, *, on_cells: bool) -> list[Figure]:
    """Those in a covered cell or, in free measure, those whose base it touches."""
    origin = template_origin(mat, template)
    figures = list(mat.figures_in_play())
    if template.shape in ("cone", "line"):
        source = _source(template, origin, figures)
        figures = [figure for figure in figures if figure is not source]
    if on_cells:
        cells = set(covered_cells(mat, template))
        return [figure for figure in figures if cells.intersection(figure.cells(mat.grid))]
    touched = [f for f in figures if _gap(template, origin, f.at) <= f.radius + EPSILON]
    sheltered = _sheltered(mat, template, origin)
    if sheltered.is_empty:
        return touched
    # The drawn outline falls a little short of a true arc, hence the allowance.
    reached = _outline(template, origin).buffer(template.size / 1000).difference(sheltered)
    return [f for f in touched if reached.distance(shapely.Point(f.at)) < f.radius - EPSILON]


def _source(template: Template, origin: Point, figures: list[Figure]) -> Figure | None:
    """The figure that a cone or line comes from."""
    if template.follows is not None:
        return next((figure for figure in figures if figure.id == template.follows), None)
    holding = [figure for figure in figures if figure.holds(origin, margin=0.02)]
    # From the point where two bases touch, it comes from the one behind it.
    behind = towards(origin, template.angle, -0.1)
    return min(holding, key=lambda figure: math.dist(figure.at, behind), default=None)


def _gap(template: Template, origin: Point, point: Point) -> float:
    """How far a point is from the template. Arcs are measured, not approximated."""
    distance = math.dist(origin, point)
    half = template.width / 2
    if template.shape == "circle" or (
        template.shape == "cone" and angle_between(bearing(origin, point), template.angle) <= half
    ):
        return max(0.0, distance - template.size)
    if template.shape == "cone":
        left, right = (towards(origin, template.angle + t, template.size) for t in (-half, half))
        return shapely.LineString([left, origin, right]).distance(shapely.Point(point))
    return _outline(template, origin).distance(shapely.Point(point))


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


def _sheltered(mat: Mat, template: Template, origin: Point) -> BaseGeometry:
    """The ground that walls hide from the origin. Walls are what stop both feet and eyes."""
    outline = _outline(template, origin)
    if not template.stopped_by_walls or outline.is_empty:
        return shapely.Polygon()
    land = landscape(mat)
    edges, level = land.sight_edges, land.elevation(origin)
    far = 2 * shapely.hausdorff_distance(outline, shapely.Point(origin)) + 1
    shadows = []
    for edge in edges.tree.query(shapely.union(outline, shapely.Point(origin))):
        piece = edges.pieces[edges.owner[edge]]
        if piece.sight == "blocks" and piece.going == "impassable" and piece.height > level:
            start, end = ((x, y) for x, y in edges.ends[edge].tolist())
            shadows.append(_shadow(origin, start, end, far))
    return shapely.union_all([shapely.Polygon(), *shadows])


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
