"""Deployment zones that reach so far from an edge of the mat."""

from typing import Literal

from engine.mat.editing.mirroring import other_side
from engine.mat.geometry.outlines import rectangle
from engine.mat.model.mat import Mat
from engine.mat.model.tokens import Zone
from engine.mat.model.units import Point

MatEdge = Literal["top", "right", "bottom", "left"]
MAT_EDGES: tuple[MatEdge, ...] = ("top", "right", "bottom", "left")


def nearest_edge(mat: Mat, point: Point) -> MatEdge:
    x, y = point
    distances = (y, mat.width - x, mat.height - y, x)
    return MAT_EDGES[distances.index(min(distances))]


def span_from(mat: Mat, edge: MatEdge) -> float:
    """How far it is to the opposite edge."""
    return float(mat.height if edge in ("top", "bottom") else mat.width)


def edge_zones(mat: Mat, edge: MatEdge, depth: float, side: int, *, both: bool) -> list[Zone]:
    """With `both`, the other side gets the same along the opposite edge."""
    width, height = float(mat.width), float(mat.height)
    depth = round(min(depth, span_from(mat, edge)), 6)
    strips = {
        "top": rectangle((0.0, 0.0), (width, depth)),
        "right": rectangle((width - depth, 0.0), (width, height)),
        "bottom": rectangle((0.0, height - depth), (width, height)),
        "left": rectangle((0.0, 0.0), (depth, height)),
    }
    opposite = Zone(points=strips[MAT_EDGES[MAT_EDGES.index(edge) - 2]], side=other_side(mat, side))
    return [Zone(points=strips[edge], side=side), *([opposite] if both else [])]
