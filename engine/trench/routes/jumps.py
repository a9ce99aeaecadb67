"""Jumps across gaps, and from one roof or floor to another."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import shapely

from engine.mat import EPSILON
from engine.mat.derived import derived
from engine.mat.geometry.arrays import Flags, Floats, left_of, lengths, unit
from engine.mat.geometry.outlines import united
from engine.trench.routes.crossings import HAIR, Fence
from engine.trench.routes.edge_samples import Samples
from engine.trench.routes.ground import Ground
from engine.trench.routes.link_table import Limits, Links
from engine.trench.routes.mover import SLACK
from engine.trench.routes.outlines import leeway
from engine.trench.routes.passages import Passages
from engine.trench.routes.stance import FREE_STEP, ground_under

_STRICT_RISE = 0.5
"""In the strict playtest jump, a rise of so much costs an inch."""


class _Banks(NamedTuple):
    """What is jumped from and on to."""

    land: Fence
    footings: tuple[float, ...]
    """How far from the rim the middle of the base leaves and lands."""
    level: float
    lowest: float


@derived
def _banks(ground: Ground, landing_is_free: bool) -> list[_Banks]:
    margin = SLACK + max((leeway(piece) for piece, _ in (*ground.roofs, *ground.gaps)), default=0)
    wholly_on, found = ground.radius + margin, []
    for level in sorted({gap.bottom for gap, _ in ground.gaps}):
        gaps = united(shape for gap, shape in ground.gaps if gap.bottom == level)
        if not gaps.is_empty:
            land = Fence(gaps.envelope.buffer(1, join_style="mitre").difference(gaps))
            found.append(_Banks(land, (wholly_on,), level, max(level, ground.lowest)))
    # A base may overhang a roof, but it gains by leaving and landing wholly on it.
    footings = (margin, wholly_on)[: 1 + landing_is_free]
    return found + [_Banks(tops, footings, z, ground.lowest) for tops, z in _roofscapes(ground)]


def _roofscapes(ground: Ground) -> Iterator[tuple[Fence, float]]:
    """The roofs of each storey, alone and with those below, and the height of the highest.

    Seen from above all at once, a floor would hide the edges of those under it.
    """
    mat, land = ground.mat, ground.land
    roofs = [(p, s) for p, s in ground.roofs if p.height - ground_under(land, p.height) > FREE_STEP]
    tops = {0.0: max((piece.height for piece, _ in roofs), default=0.0)}
    if ground.is_layered:
        heights = sorted(piece.height for piece, _ in roofs)
        tops = {mat.storey_at(height).level: height for height in heights}
    for storey, top in tops.items():
        below = [(p, s) for p, s in roofs if ground_under(land, top) < p.height <= top]
        own = [shape for piece, shape in below if piece.height >= storey]
        for shapes in (own, [shape for _, shape in below])[: 1 + (len(below) > len(own))]:
            if len(shapes) > 1 or (shapes and ground.is_layered):
                yield Fence(shapely.union_all(shapes)), top


def jumps(ground: Ground, limits: Limits, sampled: Callable[[Floats], Samples]) -> Links:
    """Straight out from some places on the rim of a gap or a roof, to the first rim beyond it."""
    book, found = limits.book, list[Floats]()
    for banks in _banks(ground, book.jump_landing_is_free):
        found += _leaps(banks, sampled(banks.land.edges), _widest(ground, limits))
    if not found:
        return Links.joined(())
    leaps = np.concatenate(found)
    ways = Passages(ground, leaps[:, :2], leaps[:, 2:4], leaps[:, 4])
    z, end_z, (width, lowest) = ways.z, ways.end_z, np.tile(leaps[:, 5:].T, 2)
    rise = np.maximum(end_z - z, 0)
    allowed = (ways.top - np.maximum(z, end_z) <= FREE_STEP) & ways.has_room & (z >= lowest)
    cost = width if book.jump_landing_is_free else lengths(ways.ends - ways.starts)
    cost = cost + _rise_paid(limits, rise)
    if ground.gait.flying:
        cost += np.where(z - end_z >= book.jump_down_hurts_from - EPSILON, z - end_z, 0)
        return ways.links(allowed, cost, "fly")
    return ways.links(allowed & _may_rise(limits, width, rise), cost, "jump")


def _leaps(banks: _Banks, rim: Samples, widest: float) -> Iterator[Floats]:
    """Rows of where each leaves and lands, its level, its width, and how low it may leave from."""
    if not len(rim.points):
        return
    land, points, outward = banks.land, rim.points, rim.outward
    line, share, _, edge = land.crossings(points + outward * HAIR, points + outward * widest)
    if not len(line):
        return
    order = np.lexsort((share, line))
    first = order[np.unique(line[order], return_index=True)[1]]
    line, edge, width = line[first], edge[first], share[first] * widest
    inward = left_of(unit(land.edges[edge, 1] - land.edges[edge, 0]))
    levels, lowest = np.full(len(line), banks.level), np.full(len(line), banks.lowest)
    for footing in banks.footings:
        near = points[line] - outward[line] * footing
        far = points[line] + outward[line] * width[:, None] + inward * footing
        yield np.column_stack([near, far, levels, width, lowest])


def _widest(ground: Ground, limits: Limits) -> float:
    if ground.gait.flying:
        return limits.movement + SLACK
    if limits.book.jump_adds_rise_to_width or limits.strict_jumps:
        return limits.movement / 2 + SLACK
    return limits.longest


def _rise_paid(limits: Limits, rise: Floats) -> Floats:
    if limits.book.jump_adds_rise_to_width:
        return rise
    step_up = limits.strict_jumps & (rise >= _STRICT_RISE - EPSILON)
    return np.where(rise > FREE_STEP, rise, step_up)


def _may_rise(limits: Limits, width: Floats, rise: Floats) -> Flags:
    half = limits.movement / 2 + SLACK
    if limits.book.jump_adds_rise_to_width:
        return width + rise <= half
    return rise <= (FREE_STEP if limits.strict_jumps else half)
