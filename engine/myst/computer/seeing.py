"""Who has a line of fire to whom. Figures only screen, so the terrain keeps the answers."""

from collections.abc import Sequence

from engine.mat import Figure, Mat, landscape, lines_of_fire
from engine.mat.derived import derived
from engine.mat.geometry.terrain_index import Landscape

_Pose = tuple[float, ...]
_MOST_KEPT = 40_000


def in_sight(mat: Mat, shooter: Figure, targets: Sequence[Figure]) -> list[Figure]:
    known, eye = _sightlines(landscape(mat)), _pose(shooter)
    if len(known) > _MOST_KEPT:
        known.clear()
    new = [each for each in targets if (eye, _pose(each)) not in known]
    for line in lines_of_fire(mat, shooter, new) if new else ():
        known[eye, _pose(line.target)] = line.verdict != "blocked"
    return [each for each in targets if known[eye, _pose(each)]]


def _pose(figure: Figure) -> _Pose:
    return (*figure.at, figure.z, figure.base_mm, figure.height)


@derived
def _sightlines(land: Landscape) -> dict[tuple[_Pose, _Pose], bool]:
    return {}
