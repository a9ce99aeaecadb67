"""The whole mat as one kind of figure can cross it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from msgspec.structs import replace

from engine.mat import Figure, Mat, Point, Token, landscape
from engine.mat.geometry.arrays import Flags, Floats, Indices, lengths
from engine.play.analysis.spots import on_storey
from engine.play.analysis.start_places import Camp
from engine.play.messages import Message
from engine.play.work import Work


@dataclass(frozen=True)
class Arrivals:
    """For each place, the least that getting there takes. Infinite where there is no way."""

    cost: Floats
    rounds: Floats


class Walks(ABC):
    mat: Mat
    points: Floats
    """The places, one a row."""
    standing: Flags
    """Whether a figure can be there."""
    on_ground: Flags
    beside: Indices
    """For each place, those one step away. -1 for a step that cannot be made."""
    area_each: float
    """How many cells one place stands for."""
    arm: float
    """From how far, centre to centre, the figure is at an objective or an enemy."""

    @cached_property
    def levels(self) -> Floats:
        """The height of each place. Set it where several places share a point."""
        return landscape(self.mat).surfaces.heights(self.points)

    @abstractmethod
    def arrivals(self, camp: Camp) -> Work[Arrivals]: ...

    @abstractmethod
    def journey_to(
        self, arrivals: Arrivals, point: Point, level: float = 0.0
    ) -> tuple[float, float]:
        """The cost and the rounds to come within `arm` of a point, set down from `level`."""

    @abstractmethod
    def describe(self, cost: float) -> Message:
        """A cost in the game's own unit."""

    def journey_to_thing(self, arrivals: Arrivals, thing: Figure | Token) -> tuple[float, float]:
        # A subclass that knows no storeys takes no level.
        if len(self.mat.storeys) == 1:
            return self.journey_to(arrivals, thing.at)
        return self.journey_to(arrivals, thing.at, thing.z)

    def at_hand(self, point: Point, level: float = 0.0) -> Indices:
        """The places within `arm` of a point and on its storey, with no wall between."""
        level = self.mat.storey_at(landscape(self.mat).elevation(point, level)).level
        close = self.standing & (lengths(self.points - point) <= self.arm)
        near = np.flatnonzero(close & on_storey(self.mat, self.levels, level))
        spot = shapely.Point(point)
        walls = [
            shape
            for piece, shape in landscape(self.mat).near(spot, self.arm)
            if piece.going == "impassable"
            and piece.bottom <= level + 1 < piece.height
            and not shape.intersects(spot)
        ]
        lines = [shapely.LineString([point, each]) for each in self.points[near].tolist()]
        return (
            near[[not shapely.intersects(walls, line).any() for line in lines]] if walls else near
        )

    def starts(self, camp: Camp, margin: float = 0.0) -> Flags:
        """The places in the camp, `margin` inside its zone if there are any such."""
        if camp.zone is None:
            chosen = np.zeros(len(self.points), bool)
            for figure in camp.figures if len(chosen) else ():
                free = self.standing & on_storey(self.mat, self.levels, figure.z)
                chosen[np.where(free, lengths(self.points - figure.at), np.inf).argmin()] = True
            return chosen & self.standing
        inner = self.standing & camp.holds(self.mat, self.points, self.levels, margin)
        return (
            inner if inner.any() else self.standing & camp.holds(self.mat, self.points, self.levels)
        )


def with_doors_open(mat: Mat) -> Mat:
    """Anyone can open a door on the way. A window stays shut."""
    shut = [p for p in mat.terrain if p.is_shut_door]
    return mat.put(*(replace(door, door="open") for door in shut))
