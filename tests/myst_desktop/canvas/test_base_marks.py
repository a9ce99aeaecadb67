import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from engine.mat import Figure, towards
from myst_desktop.canvas.sprites import FigureSprite
from myst_desktop.core.game_ui import FigureStatus
from myst_desktop.painting.colours import PAPER
from myst_desktop.painting.marks import Pips


@pytest.mark.parametrize("facing", range(0, 360, 30))
def test_pips_never_hide_which_way_a_figure_faces(qapp, facing):
    figure, image = (
        Figure(name="", at=(1, 1), facing=facing),
        QImage(400, 400, QImage.Format.Format_RGB32),
    )
    with QPainter(image) as painter:
        painter.scale(200, 200)
        FigureSprite(figure, "#2f6fb5", FigureStatus(pips=Pips(0, 6, "")), "", None).paint(painter)
    x, y = towards(figure.at, facing, 0.8 * figure.radius)
    assert image.pixelColor(round(200 * x), round(200 * y)) == QColor(PAPER)
