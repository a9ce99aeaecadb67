"""Stairs, ramps and ladders as solids. They rise the way that their arrows point."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import make_piece
from engine.mat.geometry.outlines import path_of
from engine.mat.geometry.stairs import Stairs
from engine.mat.geometry.terrain_index import Landscape
from myst_desktop.canvas.floors import flight_ends
from myst_desktop.features.tilted_view.solids import WALL, WOOD, Block

_RISERS = {"stairs": 0.4, "ramp": 0.15, "ladder": 0.4}
_MOST_STEPS = 24
_RAIL = 0.07
_LADDER = WOOD._replace(side="#7a4a22", top="#9a6634")


def flights(land: Landscape) -> list[Stairs]:
    """Those that join storeys, and those that only lean on a taller piece."""
    found = list(land.stairs)
    joining = {id(each.piece) for each in found}
    for piece in land.pieces:
        if piece.ramp and piece.area and id(piece) not in joining:
            near = (other for other, _ in land.near(piece.shape(), 0.1) if other.access != "none")
            tops = [each.height for each in near if each.bottom <= piece.bottom < each.height]
            if tops:
                found.append(Stairs(piece, piece.shape(), piece.bottom, max(tops)))
    return [each for each in found if each.shape.area > WALL**2]


def steps_of(flight: Stairs, land: Landscape) -> Iterator[Block]:
    head, run, across = _direction(flight, land)
    low, rise = flight.low, flight.high - flight.low
    count = min(_MOST_STEPS, max(2, math.ceil(rise / _RISERS.get(flight.piece.preset, 0.4))))

    def part(near: float, far: float, left: float, right: float) -> BaseGeometry:
        corners = ((near, left), (near, right), (far, right), (far, left))
        return shapely.Polygon([head + run * along + across * aside for along, aside in corners])

    if flight.piece.preset != "ladder":
        for step in range(count):
            tread = part(step / count, (step + 1) / count, -0.5, 0.5)
            yield Block(tread, low, flight.high - rise * step / count, WOOD)
        return
    deep, wide = (_RAIL / float(np.hypot(*way)) for way in (run, across))
    half = min(0.5, 5 * wide)
    for edge in (-half, half - wide):
        yield Block(part(0, deep, edge, edge + wide), low, flight.high + 0.4, _LADDER)
    for rung in range(1, count + 1):
        top = low + rise * rung / count
        yield Block(part(0, deep, wide - half, half - wide), top - _RAIL, top, _LADDER)


def _direction(flight: Stairs, land: Landscape) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The middle of its head, the way down to its foot, and the way across, clear of any walls."""
    near = [piece for piece, _ in land.near(flight.shape, 1)]
    reached = [p for p in near if p.height == flight.high and not p.is_gap and p.thickness]
    for gap in (p for p in near if p.is_gap and p.bottom == flight.high):
        around = path_of(gap.shape().envelope.buffer(9, quad_segs=1).boundary)
        reached.append(make_piece("floor", around, holes=(gap.points,)))
    foot, head, width = flight_ends(flight.piece, tuple(reached))
    length = math.dist(foot, head)
    down = np.subtract(foot, head) / length
    inset = min(0.6 * WALL, width / 4)
    across = down[::-1] * (1, -1) * (width - 2 * inset)
    return head + down * inset, down * (length - 2 * inset), across
