"""The legend of the terrain that is on the mat."""

from PySide6.QtWidgets import QVBoxLayout

from myst_desktop.canvas.legend import effects, preset_icon, preset_name
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.page import Page
from myst_desktop.widgets.basic import clear_layout, label, row, stretched


class LegendPanel(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._terrain: object = None
        self._list = QVBoxLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(self._list)

    def refresh(self) -> None:
        terrain = self._session.mat.terrain
        if terrain is self._terrain:
            return
        self._terrain = terrain
        clear_layout(self._list)
        for name, does, preset in sorted(
            {
                (preset_name(p.preset), effects(p, self._session.ui.going_name), p.preset)
                for p in terrain
            }
        ):
            sample = label()
            sample.setPixmap(preset_icon(preset).pixmap(34, 34))
            self._list.addWidget(row(sample, stretched(label(f"{name}\n{does}", wrap=True))))
        if not terrain:
            advice = tr("Terrain that you draw is listed here, with what it does. Try R, L or G.")
            self._list.addWidget(label(advice, "quiet", wrap=True))
