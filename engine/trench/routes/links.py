"""The ways on to, off and over terrain: slopes, climbs, jumps and drops.

They are tried at intervals along each edge, and straight ahead of the model and of each ladder.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Piece
from engine.mat.geometry.arrays import Flags, Floats, left_of, lengths, segments, unit
from engine.trench.routes.crossings import Fence
from engine.trench.routes.edge_samples import SPACING, edge_samples
from engine.trench.routes.jumps import jumps
from engine.trench.routes.local_ground import Relief
from engine.trench.routes.mover import FREE_JUMPS, SLACK
from engine.trench.routes.outlines import leeway
from engine.trench.routes.passages import ACCESS, Passages, foci_of
from engine.trench.routes.route import Step, StepKind
from engine.trench.routes.stairways import between_skylines, up_and_down_stairs
from engine.trench.routes.stance import FREE_STEP, is_dug_out, on_own_storey

Sides = tuple[Floats, float]
"""Pairs of places for a base, and the top of what parts them."""


def find_links(relief: Relief) -> list[Step]:
    """Those that one move can pay for, with room for the base at both ends."""
    walks = not relief.mover.airborne
    links = [*_over_edges(relief), *jumps(relief)] if walks else [*between_skylines(relief)]
    if relief.is_layered:
        links = list(dict.fromkeys((*links, *up_and_down_stairs(relief))))
    if not links:
        return []
    starts, ends = np.array([k.start for k in links]), np.array([k.end for k in links])
    costs, z, end_z = np.array([(k.cost, k.z, k.end_z) for k in links]).T
    least = lengths(starts - relief.start) + costs
    usable = least <= relief.inches + free_inches(links) + SLACK
    usable &= costs <= relief.mover.one_move + EPSILON
    usable &= relief.may_go_down_to(starts, z) | (z == relief.start_z)
    usable &= relief.may_go_down_to(ends, end_z)
    for points, levels in ((starts, z), (ends, end_z)):
        for level in set(levels[usable].tolist()):
            here = usable & (levels == level)
            usable[here] = relief.floor(level).walkable.holds(points[here])
    return [link for link, ok in zip(links, usable, strict=True) if ok]


def free_inches(links: list[Step]) -> float:
    """The most by which a route through these links may be longer than its cost."""
    return FREE_JUMPS * max([0.0, *(link.length - link.cost for link in links)])


def _rims(relief: Relief, foci: Floats) -> Iterator[Sides]:
    """Across the edge of each roof and floor, and of each gap that it may go into or out of."""
    clear = relief.radius + SLACK
    rims = [(piece, shape, piece.height) for piece, shape in relief.roofs]
    for gap, shape in relief.gaps:
        if relief.start_z < relief.lowest or is_dug_out(gap) or gap.bottom > relief.lowest:
            rims.append((gap, shape, gap.bottom))
    rims += [(s.piece, s.shape, s.high) for s in relief.stairs if s.low < relief.lowest]
    for piece, shape, top in rims:
        edges = Fence(shape).edges
        points, outward = edge_samples(edges, foci, relief.inches + clear)
        if relief.is_layered and piece.can_be_stood_on:
            more, more_outward = _in_openings(relief, edges, top)
            points, outward = (
                np.concatenate([points, more]),
                np.concatenate([outward, more_outward]),
            )
        for outside, inside in _offsets(relief, piece):
            offsets = np.array([outside + leeway(piece), -inside - leeway(piece)])
            yield points[:, None] + outward[:, None] * offsets[:, None], top


def _offsets(relief: Relief, piece: Piece) -> list[tuple[float, float]]:
    """How far outside its edge, and how far inside, the middle of a base comes to rest."""
    clear, stance = relief.radius + SLACK, on_own_storey(relief.mover.mat, piece)
    if is_dug_out(piece) or (piece.is_gap and piece.bottom > relief.lowest):
        return [(clear, clear)]
    if piece.ramp:
        return [(clear, SLACK)]
    if not piece.floor:
        return [(clear if stance.keeps_off(piece) and stance.is_barrier(piece) else SLACK, SLACK)]
    others = {*relief.land.levels, *(slab.top for slab in relief.slabs)}
    a_step = any(0 < abs(piece.height - level) <= FREE_STEP for level in others)
    return [(clear, SLACK), (SLACK, SLACK)][: 1 + a_step]


def _in_openings(relief: Relief, edges: Floats, level: float) -> tuple[Floats, Floats]:
    """The middle of each short stretch of a rim that a base can get to, as in a window."""
    outward = -left_of(unit(edges[:, 1] - edges[:, 0]))
    inner = edges - outward[:, None] * SLACK
    line, share, inwards, _ = relief.floor(level).walkable.crossings(inner[:, 0], inner[:, 1])
    order = np.lexsort((share, line))
    line, share, inwards = line[order], share[order], inwards[order]
    first = np.flatnonzero(inwards[:-1] & (line[:-1] == line[1:]))
    line, run = line[first], (edges[:, 1] - edges[:, 0])[line[first]]
    short = (share[first + 1] - share[first]) * lengths(run) < 2 * SPACING
    points = edges[line, 0] + run * (share[first] + share[first + 1])[:, None] / 2
    return points[short], outward[line][short]


def _walls(relief: Relief, foci: Floats) -> Iterator[Sides]:
    """A wall too tall to get over in one move matters only beside a roof, which may shorten it."""
    mover, beside_a_roof = relief.mover, _beside_roofs(relief)
    by_top: dict[float, list[BaseGeometry]] = {}
    margin = 0.0
    for number, (piece, shape) in enumerate(relief.pieces):
        stance = on_own_storey(mover.mat, piece)
        if piece.area or piece.access == "none" or not stance.is_barrier(piece):
            continue
        up_and_down = 2 * (piece.height - stance.level + relief.radius)
        if up_and_down <= mover.one_move or number in beside_a_roof:
            by_top.setdefault(piece.height if relief.is_layered else 0.0, []).append(shape)
            margin = max(margin, leeway(piece))
    clear = relief.radius + SLACK
    for top, shapes in by_top.items():
        lines = shapely.get_parts(shapes)
        edges = np.array([e for line in lines for e in pairwise(shapely.get_coordinates(line))])
        if len(edges):
            points, outward = edge_samples(edges, foci, relief.inches + clear)
            if relief.is_layered:
                # A base that only just fits a high window gets through at its middle.
                short = edges[lengths(edges[:, 1] - edges[:, 0]) < 2 * (clear + SPACING)]
                points = np.concatenate([points, short.mean(axis=1)])
                outward = np.concatenate([outward, left_of(unit(short[:, 0] - short[:, 1]))])
            aside = outward * (clear + margin)
            yield np.stack([points + aside, points - aside], axis=1), top


def _beside_roofs(relief: Relief) -> set[int]:
    """The numbers of the pieces that a base on a roof or a ladder could touch."""
    roofs = np.array([s for p, s in relief.pieces if p.ramp or p.can_be_stood_on], dtype=object)
    return set(relief.tree.query(roofs, "dwithin", relief.radius + SLACK)[1].tolist())


def _over_edges(relief: Relief) -> Iterator[Step]:
    foci = foci_of(relief)
    sides = [*_rims(relief, foci), *_walls(relief, foci)]
    pairs = np.concatenate([np.empty((0, 2, 2)), *(pair for pair, _ in sides)])
    if not len(pairs):
        return
    levels = np.tile(np.concatenate([np.full(len(pair), top) for pair, top in sides]), 2)
    starts, ends = np.concatenate([pairs, pairs[:, ::-1]]).transpose(1, 0, 2)
    ways, mover = Passages(relief, starts, ends, levels), relief.mover
    z, end_z, access, ladder = ways.z, ways.end_z, ways.access, ways.has_a_ladder
    up, down = (np.where(ways.top - each > FREE_STEP, ways.top - each, 0.0) for each in (z, end_z))
    across = _across(relief, ways)
    near = lengths(starts - relief.start) + across
    affordable = (near + up + down <= relief.inches + EPSILON) & (
        across + up + down <= mover.one_move + EPSILON
    )
    tried = (affordable | ladder | (up == 0)) & ways.has_room
    if relief.is_layered:
        tried &= ~_is_a_plain_walk(relief, ways)
    scalable = (access != ACCESS["none"]) & (ways.has_holds | mover.flying)
    for i in np.flatnonzero(tried).tolist():
        kinds: list[tuple[StepKind, float]] = []
        if ladder[i]:
            kinds.append(("slope", (up[i] + down[i]) * mover.scenario.ladders_cost_height))
        elif scalable[i]:
            kinds.append(("climb" if access[i] and not mover.flying else "slope", up[i] + down[i]))
        if down[i] and not up[i]:
            hurts = z[i] - end_z[i] >= mover.book.jump_down_hurts_from - EPSILON
            kinds.append(("plunge" if hurts else "drop", 0.0))
        for kind, height in kinds:
            yield ways.step(i, across[i] + height, kind)


def _across(relief: Relief, ways: Passages) -> Floats:
    """The level inches, at the price of the ground at the lower end."""
    low, cost = np.minimum(ways.z, ways.end_z), lengths(ways.ends - ways.starts)
    for level in set(low.tolist()):
        here = low == level
        cost[here] *= 1 + relief.going.difficult(level).inside_share(
            ways.starts[here], ways.ends[here]
        )
    return cost


def _is_a_plain_walk(relief: Relief, ways: Passages) -> Flags:
    """Under a lintel, say, or over a wall of the storey below."""
    plain = (ways.z == ways.top) & (ways.end_z == ways.top)
    for level in set(ways.z[plain].tolist()):
        here = plain & (ways.z == level)
        lines = segments(ways.starts[here], ways.ends[here])
        plain[here] = ~relief.floor(level).walkable.is_crossed(lines)
    return np.asarray(plain)
