"""Widgets laid out like words in a paragraph."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

GLUED = "glued"
"""A widget with this property follows the last with no space, as a comma does."""
_SPACE, _LEADING = 5, 4


class FlowLayout(QLayout):
    def __init__(self, parent: QWidget, line_height: int) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self._line_height = line_height
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max([self._line_height, *(box.bottom() + 1 for _, box in self._boxes(width))])

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(120, self._line_height)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in self._boxes(rect.width()):
            item.setGeometry(box.translated(rect.topLeft()))

    def _boxes(self, width: int) -> Iterator[tuple[QLayoutItem, QRect]]:
        x = y = 0
        tallest = self._line_height
        for item in self._items:
            hint, widget = item.sizeHint(), item.widget()
            size = QSize(min(hint.width(), width), max(hint.height(), self._line_height))
            if x and not (widget and widget.property(GLUED)):
                x += _SPACE
            if x and x + size.width() > width:
                x, y, tallest = 0, y + tallest + _LEADING, self._line_height
            yield item, QRect(QPoint(x, y), size)
            x, tallest = x + size.width(), max(tallest, size.height())
