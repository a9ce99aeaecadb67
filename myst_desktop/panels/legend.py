"""The legend of the marks and the terrain that are on the mat."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QVBoxLayout

from myst_desktop.canvas.legend import effects, preset_icon, preset_name
from myst_desktop.canvas.sprite_factory import figure_status
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.marks import mark_icon
from myst_desktop.panels.page import Page
from myst_desktop.widgets.basic import clear_layout, label, row, stretched


class LegendPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self._list = QVBoxLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(self._list)

    def refresh(self) -> None:
        state, ui, terrain = self._session.state, self._session.ui, self._session.mat.terrain
        statuses = (figure_status(state, ui, each) for each in state.mat.figures_in_play())
        marks = {mark.name: mark for status in statuses for mark in status.shown}
        unit = self._session.unit
        if (terrain, marks, unit) == self._shown:
            return
        self._shown = (terrain, marks, unit)
        clear_layout(self._list)
        for name, mark in sorted(marks.items()):
            self._add(mark_icon(mark), name)
        for name, does, preset in sorted(
            {(preset_name(p.preset), effects(p, ui, unit), p.preset) for p in terrain}
        ):
            self._add(preset_icon(preset), f"{name}\n{does}")
        if not terrain:
            advice = tr("Terrain that you draw is listed here, with what it does. Try R, L or G.")
            self._list.addWidget(label(advice, "quiet", wrap=True))

    def _add(self, picture: QIcon, text: str) -> None:
        sample = label()
        sample.setPixmap(picture.pixmap(34, 34))
        self._list.addWidget(row(sample, stretched(label(text, wrap=True))))
