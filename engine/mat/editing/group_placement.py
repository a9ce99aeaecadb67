"""Finding room for several figures at once: in their zone, round a point, or along an edge."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.editing.placement import occupied_sites, placed
from engine.mat.geometry.arrays import Floats
from engine.mat.geometry.cell_stack import cell_map, cell_stack, sites_of
from engine.mat.geometry.outlines import ground_of
from engine.mat.geometry.sites import (
    site_at,
)
from engine.mat.geometry.terrain_index import landscape
from engine.mat.model.figures import Figure
from engine.mat.model.mat import Mat
from engine.mat.model.units import EPSILON, Point, bearing

_ELBOW_ROOM = 0.25
_MOST_SPOTS = 40_000


def zones_of(mat: Mat, side: int, level: float | None = None) -> BaseGeometry:
    """All the ground that a side may start on, on one storey or on any. Empty with no zone."""
    zones = mat.deployment_zones()
    zones = zones if level is None else mat.on_storey(zones, level)
    return ground_of(*(zone for zone in zones if zone.side == side)) & mat.rectangle()


def gathered_on_the_mat(
    mat: Mat, figures: Sequence[Figure], near: Point | None, *, on_cells: bool
) -> list[Figure]:
    """One side's figures, each in a free place. Any for which there is none wait off the mat.

    They go on the storey of the first one's height, unless they go to their zone.
    """
    table, middle = mat.rectangle(), (mat.width / 2, mat.height / 2)
    own = (each for each in mat.deployment_zones() if each.side == figures[0].side)
    level = mat.level_of(next(own, figures[0]) if near is None else figures[0])
    zone = zones_of(mat, figures[0].side, level)
    regions: list[BaseGeometry] = [table]
    if near is not None:
        home: BaseGeometry = shapely.Point(near)
    elif zone.area:
        regions, home = [zone, table], zone.representative_point()
    else:
        # The first side lines up near the bottom edge and the second near the top.
        rank = [side.id for side in mat.sides].index(figures[0].side)
        depth = min(1.5 + 3 * (rank // 2), mat.height / 2)
        y, half = depth if rank % 2 else mat.height - depth, 0.75 * len(figures)
        home = shapely.LineString([(middle[0] - half, y), (middle[0] + half, y)])
    facing = round(bearing((home.centroid.x, home.centroid.y), middle) / 90) % 4 * 90.0
    if on_cells:
        facing = mat.grid.facing_angle(mat.grid.side_facing(facing))
    done: dict[int, Figure] = {}
    for region in regions:
        waiting = [replace(each, facing=facing) for each in figures if each.id not in done]
        crowded = mat.put(*done.values())
        housed = packed(
            crowded, waiting, region, home, on_cells=on_cells, gap=_ELBOW_ROOM, level=level
        )
        done |= {each.id: each for each in housed}
    return [done.get(each.id) or replace(each, on_mat=False) for each in figures]


def packed(
    mat: Mat,
    figures: Sequence[Figure],
    region: BaseGeometry,
    home: BaseGeometry,
    *,
    on_cells: bool,
    gap: float = 0.0,
    level: float = 0.0,
) -> list[Figure]:
    """As many as find room in `region`, each as near to `home` as the earlier ones allow."""
    if region.is_empty or not figures:
        return []
    if on_cells:
        return _in_cells(mat, figures, region, home, level)
    left, top, right, bottom = region.bounds
    step = max(0.125, math.sqrt((right - left) * (bottom - top) / _MOST_SPOTS))
    step = 2.0 ** math.ceil(math.log2(step))
    xs, ys = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
    spots = _nearest_first(np.stack([xs.ravel(), ys.ravel()], axis=1), region, home)
    land = landscape(mat)
    if level > land.levels[0]:
        spots = spots[land.surfaces.heights(spots, level) >= level - EPSILON]
    points = shapely.points(spots)
    # How wide a base each spot has room for.
    room: Floats = np.array(shapely.distance(points, region.boundary))
    meets, shaped = cell_map(mat, level=level).meets, zip(land.pieces, land.shapes, strict=True)
    solid = [shape for piece, shape in shaped if piece.going == "impassable" and meets(piece)]
    if solid and len(spots):
        widest = max(figure.radius for figure in figures)
        (spot, _), apart = shapely.STRtree(solid).query_nearest(points, widest, True)
        np.minimum.at(room, spot, apart)

    def make_way(figure: Figure) -> None:
        np.minimum(room, np.hypot(*(spots - figure.at).T) - figure.radius - gap, out=room)

    for other in mat.figures_in_play():
        if mat.level_of(other) == level or other.z == land.elevation(other.at, level):
            make_way(other)
    housed = []
    for figure in figures:
        free = np.flatnonzero(room >= figure.radius - EPSILON)
        if len(free):
            x, y = spots[free[0]].tolist()
            housed.append(
                placed(mat, replace(figure, on_mat=True), (x, y), on_cells=False, level=level)
            )
            make_way(housed[-1])
    return housed


def _nearest_first(spots: Floats, region: BaseGeometry, home: BaseGeometry) -> Floats:
    spots = spots[shapely.intersects_xy(region, spots[:, 0], spots[:, 1])]
    away = np.round(shapely.distance(shapely.points(spots), home), 6)
    return spots[np.argsort(away, kind="stable")]


def _in_cells(
    mat: Mat, figures: Sequence[Figure], region: BaseGeometry, home: BaseGeometry, level: float
) -> list[Figure]:
    grid, taken = mat.grid, set(occupied_sites(mat))
    centres = np.array([grid.centre(cell) for cell in grid.cells_near(region.bounds)])
    nearest = _nearest_first(centres.reshape(-1, 2), region, home).tolist()
    inside = dict.fromkeys(grid.cell_at((x, y)) for x, y in nearest)
    housed = []
    for figure in figures:
        cells = cell_stack(mat, height=figure.height).on(level)
        for anchor in inside:
            covered = grid.covered(anchor, figure.span)
            free = all(cell in inside and site_at(cell, level) not in taken for cell in covered)
            if free and cells.fits(anchor, figure.span):
                at = grid.stand(anchor, figure.span)
                housed.append(
                    placed(mat, replace(figure, on_mat=True), at, on_cells=True, level=level)
                )
                taken.update(sites_of(mat, housed[-1]))
                break
    return housed
