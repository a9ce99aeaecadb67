"""The ways on to, off and over terrain: slopes, climbs, jumps and drops.

They are tried at intervals along each edge, and straight ahead of the model and of each ladder.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely

from engine.mat import EPSILON
from engine.mat.geometry.arrays import Flags, Floats, left_of, lengths, runs, unit
from engine.mat.geometry.outlines import united
from engine.trench.routes.crossings import HAIR, Fence
from engine.trench.routes.local_ground import FREE_JUMPS, SLACK, Relief
from engine.trench.routes.outlines import leeway
from engine.trench.routes.route import Step, StepKind
from engine.trench.routes.standing import FREE_STEP, is_barrier, keeps_bases_off

_SPACING = 0.6
_LADDER_TOUCH = 0.1
_STRICT_RISE = 0.5
"""In the strict playtest jump, a rise of so much costs an inch."""
_ACCESS = {"free": 0, "climb": 1, "none": 2}


def edge_samples(edges: Floats, foci: Floats, farthest: float) -> tuple[Floats, Floats]:
    """Points along edges, near the first focus, and the direction to the right of each."""
    run = edges[:, 1] - edges[:, 0]
    size = lengths(run)
    # Spread evenly on a long edge, so that a mirrored table has mirrored ways over it.
    counts = np.floor(size / _SPACING + EPSILON).astype(np.intp)
    counts += counts > 0
    edge, rank = runs(counts)
    share = (rank + 0.5) / counts[edge]
    # Short edges are counted together, so that a curve is not oversampled.
    curve = size * (counts == 0)
    marks = np.arange(min(_SPACING, curve.sum()) / 2, curve.sum(), _SPACING)
    short = np.searchsorted(curve.cumsum(), marks).clip(max=len(size) - 1)
    edge, share = np.append(edge, short), np.append(share, np.full(len(short), 0.5))
    feet = np.einsum("fek,ek->fe", foci[:, None] - edges[:, 0], run) / np.maximum(size**2, EPSILON)
    focus, footed = np.nonzero((feet > 0) & (feet < 1))
    edge, share = np.concatenate([edge, footed]), np.concatenate([share, feet[focus, footed]])
    points = edges[edge, 0] + share[:, None] * run[edge]
    near = lengths(points - foci[0]) <= farthest
    return points[near], -left_of(unit(run[edge[near]]))


def find_links(relief: Relief) -> list[Step]:
    """Those that one move can pay for, with room for the base at both ends."""
    links = [] if relief.mover.airborne else [*_over_edges(relief), *_jumps(relief)]
    if not links:
        return []
    starts, ends = np.array([k.start for k in links]), np.array([k.end for k in links])
    costs = np.array([link.cost for link in links])
    usable = lengths(starts - relief.start) + costs <= relief.inches + free_inches(links) + SLACK
    usable &= costs <= relief.mover.one_move + EPSILON
    for points, levels in ((starts, [k.z for k in links]), (ends, [k.end_z for k in links])):
        for level in set(np.array(levels)[usable].tolist()):
            here = usable & (np.array(levels) == level)
            allowed = level >= 0 or level == relief.start_level
            usable[here] = allowed and relief.floor(level).walkable.holds(points[here])
    return [link for link, ok in zip(links, usable, strict=True) if ok and link.end_z >= 0]


def free_inches(links: list[Step]) -> float:
    """The most by which a route through these links may be longer than its cost."""
    return FREE_JUMPS * max([0.0, *(link.length - link.cost for link in links)])


def _foci(relief: Relief) -> Floats:
    ladders = [shape.centroid for piece, shape in relief.pieces if piece.ramp]
    return np.concatenate([[relief.start], shapely.get_coordinates(ladders)])


def _sides(relief: Relief) -> tuple[Floats, Floats]:
    """Pairs of places for a base, on either side of an edge that it cannot just walk over."""
    clear, foci = relief.radius + SLACK, _foci(relief)
    pairs = [np.empty((0, 2, 2))]
    rims = [*relief.roofs, *(relief.gaps if relief.start_level < 0 else ())]
    for piece, shape in rims:
        points, outward = edge_samples(Fence(shape).edges, foci, relief.inches + clear)
        outside = clear if keeps_bases_off(piece, 0) and is_barrier(piece, 0) else SLACK
        offsets = np.array([outside + leeway(piece), -SLACK - leeway(piece)])
        pairs.append(points[:, None] + outward[:, None] * offsets[:, None])
    # A wall too tall to get over in one move matters only beside a roof, which may shorten it.
    beside_a_roof = _beside_roofs(relief)
    walls = [
        (piece, shape)
        for number, (piece, shape) in enumerate(relief.pieces)
        if not piece.area and piece.access != "none" and is_barrier(piece, 0)
        if 2 * (piece.height + relief.radius) <= relief.mover.one_move or number in beside_a_roof
    ]
    lines = shapely.get_parts([shape for _, shape in walls])
    if edges := [edge for line in lines for edge in pairwise(shapely.get_coordinates(line))]:
        points, outward = edge_samples(np.array(edges), foci, relief.inches + clear)
        clear += max(leeway(piece) for piece, _ in walls)
        pairs.append(np.stack([points + outward * clear, points - outward * clear], axis=1))
    both = np.concatenate(pairs)
    both = np.concatenate([both, both[:, ::-1]])
    return both[:, 0], both[:, 1]


def _beside_roofs(relief: Relief) -> set[int]:
    """The numbers of the pieces that a base on a roof or a ladder could touch."""
    roofs = np.array([s for p, s in relief.pieces if p.ramp or p.can_be_stood_on], dtype=object)
    return set(relief.tree.query(roofs, "dwithin", relief.radius + SLACK)[1].tolist())


def _tops(relief: Relief, starts: Floats, ends: Floats, low: Floats) -> tuple[Floats, Floats]:
    """The height of the tallest barrier on each line, and the worst access of those over `low`."""
    line, number = relief.passed(starts, ends)
    pieces = [piece for piece, _ in relief.pieces]
    heights = np.array([p.height * (p.can_be_stood_on or is_barrier(p, 0)) for p in pieces])
    accesses = np.array([_ACCESS[piece.access] for piece in pieces])
    top, access = np.full(len(starts), -np.inf), np.zeros(len(starts))
    np.maximum.at(top, line, heights[number])
    tall = heights[number] - np.maximum(low[line], 0) > FREE_STEP
    np.maximum.at(access, line[tall], accesses[number[tall]])
    return top, access


def _over_edges(relief: Relief) -> Iterator[Step]:
    starts, ends = _sides(relief)
    if not len(starts):
        return
    z, end_z = relief.levels(starts), relief.levels(ends)
    top, access = _tops(relief, starts, ends, np.minimum(z, end_z))
    top = np.maximum(top, np.maximum(z, end_z))
    access[(z < -FREE_STEP) & (access == 0)] = _ACCESS["climb"]
    line, number = relief.passed(starts, ends, _LADDER_TOUCH)
    ladder = np.zeros(len(starts), bool)
    ladder[line[np.array([piece.ramp for piece, _ in relief.pieces])[number]]] = True
    up, down = (np.where(top - level > FREE_STEP, top - level, 0.0) for level in (z, end_z))
    across = relief.costs(starts, ends)
    book, scenario = relief.mover.book, relief.mover.scenario
    near = lengths(starts - relief.start) + across
    affordable = (near + up + down <= relief.inches + EPSILON) & (
        across + up + down <= relief.mover.one_move + EPSILON
    )
    for i in np.flatnonzero(affordable | ladder | (up == 0)):
        ways: list[tuple[StepKind, float]] = []
        if ladder[i]:
            ways.append(("slope", (up[i] + down[i]) * scenario.ladders_cost_height))
        elif access[i] != _ACCESS["none"]:
            rolls = access[i] and not relief.mover.flying
            ways.append(("climb" if rolls else "slope", up[i] + down[i]))
        if down[i] and not up[i]:
            hurts = z[i] - end_z[i] >= book.jump_down_hurts_from - EPSILON
            ways.append(("plunge" if hurts else "drop", 0.0))
        for kind, height in ways:
            yield _step(starts[i], ends[i], z[i], end_z[i], across[i] + height, kind)


def _jumps(relief: Relief) -> Iterator[Step]:
    """Straight out from the rim of a gap or a roof, to the first rim beyond it."""
    roofs = [shape for piece, shape in relief.roofs if piece.height > FREE_STEP]
    gaps = united(shape for _, shape in relief.gaps)
    margin = SLACK + max((leeway(piece) for piece, _ in (*relief.roofs, *relief.gaps)), default=0)
    if not gaps.is_empty:
        banks = gaps.envelope.buffer(1, join_style="mitre").difference(gaps)
        yield from _jumps_between(relief, Fence(banks), relief.radius + margin)
    if len(roofs) > 1:
        tops = Fence(shapely.union_all(roofs))
        yield from _jumps_between(relief, tops, margin)
        # A base may overhang a roof, but it gains by leaving and landing wholly on it.
        if relief.mover.book.jump_landing_is_free:
            yield from _jumps_between(relief, tops, relief.radius + margin)


def _jumps_between(relief: Relief, land: Fence, footing: float) -> Iterator[Step]:
    points, outward = edge_samples(land.edges, _foci(relief), relief.inches + footing)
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
    z, end_z = relief.levels(starts), relief.levels(ends)
    top, _ = _tops(relief, starts, ends, z)
    rise = np.maximum(end_z - z, 0)
    allowed = _may_jump(relief, width, rise) & (top - np.maximum(z, end_z) <= FREE_STEP)
    mover = relief.mover
    cost = (width if mover.book.jump_landing_is_free else lengths(ends - starts)) + _rise_paid(
        relief, rise
    )
    if mover.flying:
        cost += np.where(z - end_z >= mover.book.jump_down_hurts_from - EPSILON, z - end_z, 0)
    for i in np.flatnonzero(allowed & (z >= 0)):
        yield _step(starts[i], ends[i], z[i], end_z[i], cost[i], "fly" if mover.flying else "jump")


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


def _step(start: Floats, end: Floats, z: float, end_z: float, cost: float, kind: StepKind) -> Step:
    (x1, y1), (x2, y2) = start.tolist(), end.tolist()
    return Step((x1, y1), (x2, y2), float(z), float(end_z), float(cost), kind)
