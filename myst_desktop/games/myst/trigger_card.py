"""What the triggers have just done, over the mat until the GM has read it."""

from itertools import groupby

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from engine.myst.triggers.effects import TOLD
from engine.play import Message
from myst_desktop.canvas.view import MatView
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import shown, tr
from myst_desktop.widgets.basic import clear_layout, icon_button, label, row, scrolling, stretched

_WIDTH, _MARGIN, _PADDING = 400, 26, 12
_MOST_LINES = 30


class TriggerCard(QFrame):
    """It reads the journal, so undo takes a line back and redo brings it again."""

    def __init__(self, session: Session, over: MatView) -> None:
        super().__init__(over)
        self._session, self._over = session, over
        self._read = len(session.game.journal)
        """How many lines of the journal the GM has put away."""
        self._lines: list[Message] = []
        self.setProperty("role", "card")
        self.setAccessibleName(tr("Triggers"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        body = QWidget()
        self._rows = QVBoxLayout(body)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(_PADDING, 6, _PADDING, _PADDING)
        layout.addWidget(area := scrolling(body))
        for part in (area.viewport(), body):
            part.setAutoFillBackground(False)
        over.installEventFilter(self)
        session.changed.connect(self._follow)
        self.hide()
        self._follow()

    def _follow(self) -> None:
        entries = self._session.game.entries
        self._read = min(self._read, len(entries))
        if not self._session.state.playing:
            self._read = len(entries)
        lines = [each.message for each in entries[self._read :] if each.message.key == TOLD]
        if lines != self._lines:
            self._lines = lines
            self._fill()

    def _put_away(self) -> None:
        self._read = len(self._session.game.entries)
        self._over.setFocus()
        self._follow()

    def _fill(self) -> None:
        clear_layout(self._rows)
        close: QWidget | None = icon_button("x", tr("Put the note away"), self._put_away)
        told = groupby(self._lines[-_MOST_LINES:], lambda line: line.values["rule"])
        # The latest comes first, since the GM may have left earlier ones lying.
        for rule, lines in reversed([(rule, list(lines)) for rule, lines in told]):
            title = stretched(label(shown(rule, ""), "title" if close else "heading", wrap=True))
            role = "" if close else "quiet"
            texts = [label(shown(line.values["what"], ""), role, wrap=True) for line in lines]
            for part in (row(title, close) if close else title, *texts):
                self._rows.addWidget(part)
                part.show()
            close = None
        self.setVisible(bool(self._lines))
        self._place()

    def _place(self) -> None:
        """Where it hides the fewest figures."""
        width = min(_WIDTH, self._over.width() - 2 * _MARGIN)
        wanted = self._rows.totalHeightForWidth(width - 2 * _PADDING - 2) + _PADDING + 10
        height = min(wanted, self._over.height() // 2)
        left, spare = (self._over.width() - width) // 2, self._over.width() - width - _MARGIN
        tops = (_MARGIN, self._over.height() - height - _MARGIN)
        places = [QRect(x, top, width, height) for x in (left, spare, _MARGIN) for top in tops]
        figures = [self._over.to_screen(f.at).toPoint() for f in self._session.mat.fighters()]
        self.setGeometry(min(places, key=lambda place: sum(map(place.contains, figures))))
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._lines:
            self._place()
        return False
