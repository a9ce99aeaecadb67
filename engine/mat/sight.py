"""Line of fire: how much of a target's silhouette a shooter's eye sees."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.figures import Figure
from engine.mat.landscape import Landscape, landscape
from engine.mat.mat import Mat
from engine.mat.shadows import Floats, Indices, Sightlines
from engine.mat.terrain import Piece

Verdict = Literal["clear", "obstructed", "blocked"]
Obstacle = Piece | Figure


@dataclass(frozen=True)
class LineOfFire:
    target: Figure
    share: float
    """The part of the silhouette seen past every piece that blocks."""
    in_the_way: tuple[Obstacle, ...]
    """Blocking pieces, screens and other figures."""

    @property
    def verdict(self) -> Verdict:
        if self.share == 0:
            return "blocked"
        return "obstructed" if self.share < 1 or self.in_the_way else "clear"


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
    view = _View(landscape(mat), mat.figures_in_play(), shooter, targets)
    return [view.line_of_fire(number) for number in range(len(targets))]


def line_of_fire(mat: Mat, shooter: Figure, target: Figure) -> LineOfFire:
    return lines_of_fire(mat, shooter, [target])[0]


def share_past(pieces: Iterable[Piece], shooter: Figure, target: Figure) -> float:
    """The visible share past these pieces alone, with screens counted as blocking."""
    solid = Landscape(replace(p, sight="blocks") for p in pieces if p.sight != "open")
    return _View(solid, (), shooter, [target]).line_of_fire(0).share


def silhouette(mat: Mat, shooter: Figure, target: Figure) -> Silhouette:
    view = _View(landscape(mat), mat.figures_in_play(), shooter, [target])
    hidden = view.lines.shade(0, view.u[view.blocks], view.v[view.blocks])
    screened = view.lines.shade(0, view.u[~view.blocks], view.v[~view.blocks])
    return Silhouette(view.lines.silhouette(0), hidden, screened)


_Edges = tuple[Indices, Floats, Floats, list[Obstacle]]
"""Side by side: the target each may shade, its two ends, its height, and what it belongs to."""


class _View:
    """Every shadow that falls on the targets, sorted by target."""

    def __init__(
        self,
        land: Landscape,
        figures: Sequence[Figure],
        shooter: Figure,
        targets: Sequence[Figure],
    ) -> None:
        self.targets = targets
        self.lines = Sightlines(shooter, targets)
        bystanders = [figure for figure in figures if figure.id != shooter.id]
        parts = [self._piece_edges(land), self._stood_in(land), self._bystanders(bystanders)]
        target = np.concatenate([part[0] for part in parts])
        ends = np.concatenate([part[1] for part in parts])
        heights = np.concatenate([part[2] for part in parts])
        owners = [owner for part in parts for owner in part[3]]

        shadows = self.lines.cast(target, ends, heights)
        order = np.argsort(target[shadows.pair], kind="stable")
        pairs = shadows.pair[order]
        self.u, self.v = shadows.u[order], shadows.v[order]
        self.owners = [owners[pair] for pair in pairs.tolist()]
        self.blocks = np.array(
            [isinstance(owner, Piece) and owner.sight == "blocks" for owner in self.owners], bool
        )
        self.starts = np.searchsorted(target[pairs], np.arange(len(targets) + 1)).tolist()

    def line_of_fire(self, number: int) -> LineOfFire:
        own = slice(self.starts[number], self.starts[number + 1])
        blocks = self.blocks[own]
        share = self.lines.visible_share(number, self.u[own][blocks], self.v[own][blocks])
        in_the_way = {id(owner): owner for owner in self.owners[own]}
        return LineOfFire(self.targets[number], share, tuple(in_the_way.values()))

    def _piece_edges(self, land: Landscape) -> _Edges:
        edges = land.sight_edges
        target, edge = edges.tree.query(self.lines.triangles())
        owners: list[Obstacle] = [edges.pieces[owner] for owner in edges.owner[edge].tolist()]
        return target, edges.ends[edge], edges.height[edge], owners

    def _stood_in(self, land: Landscape) -> _Edges:
        """Where a silhouette stands inside an area: smoke hides it with no edge in between."""
        bases = np.asarray(shapely.linestrings(self.lines.bases))
        targets: list[int] = []
        ends, owners = [], []
        for target, number in land.tree.query(bases, predicate="intersects").T.tolist():
            piece = land.pieces[number]
            if piece.area and piece.sight != "open" and piece.height > self.lines.foot[target]:
                for part in shapely.get_parts(bases[target].intersection(land.shapes[number])):
                    targets.append(target)
                    ends.append(shapely.get_coordinates(part)[[0, -1]])
                    owners.append(piece)
        heights = np.array([piece.height for piece in owners], dtype=float)
        return np.array(targets, np.intp), np.array(ends).reshape(-1, 2, 2), heights, [*owners]

    def _bystanders(self, figures: list[Figure]) -> _Edges:
        """Each other figure stands in as its own silhouette."""
        table = np.array([(*f.at, f.radius, f.z + f.height, f.id) for f in figures], dtype=float)
        table = table.reshape(-1, 5)
        offsets = table[:, :2] - self.lines.eye
        ahead, aside = self.lines.ahead @ offsets.T, self.lines.right @ offsets.T
        between = (ahead > 0) & (ahead < self.lines.distance[:, None])
        close = np.abs(aside) < self.lines.radius[:, None] + table[:, 2]
        others = np.array([target.id for target in self.targets])[:, None] != table[:, 4]
        target, figure = np.nonzero(between & close & others)
        reach = self.lines.right[target] * table[figure, 2:3]
        ends = np.stack([table[figure, :2] - reach, table[figure, :2] + reach], axis=1)
        return target, ends, table[figure, 3], [figures[number] for number in figure.tolist()]
