"""The log: what happened, and why."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QTextEdit

from engine.play import Entry
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.text import font
from myst_desktop.widgets.theme import theme

_MOST_SHOWN = 2000


def entry_text(entry: Entry) -> str:
    text = word(entry.message)
    return tr("GM's ruling: {what}", what=text) if entry.kind == "overruled" else text


class LogView(QTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self._shown: list[tuple[Entry, int]] = []
        """Each entry, and where its text starts."""
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setFrameShape(QTextEdit.Shape.NoFrame)
        self.setAccessibleName(tr("Log"))
        self.setPlaceholderText(tr("Moves and rolls are written here, with their reasons."))
        self.setMinimumHeight(60)
        self.setFont(font(12, bold=False))
        self.verticalScrollBar().rangeChanged.connect(self._show_newest)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        if not (entries or self._shown):
            return
        # PySide is slow to build these, and most scenarios open with an empty log.
        from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor

        kept = min(len(entries), len(self._shown))
        kept = next((n for n in range(kept) if entries[n] != self._shown[n][0]), kept)
        cursor = QTextCursor(self.document())
        if kept < len(self._shown):
            cursor.setPosition(self._shown[kept][1])
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
            del self._shown[kept:]
        cursor.movePosition(QTextCursor.MoveOperation.End)
        spacing = QTextBlockFormat()
        spacing.setBottomMargin(2)
        for entry in entries[kept:]:
            start = cursor.position()
            if self._shown:
                cursor.insertBlock()
            cursor.setBlockFormat(spacing)
            style, stands_out = QTextCharFormat(), entry.kind in ("warning", "overruled")
            style.setForeground(QColor(theme().warning if stands_out else theme().text))
            if entry.kind == "heading":
                style.setFontWeight(QFont.Weight.DemiBold)
            cursor.insertText(entry_text(entry), style)
            self._shown.append((entry, start))

    def _show_newest(self, lowest: int, highest: int) -> None:
        self.verticalScrollBar().setValue(highest)


class LogPanel(LogView):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._first = max(0, len(session.game.entries) - _MOST_SHOWN)
        session.changed.connect(self._sync)
        self._sync()

    def _sync(self) -> None:
        self.show_entries(self._session.game.entries[self._first :])
