"""The long drop-down of clauses: under headings, and narrowed by typing."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from myst_desktop.i18n.wording import tr
from myst_desktop.panels.sentences.mat_preview import MatPreview
from myst_desktop.panels.sentences.search import matching
from myst_desktop.panels.sentences.vocabulary import Offer
from myst_desktop.widgets.basic import icon
from myst_desktop.widgets.theme import theme

_NUMBER = Qt.ItemDataRole.UserRole
_ROW, _TALLEST, _WIDTHS = 24, 430, (280, 620)
_FEW = 8
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Picker(QFrame):
    def __init__(
        self,
        under: QWidget,
        offers: Sequence[Offer],
        take: Callable[[Any], object],
        current: str = "",
        preview: MatPreview | None = None,
        search: Callable[[Sequence[Offer], str], list[Offer]] = matching,
    ) -> None:
        super().__init__(under.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setProperty("role", "card")
        self._offers, self._take, self._current = offers, take, current
        self._matching, self._found = search, list(offers)
        self._search, self._list = QLineEdit(), QListWidget()
        self._search.setAccessibleName(tr("Type to search"))
        self._search.setPlaceholderText(tr("Type to search"))
        self._search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self._search.textChanged.connect(self._fill)
        self._search.returnPressed.connect(lambda: self._pick(self._list.currentItem()))
        self._search.installEventFilter(self)
        self._list.setFrameShape(QFrame.Shape.NoFrame)
        self._list.setFocusProxy(self._search)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setMouseTracking(True)
        self._list.itemEntered.connect(self._point_at)
        self._list.itemClicked.connect(self._pick)
        layout = QGridLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.addWidget(self._search, 0, 0)
        layout.addWidget(self._list, 1, 0)
        if preview is not None:
            layout.addWidget(preview, 0, 1, 2, 1)
            self._list.currentItemChanged.connect(lambda item: preview.ring(self._value_of(item)))
            preview.pointed.connect(self._go_to)
            preview.picked.connect(lambda: self._pick(self._list.currentItem()))
        self._fill("")
        self._place(under, preview.size() if preview else QSize(0, 0))
        self.show()
        self._list.scrollToItem(self._list.currentItem(), QListWidget.ScrollHint.PositionAtCenter)
        self._search.setFocus()

    def _fill(self, typed: str) -> None:
        found = self._matching(self._offers, typed)
        # A variation comes up only for words that its usual form lacks.
        usual = {type(offer.clause) for offer in found if offer.listed}
        found = [offer for offer in found if offer.listed or type(offer.clause) not in usual]
        headed = len(self._offers) > _FEW and len({offer.topic for offer in self._offers}) > 1
        best = min(found, key=lambda o: (o.text != self._current, not o.listed), default=None)
        self._list.clear()
        topics = list(dict.fromkeys(offer.topic for offer in self._offers))
        self._found = found = sorted(found, key=lambda offer: topics.index(offer.topic))
        for topic, group in groupby(enumerate(found), lambda each: each[1].topic):
            if headed and topic:
                self._heading(topic)
            for number, offer in group:
                item = self._row(f"   {offer.text}" if headed else offer.text)
                item.setData(_NUMBER, number)
                if offer is best:
                    self._list.setCurrentItem(item)
        if not found:
            self._heading(tr("Nothing here fits.") if typed else tr("The mat has none yet."))

    def _row(self, text: str) -> QListWidgetItem:
        item = QListWidgetItem(text, self._list)
        item.setSizeHint(QSize(0, _ROW))
        return item

    def _heading(self, text: str) -> None:
        item, font = self._row(text), self.font()
        font.setBold(True)
        item.setFont(font)
        item.setForeground(QColor(theme().good))
        item.setFlags(Qt.ItemFlag.NoItemFlags)

    def _place(self, under: QWidget, beside: QSize) -> None:
        texts = (self._list.item(number).text() for number in range(self._list.count()))
        width = max(map(self.fontMetrics().horizontalAdvance, texts)) + 50
        height = self._list.count() * _ROW + self._search.sizeHint().height() + 24
        width = min(max(width, _WIDTHS[0]), _WIDTHS[1]) + beside.width()
        self.resize(width, max(min(height, _TALLEST), beside.height() + 14))
        at, room = (
            under.mapToGlobal(QPoint(0, under.height() + 2)),
            under.screen().availableGeometry(),
        )
        x = max(room.left(), min(at.x(), room.right() - self.width()))
        self.move(x, max(room.top(), min(at.y(), room.bottom() - self.height())))

    def _value_of(self, item: QListWidgetItem | None) -> Any:
        number = item.data(_NUMBER) if item else None
        return None if number is None else self._found[number].clause

    def _go_to(self, value: object) -> None:
        self._search.clear()
        for item in map(self._list.item, range(self._list.count())):
            if self._value_of(item) == value:
                self._list.setCurrentItem(item)

    def _point_at(self, item: QListWidgetItem) -> None:
        if item.data(_NUMBER) is not None:
            self._list.setCurrentItem(item)

    def _pick(self, item: QListWidgetItem | None) -> None:
        if item is not None and (number := item.data(_NUMBER)) is not None:
            self.close()
            self._take(self._found[number].clause)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            QApplication.sendEvent(self._list, event)
            return True
        return False
