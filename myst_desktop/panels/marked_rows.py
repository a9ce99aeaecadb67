"""Rows of a list that end in the marks of a figure's base."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from myst_desktop.painting.marks import mark_icon

MARKS = Qt.ItemDataRole.UserRole + 1
_SIDE, _SHARPNESS = 18, 2


class MarkedRows(QStyledItemDelegate):
    """Each row's text gives way only to its own `MARKS`."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if not (marks := index.data(MARKS)):
            return
        side = _SIDE * _SHARPNESS
        strip = QPixmap(side * len(marks), side)
        strip.fill(Qt.GlobalColor.transparent)
        with QPainter(strip) as painter:
            for number, mark in enumerate(marks):
                mark_icon(mark).paint(painter, QRect(number * side, 0, side, side))
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.icon, option.decorationSize = QIcon(strip), QSize(_SIDE * len(marks), _SIDE)
        option.decorationPosition = QStyleOptionViewItem.Position.Right
