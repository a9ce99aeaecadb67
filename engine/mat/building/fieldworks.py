"""Bridges, craters, sandbags and deep trenches."""

import math
from collections.abc import Sequence

import shapely
from msgspec.structs import replace

from engine.mat.building.plot import Design, Plot
from engine.mat.editing.make_terrain import reshaped
from engine.mat.geometry.outlines import closed, ellipse, mitred, rectangle, united
from engine.mat.model.groups import Group
from engine.mat.model.presets import make_piece
from engine.mat.model.storeys import raised
from engine.mat.model.terrain import FLOOR_THICKNESS, Piece
from engine.mat.model.units import Point, bearing

_POST = 0.3
_LONGEST_SPAN = 6
_RIM = 0.5
_RAMP = rectangle((3, 0), (0, 2))
_TOUCHING = 0.05


def bridge(plot: Plot, design: Design) -> list[Piece]:
    """A deck on posts, with a way up at each end. It runs along the plot's columns."""
    length, width = plot.columns, plot.rows
    run = 2 if design.way_up == "stairs" and length >= 7 else 1
    first, last = run, length - run
    parts = [raised(make_piece("floor", rectangle((first, 0), (last, width))), design.deck)]
    spans = math.ceil((last - first) / _LONGEST_SPAN)
    for number in range(spans + 1):
        x = min(first + round((last - first) * number / spans), last - _POST)
        for y in (0, width - _POST):
            post = rectangle((x, y), (x + _POST, y + _POST))
            height = design.deck - FLOOR_THICKNESS
            parts.append(make_piece("pillar", post, height=height, access="climb"))
    side = (width - 1) // 2
    for x in (0, last):
        parts.append(make_piece(design.way_up, rectangle((x, side), (x + run, width - side))))
    return parts


def crater(plot: Plot, design: Design) -> list[Piece]:
    """Broken ground inside a rim that hides the legs."""
    ring = ellipse((0, 0), (plot.columns, plot.rows))
    return [make_piece("crater", ring), make_piece("low_wall", closed(ring), height=_RIM)]


def sandbags(start: Point, end: Point) -> list[Piece]:
    group = Group(kind="sandbags", turn=round(bearing(start, end), 6))
    return [make_piece("sandbags", (start, end), group=group)]


def deep_trench(plot: Plot, design: Design) -> list[Piece]:
    """With a ramp down at its first end. It runs along the plot's columns."""
    dug = make_piece("deep_trench", rectangle((0, 0), (plot.columns, plot.rows)))
    return [dug, make_piece("ramp", _RAMP)]


def joined(fresh: Sequence[Piece], terrain: Sequence[Piece]) -> tuple[list[Piece], list[int]]:
    """A new deep trench made one with those that it touches: what to put, and what to remove.

    A ramp in the joint would only be in the way, so it goes, unless it is the last.
    """
    dug, *ramps = fresh
    alike = (dug.preset, dug.layer, dug.bottom, dug.depth)
    met = [p for p in terrain if (p.preset, p.layer, p.bottom, p.depth) == alike]
    met = [p for p in met if p.area and p.shape().dwithin(dug.shape(), _TOUCHING)]
    if not met:
        return list(fresh), []
    old = united(piece.shape() for piece in met)
    wide = mitred(shapely.union(old, dug.shape()), _TOUCHING)
    whole = mitred(wide, -_TOUCHING).simplify(_TOUCHING / 10)
    known = {piece.group.id: piece.group for piece in met if piece.group}
    group = next(iter(known.values()), dug.group)
    others = [p for p in terrain if p.group and p.group.id in known and p not in met]
    blocking = [p for p in others if p.ramp and p.shape().dwithin(dug.shape(), _TOUCHING)]
    kept = [piece for piece in others if piece not in blocking]
    kept += [ramp for ramp in ramps if not ramp.shape().dwithin(old, _TOUCHING)]
    if not any(piece.ramp for piece in kept):
        kept += ramps
    put = [replace(piece, group=group) for piece in (*reshaped(met[0], whole), *kept)]
    return put, [piece.id for piece in (*met[1:], *blocking)]
