"""Where each side starts from: its zones, or its figures if it has none."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Mat, Point
from engine.mat.geometry.arrays import Flags, Floats
from engine.play.analysis.spots import on_storey
from engine.play.messages import Message, msg, verbatim


@dataclass(frozen=True)
class Camp:
    side: int
    name: Message
    zone: BaseGeometry | None = None
    figures: tuple[Figure, ...] = ()
    level: float = 0.0
    """Of the storey that its zone was drawn on."""

    def holds(self, mat: Mat, points: Floats, heights: Floats, margin: float = 0.0) -> Flags:
        """Which places are so far inside its zone. Above ground, a zone takes in higher floors."""
        if self.zone is None:
            return np.zeros(len(points), bool)
        inside = shapely.intersects_xy(
            self.zone.buffer(-margin) if margin else self.zone, *points.T
        )
        return np.asarray(inside & on_storey(mat, heights, self.level, with_roofs=self.level >= 0))

    @property
    def at(self) -> Point:
        if self.zone is None:
            return self.figures[0].at
        inside = self.zone.representative_point()
        return (inside.x, inside.y)


def camps_of(mat: Mat) -> list[Camp]:
    camps = []
    for side in mat.sides:
        zones = [
            (zone, shape)
            for zone in mat.deployment_zones()
            if zone.side == side.id and (shape := zone.shape() & mat.rectangle()).area
        ]
        for number, (zone, shape) in enumerate(zones, start=1):
            name = verbatim(side.name)
            if len(zones) > 1:
                name = msg("analysis.zone_of", side=side.name, zone=zone.label or number)
            camps.append(Camp(side.id, name, zone=shape, level=mat.level_of(zone)))
        figures = tuple(f for f in mat.fighters() if f.side == side.id and mat.holds(f.at))
        if figures and not zones:
            camps.append(Camp(side.id, verbatim(side.name), figures=figures))
    return camps
