"""Vinyl is flat, so each storey gets a plot of its own, on free vinyl beside the ground plan."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import shapely

from engine.mat.derived import derived
from engine.mat.geometry.crops import around, crops_of, ground_clusters, in_cells, plan_level
from engine.mat.geometry.fit_on_real_mat import OVERLAP, has_hexes, own_fit, unplaced
from engine.mat.geometry.transform import Transform
from engine.mat.model.figures import Figure
from engine.mat.model.mat import Mat
from engine.mat.model.real_mat import RealMat, StoreyPlace
from engine.mat.model.units import Bounds, Point

_TITLE = (4, 1)
"""The cells that it takes, across and down."""
_SLACK = 0.1
_MOST_CLUSTERS = 400
"""A ground plan with more has no yard worth looking for."""


class Plot(NamedTuple):
    place: StoreyPlace
    crop: Bounds
    """The whole cells of the scenario that hold all that is on the storey."""
    fits: bool
    """Whether it lies on the same mat as the ground plan."""
    crowded: bool = False
    """It has kept its place, and something else has grown into it."""

    @property
    def how(self) -> Transform:
        return Transform(shift=self.place.shift)

    @property
    def title(self) -> Bounds:
        """The room that its title takes, as it is laid."""
        (x, y), (across, down) = self.how.point(self.place.title), _TITLE
        return (x - across / 2, y - down / 2, x + across / 2, y + down / 2)

    @property
    def box(self) -> Bounds:
        """As it is laid, with its title."""
        (x, y), (left, top, right, bottom) = self.place.shift, self.crop
        return around([(left + x, top + y, right + x, bottom + y), self.title])


@derived
def side_by_side(
    mat: Mat, real: RealMat, figures: Sequence[Figure], yards: bool
) -> dict[float, Plot]:
    """By level, for each storey but the table's that has something drawn on it.

    Places in `real` are kept, unless they are crowded while the real mat is still bare. New ones
    keep clear of `figures`. With `yards`, bare ground within the ground plan is used before a
    second mat is. Secrets and later layers count, so that there is room for them.
    """
    if len(mat.storeys) == 1:
        return {}
    crops, fit = crops_of(mat), real.fit or own_fit(mat)
    room = unplaced(mat, fit, shapely.box(0, 0, fit.width, fit.height)).bounds
    plots = {p.level: Plot(p, crops[p.level], True) for p in real.places if p.level in crops}
    plots.pop(0, None)
    for level, plot in tuple(plots.items()):
        others = [each.box for each in plots.values() if each.place is not plot.place]
        if 0 in crops and _meets(plot.box, [crops[0]], -_SLACK):
            others += ground_clusters(mat)
        crowded = min(plot.box) < -_SLACK or _meets(plot.box, others, -_SLACK)
        plots[level] = plot._replace(fits=_holds(room, plot.box), crowded=crowded)
        if crowded and not real.drawn:
            del plots[level]
    standing = [in_cells((*f.at, *f.at)) for f in figures if f.on_mat and not plan_level(mat, f)]
    for level in sorted(crops.keys() - plots.keys() - {0}, key=lambda z: (z < 0, abs(z))):
        taken = [each.box for each in plots.values()]
        found = next(_free_plots(mat, level, _choices(mat, room, taken, standing, yards)))
        plots[level] = found._replace(fits=_holds(room, found.box))
    return dict(sorted(plots.items()))


_Choice = tuple[Bounds, list[Bounds]]
"""Where a plot may go, and what it must keep clear of there."""


def _choices(
    mat: Mat, room: Bounds, plots: list[Bounds], standing: list[Bounds], yards: bool
) -> Iterator[_Choice]:
    """The real mat, and then the parts to the right of it. What is too large lies across them."""
    taken = [*plots, *(crop for level, crop in crops_of(mat).items() if not level)]
    left, top, right, bottom = room
    first = (max(0, left), max(0, top), right, bottom)
    yield first, [*taken, *standing]
    if yards and len(clusters := ground_clusters(mat)) <= _MOST_CLUSTERS:
        yield first, [*plots, *clusters, *standing]
    yield first, taken
    stride = max(1, right - left - OVERLAP)
    for part in range(len(plots) + 1):
        yield (right + stride * part, first[1], right + stride * (part + 1), bottom), taken
    yield (max([0, *(each[2] + 1 for each in taken)]), 0, math.inf, math.inf), taken


def _free_plots(mat: Mat, level: float, choices: Iterable[_Choice]) -> Iterator[Plot]:
    """For each choice, from the nearest to the ground plan's corner, and level with it."""
    crop, (x0, y0) = crops_of(mat)[level], crops_of(mat).get(0, (0, 0))[:2]
    title = (crop[0] + _TITLE[0] / 2, crop[1] - _TITLE[1] / 2)
    home = Plot(StoreyPlace(level=level, shift=(0.0, 0.0), title=title), crop, True)
    y0 -= _TITLE[1]
    for sheet, blocks in choices:
        xs = {math.ceil(x) for x in (sheet[0], x0, *(block[2] + 1 for block in blocks))}
        ys = {math.ceil(y) for y in (sheet[1], y0, *(block[3] + 1 for block in blocks))}
        for _, *corner in sorted((abs(x - x0) + 3 * abs(y - y0), x, y) for x in xs for y in ys):
            plot = _moved_to(mat, home, (corner[0], corner[1]))
            if _holds(sheet, box := plot.box) and not _meets(box, blocks, 1 - _SLACK):
                yield plot


def _moved_to(mat: Mat, plot: Plot, corner: Point) -> Plot:
    """By whole cells. On hexes that may be a little farther."""
    x, y = corner[0] - plot.box[0], corner[1] - plot.box[1]
    if has_hexes(mat):
        x, y = Transform.by_whole_cells(mat.grid, (0, 0), (x + 0.5, y + 0.5)).shift
    level, title = plot.place.level, plot.place.title
    return plot._replace(place=StoreyPlace(level=level, shift=(x, y), title=title))


def _holds(room: Bounds, box: Bounds) -> bool:
    return all(room[n] - _SLACK <= box[n] and box[n + 2] <= room[n + 2] + _SLACK for n in (0, 1))


def _meets(box: Bounds, others: Iterable[Bounds], gap: float) -> bool:
    return any(
        all(box[n] < o[n + 2] + gap and o[n] < box[n + 2] + gap for n in (0, 1)) for o in others
    )
