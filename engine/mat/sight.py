"""Line of fire: how much of a target's silhouette a shooter's eye sees."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.figures import Figure
from engine.mat.landscape import Landscape, discs, landscape
from engine.mat.mat import Mat
from engine.mat.memo import by_identity
from engine.mat.shadows import Floats, Indices, Sightlines
from engine.mat.terrain import Piece
from engine.mat.units import Point

Verdict = Literal["clear", "obstructed", "blocked"]
Obstacle = Piece | Figure


class LineOfFire:
    """The verdict is known at once. The share and the obstacles are worked out when asked for."""

    def __init__(self, target: Figure, verdict: Verdict, view: "_View", number: int) -> None:
        self.target = target
        self.verdict: Verdict = verdict
        self._view, self._number = view, number

    @cached_property
    def share(self) -> float:
        """The part of the silhouette seen past every piece that blocks."""
        if self.verdict != "obstructed":
            return float(self.verdict == "clear")
        return self._view.lines.share_left(
            self._number, *self._view.shadows_on(self._number, blocking=True)
        )

    @cached_property
    def in_the_way(self) -> tuple[Obstacle, ...]:
        """Blocking pieces, screens and other figures."""
        return self._view.obstacles(self._number)


@dataclass(frozen=True)
class Silhouette:
    """What the shooter sees: x runs to its right from the target's middle, and y is height."""

    outline: BaseGeometry
    hidden: BaseGeometry
    screened: BaseGeometry


def lines_of_fire(mat: Mat, shooter: Figure, targets: Sequence[Figure]) -> list[LineOfFire]:
    """One for each target. Figures need not be where the mat has them, nor on it at all."""
    if not targets:
        return []
    return _View(landscape(mat), mat.figures_in_play(), shooter, targets).lines_of_fire()


def line_of_fire(mat: Mat, shooter: Figure, target: Figure) -> LineOfFire:
    return lines_of_fire(mat, shooter, [target])[0]


def share_past(pieces: Iterable[Piece], shooter: Figure, target: Figure) -> float:
    """The visible share past these pieces alone, with screens counted as blocking."""
    solid = Landscape(replace(p, sight="blocks") for p in pieces if p.sight != "open")
    return _View(solid, (), shooter, [target]).lines_of_fire()[0].share


def silhouette(mat: Mat, shooter: Figure, target: Figure) -> Silhouette:
    view = _View(landscape(mat), mat.figures_in_play(), shooter, [target])
    hidden, screened = (view.lines.shade(0, *view.shadows_on(0, blocking=b)) for b in (True, False))
    return Silhouette(view.lines.silhouette(0), hidden, screened)


class _Edges(NamedTuple):
    """Upright edges that may cast shadows, as arrays side by side."""

    target: Indices
    ends: Floats
    height: Floats
    blocks: NDArray[np.bool_]
    owner: Indices
    """A place among the pieces, or past their end among the figures."""


class _View:
    """Every shadow that falls on the targets."""

    def __init__(
        self,
        land: Landscape,
        figures: tuple[Figure, ...],
        shooter: Figure,
        targets: Sequence[Figure],
    ) -> None:
        self._targets, self._pieces, self._figures = targets, land.sight_edges.pieces, figures
        self.lines = Sightlines(shooter, targets)
        parts = (self._piece_edges(land), self._bystanders(shooter), *self._stood_in(land))
        edges = _Edges(*map(np.concatenate, zip(*parts, strict=True)))
        cast, self._u, self._v = self.lines.cast(edges.target, edges.ends, edges.height)
        self._target, self._blocks = edges.target[cast], edges.blocks[cast]
        self._owner = edges.owner[cast]

    def lines_of_fire(self) -> list[LineOfFire]:
        blocks, shaded = self._blocks, set(self._target.tolist())
        covered = self.lines.covered(self._target[blocks], self._u[blocks], self._v[blocks])
        return [
            LineOfFire(
                target, "blocked" if hidden else "obstructed" if n in shaded else "clear", self, n
            )
            for n, (target, hidden) in enumerate(zip(self._targets, covered.tolist(), strict=True))
        ]

    def shadows_on(self, number: int, *, blocking: bool) -> tuple[Floats, Floats]:
        chosen = (self._target == number) & (self._blocks == blocking)
        return self._u[chosen], self._v[chosen]

    def obstacles(self, number: int) -> tuple[Obstacle, ...]:
        pieces, figures = self._pieces, self._figures
        owners = sorted(set(self._owner[self._target == number].tolist()))
        return tuple(pieces[n] if n < len(pieces) else figures[n - len(pieces)] for n in owners)

    def _piece_edges(self, land: Landscape) -> _Edges:
        edges = land.sight_edges
        target, n = self.lines.near(edges.discs)
        return _Edges(target, edges.ends[n], edges.height[n], edges.blocks[n], edges.owner[n])

    def _stood_in(self, land: Landscape) -> Iterator[_Edges]:
        """Where a silhouette stands inside an area: smoke hides it with no edge in between."""
        rows = [
            (
                number,
                stretch,
                self._pieces[owner].height,
                self._pieces[owner].sight == "blocks",
                owner,
            )
            for number, target in enumerate(self._targets)
            for owner, holds_all in _areas_round(land, target.at, target.radius, target.z)
            for stretch in self._inside(number, None if holds_all else self._pieces[owner])
        ]
        if rows:
            yield _Edges(*map(np.array, zip(*rows, strict=True)))

    def _inside(self, number: int, area: Piece | None) -> list[Floats]:
        """The stretches of a silhouette's foot within an area; with None, all of it."""
        foot = self.lines.bases[number]
        if area is None:
            return [foot]
        within = area.shape().intersection(shapely.LineString(foot))
        parts = [within] if isinstance(within, shapely.LineString) else shapely.get_parts(within)
        return [points[[0, -1]] for points in map(shapely.get_coordinates, parts) if len(points)]

    def _bystanders(self, shooter: Figure) -> _Edges:
        """Each other figure stands in as its own silhouette."""
        table, outlines = _figure_table(self._figures)
        target, n = self.lines.near(outlines)
        ids = np.array([each.id for each in self._targets])
        others = (table[n, 4] != shooter.id) & (table[n, 4] != ids[target])
        target, n = target[others], n[others]
        reach = self.lines.right[target] * table[n, 2:3]
        ends = table[n, None, :2] + reach[:, None] * ((-1,), (1,))
        return _Edges(target, ends, table[n, 3], np.zeros(len(n), bool), n + len(self._pieces))


@by_identity
def _figure_table(figures: tuple[Figure, ...]) -> tuple[Floats, NDArray[np.float32]]:
    rows = [(*each.at, each.radius, each.z + each.height, each.id) for each in figures]
    table = np.array(rows, dtype=float).reshape(-1, 5)
    return table, discs(table[:, :2], table[:, 2])


@lru_cache(maxsize=512)
def _areas_round(land: Landscape, at: Point, radius: float, z: float) -> list[tuple[int, bool]]:
    """Each area that rises round a base: its place in `sight_edges`, and if it holds it all."""
    centre = shapely.Point(at)
    return [
        (
            land.sight_edges.place[id(piece)],
            shape.contains(centre) and not shape.boundary.dwithin(centre, radius),
        )
        for piece, shape in land.near(centre, radius)
        if piece.area and piece.sight != "open" and piece.height > max(z, 0)
    ]
