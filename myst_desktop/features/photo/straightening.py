"""Turning a photo of the real mat into a background that lies true on the grid."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from engine.mat import Cell, Grid, Mat, Point, bearing
from engine.play import Refused
from myst_desktop.painting.colours import SURFACES
from myst_desktop.painting.perspective import perspective

_LONGEST = 5000
_OUTWARDS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def corner_cells(grid: Grid, first: Cell, last: Cell) -> list[Cell]:
    """Of the block between two cells, clockwise from the top left."""
    (left, top), (right, bottom) = grid.column_and_row(first), grid.column_and_row(last)
    return [first, grid.cell(right, top), last, grid.cell(left, bottom)]


def crossings(grid: Grid, first: Cell, last: Cell) -> list[Point]:
    """The outermost corner of each corner cell."""

    def outermost(cell: Cell, way: Cell) -> Point:
        slant = bearing((0, 0), way)
        centre = grid.centre(cell)
        return min(grid.corners(cell), key=lambda corner: abs(bearing(centre, corner) - slant))

    return [
        outermost(*each) for each in zip(corner_cells(grid, first, last), _OUTWARDS, strict=True)
    ]


def clockwise(points: Sequence[Point]) -> list[Point]:
    """From the first, however the others were clicked."""
    middle = (sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points))
    return sorted(points, key=lambda p: (bearing(middle, p) - bearing(middle, points[0])) % 360)


def straightened(
    photo: QImage, clicked: Sequence[Point], marks: Sequence[Point], mat: Mat
) -> tuple[QImage, QRectF]:
    """The picture, and where it lies on the mat. `clicked` are the photo's pixels at `marks`."""
    to_mat = perspective(clockwise(clicked), marks)
    if to_mat is None:
        raise Refused("photo.not_four_corners")
    xs, ys = zip(*marks, strict=True)
    box = QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    # Far outside the four points, a small slip of the mouse is a large error.
    around = box.adjusted(-box.width(), -box.height(), box.width(), box.height())
    area = QRectF(around.toAlignedRect()) & QRectF(0, 0, mat.width, mat.height)
    if area.isEmpty():
        raise Refused("photo.not_four_corners")
    first, _, third, _ = clockwise(clicked)
    detail = math.dist(first, third) / math.dist(marks[0], marks[2])
    zoom = math.ceil(min(max(detail, 16), _LONGEST / max(area.width(), area.height())))
    image = QImage(
        round(area.width() * zoom), round(area.height() * zoom), QImage.Format.Format_RGB32
    )
    image.fill(QColor(SURFACES[mat.surface]))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        to_pixels = QTransform(zoom, 0, 0, zoom, -area.left() * zoom, -area.top() * zoom)
        painter.setWorldTransform(to_mat * to_pixels)
        painter.drawImage(0, 0, photo)
    return image, area
