"""The painter's order, held to rays cast through the same solids."""

import random

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QPointF, QRectF

from engine.mat import Design, Mat, build_piece, make_piece, towards
from engine.mat.editing.stacking import storeys_gained
from myst_desktop.features.tilted_view.camera import Camera
from myst_desktop.features.tilted_view.diorama import diorama
from myst_desktop.features.tilted_view.faces import Faces
from myst_desktop.features.tilted_view.order import painters_order
from myst_desktop.features.tilted_view.slices import Slices

ROOM = QRectF(0, 0, 1000, 1000)


def jumble(rng):
    """Walls that cross, solids that run into them, and a ruin and a bridge through it all."""

    def spot():
        return (rng.uniform(3, 17), rng.uniform(3, 17))

    presets = ("wall", "low_wall", "window", "ruined_wall")
    lines = [make_piece(rng.choice(presets), [spot(), spot()]) for _ in range(8)]
    areas = [
        make_piece(preset, [towards(at, 60 * n, rng.uniform(1, 2)) for n in range(6)])
        for preset, at in ((each, spot()) for each in ("hill", "rock", "tree", "furniture"))
    ]
    mat = Mat(width=20, height=20).put(*lines, *areas)
    mat = mat.put(*build_piece("ruin", (2, 2), (10, 9), design=Design(way_up="stairs")))
    return storeys_gained(Mat(), mat.put(*build_piece("bridge", (6, 12), (18, 15))))


def met_at(camera, pixel, shape, bottom, top):
    """The height at which the ray through a pixel first meets an upright solid."""
    high, low = (camera.plane(z).inverted()[0].map(pixel).toTuple() for z in (top, bottom - 1e-6))
    ray = shapely.LineString([high, low])
    spots = shapely.points(shapely.get_coordinates(ray & shape))
    shares = shapely.line_locate_point(ray, spots, normalized=True)
    return top - shares.min() * (top - bottom) if len(shares) else None


@pytest.mark.parametrize("seed", range(3))
def test_what_is_painted_last_at_a_pixel_is_what_a_ray_meets_first(seed):
    rng = random.Random(seed)
    slices = Slices(diorama(jumble(rng), 99))
    faces, tried, wrong = Faces(slices.prisms), 0, 0
    for turn in range(0, 360, 45):
        camera = Camera(turn + seed * 13, rng.uniform(15, 70)).fitted((0, 0, 20, 20), 0, 6, ROOM)
        seen = faces.in_view(camera, ROOM)
        arrays = (faces.feet, faces.heights, faces.slices, faces.shapes)
        order = seen[painters_order(camera, *(each[seen] for each in arrays))]
        solids = []
        for number, cut in enumerate([*slices.cuts, None]):
            for prism in (slices.prisms[n] for n in order[faces.slices[order] == number]):
                foot = shapely.MultiPoint([corner for corner, _ in prism.outline]).convex_hull
                solids.append((foot, prism.bottom, prism.top))
            solids += [(block.shape, cut, cut) for block in slices.decks.get(cut, ())]
        tree = shapely.STRtree([solid[0] for solid in solids])
        for _ in range(25):
            pixel = camera.plane(1.5).map(QPointF(rng.uniform(3, 17), rng.uniform(3, 17)))
            ends = [camera.plane(z).inverted()[0].map(pixel).toTuple() for z in (9, -1)]
            near = np.sort(tree.query(shapely.LineString(ends), "intersects"))
            met = [z for n in near if (z := met_at(camera, pixel, *solids[n])) is not None]
            tried += len(met) > 1
            # Where two walls of unlike heights cross, they share a wall's thickness.
            wrong += bool(met) and (max(met) - met[-1]) / camera.squash > 0.3
    assert tried > 100
    assert wrong == 0
