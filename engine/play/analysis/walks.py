"""The whole mat as one kind of figure can cross it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
import shapely
from msgspec.structs import replace

from engine.mat import Mat, Point, landscape
from engine.mat.geometry.arrays import Flags, Floats, Indices, lengths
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

    @abstractmethod
    def arrivals(self, camp: Camp) -> Work[Arrivals]: ...

    @abstractmethod
    def journey_to(self, arrivals: Arrivals, point: Point) -> tuple[float, float]:
        """The cost and the rounds to come within `arm` of a point."""

    @abstractmethod
    def describe(self, cost: float) -> Message:
        """A cost in the game's own unit."""

    def at_hand(self, point: Point) -> Indices:
        """The places within `arm` of a point, with no wall between."""
        near = np.flatnonzero(self.standing & (lengths(self.points - point) <= self.arm))
        spot = shapely.Point(point)
        walls = [
            shape
            for piece, shape in landscape(self.mat).near(spot, self.arm)
            if piece.going == "impassable" and piece.height > 1 and not shape.intersects(spot)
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
                chosen[
                    np.where(self.standing, lengths(self.points - figure.at), np.inf).argmin()
                ] = True
            return chosen & self.standing
        inner = self.standing & shapely.intersects_xy(camp.zone.buffer(-margin), *self.points.T)
        if inner.any():
            return np.asarray(inner)
        return np.asarray(self.standing & shapely.intersects_xy(camp.zone, *self.points.T))


def with_doors_open(mat: Mat) -> Mat:
    """Anyone can open a door on the way. A window stays shut."""
    shut = [p for p in mat.terrain if p.is_shut_door]
    return mat.put(*(replace(door, door="open") for door in shut))
