"""Vinyl is flat, so each storey gets a plot of its own, on free vinyl beside the ground plan."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import shapely

from engine.mat.derived import derived, shared
from engine.mat.geometry.fit_on_real_mat import OVERLAP, has_hexes, own_fit, unplaced
from engine.mat.geometry.outlines import path_of
from engine.mat.geometry.terrain_index import landscape
from engine.mat.geometry.transform import Transform, paths_of
from engine.mat.model.figures import Figure
from engine.mat.model.ink import Stroke, Writing
from engine.mat.model.mat import Mat
from engine.mat.model.real_mat import RealMat, StoreyPlace
from engine.mat.model.storeys import Storey, z_of
from engine.mat.model.terrain import Piece
from engine.mat.model.things import Thing
from engine.mat.model.units import EPSILON, Bounds, Point

_TITLE = (4, 1)
"""The cells that it takes, across and down."""
_SLACK = 0.1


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
        return _around([(left + x, top + y, right + x, bottom + y), self.title])


def plan_level(mat: Mat, thing: Thing) -> float:
    """The storey whose plan shows what it rests on: a hill's top or a trench's bottom is drawn
    on the storey below or above."""
    z, spot = z_of(thing), _spot(thing)
    if len(mat.storeys) == 1 or not z or spot is None:
        return mat.level_of(thing)
    under = landscape(mat).under(spot)
    bearers = [p for p in under if p.is_gap and abs(p.bottom - p.depth - z) < EPSILON]
    if not isinstance(thing, Piece):
        bearers += (p for p in under if p.can_be_stood_on and abs(p.height - z) < EPSILON)
    return max(map(mat.level_of, bearers), default=mat.level_of(thing))


def _spot(thing: Thing) -> Point | None:
    if isinstance(thing, Piece):
        return (
            path_of(thing.shape().centroid)[0]
            if thing.ramp and thing.z < 0 < thing.shape().area
            else None
        )
    return getattr(thing, "at", None)


@derived
def side_by_side(mat: Mat, real: RealMat, figures: Sequence[Figure] = ()) -> dict[float, Plot]:
    """By level, for each storey but the table's that has something drawn on it.

    Places in `real` are kept, unless they are crowded while the real mat is still bare. New ones
    keep clear of `figures`. Secrets and later layers count, so that there is room for them.
    """
    if len(mat.storeys) == 1:
        return {}
    crops = crops_of(mat)
    ground = [crops[0]] if 0 in crops else []
    room = _room(mat, real)
    plots = {
        place.level: Plot(place, crops[place.level], True)
        for place in real.places
        if place.level in crops and place.level
    }
    for level, plot in tuple(plots.items()):
        others = [each.box for each in plots.values() if each.place is not plot.place]
        crowded = min(plot.box) < -_SLACK or _meets(plot.box, [*ground, *others], -_SLACK)
        plots[level] = plot._replace(fits=_holds(room, plot.box), crowded=crowded)
        if crowded and not real.drawn:
            del plots[level]
    standing = [_cells([f.at], 0.1) for f in figures if f.on_mat and not plan_level(mat, f)]
    for level in sorted(crops.keys() - plots.keys() - {0}, key=lambda z: (z < 0, abs(z))):
        taken = [*ground, *(each.box for each in plots.values())]
        plots[level] = _new_plot(mat, level, room, taken, standing)
    return dict(sorted(plots.items()))


@derived
def crops_of(mat: Mat) -> dict[float, Bounds]:
    """Of each storey that has anything drawn on it. It takes in its zones and picture."""
    drawn = _drawn(mat, mat.terrain, mat.strokes, mat.writings, mat.storeys)
    points = {level: [box[:2], box[2:]] for level, box in drawn.items()}
    lying = [(plan_level(mat, token), (token.at,)) for token in mat.tokens]
    for level, spots in (*lying, *((mat.level_of(zone), zone.points) for zone in mat.zones)):
        if level in points or not level:
            points.setdefault(level, []).extend(spots)
    for stairs in landscape(mat).stairs:
        if (level := mat.storey_at(stairs.high).level) in points:
            points[level] += [stairs.shape.bounds[:2], stairs.shape.bounds[2:]]
    for level in points.keys() - {0}:
        points[level] += (
            point for roof in roofs(mat, level, drawn[level]) for point in roof.points
        )
    for level, picture in mat.backgrounds().items():
        far = (picture.at[0] + picture.size[0], picture.at[1] + picture.size[1])
        points.setdefault(level, []).extend((picture.at, far))
    whole = mat.rectangle()
    cut = {level: shapely.box(*_cells(spots)) & whole for level, spots in points.items()}
    return {level: box.bounds for level, box in cut.items() if box.area}


def roofs(mat: Mat, level: float, within: Bounds) -> list[Piece]:
    """Solids of a lower storey whose tops are this one's floor."""
    near = (piece for piece, _ in landscape(mat).near(shapely.box(*within)))
    return [p for p in near if p.can_be_stood_on and not p.floor and p.height == level]


