"""How much of each zone can see each spot, and along which lanes."""

from dataclasses import dataclass

import numpy as np
import shapely

from engine.mat import EPSILON, Cell, Mat, Point
from engine.mat.geometry.arrays import Floats, lengths
from engine.play.analysis.spots import USUAL, Rays, Spots, spread_out
from engine.play.analysis.start_places import Camp
from engine.play.work import Work

MOST_VIEWERS = 300
_LANES = 3
_LANE_SPACING = 0.2
"""As a share of the mat's shorter side: lanes that end nearer together are the same lane."""


@dataclass(frozen=True)
class Exposure:
    camp: Camp
    shares: dict[Cell, float]
    """The share of the camp's places that see a figure standing in each cell."""
    lanes: tuple[tuple[Point, Point], ...]
    """The longest first."""
    safe_centre: float | None
    """The share of the centre that none of them sees. None if nobody can stand there."""


def centre_of(mat: Mat) -> tuple[float, float, float, float]:
    """The middle half of the mat, each way."""
    return (mat.width / 4, mat.height / 4, 3 * mat.width / 4, 3 * mat.height / 4)


def exposure(mat: Mat, camps: list[Camp], level: float = 0.0) -> Work[list[Exposure]]:
    """Of the storey at `level`, seen from every storey of each camp."""
    storeys = {storey.level: Spots(mat, storey.level) for storey in mat.storeys}
    spots, rays = storeys[mat.storey_at(level).level], Rays(mat)
    yield 0.0
    tops = spots.levels + USUAL.height
    central = shapely.intersects_xy(shapely.box(*centre_of(mat)), *spots.points.T)
    results = []
    for number, camp in enumerate(camps):
        eyes = _eyes(mat, camp, list(storeys.values()))
        seen_by, longest = np.zeros(len(tops)), np.zeros(len(tops))
        seen_from = np.zeros((len(tops), 2))
        for done, (x, y, z) in enumerate(eyes.tolist()):
            seen = rays.sees((x, y), z, spots.points, tops)
            seen_by += seen
            apart = lengths(spots.points - (x, y)) * seen
            seen_from[apart > longest] = (x, y)
            longest = np.maximum(longest, apart)
            yield (number + done / len(eyes)) / len(camps)
        shares = dict(zip(spots.cells, (seen_by / max(1, len(eyes))).tolist(), strict=True))
        safe = float((seen_by[central] == 0).mean()) if central.any() else None
        spacing = _LANE_SPACING * min(mat.width, mat.height)
        lanes = _lanes(seen_from, spots.points, longest, spacing)
        results.append(Exposure(camp, shares, lanes, safe))
    return results


def _eyes(mat: Mat, camp: Camp, storeys: list[Spots]) -> Floats:
    if camp.zone is None:
        return np.array([(*figure.at, figure.z + figure.height) for figure in camp.figures])
    eyes = np.concatenate([np.column_stack([s.points, s.levels + USUAL.height]) for s in storeys])
    eyes = eyes[camp.holds(mat, eyes[:, :2], eyes[:, 2] - USUAL.height)]
    eyes = eyes[np.sort(np.unique(eyes, axis=0, return_index=True)[1])]
    return eyes[spread_out(eyes, MOST_VIEWERS)]


def _lanes(
    starts: Floats, ends: Floats, length: Floats, spacing: float
) -> tuple[tuple[Point, Point], ...]:
    lanes: list[tuple[Point, Point]] = []
    while len(lanes) < _LANES and length.any():
        best = int(length.argmax())
        (x1, y1), (x2, y2) = starts[best].tolist(), ends[best].tolist()
        lanes.append(((x1, y1), (x2, y2)))
        lane, offsets = ends[best] - starts[best], ends - starts[best]
        along = np.clip(offsets @ lane / (lane @ lane), 0, 1)
        alike = lengths(offsets - np.outer(along, lane)) <= spacing + EPSILON
        length = np.where(alike, 0.0, length)
    return tuple(lanes)
