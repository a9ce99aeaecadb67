"""The list of the manual's pages, in which the open page shows its sections."""

from PySide6.QtCore import QSignalBlocker, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from myst_desktop.features.manual.pages import Page, anchor_of
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.theme import theme

_ADDRESS = Qt.ItemDataRole.UserRole


class Contents(QTreeWidget):
    chosen = Signal(QUrl)

    def __init__(self, pages: list[Page]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pages"))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(14)
        self.setFixedWidth(280)
        self.setStyleSheet(
            "QTreeView::item { padding: 3px 2px; } QTreeView::branch { image: none; border: none; }"
        )
        self._developers = QTreeWidgetItem([tr("For developers (in English)")])
        self._developers.setForeground(0, QColor(theme().quiet))
        self._rows = {page.path.name: self._add(page) for page in pages}
        if first := self._developers.child(0):
            self._developers.setData(0, _ADDRESS, first.data(0, _ADDRESS))
            self.addTopLevelItem(self._developers)
        self.currentItemChanged.connect(self._choose)
        self.itemClicked.connect(self._choose)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A press moves the rows, so the one that is then under the pointer was not meant."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The same."""

    def _choose(self, row: QTreeWidgetItem | None) -> None:
        if row is not None:
            self.chosen.emit(row.data(0, _ADDRESS))

    def _add(self, page: Page) -> QTreeWidgetItem:
        top = _row(page, page.title, "")
        (self._developers if page.for_developers else self.invisibleRootItem()).addChild(top)
        parent = top
        for level, words in page.headings:
            if level == 2:
                parent = _row(page, words, anchor_of(words))
                top.addChild(parent)
            elif level == 3:
                parent.addChild(_row(page, words, anchor_of(words)))
        return top

    def mark(self, url: QUrl) -> None:
        """Opens the row of this page alone, and selects it or the section."""
        top = self._rows[url.fileName()]
        with QSignalBlocker(self):
            if not top.isExpanded():
                for row in self._rows.values():
                    row.setExpanded(False)
                self.expandRecursively(self.indexFromItem(top))
                self._developers.setExpanded(top.parent() is self._developers)
            current = self.currentItem()
            if current is None or current.data(0, _ADDRESS) != url:
                self.setCurrentItem(_section(top, url) or top)


def _row(page: Page, words: str, anchor: str) -> QTreeWidgetItem:
    url = QUrl.fromLocalFile(page.path)
    row = QTreeWidgetItem([words])
    if anchor:
        url.setFragment(anchor)
        row.setForeground(0, QColor(theme().quiet))
    row.setData(0, _ADDRESS, url)
    return row


def _section(row: QTreeWidgetItem, url: QUrl) -> QTreeWidgetItem | None:
    if row.data(0, _ADDRESS) == url:
        return row
    below = (_section(child, url) for child in map(row.child, range(row.childCount())) if child)
    return next(filter(None, below), None)
