"""A list of models, each with the marks of its base. Choosing a row selects the model."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QItemSelectionModel, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy

from engine.mat import Figure
from engine.play import State
from engine.trench import TakePart, profile_of
from engine.trench.measure import engaged_with
from engine.trench.state import rules_of
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.marks import StateMark
from myst_desktop.panels.marked_rows import MARKS, MarkedRows
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import tooltip

_ROW_HEIGHT = 20
_MODEL = Qt.ItemDataRole.UserRole


def _absence(state: State, model: Figure) -> StateMark:
    status, arrives = rules_of(state).status(model.id), profile_of(model).arrives
    if status.out or status.benched:
        return StateMark("minus", tr("Out of Action") if status.out else tr("left out"))
    if status.left:
        return StateMark("flag", tr("has left the battle"))
    late = arrives > state.round
    return StateMark("hourglass", tr("turn {turn}", turn=arrives) if late else tr("waiting"))


class _Row(NamedTuple):
    model: int
    name: str
    marks: tuple[StateMark, ...]
    active: bool
    text_colour: str
    box: Qt.CheckState | None


def _row_of(session: Session, model: Figure, *, with_side: bool) -> _Row:
    state, rules = session.state, rules_of(session.state)
    status, shown = rules.status(model.id), session.ui.status(state, model)
    marks = shown.marks if model.on_mat else (_absence(state, model),)
    if model.on_mat and engaged_with(state.mat, model):
        marks += (StateMark("swords", tr("melee")),)
    if with_side:
        side = state.mat.side(model.side)
        marks += (StateMark("chess-pawn", side.name, side.colour),)
    is_gone = status.out or status.benched or status.left
    box = Qt.CheckState.Unchecked if status.benched else Qt.CheckState.Checked
    return _Row(
        model.id,
        model.name,
        marks,
        shown.active,
        theme().quiet if shown.spent or is_gone else theme().text,
        box if rules.phase == "models" else None,
    )


def _fill(item: QListWidgetItem, row: _Row) -> None:
    said, font = ", ".join(mark.text for mark in row.marks), item.font()
    font.setBold(row.active)
    item.setData(_MODEL, row.model)
    item.setSizeHint(QSize(0, _ROW_HEIGHT))
    item.setText(row.name)
    item.setFont(font)
    item.setForeground(QColor(row.text_colour))
    item.setToolTip(tooltip(f"{row.name}\n{said}".strip()))
    item.setData(MARKS, row.marks)
    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, said)
    item.setData(Qt.ItemDataRole.CheckStateRole, row.box)


class Roster(QListWidget):
    """While the warbands are being chosen, each row has a box for taking part."""

    def __init__(self, session: Session, name: str, side: int | None = None) -> None:
        """The list of one `side` is as tall as its rows, for a panel that scrolls as a whole."""
        super().__init__()
        self._session, self._side = session, side
        self._battle: object = None
        self._rows: list[_Row] = []
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setItemDelegate(MarkedRows(self))
        # Models of one kind differ only by the number that ends their names.
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if side is not None:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.itemSelectionChanged.connect(self._chosen)
        self.itemChanged.connect(self._ticked)
        session.changed.connect(self._refresh)
        session.selection_changed.connect(self._show_selection)
        self._refresh()

    def on_click(self, run: Callable[[int], None]) -> None:
        self.itemClicked.connect(lambda item: run(item.data(_MODEL)))

    def _chosen(self) -> None:
        self._session.select(item.data(_MODEL) for item in self.selectedItems())

    def _ticked(self, item: QListWidgetItem) -> None:
        self._session.do(TakePart(item.data(_MODEL), item.checkState() == Qt.CheckState.Checked))
        # A tick that was refused is put back.
        self._battle, self._rows = None, []
        self._refresh()

    def _refresh(self) -> None:
        state = self._session.state
        if (battle := (state.refereed(), theme())) == self._battle:
            return
        self._battle = battle
        models = sorted(state.mat.figures, key=lambda model: model.side)
        mine = (model for model in models if self._side in (None, model.side))
        rows = [_row_of(self._session, model, with_side=self._side is None) for model in mine]
        with QSignalBlocker(self):
            while self.count() > len(rows):
                self.takeItem(self.count() - 1)
            for number, (row, was) in enumerate(zip_longest(rows, self._rows[: len(rows)])):
                if row != was:
                    _fill(self.item(number) or QListWidgetItem(self), row)
        self._rows = rows
        self._show_selection()
        if self._side is not None:
            self.setFixedHeight(_ROW_HEIGHT * len(rows) + 2 * self.frameWidth())

    def _show_selection(self) -> None:
        """Of one model. The arrow keys go on from its row."""
        with QSignalBlocker(self):
            self.clearSelection()
            for number, row in enumerate(self._rows):
                if self._session.selection == (row.model,):
                    self.setCurrentRow(number, QItemSelectionModel.SelectionFlag.ClearAndSelect)
