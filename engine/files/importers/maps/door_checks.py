"""Whether an imported door lets a figure through. Tests hold this to both games' own routes."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Grid, Mat, Piece
from engine.mat.geometry.outlines import polygons_of
from engine.mat.model.units import MM_PER_INCH
from engine.play import Message, Rules, msg, storey_name, verbatim

SURROUNDINGS = 2.0
"""Nothing farther from a door is looked at."""
_HEAD = 1.25
_ACCURACY = 0.005
_RADIUS = 25 / MM_PER_INCH / 2


def hindrances(door: Piece, obstacles: Sequence[BaseGeometry], mat: Mat) -> set[str]:
    """Holds "cells" if no step leads through it, and "bases" if the smallest base cannot pass.

    Of the mat, only the size and the grid count.
    """
    if any(each.area and each.covers(door.shape()) for each in obstacles):
        return {"cells", "bases"}
    around = door.shape().buffer(SURROUNDINGS).bounds
    edges = [each.boundary if each.area else each for each in obstacles]
    clipped = shapely.clip_by_rect(shapely.GeometryCollection(edges), *around)
    # Thickening a cave's wall point by point would take seconds.
    near = shapely.line_merge(clipped).simplify(_ACCURACY, preserve_topology=False)
    passes = {"cells": _step_passes(door, near, mat.grid), "bases": _base_passes(door, near, mat)}
    return {who for who, can in passes.items() if not can}


def bears_on(remark: Message, rules: type[Rules]) -> bool:
    """False of a warning about a door that stops only another game's figures."""
    return remark.key != f"import.door_stops.{'bases' if rules.on_cells else 'cells'}"


def door_warnings(mat: Mat, first_id: int = 0) -> list[Message]:
    """Names each door that stays impassable when it alone is opened, from that id on."""
    solid = [piece for piece in mat.in_play(mat.terrain) if piece.going == "impassable"]
    tree = shapely.STRtree([piece.shape() for piece in solid])
    places: dict[str, list[Message]] = {}
    for door in (piece for piece in solid if piece.preset == "door" and piece.id >= first_id):
        near = (solid[n] for n in tree.query(door.shape(), "dwithin", SURROUNDINGS))
        shut = [each.shape() for each in near if each is not door and _in_the_way(each, door)]
        if found := hindrances(door, shut, mat):
            x, y = door.shape().centroid.coords[0]
            at_edge = min(x, y, mat.width - x, mat.height - y) < 2 * _RADIUS
            why = found.pop() if len(found) == 1 else "edge" if at_edge else "all"
            cell = mat.grid.cell_at((min(x, mat.width - 0.5), min(y, mat.height - 0.5)))
            place = verbatim(mat.grid.name(cell))
            if len(mat.storeys) > 1:
                place = msg("import.on_storey", place=place, storey=storey_name(mat, door.z))
            places.setdefault(why, []).append(place)
    return [
        msg(f"import.door_stops.{why}", count=len(cells), places=tuple(cells))
        for why, cells in sorted(places.items())
    ]


def _in_the_way(piece: Piece, door: Piece) -> bool:
    """Of someone at the door's own height. A wall of the storey below ends at their feet."""
    underfoot = piece.bottom < door.z - EPSILON and piece.height < door.z + EPSILON
    return piece.door != "open" and not underfoot and not piece.is_overhead(door.z + _HEAD)


def _offsets(door: Piece, points: np.ndarray) -> np.ndarray:
    """How far each point lies to one side of the door's line, or if negative to the other."""
    start, end = np.array(door.points[0]), np.array(door.points[-1])
    dx, dy = (end - start) / np.linalg.norm(end - start)
    offsets: np.ndarray = (points - start) @ np.array([-dy, dx])
    return offsets


def _step_passes(door: Piece, obstacles: BaseGeometry, grid: Grid) -> bool:
    line = door.shape()
    on_it = shapely.get_coordinates(line.segmentize(0.5)).tolist()
    cells = {cell for x, y in on_it for cell in grid.neighbours(grid.cell_at((x, y)))}
    cells = {cell for cell in cells | {grid.cell_at(p) for p in on_it} if grid.contains(cell)}
    pairs = [(a, b) for a in cells for b in grid.neighbours(a) if b in cells]
    ends = np.array([[grid.centre(a), grid.centre(b)] for a, b in pairs]).reshape(-1, 2, 2)
    ends = ends[shapely.dwithin(shapely.linestrings(ends), line, EPSILON)]
    ends = ends[~shapely.dwithin(shapely.linestrings(ends), obstacles, EPSILON)]
    sides = np.sign(_offsets(door, ends).round(6))
    # A door through the middle of a cell takes two steps: one into that cell, and one out.
    left, right = ({*map(tuple, ends[(sides == (0, way)).all(axis=1), 0])} for way in (-1, 1))
    return bool((sides.prod(axis=1) < 0).any() or left & right)


def _base_passes(door: Piece, obstacles: BaseGeometry, mat: Mat) -> bool:
    line = door.shape()
    table = shapely.box(_RADIUS, _RADIUS, mat.width - _RADIUS, mat.height - _RADIUS)
    kept_off = shapely.union_all(shapely.buffer(shapely.get_parts(obstacles), _RADIUS))
    centres = (line.buffer(2 * _RADIUS) & table) - kept_off
    for room in polygons_of(centres):
        offsets = _offsets(door, shapely.get_coordinates(room))
        if room.intersects(line) and min(offsets.max(), -offsets.min()) > _RADIUS:
            return True
    return False
