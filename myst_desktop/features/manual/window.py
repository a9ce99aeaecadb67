"""The manual, in a window of its own that can stay open beside the mat."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QTextBrowser,
    QWidget,
)

from myst_desktop.features.manual.pages import fit_pictures, lay_out, manual_folder, read_pages
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import icon_button, label, named, row

_BESIDE_A_PICTURE = 72
"""The page's margins and its scroll bar, in pixels."""


def show_manual(parent: QWidget) -> "Manual":
    manual = parent.findChild(Manual) or Manual(parent, manual_folder())
    manual.show()
    manual.raise_()
    manual.activateWindow()
    return manual


class Manual(QDialog):
    def __init__(self, parent: QWidget | None, folder: Path) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Manual"))
        self.pages = read_pages(folder)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Pages"))
        self.contents.setWordWrap(True)
        self.contents.setSpacing(3)
        self.contents.addItems([page.title for page in self.pages])
        self.contents.setFixedWidth(240)
        self.browser = QTextBrowser(openLinks=False)
        self.browser.setAccessibleName(tr("Manual"))
        reading = self.browser.font()
        reading.setPixelSize(14)
        self.browser.setFont(reading)
        self._search = named(QLineEdit(placeholderText=tr("Search")), tr("Search the manual"))
        self._note = label(role="quiet")
        back = icon_button("arrow-left", tr("Back"), self.browser.backward)
        forward = icon_button("arrow-right", tr("Forward"), self.browser.forward)
        layout = QGridLayout(self)
        layout.addWidget(self._search, 0, 0)
        layout.addWidget(row(back, forward, self._note, None), 0, 1)
        layout.addWidget(self.contents, 1, 0)
        layout.addWidget(self.browser, 1, 1)
        layout.setColumnStretch(1, 1)
        for step, available in (
            (back, self.browser.backwardAvailable),
            (forward, self.browser.forwardAvailable),
        ):
            step.setEnabled(False)
            available.connect(step.setEnabled)
        self._laid_out: Path | None = None
        self.browser.sourceChanged.connect(self._on_page)
        self.browser.anchorClicked.connect(self._follow)
        self.contents.currentRowChanged.connect(self._turn_to)
        self._search.textEdited.connect(lambda: self._find(onward=False))
        self._search.returnPressed.connect(lambda: self._find(onward=True))
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._search.setFocus)
        self.resize(QSize(1040, 700).boundedTo(self.screen().availableSize()))
        self.contents.setCurrentRow(0)

    def _turn_to(self, number: int) -> None:
        if number >= 0:
            self.browser.setSource(QUrl.fromLocalFile(self.pages[number].path))

    def _number_of(self, url: QUrl) -> int | None:
        path = Path(url.toLocalFile()).resolve()
        return next((n for n, page in enumerate(self.pages) if page.path == path), None)

    def _follow(self, link: QUrl) -> None:
        url = self.browser.source().resolved(link)
        if url.scheme() in ("http", "https"):
            QDesktopServices.openUrl(url)
        elif self._number_of(url) is not None:
            self.browser.setSource(url)
        else:
            self._note.setText(tr("{file} comes with the source code.", file=url.fileName()))

    def _on_page(self, url: QUrl) -> None:
        number = self._number_of(url)
        if number is None:
            return
        self._note.clear()
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(number)
        path = self.pages[number].path
        if path != self._laid_out:
            self._laid_out = path
            lay_out(self.browser.document())
            self._fit_pictures()
        if url.hasFragment():
            self.browser.scrollToAnchor(url.fragment())

    def _fit_pictures(self) -> None:
        if self._laid_out is not None:
            widest = max(100, self.browser.width() - _BESIDE_A_PICTURE)
            folder, ratio = self._laid_out.parent, self.devicePixelRatioF()
            fit_pictures(self.browser.document(), folder, widest, ratio)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def _find(self, *, onward: bool) -> None:
        """The next match: on this page, or else on the pages after it, and round again."""
        text, cursor = self._search.text(), self.browser.textCursor()
        cursor.setPosition(cursor.selectionEnd() if onward else cursor.selectionStart())
        self.browser.setTextCursor(cursor)
        self._note.clear()
        if not text or self.browser.find(text):
            return
        here = self.contents.currentRow()
        for step in range(1, len(self.pages) + 1):
            number = (here + step) % len(self.pages)
            if text.casefold() in " ".join(self.pages[number].text.casefold().split()):
                self.contents.setCurrentRow(number)
                self.browser.moveCursor(QTextCursor.MoveOperation.Start)
                if self.browser.find(text):
                    return
        self._note.setText(tr("The manual does not mention that."))
