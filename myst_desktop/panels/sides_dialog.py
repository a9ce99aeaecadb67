"""Naming and colouring the sides."""

from functools import partial
from itertools import cycle, islice
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from engine.mat import Side
from engine.play import SetSides
from engine.play.sentences.named_things import unused_id
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import choose_colour, switch_editor, text_editor
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    icon_button,
    label,
    named,
    row,
    scrolling,
    swatch,
)

_MORE_COLOURS = ("#d9a514", "#7a4aa8", "#1f8a70", "#55595f", "#d46aa5")
_MOST_ROWS_SHOWN = 10
_ROW_SPACING = 6


class SidesDialog(QDialog):
    """Each change is made at once, and can be undone like any other."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(tr("Sides"))
        self.setMinimumWidth(420)
        rows = QWidget()
        self._list = QVBoxLayout(rows)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._list.setSpacing(_ROW_SPACING)
        self._area = scrolling(rows)
        self._error = label(role="error", wrap=True)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(label(tr("Figures on different sides are enemies."), "quiet"))
        layout.addWidget(self._area, 1)
        layout.addWidget(self._error)
        layout.addWidget(row(button(tr("Add a side"), self._add), close))
        session.noticed.connect(self._error.setText)
        self._build()

    def _build(self) -> None:
        clear_layout(self._list)
        for number, side in enumerate(self._session.mat.sides, start=1):
            name = text_editor(partial(self._change, side.id, "name"))
            name.show(side.name)
            named(name.widget, tr("Name of side {number}", number=number))
            players = switch_editor(partial(self._change, side.id, "players"), tr("Players roll"))
            players.show(side.players)
            recolour = partial(self._recolour, side)
            colour = icon_button("circle", tr("Colour of side {number}", number=number), recolour)
            colour.setIcon(swatch(side.colour, 1))
            remove = partial(self._remove, side.id)
            delete = icon_button("trash-2", tr("Remove side {number}", number=number), remove)
            self._list.addWidget(row(colour, name.widget, players.widget, delete))
        self._list.addStretch()
        rows = min(len(self._session.mat.sides), _MOST_ROWS_SHOWN)
        self._area.setMinimumHeight(rows * (name.widget.sizeHint().height() + _ROW_SPACING))

    def _change(self, side_id: int, field: str, value: Any) -> None:
        sides = self._session.mat.sides
        self._set(tuple(replace(s, **{field: value}) if s.id == side_id else s for s in sides))

    def _recolour(self, side: Side) -> None:
        if (colour := choose_colour(side.colour)) is not None:
            self._change(side.id, "colour", colour)
            self._build()

    def _add(self) -> None:
        sides = self._session.mat.sides
        colour = next(islice(cycle(_MORE_COLOURS), max(0, len(sides) - 2), None))
        name = tr("Side {number}", number=len(sides) + 1)
        side = Side(id=unused_id(self._session.state, "side"), name=name, colour=colour)
        self._set((*sides, side))
        self._build()
        bar = self._area.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection
        )

    def _remove(self, side_id: int) -> None:
        self._set(tuple(side for side in self._session.mat.sides if side.id != side_id))
        self._build()

    def _set(self, sides: tuple[Side, ...]) -> None:
        self._error.clear()
        self._session.do(SetSides(sides))
