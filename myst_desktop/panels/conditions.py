"""Ticking conditions on the selected figures."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QVBoxLayout, QWidget

from engine.mat import Figure
from engine.mat.model.figures import NAMED_CONDITIONS
from engine.play import Edit
from myst_desktop.canvas.sprite_factory import condition_name
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import MIXED, Editor, switch_editor
from myst_desktop.widgets.basic import capitalised, clear_layout, named, no_mnemonic

_WIDEST_OWN = 110


def set_condition(session: Session, figures: list[Figure], condition: str, on: bool) -> None:
    """Ending a condition also ends the counters that time it."""
    changed, counters = [], []
    for figure in figures:
        others = tuple(each for each in figure.conditions if each != condition)
        changed.append(replace(figure, conditions=(*others, condition) if on else others))
        counters += [c.id for c in session.mat.counters_on(figure.id) if c.condition == condition]
    session.do(Edit(tuple(changed), () if on else tuple(counters)))


class ConditionsBox(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._boxes: dict[str, Editor] = {}
        self._grid = QGridLayout()
        self._own = named(QLineEdit(), tr("Add a condition of your own"))
        self._own.setPlaceholderText(tr("Add a condition of your own"))
        self._own.setMaxLength(40)
        self._own.returnPressed.connect(self._add_own)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(self._grid)
        layout.addWidget(self._own)

    def _figures(self) -> list[Figure]:
        return [thing for thing in self._session.selected if isinstance(thing, Figure)]

    def refresh(self) -> None:
        figures = self._figures()
        in_use = (each for figure in self._session.mat.figures for each in figure.conditions)
        offered = list(dict.fromkeys([*self._session.ui.conditions, *in_use]))
        if offered != list(self._boxes):
            clear_layout(self._grid)
            self._boxes = {}
            for number, condition in enumerate(offered):
                name = condition_name(condition)
                own = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST_OWN)
                text = no_mnemonic(capitalised(name) if condition in NAMED_CONDITIONS else own)
                self._boxes[condition] = switch_editor(partial(self._set, condition), text)
                self._grid.addWidget(self._boxes[condition].widget, *divmod(number, 2))
        for condition, box in self._boxes.items():
            having = {condition in figure.conditions for figure in figures}
            box.show(MIXED if len(having) > 1 else True in having)

    def _set(self, condition: str, on: bool) -> None:
        set_condition(self._session, self._figures(), condition, on)
        self.refresh()

    def _add_own(self) -> None:
        if condition := self._own.text().strip():
            self._own.clear()
            self._set(condition, True)
