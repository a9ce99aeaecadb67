"""Figures on other storeys, moved aside where another would hide them."""

import math

from msgspec.structs import replace

from engine.mat import Figure, Mat, towards

_SHRUNK, _ASIDE = 0.66, 1.35
_UPPER, _LOWER = (315, 225, 270, 0), (45, 225, 135, 90)
"""Bearings for those above and below the storey in view. The first leave the height in sight."""


def stand_ins(mat: Mat, figures: list[Figure], level: float) -> dict[int, Figure]:
    """Each figure that is elsewhere, as it is shown: smaller and to one side if it is covered."""
    if len(mat.storeys) == 1:
        return {}
    levels = {figure.id: mat.level_of(figure) for figure in figures}
    shown: dict[tuple[int, int], list[Figure]] = {}
    block = 4 * max((figure.radius for figure in figures), default=1.0)
    found: dict[int, Figure] = {}

    def covered(figure: Figure) -> bool:
        x, y = int(figure.at[0] // block), int(figure.at[1] // block)
        return any(
            levels[other.id] != levels[figure.id]
            and math.dist(other.at, figure.at) < max(other.radius, figure.radius) * 1.2
            for across in (-1, 0, 1)
            for down in (-1, 0, 1)
            for other in shown.get((x + across, y + down), ())
        )

    for figure in sorted(figures, key=lambda each: abs(levels[each.id] - level)):
        if levels[figure.id] != level:
            if covered(figure):
                bearings = _UPPER if levels[figure.id] > level else _LOWER
                small = replace(figure, base_mm=figure.base_mm * _SHRUNK)
                places = [
                    replace(small, at=towards(figure.at, bearing, far * figure.radius))
                    for far in (_ASIDE, 2 * _ASIDE)
                    for bearing in bearings
                ]
                figure = next((each for each in places if not covered(each)), places[-1])
            found[figure.id] = figure
        shown.setdefault((int(figure.at[0] // block), int(figure.at[1] // block)), []).append(
            figure
        )
    return found
