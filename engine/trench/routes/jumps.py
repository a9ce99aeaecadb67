"""Jumps across gaps, and from one roof or floor to another."""

from collections.abc import Iterator

import numpy as np
import shapely

from engine.mat import EPSILON
from engine.mat.geometry.arrays import Flags, Floats, left_of, lengths, unit
from engine.mat.geometry.outlines import united
from engine.trench.routes.crossings import HAIR, Fence
from engine.trench.routes.edge_samples import edge_samples
from engine.trench.routes.local_ground import Relief
from engine.trench.routes.mover import SLACK
from engine.trench.routes.outlines import leeway
from engine.trench.routes.passages import Passages, foci_of
from engine.trench.routes.route import Step
from engine.trench.routes.stance import FREE_STEP, ground_under

_STRICT_RISE = 0.5
"""In the strict playtest jump, a rise of so much costs an inch."""


def jumps(relief: Relief) -> Iterator[Step]:
    """Straight out from the rim of a gap or a roof, to the first rim beyond it."""
    margin = SLACK + max((leeway(piece) for piece, _ in (*relief.roofs, *relief.gaps)), default=0)
    for level in sorted({gap.bottom for gap, _ in relief.gaps}):
        gaps = united(shape for gap, shape in relief.gaps if gap.bottom == level)
        if not gaps.is_empty:
            banks = Fence(gaps.envelope.buffer(1, join_style="mitre").difference(gaps))
            over = _jumps_between(relief, banks, relief.radius + margin, level)
            yield from (jump for jump in over if jump.z >= level)
    for tops, level in _roofscapes(relief):
        yield from _jumps_between(relief, tops, margin, level)
        # A base may overhang a roof, but it gains by leaving and landing wholly on it.
        if relief.mover.book.jump_landing_is_free:
            yield from _jumps_between(relief, tops, relief.radius + margin, level)


def _roofscapes(relief: Relief) -> Iterator[tuple[Fence, float]]:
    """The roofs of each storey, alone and with those below, and the height of the highest.

    Seen from above all at once, a floor would hide the edges of those under it.
    """
    mat, land = relief.mover.mat, relief.land
    roofs = [(p, s) for p, s in relief.roofs if p.height - ground_under(land, p.height) > FREE_STEP]
    tops = {0.0: max((piece.height for piece, _ in roofs), default=0.0)}
    if relief.is_layered:
        heights = sorted(piece.height for piece, _ in roofs)
        tops = {mat.storey_at(height).level: height for height in heights}
    for storey, top in tops.items():
        below = [(p, s) for p, s in roofs if ground_under(land, top) < p.height <= top]
        own = [shape for piece, shape in below if piece.height >= storey]
        for shapes in (own, [shape for _, shape in below])[: 1 + (len(below) > len(own))]:
            if len(shapes) > 1 or (shapes and relief.is_layered):
                yield Fence(shapely.union_all(shapes)), top


def _jumps_between(relief: Relief, land: Fence, footing: float, level: float) -> Iterator[Step]:
    points, outward = edge_samples(land.edges, foci_of(relief), relief.inches + footing)
    longest = relief.mover.one_move
    line, share, _, edge = land.crossings(points + outward * HAIR, points + outward * longest)
    order = np.lexsort((share, line))
    first = order[np.unique(line[order], return_index=True)[1]]
    if not len(first):
        return
    line, edge, width = line[first], edge[first], share[first] * longest
    inward = left_of(unit(land.edges[edge, 1] - land.edges[edge, 0]))
    near = points[line] - outward[line] * footing
    far = points[line] + outward[line] * width[:, None] + inward * footing
    starts, ends, width = (
        np.concatenate([near, far]),
        np.concatenate([far, near]),
        np.tile(width, 2),
    )
    ways = Passages(relief, starts, ends, level)
    z, end_z = ways.z, ways.end_z
    rise = np.maximum(end_z - z, 0)
    allowed = (
        _may_jump(relief, width, rise)
        & (ways.top - np.maximum(z, end_z) <= FREE_STEP)
        & ways.has_room
    )
    mover = relief.mover
    cost = (width if mover.book.jump_landing_is_free else lengths(ends - starts)) + _rise_paid(
        relief, rise
    )
    if mover.flying:
        cost += np.where(z - end_z >= mover.book.jump_down_hurts_from - EPSILON, z - end_z, 0)
    for i in np.flatnonzero(allowed & (z >= relief.lowest)).tolist():
        yield ways.step(i, cost[i], "fly" if mover.flying else "jump")


def _rise_paid(relief: Relief, rise: Floats) -> Floats:
    if relief.mover.book.jump_adds_rise_to_width:
        return rise
    step_up = relief.mover.scenario.strict_jumps & (rise >= _STRICT_RISE - EPSILON)
    return np.where(rise > FREE_STEP, rise, step_up)


def _may_jump(relief: Relief, width: Floats, rise: Floats) -> Flags:
    if relief.mover.flying:
        return width <= relief.mover.movement + SLACK
    half = relief.mover.movement / 2 + SLACK
    if relief.mover.book.jump_adds_rise_to_width:
        return width + rise <= half
    if relief.mover.scenario.strict_jumps:
        return (width <= half) & (rise <= FREE_STEP)
    return rise <= half
