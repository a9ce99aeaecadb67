"""Where each side starts from: its zones, or its figures if it has none."""

from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Mat, Point
from engine.play.messages import Message, msg, verbatim


@dataclass(frozen=True)
class Camp:
    side: int
    name: Message
    zone: BaseGeometry | None = None
    figures: tuple[Figure, ...] = ()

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
            for zone in mat.in_play(mat.zones)
            if zone.side == side.id and (shape := zone.shape() & mat.rectangle()).area
        ]
        for number, (zone, shape) in enumerate(zones, start=1):
            name = verbatim(side.name)
            if len(zones) > 1:
                name = msg("analysis.zone_of", side=side.name, zone=zone.label or number)
            camps.append(Camp(side.id, name, zone=shape))
        figures = tuple(f for f in mat.fighters() if f.side == side.id and mat.holds(f.at))
        if figures and not zones:
            camps.append(Camp(side.id, verbatim(side.name), figures=figures))
    return camps