@shared
def _drawn(
    terrain: tuple[Piece, ...],
    strokes: tuple[Stroke, ...],
    writings: tuple[Writing, ...],
    storeys: tuple[Storey, ...],
) -> dict[float, Bounds]:
    mat = Mat(terrain=terrain, storeys=storeys)
    points: dict[float, list[Point]] = defaultdict(list)
    for thing in (*terrain, *strokes):
        points[plan_level(mat, thing)] += [point for path in paths_of(thing) for point in path]
    for writing in writings:
        points[mat.level_of(writing)].append(writing.at)
    return {level: _cells(spots) for level, spots in points.items()}


def _room(mat: Mat, real: RealMat) -> Bounds:
    """The real mat, or its first part, in the scenario's cells."""
    fit = real.fit or own_fit(mat)
    return unplaced(mat, fit, shapely.box(0, 0, fit.width, fit.height)).bounds


def _new_plot(
    mat: Mat, level: float, room: Bounds, taken: list[Bounds], standing: list[Bounds]
) -> Plot:
    crop = crops_of(mat)[level]
    title = (crop[0] + _TITLE[0] / 2, crop[1] - _TITLE[1] / 2)
    home = Plot(StoreyPlace(level=level, shift=(0.0, 0.0), title=title), crop, True)
    for number, sheet in enumerate(_sheets(room, taken)):
        for blocks in ([*taken, *standing], taken):
            for corner in _corners(sheet, blocks, taken[:1]):
                plot = _moved_to(mat, home, corner)
                if _holds(sheet, plot.box) and not _meets(plot.box, blocks, 1 - _SLACK):
                    return plot._replace(fits=number == 0)
    raise AssertionError("the last sheet has no end")


def _sheets(room: Bounds, taken: list[Bounds]) -> Iterator[Bounds]:
    """The real mat, and then the parts to the right of it. What is too large lies across them."""
    left, top, right, bottom = room
    yield (max(0, left), max(0, top), right, bottom)
    stride = max(1, right - left - OVERLAP)
    for part in range(1, len(taken) + 1):
        yield (right + stride * (part - 1), max(0, top), right + stride * part, bottom)
    yield (max([0, *(each[2] + 1 for each in taken)]), 0, math.inf, math.inf)


def _corners(sheet: Bounds, blocks: list[Bounds], ground: list[Bounds]) -> list[Point]:
    """Where a plot's top left corner might go, from the nearest to the ground plan's."""
    x0, y0 = (ground[0][0], ground[0][1] - _TITLE[1]) if ground else sheet[:2]
    xs = {sheet[0], x0, *(block[2] + 1 for block in blocks)}
    ys = {sheet[1], y0, *(block[3] + 1 for block in blocks)}
    spots = ((math.ceil(x), math.ceil(y)) for x in xs for y in ys)
    return sorted(spots, key=lambda at: (abs(at[0] - x0) + 3 * abs(at[1] - y0), at))


def _moved_to(mat: Mat, plot: Plot, corner: Point) -> Plot:
    """By whole cells. On hexes that may be a little farther."""
    x, y = corner[0] - plot.box[0], corner[1] - plot.box[1]
    if has_hexes(mat):
        x, y = Transform.by_whole_cells(mat.grid, (0, 0), (x + 0.5, y + 0.5)).shift
    level, title = plot.place.level, plot.place.title
    return plot._replace(place=StoreyPlace(level=level, shift=(x, y), title=title))


def _cells(points: Iterable[Point], margin: float = -EPSILON) -> Bounds:
    xs, ys = zip(*points, strict=True)
    left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
    right, bottom = math.ceil(max(xs) + margin), math.ceil(max(ys) + margin)
    return (left, top, max(right, left + 1), max(bottom, top + 1))


def _around(boxes: Sequence[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return (min(lefts), min(tops), max(rights), max(bottoms))


def _holds(room: Bounds, box: Bounds) -> bool:
    return all(room[n] - _SLACK <= box[n] and box[n + 2] <= room[n + 2] + _SLACK for n in (0, 1))


def _meets(box: Bounds, others: Iterable[Bounds], gap: float) -> bool:
    return any(
        all(box[n] < o[n + 2] + gap and o[n] < box[n + 2] + gap for n in (0, 1)) for o in others
    )
