"""Stairs, ramps and ladders as solids. The rules give them no direction, so it is worked out."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.stairs import Stairs
from engine.mat.geometry.terrain_index import Landscape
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
    """The middle of its head, the way down to its foot, and the way across."""
    inner = flight.shape.buffer(-0.6 * WALL, join_style="mitre")
    frame = shapely.oriented_envelope(inner if inner.area else flight.shape)
    corners = shapely.get_coordinates(frame)[:4]
    middle, ladder = corners.mean(axis=0), flight.piece.preset == "ladder"
    ways = []
    for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        head = (start + end) / 2
        run = 2 * (middle - head)
        length = float(np.hypot(*run))
        beyond, before = head - 0.4 * run / length, head + run * (1 + 0.4 / length)
        landing, foot = (_is_free(land, middle, *each) for each in _ends(flight, beyond, before))
        leaning = not _is_free(land, middle, beyond, flight.low)
        floored = land.elevation((beyond[0], beyond[1]), flight.high) == flight.high
        rank = (floored, leaning, landing) if ladder else (round(length, 1), landing, foot)
        ways.append((rank, head, run, end - start))
    return max(ways, key=lambda way: way[0])[1:]


def _ends(
    flight: Stairs, beyond: np.ndarray, before: np.ndarray
) -> tuple[tuple[np.ndarray, float], ...]:
    return ((beyond, flight.high), (before, flight.low))


def _is_free(land: Landscape, middle: np.ndarray, spot: np.ndarray, z: float) -> bool:
    """Whether there is ground at that height just off the flight, with no wall in between."""
    met = (piece for piece, _ in land.near(shapely.LineString([middle, spot])))
    walled = any(not p.door and p.bottom <= z + 0.5 < p.height and not p.floor for p in met)
    return not walled and land.elevation((spot[0], spot[1]), z) == z
