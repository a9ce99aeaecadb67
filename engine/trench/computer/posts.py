"""The places that the computer considers standing on: a coarse grid, and all along cover."""

import math

import numpy as np
import shapely

from engine.mat import EPSILON, Figure, Mat, Piece, Point, landscape
from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Flags, Floats, distinct, left_of, lengths, unit
from engine.play.analysis.spots import USUAL, Rays
from engine.trench.analysis.lattice_arrays import PITCH
from engine.trench.editions import Edition

_SPACING = 1.5
_MOST_IN_THE_OPEN, _MOST_IN_COVER = 800, 600
_SHORTEST_FACE = 0.9
_CLEAR = 0.03
"""Between a base and what it touches."""
_BEHIND = 0.2
"""The cosine of the widest angle at which a wall still comes between a model and an eye."""


class Posts:
    """One that touches something lies on its edge, and a base is set off it along `outward`."""

    def __init__(self, mat: Mat, book: Edition) -> None:
        self._rays, land = Rays(mat), landscape(mat)
        shelters = [p for p in land.pieces if p.sight != "open" and p.thickness and not p.floor]
        faces = [*_faces(shelters, book.least_cover_height), _rim(mat)]
        rows = np.concatenate([_in_the_open(mat), *faces])
        self._anchors, self._outward = rows[:, :2], rows[:, 2:4]
        self.points = self.centres(USUAL.radius)
        self.z = land.surfaces.heights(self.points, rows[:, 4])
        self._walled = (rows[:, 5] > self.z + EPSILON) & (self.z >= rows[:, 4] - EPSILON)
        self._screened = np.zeros(len(rows), bool)
        for piece in land.pieces:
            if piece.area and (piece.trench or piece.sight == "screens"):
                level = (self.z <= piece.bottom) & (self.z >= piece.bottom - piece.depth)
                self._screened |= level & shapely.contains_xy(piece.shape(), *self.points.T)
        self.has_cover = self._walled | self._screened

    def __len__(self) -> int:
        return len(self.z)

    def centres(self, radius: float) -> Floats:
        return np.asarray(self._anchors + self._outward * (radius + _CLEAR))

    def seen_by(self, model: Figure) -> Flags:
        return self._seen_from(model.at, model.z + model.height)

    @derived_many(3000)
    def _seen_from(self, eye: Point, height: float) -> Flags:
        return self._rays.sees(eye, height, self.points, self.z + USUAL.height)

    def covered_from(self, eye: Point) -> Flags:
        covered, walled = self._screened.copy(), np.flatnonzero(self._walled)
        rays = self.points[walled] - eye
        covered[walled] |= np.einsum("ij,ij->i", rays, self._outward[walled]) > _BEHIND * lengths(
            rays
        )
        return covered

    def cover_at(self, post: int) -> Flags:
        """The posts from which that one is in cover."""
        if not self._walled[post] or self._screened[post]:
            return np.full(len(self), self._screened[post])
        rays = self.points[post] - self.points
        return np.asarray(rays @ self._outward[post] > _BEHIND * lengths(rays))


def _in_the_open(mat: Mat) -> Floats:
    """Rows of x, y, the way outward, the level, and the top of any cover.

    The grid is centred, so that it favours neither end of the table.
    """
    surfaces = landscape(mat).surfaces
    wide = math.ceil(math.sqrt(mat.width * mat.height / _MOST_IN_THE_OPEN) / PITCH) * PITCH
    step = max(_SPACING, wide)
    across, down = (
        side / 2 + step * np.arange(-(side / 2 // step), side / 2 // step + 1)
        for side in (mat.width, mat.height)
    )
    grid = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
    levels = sorted({*(each.level for each in mat.storeys), *(s.top for s in surfaces.slabs)})
    found = [np.column_stack([grid, surfaces.heights(grid, level)]) for level in levels]
    for slab in surfaces.slabs:
        if slab.piece is not None:
            middle = shapely.get_coordinates(slab.shape.centroid)
            found.append(np.column_stack([middle, surfaces.heights(middle, slab.top)]))
    x, y, z = distinct(np.concatenate(found)).T
    return np.column_stack([x, y, 0 * x, 0 * x, z, np.full(len(x), -np.inf)])


def _faces(pieces: list[Piece], least_height: float) -> list[Floats]:
    spacing = max(_SPACING, 2 * sum(piece.shape().length for piece in pieces) / _MOST_IN_COVER)
    found = []
    for piece in pieces:
        top = piece.height if piece.thickness >= least_height - EPSILON else -np.inf
        for outline in piece.outlines():
            corners = shapely.get_coordinates(shapely.LineString(outline).simplify(_CLEAR))
            spots, left = _along(corners, spacing)
            heights = np.broadcast_to([piece.bottom, top], spots.shape)
            found += [np.column_stack([spots, left * side, heights]) for side in (1, -1)]
    return found


def _rim(mat: Mat) -> Floats:
    """For rules that ask a model to touch the table's edge."""
    corners = shapely.get_coordinates(mat.rectangle())
    spots, left = _along(corners, max(2 * _SPACING, (mat.width + mat.height) / 30))
    inward = left * np.sign(((corners[:4].mean(axis=0) - spots) * left).sum(axis=1))[:, None]
    return np.column_stack([spots, inward, np.broadcast_to([0, -np.inf], spots.shape)])


def _along(corners: Floats, spacing: float) -> tuple[Floats, Floats]:
    """Points spread over each straight stretch, and the way to the left of each."""
    runs = np.diff(corners, axis=0)
    long = lengths(runs)
    counts = np.maximum(np.round(long / spacing), long >= _SHORTEST_FACE * spacing / _SPACING)
    if not counts.any() and long.sum() > _SHORTEST_FACE:
        # A round tree has no long stretch.
        counts[:: max(1, len(counts) // 4)] = 1
    stretch = np.repeat(np.arange(len(runs)), counts.astype(int))
    rank = np.arange(len(stretch)) - np.searchsorted(stretch, stretch)
    spots = corners[stretch] + runs[stretch] * ((rank + 0.5) / counts[stretch])[:, None]
    return spots, left_of(unit(runs[stretch]))
