"""Where the table is seen from. There is no perspective, so an inch is as tall everywhere."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from engine.mat import Bounds, Point
from engine.mat.geometry.outlines import rectangle

LOWEST_TILT, HIGHEST_TILT = 10.0, 80.0
LEAST_ZOOM, MOST_ZOOM = 1.5, 200.0


@dataclass(frozen=True)
class Camera:
    turn: float = 25.0
    """Degrees clockwise. At 0 the mat's bottom edge is the nearest."""
    tilt: float = 40.0
    """Degrees above the table."""
    zoom: float = 20.0
    """Pixels an inch."""
    middle: Point = (0.0, 0.0)
    level: float = 0.0
    """With `middle`, the point that it turns round."""
    pixel: Point = (0.0, 0.0)
    """Where that point is on the screen."""

    @property
    def rise(self) -> float:
        """Pixels up the screen for each inch of height."""
        return self.zoom * math.cos(math.radians(self.tilt))

    @property
    def squash(self) -> float:
        """What becomes of a level inch that points at the eye."""
        return math.sin(math.radians(self.tilt))

    def plane(self, z: float) -> QTransform:
        """From the mat, at that height, to the screen."""
        made = QTransform.fromTranslate(self.pixel[0], self.pixel[1] - (z - self.level) * self.rise)
        made.scale(self.zoom, self.zoom * self.squash).rotate(self.turn)
        return made.translate(-self.middle[0], -self.middle[1])

    def pixels(self, points: ArrayLike, z: ArrayLike = 0.0) -> NDArray[np.float64]:
        """For any array whose last axis is x and y."""
        flat = self.plane(0)
        turning = [[flat.m11(), flat.m12()], [flat.m21(), flat.m22()]]
        found: NDArray[np.float64] = np.asarray(points, dtype=float) @ np.array(turning)
        found += (flat.dx(), flat.dy())
        found[..., 1] -= np.multiply(z, self.rise)
        return found

    def turned(self, turn: float, tilt: float = 0.0) -> Self:
        tilt = min(HIGHEST_TILT, max(LOWEST_TILT, self.tilt + tilt))
        return replace(self, turn=(self.turn + turn) % 360, tilt=tilt)

    def panned(self, by: QPointF, within: Bounds) -> Self:
        """Its middle stays within those bounds, so that the mat cannot be lost."""
        spot = self.plane(self.level).inverted()[0].map(QPointF(*self.pixel) - by)
        x, y = np.clip(spot.toTuple(), within[:2], within[2:]).tolist()
        return replace(self, middle=(x, y))

    def zoomed(self, factor: float, pixel: QPointF, within: Bounds) -> Self:
        """What is under `pixel` stays there."""
        zoom = min(MOST_ZOOM, max(LEAST_ZOOM, self.zoom * factor))
        drift = (pixel - QPointF(*self.pixel)) * (1 - zoom / self.zoom)
        return replace(self, zoom=zoom).panned(drift, within)

    def fitted(self, bounds: Bounds, low: float, high: float, room: QRectF) -> Self:
        """From the same side, with that part of the mat in the room between those heights."""
        middle = ((bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2)
        unit = replace(self, zoom=1.0, middle=middle, level=low, pixel=(0.0, 0.0))
        width, depth = np.ptp(unit.pixels(rectangle(bounds[:2], bounds[2:])), axis=0).tolist()
        tall = (high - low) * unit.rise
        zoom = max(0.1, min(room.width() / width, room.height() / (depth + tall), MOST_ZOOM))
        pixel = (room.center().x(), room.center().y() + tall * zoom / 2)
        return replace(unit, zoom=zoom, pixel=pixel)
