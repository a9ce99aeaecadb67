"""The prisms' faces as arrays, shaded once, so that a frame has only to project and fill them."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
import shapely
from PySide6.QtCore import QByteArray, QDataStream, QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF

from myst_desktop.features.tilted_view.camera import Camera
from myst_desktop.features.tilted_view.order import Floats, Numbers
from myst_desktop.features.tilted_view.slices import MOST_CORNERS, Prism
from myst_desktop.features.tilted_view.solids import WALL
from myst_desktop.painting.colours import DARK, faded

SUN = np.array([-0.8, 0.6])
"""The way towards it. It stays with the table, so a wall keeps its shade as the view turns."""
_MOST_RULES = 40
_RULE = QPen(faded(DARK, 0.35), 0)


class Faces:
    """Each prism has a row: a column for each side, and a last one for its top."""

    def __init__(self, prisms: Sequence[Prism]) -> None:
        self._corners = np.array([_padded(prism) for prism in prisms]).reshape(-1, MOST_CORNERS, 2)
        self.heights: Floats = np.array([prism[1:3] for prism in prisms]).reshape(-1, 2)
        self.slices: Numbers = np.array([prism.slice for prism in prisms], dtype=np.intp)
        run = np.roll(self._corners, -1, axis=1) - self._corners
        outward = run[..., ::-1] * (1, -1) / np.linalg.norm(run, axis=2, keepdims=True).clip(1e-9)
        self._bare = np.array([_bare(prism) for prism in prisms], bool)
        self._brushes = np.empty(self._bare.shape, dtype=object)
        for row, prism, shades in zip(
            self._brushes, prisms, (outward @ SUN * 8).round().tolist(), strict=True
        ):
            side, top, opacity, _ = prism.material
            for column in range(len(prism.outline)):
                row[column] = _brush(side, opacity, shades[column])
            row[-1] = _brush(top, opacity, None)
        self._inches = [_inches(prism) for prism in prisms]
        # A block's side counts as lying a little inside it, behind any wall that runs along it.
        sides = np.array([len(prism.outline) == 2 for prism in prisms])
        self.feet: Floats = self._corners.copy()
        self.feet[sides] -= outward[sides, :1] * 0.55 * WALL
        cores = self.feet * 0.98 + self.feet.mean(axis=1, keepdims=True) * 0.02
        self.shapes = np.atleast_1d(shapely.convex_hull(np.asarray(shapely.multipoints(cores))))

    def in_view(self, camera: Camera, room: QRectF) -> Numbers:
        """The prisms that show anything."""
        flat, lifts = camera.pixels(self._corners), self.heights * camera.rise
        xs, ys = flat[..., 0], flat[..., 1]
        inside = (xs.max(axis=1) >= room.left()) & (xs.min(axis=1) <= room.right())
        inside &= ys.max(axis=1) - lifts[:, 0] >= room.top()
        inside &= ys.min(axis=1) - lifts[:, 1] <= room.bottom()
        return np.flatnonzero(inside & (_facing(flat) & self._bare).any(axis=1))

    def painting(
        self, painter: QPainter, camera: Camera, numbers: Numbers, *, ruled: bool
    ) -> Callable[[int], None]:
        """A function that paints so many more of those prisms, with a painter in pixels."""
        flat, lifts = camera.pixels(self._corners[numbers]), self.heights[numbers] * camera.rise
        rows, columns = np.nonzero(_facing(flat) & self._bare[numbers])
        is_top = columns == MOST_CORNERS
        row, column = rows[~is_top], columns[~is_top]
        sides = flat[row[:, None], (column[:, None] + (0, 1, 1, 0)) % MOST_CORNERS]
        sides[..., 1] -= lifts[row][:, (0, 0, 1, 1)]
        tops = flat[rows[is_top]]
        tops[..., 1] -= lifts[rows[is_top], 1:]
        streams = (_stream(sides), _stream(tops))
        brushes = self._brushes[numbers[rows], columns].tolist()
        faces = list(zip(brushes, is_top.tolist(), numbers[rows].tolist(), strict=True))
        starts = np.searchsorted(rows, np.arange(len(numbers) + 1)).tolist()
        outline, done, rise = QPolygonF(), 0, camera.rise

        def paint(count: int) -> None:
            nonlocal done
            painter.setPen(Qt.PenStyle.NoPen)
            for brush, top, number in faces[starts[done] : starts[done + count]]:
                streams[top] >> outline
                painter.setBrush(brush)
                painter.drawConvexPolygon(outline)
                if ruled and not top and (inches := self._inches[number]):
                    foot = QLineF(outline.at(0), outline.at(1))
                    painter.setPen(_RULE)
                    painter.drawLines([foot.translated(0, -up * rise) for up in inches])
                    painter.setPen(Qt.PenStyle.NoPen)
            done += count

        return paint


def _facing(flat: Floats) -> Floats:
    xs = flat[..., 0]
    return np.column_stack([np.roll(xs, -1, axis=1) < xs - 0.05, np.ones(len(xs), bool)])


def _stream(outlines: Floats) -> QDataStream:
    """Reading a polygon from a stream is several times as quick as making it from its points."""
    table = np.empty(len(outlines), [("count", ">u4"), ("points", ">f8", outlines.shape[1:])])
    table["count"], table["points"] = outlines.shape[1], outlines
    return QDataStream(QByteArray(table.tobytes()))


def _inches(prism: Prism) -> list[float]:
    """How far above its foot each whole inch of height is."""
    whole = range(math.floor(prism.bottom) + 1, math.floor(prism.top) + 1)[:_MOST_RULES]
    return [inch - prism.bottom for inch in whole] if prism.material.ruled else []


def _padded(prism: Prism) -> list[tuple[float, float]]:
    corners = [corner for corner, _ in prism.outline]
    return corners + corners[:1] * (MOST_CORNERS - len(corners))


def _bare(prism: Prism) -> list[bool]:
    spare = [False] * (MOST_CORNERS - len(prism.outline))
    return [*(bare for _, bare in prism.outline), *spare, prism.capped]


@lru_cache(maxsize=1024)
def _brush(colour: str, opacity: float, sunny: float | None) -> QBrush:
    """`sunny` runs from -8, facing away from the sun, to 8. A top has no shade."""
    lit = faded(colour, opacity)
    if sunny is not None:
        light, cool = 0.81 + 0.023 * sunny, 0.003 * (8 - sunny)
        red, green, blue = lit.redF() * light, lit.greenF() * light, lit.blueF() * light + cool
        lit = QColor.fromRgbF(red, green, min(1.0, blue), opacity)
    return QBrush(lit)
