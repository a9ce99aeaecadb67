"""The command palette: type a few letters of anything that the app can do."""

import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from myst_desktop.core.actions import MENU_TITLES, ActionTable
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import named
from myst_desktop.widgets.dialogs import run_dialog


def folded(text: str) -> str:
    """For searching: no capitals and no accents."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )


def two_columns(name: str) -> QTreeWidget:
    """A list of things to do, with their keys."""
    table = QTreeWidget()
    table.setAccessibleName(name)
    table.setColumnCount(2)
    table.setHeaderHidden(True)
    table.setRootIsDecorated(False)
    table.header().setStretchLastSection(False)
    table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
    return table


class Palette(QDialog):
    def __init__(self, parent: QWidget, actions: ActionTable) -> None:
        super().__init__(parent)
        self.chosen: QAction | None = None
        self._actions = actions
        self._listed: list[QAction] = []
        self.setWindowTitle(tr("Find a command"))
        self.resize(520, 400)
        self._search = named(QLineEdit(), tr("Find a command"))
        self._search.setPlaceholderText(tr("Type a few letters, then Enter"))
        self._search.textChanged.connect(self._filter)
        self._search.returnPressed.connect(self._choose)
        self._table = two_columns(tr("Commands"))
        self._table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._table.itemClicked.connect(self._choose)
        layout = QVBoxLayout(self)
        layout.addWidget(self._search)
        layout.addWidget(self._table)
        self._filter()

    def _filter(self) -> None:
        typed = folded(self._search.text()).strip()
        found, barred = [], []
        for action, built in self._actions:
            text = folded(f"{action.full_text()} {tr(MENU_TITLES[action.menu]).replace('&', '')}")
            if not all(part in text for part in typed.split()):
                continue
            if built.isEnabled():
                found.append((not folded(action.text).startswith(typed), action, built))
            else:
                barred.append(action)
        found.sort(key=lambda each: each[0])
        self._listed = [built for _, _, built in found]
        self._table.clear()
        for _, action, _ in found:
            self._table.addTopLevelItem(QTreeWidgetItem([action.full_text(), action.keys_text()]))
        self._table.setCurrentIndex(self._table.model().index(0, 0))
        # An empty list would say that there is no such command.
        for action in () if found else barred:
            item = QTreeWidgetItem([action.full_text(), tr("not available now")])
            item.setDisabled(True)
            self._table.addTopLevelItem(item)

    def _choose(self) -> None:
        if self._listed:
            self.chosen = self._listed[max(0, self._table.currentIndex().row())]
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if step and self._listed:
            below = (self._table.currentIndex().row() + step) % len(self._listed)
            self._table.setCurrentIndex(self._table.model().index(below, 0))
        else:
            super().keyPressEvent(event)


def run_palette(parent: QWidget, actions: ActionTable) -> None:
    palette = Palette(parent, actions)
    if run_dialog(palette) and palette.chosen is not None:
        palette.chosen.trigger()
