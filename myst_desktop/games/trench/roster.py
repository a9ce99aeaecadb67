"""The list of models, side by side. Choosing a row selects the model."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem

from engine.mat import Figure
from engine.play import State
from engine.trench import TakePart, profile_of
from engine.trench.measure import engaged_with
from engine.trench.state import rules_of
from myst_desktop.core.session import Session
from myst_desktop.games.trench.standing import show_if
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import swatch
from myst_desktop.widgets.theme import theme

_ROW_HEIGHT = 20
_MODEL = Qt.ItemDataRole.UserRole


def standing_of(state: State, model: Figure) -> str:
    rules = rules_of(state)
    status, profile = rules.status(model.id), profile_of(model)
    if status.out:
        return tr("Out of Action")
    if status.benched:
        return tr("left out")
    if not model.on_mat:
        return (
            tr("turn {turn}", turn=profile.arrives)
            if profile.arrives > state.round
            else tr("waiting")
        )
    words = [
        tr("active") if rules.acting_of(model.id) else tr("done") * (model.id in rules.activated),
        tr("Down") * status.down,
        tr("melee") * bool(engaged_with(state.mat, model)),
        tr("{count} blood", count=status.blood) * bool(status.blood),
    ]
    return ", ".join(filter(None, words))


class _Row(NamedTuple):
    model: int
    name: str
    standing: str
    side_colour: str
    text_colour: str
    box: Qt.CheckState | None


def _row_of(state: State, model: Figure) -> _Row:
    rules = rules_of(state)
    status = rules.status(model.id)
    spent = model.id in rules.activated and not rules.acting_of(model.id)
    box = Qt.CheckState.Unchecked if status.benched else Qt.CheckState.Checked
    return _Row(
        model.id,
        model.name,
        standing_of(state, model),
        state.mat.side(model.side).colour,
        theme().quiet if spent or status.out or status.benched else theme().text,
        box if rules.phase == "models" else None,
    )


def _fill(item: QTreeWidgetItem, row: _Row) -> None:
    item.setData(0, _MODEL, row.model)
    item.setIcon(0, swatch(row.side_colour, 0.6))
    item.setSizeHint(0, QSize(0, _ROW_HEIGHT))
    item.setText(0, row.name)
    item.setText(1, row.standing)
    item.setForeground(0, QColor(row.text_colour))
    item.setForeground(1, QColor(theme().quiet))
    item.setData(0, Qt.ItemDataRole.CheckStateRole, row.box)


class Roster(QTreeWidget):
    """While the warbands are being chosen, each row has a box for taking part."""

    def __init__(self, session: Session, name: str, *, fitted: bool) -> None:
        """A `fitted` one is as tall as its rows, for a panel that scrolls as a whole."""
        super().__init__()
        self._session, self._fitted = session, fitted
        self._battle: object = None
        self._rows: list[_Row] = []
        self.setAccessibleName(name)
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setRootIsDecorated(False)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        if fitted:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.itemSelectionChanged.connect(self._chosen)
        self.itemChanged.connect(self._ticked)
        session.changed.connect(self._refresh)
        session.selection_changed.connect(self._show_selection)
        self._refresh()

    def on_click(self, run: Callable[[int], None]) -> None:
        self.itemClicked.connect(lambda item: run(item.data(0, _MODEL)))

    def _chosen(self) -> None:
        self._session.select(item.data(0, _MODEL) for item in self.selectedItems())

    def _ticked(self, item: QTreeWidgetItem) -> None:
        self._session.do(
            TakePart(item.data(0, _MODEL), item.checkState(0) == Qt.CheckState.Checked)
        )
        # A tick that was refused is put back.
        self._battle, self._rows = None, []
        self._refresh()

    def _refresh(self) -> None:
        state = self._session.state
        if (battle := (state.refereed(), theme())) == self._battle:
            return
        self._battle = battle
        models = sorted(state.mat.figures, key=lambda model: model.side)
        rows = [_row_of(state, model) for model in models]
        with QSignalBlocker(self):
            while self.topLevelItemCount() > len(rows):
                self.takeTopLevelItem(self.topLevelItemCount() - 1)
            for number, (row, was) in enumerate(zip_longest(rows, self._rows[: len(rows)])):
                if row != was:
                    _fill(self.topLevelItem(number) or QTreeWidgetItem(self), row)
        self._rows = rows
        self._show_selection()
        if self._fitted:
            self.setFixedHeight(_ROW_HEIGHT * len(rows) + 2 * self.frameWidth())
            show_if(self, bool(rows))

    def _show_selection(self) -> None:
        chosen = set(self._session.selection)
        with QSignalBlocker(self):
            for item in self.selectedItems():
                item.setSelected(item.data(0, _MODEL) in chosen)
            for number, row in enumerate(self._rows):
                if row.model in chosen and (found := self.topLevelItem(number)):
                    found.setSelected(True)
