"""The ways on to, off and over terrain at its edges: slopes, climbs and drops."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Piece
from engine.mat.geometry.arrays import Flags, Floats, left_of, lengths, unit
from engine.trench.routes.crossings import Fence, edges_along
from engine.trench.routes.edge_samples import SPACING, Samples, all_along, at_shares, joined
from engine.trench.routes.ground import Ground
from engine.trench.routes.link_table import Limits, Links
from engine.trench.routes.local_ground import walkable
from engine.trench.routes.mover import SLACK
from engine.trench.routes.outlines import leeway
from engine.trench.routes.passages import ACCESS, Passages
from engine.trench.routes.stance import FREE_STEP, is_dug_out, on_own_storey


class _Brink(NamedTuple):
    edges: Floats
    samples: Samples
    sides: tuple[float, float, float]
    """How far outside and inside them the middle of a base rests, and the top of the piece."""


class Brinks:
    """Every edge that a model may go over."""

    def __init__(self, ground: Ground, limits: Limits) -> None:
        self._ground, self._limits = ground, limits
        nothing = np.empty((0, 2, 2))
        brinks = [_Brink(nothing, all_along(nothing), (0, 0, 0))]
        brinks += [*_rims(ground, in_a_gap=limits.in_a_gap), *_walls(ground, limits.longest)]
        counts = np.array([len(each.edges) for each in brinks])
        self.edges = np.concatenate([each.edges for each in brinks])
        self._sides = np.repeat([each.sides for each in brinks], counts, axis=0)
        firsts = zip(brinks, counts.cumsum() - counts, strict=True)
        self.samples = joined(*(b.samples._replace(edge=b.samples.edge + n) for b, n in firsts))
        """At intervals all along them."""

    def links_at(self, samples: Samples) -> Links:
        ground, limits, (edge, points, outward) = self._ground, self._limits, samples
        if not len(edge):
            return Links.joined(())
        outside, inside, levels = self._sides[edge].T
        near, far = points + outward * outside[:, None], points - outward * inside[:, None]
        ways, flying = Passages(ground, near, far, levels), ground.gait.flying
        z, end_z, access, ladder = ways.z, ways.end_z, ways.access, ways.has_a_ladder
        up, down = (np.where(ways.top - e > FREE_STEP, ways.top - e, 0.0) for e in (z, end_z))
        across, tried = _across(ground, ways), ways.has_room
        if ground.is_layered:
            tried = tried & ~_is_a_plain_walk(ground, ways)
        scaled = tried & ~ladder & (access != ACCESS["none"]) & (ways.has_holds | flying)
        climbed = scaled & (access > 0) & (not flying)
        over = across + (up + down) * (~ladder | limits.ladders_cost_height)
        dropped = tried & (down > 0) & (up == 0)
        hurts = z - end_z >= limits.book.jump_down_hurts_from - EPSILON
        return Links.joined(
            (
                ways.links((tried & ladder) | (scaled & ~climbed), over, "slope"),
                ways.links(climbed, over, "climb"),
                ways.links(dropped & ~hurts, across, "drop"),
                ways.links(dropped & hurts, across, "plunge"),
            )
        )


def _rims(ground: Ground, *, in_a_gap: bool) -> Iterator[_Brink]:
    """The edge of each roof and floor, and of each gap that it may go into or out of."""
    rims = [(piece, shape, piece.height) for piece, shape in ground.roofs]
    for gap, shape in ground.gaps:
        if in_a_gap or is_dug_out(gap) or gap.bottom > ground.lowest:
            rims.append((gap, shape, gap.bottom))
    rims += [(s.piece, s.shape, s.high) for s in ground.stairs if s.low < ground.lowest]
    for piece, shape, top in rims:
        edges = Fence(shape).edges
        samples = all_along(edges)
        if ground.is_layered and piece.can_be_stood_on:
            samples = joined(samples, _in_openings(ground, edges, top))
        for outside, inside in _offsets(ground, piece):
            yield _Brink(edges, samples, (outside + leeway(piece), inside + leeway(piece), top))


def _offsets(ground: Ground, piece: Piece) -> list[tuple[float, float]]:
    """How far outside its edge, and how far inside, the middle of a base comes to rest."""
    clear, stance = ground.radius + SLACK, on_own_storey(ground.mat, piece)
    if is_dug_out(piece) or (piece.is_gap and piece.bottom > ground.lowest):
        return [(clear, clear)]
    if piece.ramp:
        return [(clear, SLACK)]
    if not piece.floor:
        return [(clear if stance.keeps_off(piece) and stance.is_barrier(piece) else SLACK, SLACK)]
    others = {*ground.land.levels, *(slab.top for slab in ground.slabs)}
    a_step = any(0 < abs(piece.height - level) <= FREE_STEP for level in others)
    return [(clear, SLACK), (SLACK, SLACK)][: 1 + a_step]


def _in_openings(ground: Ground, edges: Floats, level: float) -> Samples:
    """The middle of each short stretch of a rim that a base can get to, as in a window."""
    run = edges[:, 1] - edges[:, 0]
    inner = edges + left_of(unit(run))[:, None] * SLACK
    line, share, inwards, _ = walkable(ground, level).crossings(inner[:, 0], inner[:, 1])
    order = np.lexsort((share, line))
    line, share, inwards = line[order], share[order], inwards[order]
    first = np.flatnonzero(inwards[:-1] & (line[:-1] == line[1:]))
    first = first[(share[first + 1] - share[first]) * lengths(run[line[first]]) < 2 * SPACING]
    return at_shares(edges, line[first], (share[first] + share[first + 1]) / 2)


def _walls(ground: Ground, longest: float) -> Iterator[_Brink]:
    """A wall too tall to get over in one move matters only beside a roof, which may shorten it."""
    beside_a_roof = _beside_roofs(ground)
    by_top: dict[float, list[BaseGeometry]] = {}
    margin = 0.0
    for number, (piece, shape) in enumerate(ground.pieces):
        if piece.area or piece.access == "none" or not ground.barriers[number]:
            continue
        up_and_down = 2 * (piece.height - ground.mat.storey_at(piece.bottom).level + ground.radius)
        if up_and_down <= longest or number in beside_a_roof:
            by_top.setdefault(piece.height if ground.is_layered else 0.0, []).append(shape)
            margin = max(margin, leeway(piece))
    clear = ground.radius + SLACK
    for top, shapes in by_top.items():
        edges = edges_along(*shapely.get_coordinates(shapely.get_parts(shapes), return_index=True))
        samples = all_along(edges)
        if ground.is_layered:
            # A base that only just fits a high window gets through at its middle.
            short = np.flatnonzero(lengths(edges[:, 1] - edges[:, 0]) < 2 * (clear + SPACING))
            samples = joined(samples, at_shares(edges, short, np.full(len(short), 0.5)))
        yield _Brink(edges, samples, (clear + margin, clear + margin, top))


def _beside_roofs(ground: Ground) -> set[int]:
    """The numbers of the pieces that a base on a roof or a ladder could touch."""
    roofs = np.array([s for p, s in ground.pieces if p.ramp or p.can_be_stood_on], dtype=object)
    return set(ground.tree.query(roofs, "dwithin", ground.radius + SLACK)[1].tolist())


def _across(ground: Ground, ways: Passages) -> Floats:
    """The level inches, at the price of the ground at the lower end."""
    low, cost = np.minimum(ways.z, ways.end_z), lengths(ways.ends - ways.starts)
    for level in set(low.tolist()):
        here = low == level
        cost[here] *= 1 + ground.going.difficult(level).inside_share(
            ways.starts[here], ways.ends[here]
        )
    return cost


def _is_a_plain_walk(ground: Ground, ways: Passages) -> Flags:
    """Under a lintel, say, or over a wall of the storey below."""
    plain, lines = (ways.z == ways.top) & (ways.end_z == ways.top), np.tile(ways.lines, 2)
    for level in set(ways.z[plain].tolist()):
        here = plain & (ways.z == level)
        plain[here] = ~walkable(ground, level).is_crossed(lines[here])
    return np.asarray(plain)
