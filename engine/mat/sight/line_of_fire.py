"""Line of fire: how much of a target's silhouette a shooter's eye sees."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived, derived_many
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.model.figures import Figure
from engine.mat.model.mat import Mat
from engine.mat.model.terrain import Piece
from engine.mat.model.units import Point
from engine.mat.sight.shadows import GROUNDED, Edge, Shadow, Sightline
from engine.mat.sight.sifting import Walls, sift

Verdict = Literal["clear", "obstructed", "blocked"]
Obstacle = Piece | Figure


class _Obstacles:
    """The edges of the terrain, with those that block first, then its faces, then the figures."""

    def __init__(self, land: Landscape, figures: tuple[Figure, ...]) -> None:
        self.land, self.figures = land, figures
        self.edges, self.owners, discs, self.walls = _edges_of(land)
        self.faces = land.overhangs
        bases = np.array([(*each.at, each.radius) for each in figures]).reshape(-1, 3)
        self.discs = np.ones((4, len(discs) + len(bases)), np.float32)
        self.discs[:3] = np.concatenate([discs, bases]).T


_obstacles = derived(_Obstacles)


@derived
def _terrain_alone(land: Landscape) -> _Obstacles:
    return _Obstacles(land, ())


@derived
def _edges_of(land: Landscape) -> tuple[list[Edge], list[Piece], np.ndarray, Walls]:
    edges = land.sight_edges
    order = np.lexsort((-edges.height, ~edges.blocks))
    ends, tops, undersides = edges.ends[order], edges.height[order], land.undersides[order]
    rows = list(
        zip(*ends.reshape(-1, 4).T.tolist(), tops.tolist(), undersides.tolist(), strict=True)
    )
    blocking = slice(edges.blocks.sum())
    walls = Walls.of(ends[blocking], tops[blocking], undersides[blocking])
    halves = np.hypot(*(ends[:, 1] - ends[:, 0]).T) / 2
    owners = [edges.pieces[number] for number in edges.owner[order].tolist()]
    faces = [piece.shape() for piece in land.overhangs]
    shapely.prepare(faces)
    boxes = shapely.bounds(faces).reshape(-1, 2, 2)
    middles = np.concatenate([ends, boxes]).mean(axis=1)
    halves = np.concatenate([halves, np.hypot(*(boxes[:, 1] - boxes[:, 0]).T) / 2])
    return rows, owners, np.column_stack([middles, halves]), walls


class LineOfFire:
    """The verdict is known at once. The share and the obstacles are worked out when asked for."""

    def __init__(
        self,
        shooter: Figure,
        target: Figure,
        line: Sightline,
        among: _Obstacles,
        near: list[int],
        figures_block: bool = False,
        walled: bool = False,
    ) -> None:
        self.target, self._figures_block = target, figures_block
        self._shooter, self._line, self._among, self._near = shooter, line, among, near
        self.verdict: Verdict = "blocked" if walled else "clear"
        if walled:
            return
        blocking, hanging = [], False
        for shadow, obstacle in self._shadows():
            self.verdict = "obstructed"
            if isinstance(obstacle, Figure) and not figures_block:
                break
            if self.is_blocked_by(obstacle):
                blocking.append(shadow)
                if not isinstance(shadow, tuple) or shadow[-1] > GROUNDED:
                    hanging = True
                elif line.completes_cover(shadow):
                    self.verdict = "blocked"
                    return
        if hanging and line.hide_all(blocking):
            self.verdict = "blocked"

    @cached_property
    def share(self) -> float:
        """The part of the silhouette seen past every piece that blocks."""
        if self.verdict != "obstructed":
            return float(self.verdict == "clear")
        return self._line.share_left(self._shadows_of(blocking=True))

    @cached_property
    def in_the_way(self) -> tuple[Obstacle, ...]:
        """Blocking pieces, screens and other figures."""
        met = {id(obstacle): obstacle for _, obstacle in self._shadows()}
        place, last = self._among.land.sight_edges.place, len(self._among.land.pieces)
        return tuple(met[key] for key in sorted(met, key=lambda key: place.get(key, last)))

    @property
    def blockers(self) -> tuple[Obstacle, ...]:
        """Empty unless it is blocked."""
        blocked = self.verdict == "blocked"
        return tuple(filter(self.is_blocked_by, self.in_the_way)) if blocked else ()

    def silhouette(self) -> "Silhouette":
        hidden, screened = (self._line.shade(self._shadows_of(blocking=b)) for b in (True, False))
        return Silhouette(self._line.silhouette(), hidden, screened)

    def shade_of(self, obstacle: Obstacle) -> BaseGeometry:
        """What of the silhouette lies behind one of those `in_the_way`."""
        return self._line.shade([shadow for shadow, by in self._shadows() if by is obstacle])

    def is_blocked_by(self, obstacle: Obstacle) -> bool:
        """Whether it hides what is behind it, and does not merely screen it."""
        return obstacle.sight == "blocks" if isinstance(obstacle, Piece) else self._figures_block

    def _shadows_of(self, *, blocking: bool) -> list[Shadow]:
        return [shadow for shadow, by in self._shadows() if self.is_blocked_by(by) == blocking]

    def _shadows(self) -> Iterator[tuple[Shadow, Obstacle]]:
        """One at a time, since the first wall met usually settles the verdict."""
        line, among, target = self._line, self._among, self.target
        # Smoke hides what stands inside it, with no edge in between.
        for area, holds_all in _areas_round(among.land, target.at, target.radius, target.z):
            foot = line.stand_in(target)[:4]
            for stretch in [foot] if holds_all else _inside(foot, area):
                if shadow := line.cast((*stretch, area.height, among.land.underside(area))):
                    yield shadow, area
        edges, faces = among.edges, among.faces
        for number in self._near:
            if number < len(edges):
                if shadow := line.cast(edges[number]):
                    yield shadow, among.owners[number]
            elif number < len(edges) + len(faces):
                area = faces[number - len(edges)]
                if face := line.cast_face(area):
                    yield face, area
            else:
                other = among.figures[number - len(edges) - len(faces)]
                is_bystander = other.id not in (self._shooter.id, target.id)
                if is_bystander and (shadow := line.cast(line.stand_in(other))):
                    yield shadow, other


@dataclass(frozen=True)
class Silhouette:
    """What the shooter sees: x runs to its right from the target's middle, and y is height."""

    outline: BaseGeometry
    hidden: BaseGeometry
    screened: BaseGeometry


