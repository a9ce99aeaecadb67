"""Mapping four points on to four others, for projectors and photos."""

from collections.abc import Sequence

from PySide6.QtGui import QTransform

from engine.mat import Point
from myst_desktop.painting.paint import polygon


def is_convex(corners: Sequence[Point]) -> bool:
    """Either way round, since a projector may throw its picture off a mirror."""
    bends = []
    for number, (x, y) in enumerate(corners):
        (x0, y0), (x1, y1) = corners[number - 2], corners[number - 1]
        bends.append((x1 - x0) * (y - y1) - (y1 - y0) * (x - x1))
    return len(corners) == 4 and (min(bends) > 1e-6 or max(bends) < -1e-6)


def perspective(start: Sequence[Point], end: Sequence[Point]) -> QTransform | None:
    """None if no view of a flat mat could do that."""
    made = QTransform()
    possible = is_convex(start) and is_convex(end)
    if not possible or not QTransform.quadToQuad(polygon(start), polygon(end), made):
        return None
    # Qt clips what has a negative weight as being behind the camera.
    weight = made.m13() * start[0][0] + made.m23() * start[0][1] + made.m33()
    rows = (
        made.m11,
        made.m12,
        made.m13,
        made.m21,
        made.m22,
        made.m23,
        made.m31,
        made.m32,
        made.m33,
    )
    return QTransform(*(each() / weight for each in rows))
