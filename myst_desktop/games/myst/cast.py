"""Everyone in the scene, with their marks and the PM they have left. The fallen stay listed."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem

from engine.mat import Figure
from engine.myst import MystRules
from engine.myst.items import MAX_PM
from engine.myst.state import myst
from myst_desktop.canvas.sprite_factory import figure_status
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.marks import StateMark, marks_in_a_row
from myst_desktop.widgets.basic import swatch
from myst_desktop.widgets.user_text import tooltip

_ROW_HEIGHT = 18
_MOST_ROWS, _MOST_MARKS = 16, 5
_PADDING = 14
_FIGURE_ID = Qt.ItemDataRole.UserRole


class _Row(NamedTuple):
    id: int
    colour: str
    name: str
    standing: str
    pm: int | None
    marks: tuple[StateMark, ...]


def _standing(rules: MystRules, figure: Figure) -> str:
    """A word on what no mark shows, or nothing."""
    status = rules.status(figure.id)
    if not figure.on_mat:
        return tr("taken off")
    if figure.is_out:
        return tr("out")
    return tr("still") if status.holds_still else ""


class CastList(QTreeWidget):
    """Choosing a row selects the figure."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._rows: dict[int, _Row] = {}
        self._items: dict[int, QTreeWidgetItem] = {}
        self.setAccessibleName(tr("Figures in play"))
        self.setColumnCount(3)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.header().setStretchLastSection(False)
        self.setUniformRowHeights(True)
        # Sizing a column to its contents would measure every row whenever one changes.
        self.setColumnWidth(1, _MOST_MARKS * _ROW_HEIGHT + _PADDING)
        widest = self.fontMetrics().horizontalAdvance(tr("{pm} PM", pm=MAX_PM))
        self.setColumnWidth(2, widest + _PADDING)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemSelectionChanged.connect(self._chosen)
        session.refereed.connect(self._refresh)
        session.selection_changed.connect(self._show_selection)
        self._refresh()

    def _chosen(self) -> None:
        self._session.select(item.data(0, _FIGURE_ID) for item in self.selectedItems())

    def _refresh(self) -> None:
        mat, rules = self._session.mat, myst(self._session.state)
        colours = {side.id: side.colour for side in mat.sides}
        rows = [
            _Row(
                each.id,
                colours[each.side],
                each.name,
                _standing(rules, each),
                rules.pm_left(each) if each.on_mat and not each.is_out else None,
                figure_status(self._session.state, self._session.ui, each).marks,
            )
            for each in sorted(mat.figures, key=lambda figure: figure.side)
            if mat.layer(each.layer).in_play
        ]
        known, self._rows = self._rows, {row.id: row for row in rows}
        with QSignalBlocker(self):
            for key in known.keys() - self._rows.keys():
                self.takeTopLevelItem(self.indexOfTopLevelItem(self._items.pop(key)))
            for number, row in enumerate(rows):
                item = self._item_at(number, row.id)
                if row != known.get(row.id):
                    _fill(item, row, self.devicePixelRatioF())
        self.setColumnHidden(2, rules.exploring)
        self.setFixedHeight(_ROW_HEIGHT * min(len(rows), _MOST_ROWS) + 2 * self.frameWidth())
        self._show_selection()

    def _item_at(self, number: int, figure_id: int) -> QTreeWidgetItem:
        item = self._items.get(figure_id)
        if item is None:
            item = self._items[figure_id] = QTreeWidgetItem()
            item.setData(0, _FIGURE_ID, figure_id)
            for column in range(self.columnCount()):
                item.setSizeHint(column, QSize(0, _ROW_HEIGHT))
        elif self.topLevelItem(number) is item:
            return item
        else:
            self.takeTopLevelItem(self.indexOfTopLevelItem(item))
        self.insertTopLevelItem(number, item)
        return item

    def _show_selection(self) -> None:
        shown = {item.data(0, _FIGURE_ID) for item in self.selectedItems()}
        wanted = self._items.keys() & set(self._session.selection)
        if shown == wanted:
            return
        if len(wanted) == 1:
            # The first use of the model has PySide build its classes, which would hold up a drag.
            item = self._items[wanted.pop()]
            with QSignalBlocker(self):
                self.clearSelection()
                item.setSelected(True)
            if not self.underMouse():
                self.scrollToItem(item)
            return
        # All at once: row by row, Qt takes the square of the time.
        selection, index = QItemSelection(), self.model().index
        for chosen, run in groupby(enumerate(self._rows), lambda row: row[1] in wanted):
            if chosen:
                numbers = [number for number, _ in run]
                selection.select(index(numbers[0], 0), index(numbers[-1], self.columnCount() - 1))
        with QSignalBlocker(self):
            self.selectionModel().select(
                selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
            )
        if wanted and not self.underMouse():
            self.scrollTo(selection.indexes()[0])


def _fill(item: QTreeWidgetItem, row: _Row, ratio: float) -> None:
    item.setIcon(0, swatch(row.colour, 0.6))
    marks = row.marks[: _MOST_MARKS - 2 * bool(row.standing)]
    picture = marks_in_a_row(marks, _ROW_HEIGHT, ratio) if marks else None
    item.setData(1, Qt.ItemDataRole.DecorationRole, picture)
    spelt_out = "\n".join(mark.text for mark in row.marks)
    item.setData(1, Qt.ItemDataRole.AccessibleDescriptionRole, spelt_out)
    item.setToolTip(1, spelt_out and tooltip(spelt_out))
    pm = "" if row.pm is None else tr("{pm} PM", pm=row.pm)
    for column, text in enumerate((row.name, row.standing, pm)):
        item.setText(column, text)
