from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon

from myst_desktop.widgets.drawn_icon import drawn_icon


def test_it_is_drawn_once_for_each_size_shown_and_is_faint_when_disabled(qapp):
    sides = []

    def draw(painter):
        sides.append(painter.device().width())
        painter.fillRect(0, 0, 1, 1, QColor("red"))

    icon = drawn_icon(draw)
    assert sides == []
    for _ in range(2):
        sharp = icon.pixmap(QSize(20, 20), 2.0)
    assert sides == [40] and sharp.toImage().pixelColor(39, 39) == QColor("red")
    faint = icon.pixmap(20, QIcon.Mode.Disabled).toImage().pixelColor(10, 10)
    assert 0 < faint.alpha() < 128
