"""What each storey's plan holds, and how much of the mat it takes."""

import math
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import shapely

from engine.mat.derived import derived, shared
from engine.mat.geometry.outlines import path_of
from engine.mat.geometry.terrain_index import landscape
from engine.mat.geometry.transform import paths_of
from engine.mat.model.ink import Stroke, Writing
from engine.mat.model.mat import Mat
from engine.mat.model.storeys import Storey, z_of
from engine.mat.model.terrain import Piece
from engine.mat.model.things import Thing
from engine.mat.model.units import EPSILON, Bounds, Point

_WIDEST_DOORWAY = 2.5


def plan_level(mat: Mat, thing: Thing) -> float:
    """The storey whose plan shows what it rests on, be that a hill's top or a trench's bottom."""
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
        sunk = thing.ramp and thing.z < 0 < thing.shape().area
        return path_of(thing.shape().centroid)[0] if sunk else None
    return getattr(thing, "at", None)


@derived
def crops_of(mat: Mat) -> dict[float, Bounds]:
    """The whole cells of each storey that has anything on it, with the stairs that reach it."""
    boxes = {level: [around(found)] for level, found in _boxes(mat).items()}
    for stairs in landscape(mat).stairs:
        if (level := mat.storey_at(stairs.high).level) in boxes:
            boxes[level].append(stairs.shape.bounds)
    for level in boxes.keys() - {0}:
        boxes[level] += [roof.shape().bounds for roof in roofs(mat, level, boxes[level][0])]
    whole = mat.rectangle()
    cut = {level: shapely.box(*in_cells(around(found))) & whole for level, found in boxes.items()}
    return {level: box.bounds for level, box in cut.items() if box.area}


def roofs(mat: Mat, level: float, within: Bounds) -> list[Piece]:
    """Solids of a lower storey whose tops are this one's floor."""
    near = (piece for piece, _ in landscape(mat).near(shapely.box(*within).envelope))
    return [p for p in near if p.can_be_stood_on and not p.floor and p.height == level]


@derived
def ground_clusters(mat: Mat) -> list[Bounds]:
    """The ground plan as separate boxes. A house is one, with all that its walls hold."""
    margin = _WIDEST_DOORWAY / 2
    walls = [p.shape().bounds for p in mat.on_storey(mat.terrain, 0) if not p.area]
    grown = np.reshape(walls, (-1, 4)) + np.array([-margin, -margin, margin, margin])
    houses = shapely.get_parts(shapely.union_all(shapely.box(*grown.T)))
    found = [house.envelope.buffer(-margin + 0.01).bounds for house in houses]
    # Counted by itself, a door in an outer wall would claim the cell outside it.
    loose = set(_boxes(mat).get(0, ())).difference(walls)
    return sorted({*map(in_cells, found), *map(in_cells, loose)})


def _boxes(mat: Mat) -> dict[float, list[Bounds]]:
    """Of each thing, by storey. A token or a zone alone makes no plan, but on the ground."""
    drawn = _drawn(mat, mat.terrain, mat.strokes, mat.writings, mat.storeys)
    boxes = defaultdict(list, {level: list(found) for level, found in drawn.items()})
    for level, picture in mat.backgrounds().items():
        (x, y), (width, height) = picture.at, picture.size
        boxes[level].append((x, y, x + width, y + height))
    lying = [(plan_level(mat, token), (token.at,)) for token in mat.tokens]
    for level, spots in (*lying, *((mat.level_of(zone), zone.points) for zone in mat.zones)):
        if level in boxes or not level:
            boxes[level].append(around((*spot, *spot) for spot in spots))
    return boxes


@shared
def _drawn(
    terrain: tuple[Piece, ...],
    strokes: tuple[Stroke, ...],
    writings: tuple[Writing, ...],
    storeys: tuple[Storey, ...],
) -> dict[float, list[Bounds]]:
    mat = Mat(terrain=terrain, storeys=storeys)
    boxes: dict[float, list[Bounds]] = defaultdict(list)
    for thing in (*terrain, *strokes):
        boxes[plan_level(mat, thing)].append(_extent(thing))
    for writing in writings:
        boxes[mat.level_of(writing)].append((*writing.at, *writing.at))
    return boxes


@derived
def _extent(thing: Thing) -> Bounds:
    return around((*point, *point) for path in paths_of(thing) for point in path)


def around(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return (min(lefts), min(tops), max(rights), max(bottoms))


def in_cells(box: Bounds) -> Bounds:
    """Grown to whole inches, and at least one each way."""
    left, top = (math.floor(side + 0.02) for side in box[:2])
    right, bottom = (math.ceil(side - 0.02) for side in box[2:])
    return (left, top, max(right, left + 1), max(bottom, top + 1))