def lines_of_fire(
    mat: Mat, shooter: Figure, targets: Sequence[Figure], *, figures_block: bool = False
) -> list[LineOfFire]:
    """One for each target. Figures need not be where the mat has them, nor on it at all."""
    return _lines(
        _obstacles(landscape(mat), mat.figures_in_play()), shooter, targets, figures_block
    )


def line_of_fire(
    mat: Mat, shooter: Figure, target: Figure, *, figures_block: bool = False
) -> LineOfFire:
    return lines_of_fire(mat, shooter, [target], figures_block=figures_block)[0]


def share_past(pieces: Iterable[Piece], shooter: Figure, target: Figure) -> float:
    """The visible share past these pieces alone, with screens counted as blocking."""
    first, *rest = tuple(pieces) or (None,)
    return _lines(_as_solid(first, *rest), shooter, [target])[0].share if first else 1.0


@derived
def _as_solid(*pieces: Any) -> _Obstacles:
    parts = (part for piece in pieces for part in piece.parts() if part.sight != "open")
    return _Obstacles(Landscape(replace(part, sight="blocks") for part in parts), ())


def hiding_terrain(mat: Mat, shooter: Figure, target: Figure) -> tuple[Obstacle, ...]:
    """The pieces that between them block the line of fire. Empty if terrain does not."""
    silhouette = (target.at, target.z, target.height, target.base_mm)
    return _hiding(landscape(mat), shooter.at, shooter.z, shooter.height, *silhouette)


@derived_many(2048)
def _hiding(
    land: Landscape,
    eye: Point,
    feet: float,
    tall: float,
    at: Point,
    z: float,
    height: float,
    mm: float,
) -> tuple[Obstacle, ...]:
    shooter = Figure(name="", at=eye, z=feet, height=tall)
    target = Figure(name="", at=at, z=z, height=height, base_mm=mm)
    return _lines(_terrain_alone(land), shooter, [target])[0].blockers


def silhouette(mat: Mat, shooter: Figure, target: Figure) -> Silhouette:
    return line_of_fire(mat, shooter, target).silhouette()


def _lines(
    among: _Obstacles, shooter: Figure, targets: Sequence[Figure], figures_block: bool = False
) -> list[LineOfFire]:
    if not targets:
        return []
    lines = [Sightline(shooter, target) for target in targets]
    sifted = sift(lines, among.discs, among.walls)
    return [
        LineOfFire(shooter, target, line, among, near, figures_block, walled)
        for target, line, (near, walled) in zip(targets, lines, sifted, strict=True)
    ]


_Stretch = tuple[float, float, float, float]


def _inside(foot: _Stretch, area: Piece) -> Iterator[_Stretch]:
    """The stretches of a silhouette's foot that lie within an area."""
    within = area.shape().intersection(shapely.LineString([foot[:2], foot[2:]]))
    for part in [within] if isinstance(within, shapely.LineString) else shapely.get_parts(within):
        if points := shapely.get_coordinates(part).tolist():
            yield (*points[0], *points[-1])


@derived_many(512)
def _areas_round(land: Landscape, at: Point, radius: float, z: float) -> list[tuple[Piece, bool]]:
    """Each area that rises round a base, and whether it holds all of it."""
    centre = shapely.Point(at)
    return [
        (piece, shape.contains(centre) and not shape.boundary.dwithin(centre, radius))
        for piece, shape in land.near(centre, radius)
        if piece.area
        and not piece.floor
        and piece.sight != "open"
        and piece.height > max(z, piece.bottom)
    ]
