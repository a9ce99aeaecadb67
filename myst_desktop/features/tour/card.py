"""The tour: a card over the real mat, which moves on when the GM has done what it asks."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

import resources
from engine.mat import Figure
from myst_desktop.features.host import Host
from myst_desktop.features.tour.lessons import DONE, EXAMPLE, LESSONS, Progress
from myst_desktop.i18n.wording import language_in_use, tr
from myst_desktop.painting.colours import PAPER, SELECTED
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import draw_ring
from myst_desktop.widgets.basic import button, icon, label, row, stretched
from myst_desktop.widgets.failures import reports_failure
from myst_desktop.widgets.theme import theme

_WIDTH = 310
_MARGIN = 28


def start_tour(host: Host) -> bool:
    """On a fresh copy of an example. False if the GM chose to keep unsaved work open instead."""
    before = host.session
    host.documents.open(resources.example(EXAMPLE, language_in_use()))
    if host.session is before:
        return False
    TourCard(host).show()
    return True


class _Halo(Overlay):
    """Points out the figure that the card names."""

    figure: Figure | None = None

    def paint(self, painter: QPainter) -> None:
        if self.figure is not None:
            for colour, pixels in ((PAPER, 6), (SELECTED, 3)):
                draw_ring(painter, self.figure.at, self.figure.radius + 0.45, colour, pixels)


class TourCard(QWidget):
    """It belongs to one workspace, so opening another scenario ends the tour."""

    def __init__(self, host: Host, progress: Progress | None = None) -> None:
        workspace = host.workspace
        super().__init__(workspace.view)
        self._host, self._workspace = host, workspace
        self._progress = progress or Progress(workspace.session.game)
        self._halo = _Halo()
        self._icon, self._title = label(), label(role="title", wrap=True)
        self._text, self._count = label(wrap=True), label(role="quiet")
        self._skip = button(tr("Skip the tour"), self._end)
        self._manual = button(tr("Manual"), host.actions["manual"].trigger)
        self._finish = button(tr("Finish"), self._end, primary=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 14, 16, 14)
        layout.setSpacing(10)
        layout.addWidget(row(self._icon, stretched(self._title)))
        layout.addWidget(self._text)
        layout.addWidget(row(self._count, None, self._skip, self._manual, self._finish))
        self.setAccessibleName(tr("Tour"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        workspace.toolbox.extra_overlays.append(self._halo)
        workspace.view.installEventFilter(self)
        workspace.session.changed.connect(self._follow)
        host.rebuilt.connect(self._carry_on)
        self._follow()

    def _carry_on(self) -> None:
        self._host.rebuilt.disconnect(self._carry_on)
        TourCard(self._host, self._progress).show()

    def _follow(self) -> None:
        self._progress.follow(self._workspace.session.game)
        lesson, pupil = self._progress.lesson, self._progress.pupil()
        text = tr(lesson.text, name=pupil.name if pupil else tr("a figure"))
        self._icon.setPixmap(icon(lesson.icon).pixmap(QSize(22, 22)))
        self._title.setText(tr(lesson.title))
        self._text.setText(text)
        self.setAccessibleDescription(text)
        done = lesson is DONE
        if not done:
            step = LESSONS.index(lesson) + 1
            self._count.setText(tr("Step {step} of {steps}", step=step, steps=len(LESSONS)))
        for widget in (self._count, self._skip):
            widget.setVisible(not done)
        for widget in (self._manual, self._finish):
            widget.setVisible(done)
        self._halo.figure = pupil if lesson.points_at_a_figure else None
        self._workspace.view.viewport().update()
        self._place()

    def _place(self) -> None:
        """At the top right: next to the prompt, and away from the party."""
        left = self._workspace.view.width() - _WIDTH - _MARGIN // 2
        self.setGeometry(left, _MARGIN, _WIDTH, self.heightForWidth(_WIDTH))

    def _end(self) -> None:
        self._workspace.session.changed.disconnect(self._follow)
        self._workspace.toolbox.extra_overlays.remove(self._halo)
        self._workspace.view.viewport().update()
        self._workspace.view.setFocus()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme().accent), 2))
            painter.setBrush(QColor(theme().window))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)
