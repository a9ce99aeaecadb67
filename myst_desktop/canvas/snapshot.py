"""A picture of the whole mat, with no window."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.play import State
from myst_desktop.canvas.colours import TABLE
from myst_desktop.canvas.paint import bounds_of
from myst_desktop.canvas.pictures import Pictures
from myst_desktop.canvas.scene import MatScene
from myst_desktop.canvas.vinyl import RULER_PIXELS, paint_rulers
from myst_desktop.games.interface import game_ui

_LONGEST_SIDE = 8000


def snapshot(state: State, pictures: Pictures, pixels_a_cell: float = 50) -> QImage:
    """With its lettered edges. A huge mat is drawn smaller, to stay within 8,000 pixels."""
    mat = state.mat
    zoom = min(pixels_a_cell, _LONGEST_SIDE / max(mat.width, mat.height))
    margin = round(RULER_PIXELS * 1.3)
    width, height = (round(side * zoom) + 2 * margin for side in (mat.width, mat.height))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(TABLE))
    shown = QRectF(-margin / zoom, -margin / zoom, width / zoom, height / zoom)
    scene = MatScene(state, game_ui(state.rules.key), pictures)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(margin, margin)
        painter.scale(zoom, zoom)
        scene.drawing.paint(painter, bounds_of(shown))
        scene.paint_things(painter, shown)
        paint_rulers(painter, mat, shown)
    return image
