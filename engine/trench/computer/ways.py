"""How far it is from post to post for one kind of base, with no other model on the table.

The analysis' fine lattice is boiled down to its posts, so that one search takes a millisecond.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
from msgspec.structs import replace

from engine.mat import EPSILON, Point, landscape
from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Flags, Floats, Indices, lengths
from engine.play import State
from engine.play.work import finished
from engine.trench.analysis.lattice import Lattice
from engine.trench.analysis.lattice_arrays import PITCH
from engine.trench.computer.posts import Posts
from engine.trench.routes.mover import Mover
from engine.trench.routes.standing import no_room

DETOUR = 4
"""The inches that it would go round to avoid one roll."""
_STRAIGHT = 3.4
"""Posts so near are also joined directly, which keeps slanting ways from reading long."""
_PARTS, _ROLLS = 256, 64
"""A cost is one integer: 256ths of an inch, and below those a count of the rolls."""
_NEVER = 2**30


class _Graph:
    def __init__(self, source: Indices, sink: Indices, cost: Indices, nodes: int) -> None:
        """Only the cheapest edge between two nodes is kept."""
        pair, cost = np.divmod(np.sort((source * nodes + sink) * _NEVER + cost), _NEVER)
        cheapest = np.diff(pair, prepend=-1) > 0
        source, self._sink = np.divmod(pair[cheapest], nodes)
        self._cost, self._counts = cost[cheapest], np.bincount(source, minlength=nodes)
        self._after = self._counts.cumsum()

    def spread(self, starts: Indices | int) -> tuple[Floats, Indices]:
        """The inches to each node, and the rolls on the way."""
        cost, bettered = np.full(len(self._counts), _NEVER), np.atleast_1d(starts)
        cost[bettered] = 0
        while len(bettered):
            before, counts = cost.copy(), self._counts[bettered]
            ends = counts.cumsum()
            edges = (self._after[bettered] - ends).repeat(counts) + np.arange(ends[-1])
            onward = cost[bettered].repeat(counts) + self._cost.take(edges)
            np.minimum.at(cost, self._sink.take(edges), onward)
            (bettered,) = (cost < before).nonzero()
        parts, rolls = np.divmod(cost, _ROLLS)
        inches = np.where(cost < _NEVER, parts / _PARTS - DETOUR * rolls, np.inf)
        return inches.astype(np.float32), rolls.astype(np.int8)


class Ways(Lattice):
    def __init__(self, state: State, mover: Mover, posts: Posts) -> None:
        super().__init__(state, mover)
        finished(self.survey())
        self.posts, self.centres = posts, posts.centres(mover.model.radius)
        self.has_room = self._with_room()
        self._owner = np.full(len(self.places), -1)
        """For each place of the lattice, the nearest node that it can walk to."""
        self._apart = np.full(len(self.places), np.inf)
        home, aside = self._attach_posts()
        self.has_room &= home >= 0
        self.in_danger = self._in_danger[home] & self.has_room
        nodes = self._add_waypoints()
        edges: Iterator[tuple[Any, Any]]
        edges = zip(self._borders(), self._straight_lines(home, aside), strict=True)
        source, sink, inches, rolls = (np.append(*each) for each in edges)
        cost = np.round((inches + DETOUR * rolls) * _PARTS).astype(np.intp) * _ROLLS + rolls
        self._onward, self._back = (
            _Graph(source, sink, cost, nodes),
            _Graph(sink, source, cost, nodes),
        )

    @derived_many(1000)
    def from_post(self, post: int) -> tuple[Floats, Indices]:
        """The inches to each post, and the rolls on the way."""
        inches, rolls = self._onward.spread(post)
        return inches[: len(self.posts)], rolls[: len(self.posts)]

    def to_any(self, wanted: Flags) -> Floats:
        """From each post. A roll counts as the detour that it is worth."""
        inches, rolls = self._back.spread(np.flatnonzero(wanted))
        return np.asarray(inches + DETOUR * rolls.astype(np.float32))[: len(self.posts)]

    @derived_many(3000)
    def nearest(self, point: Point, z: float) -> tuple[int, float]:
        """A post that a model there can walk to, and the inches to it."""
        apart = lengths(self.centres - point) + 2 * np.abs(self.posts.z - z) + 99 * ~self.has_room
        post = int(apart.argmin())
        if apart[post] > PITCH:
            walk = self.costs_from(point, z, 1.5 * PITCH) + self._apart
            walk[self._owner >= len(self.posts)] = np.inf
            if np.isfinite(walk.min(initial=np.inf)):
                return int(self._owner[walk.argmin()]), float(walk.min())
        return post, float(apart[post])

    def _with_room(self) -> Flags:
        model, heights = self._mover.model, self.posts.z
        level = landscape(self.mat).surfaces.heights(self.centres, heights) == heights
        spots = zip(self.centres.tolist(), heights.tolist(), strict=True)
        free = [not no_room(self.mat, replace(model, at=(x, y), z=z)) for (x, y), z in spots]
        return np.asarray(level & free)

    def _attach_posts(self) -> tuple[Indices, Floats]:
        """Each post's own place on the lattice, or -1, and how far off that is."""
        post, place = self._near(self.centres, 1.5 * PITCH)
        fits = self.has_room[post] & (np.abs(self.heights[place] - self.posts.z[post]) < EPSILON)
        post, place = post[fits], place[fits]
        inches, danger = self._prices(self.centres[post], place)
        order = np.argsort(-inches, kind="stable")
        order = order[np.isfinite(inches[order]) & (danger == self._in_danger[place])[order]]
        home, aside = np.full(len(self.posts), -1), np.zeros(len(self.posts))
        # The nearest are written last.
        home[post[order]], aside[post[order]] = place[order], inches[order]
        self._owner[place[order]], self._apart[place[order]] = post[order], inches[order]
        return home, aside

    def _add_waypoints(self) -> int:
        """Ground with no post, such as a strip of wire, gets nodes too. Returns how many in all."""
        edges, nodes = self._edges, len(self.posts)
        alike = self._in_danger[edges["source"]] == self._in_danger[edges["sink"]]
        walks = edges[alike & ~edges["link"] & (edges["rolls"] == 0)]
        source, sink, price = (np.array(walks[name]) for name in ("source", "sink", "cost"))
        while True:
            while len(
                won := np.flatnonzero(self._apart[source] + price < self._apart[sink] - 1e-9)
            ):
                after = self._apart[source[won]] + price[won]
                order = np.argsort(-after, kind="stable")
                self._owner[sink[won[order]]] = self._owner[source[won[order]]]
                self._apart[sink[won[order]]] = after[order]
            if not len(left := np.flatnonzero(self._open & (self._owner < 0))):
                return nodes
            squares = np.column_stack([self.places[left] // (3 * PITCH), self.heights[left]])
            chosen = left[np.unique(squares, axis=0, return_index=True)[1]]
            self._owner[chosen], self._apart[chosen] = nodes + np.arange(len(chosen)), 0.0
            nodes += len(chosen)

    def _borders(self) -> tuple[Indices, Indices, Floats, Indices]:
        """The edges of the lattice that lead from one node's ground to another's."""
        first, last = self._owner[self._edges["source"]], self._owner[self._edges["sink"]]
        edges = self._edges[crosses := (first != last) & (first >= 0) & (last >= 0)]
        inches = self._apart[edges["source"]] + edges["cost"] + self._apart[edges["sink"]]
        return first[crosses], last[crosses], inches, edges["rolls"].astype(np.intp)

    def _straight_lines(
        self, home: Indices, aside: Floats
    ) -> tuple[Indices, Indices, Floats, Indices]:
        usable = np.flatnonzero(self.has_room)
        spots = np.asarray(shapely.points(self.centres[usable]))
        first, last = usable[shapely.STRtree(spots).query(spots, "dwithin", _STRAIGHT)]
        # Of each pair, the one that lies nearer to the lattice is walked to.
        kept = (aside[first] > aside[last]) | ((aside[first] == aside[last]) & (first < last))
        kept &= self.posts.z[first] == self.posts.z[last]
        first, last = first[kept], last[kept]
        inches, danger = self._prices(self.centres[first], home[last])
        clear = np.isfinite(inches) & ~danger
        first, last, inches = first[clear], last[clear], (inches + aside[last])[clear]
        rolls = np.zeros(2 * len(first), np.intp)
        return np.append(first, last), np.append(last, first), np.tile(inches, 2), rolls
