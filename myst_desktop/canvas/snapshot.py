"""A picture of the whole mat, with no window."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.play import State
from myst_desktop.canvas.scene import MatScene, prepare_scene
from myst_desktop.canvas.vinyl import RULER_PIXELS, paint_rulers
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import Report, reporting
from myst_desktop.painting.colours import DARK, RULERS, TABLE
from myst_desktop.painting.paint import bounds_of, saved

_LONGEST_SIDE = 8000
MARGIN = round(RULER_PIXELS * 1.3)


def snapshot_zoom(state: State, pixels_a_cell: float) -> float:
    """A huge mat is drawn smaller, to stay within 8,000 pixels."""
    return min(pixels_a_cell, _LONGEST_SIDE / max(state.mat.width, state.mat.height))


def snapshot(
    state: State,
    pictures: Pictures,
    pixels_a_cell: float = 50,
    *,
    level: float = 0.0,
    alone: bool = False,
    under_things: Callable[[QPainter, State], None] | None = None,
    sharpness: int = 1,
    on_paper: bool = False,
    report: Report | None = None,
) -> QImage:
    """One storey, with its lettered edges. `sharpness` multiplies its pixels, labels' too."""
    mat, zoom = state.mat, snapshot_zoom(state, pixels_a_cell)
    width, height = (round(side * zoom) + 2 * MARGIN for side in (mat.width, mat.height))
    image = QImage(width * sharpness, height * sharpness, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(sharpness)

    def prepare() -> None:
        image.fill(QColor("white" if on_paper else TABLE))
        prepare_scene(state)

    if report is None:
        prepare()
    else:
        reporting(report, prepare)
    shown = QRectF(-MARGIN / zoom, -MARGIN / zoom, width / zoom, height / zoom)
    scene = MatScene(state, game_ui(state.rules.key), pictures, level, alone=alone)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(MARGIN, MARGIN)
        painter.scale(zoom, zoom)
        with saved(painter):
            painter.setClipRect(QRectF(0, 0, mat.width, mat.height))
            scene.drawing.paint(painter, bounds_of(shown), report)
        if under_things is not None:
            under_things(painter, state)
        scene.paint_things(painter, shown, report=report)
        paint_rulers(painter, mat, shown, DARK if on_paper else RULERS)
    return image
