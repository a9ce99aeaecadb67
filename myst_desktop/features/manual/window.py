"""The manual, in a window of its own that can stay open beside the mat."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QTextBrowser, QWidget

from myst_desktop.features.host import Host
from myst_desktop.features.manual.contents import Contents
from myst_desktop.features.manual.page_layout import fit_pictures, lay_out
from myst_desktop.features.manual.pages import Page, manual_folder, read_pages
from myst_desktop.i18n.wording import language_in_use, tr
from myst_desktop.widgets.basic import icon_button, label, named, row

_BESIDE_A_PICTURE = 72
"""The page's margins and its scroll bar, in pixels."""


def show_manual(host: Host) -> None:
    manual = host.frame.findChild(Manual) or _new_manual(host)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def _new_manual(host: Host) -> "Manual":
    manual = Manual(host.frame, manual_folder())

    def renew() -> None:
        """In the new language or theme, at the same page."""
        renewed = _new_manual(host)
        renewed.setGeometry(manual.geometry())
        renewed.show()
        renewed.follow(QUrl(manual.browser.source().fileName()))
        manual.close()

    host.rebuilt.connect(renew)
    manual.finished.connect(lambda: host.rebuilt.disconnect(renew))
    return manual


class Manual(QDialog):
    def __init__(self, parent: QWidget | None, folder: Path) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Manual"))
        self.pages = read_pages(folder, language_in_use())
        self.contents = Contents(self.pages)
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
        self.page: Page | None = None
        self.browser.sourceChanged.connect(self._on_page)
        self.browser.anchorClicked.connect(self.follow)
        self.contents.chosen.connect(self.browser.setSource)
        self._search.textEdited.connect(lambda: self._find(onward=False))
        self._search.returnPressed.connect(lambda: self._find(onward=True))
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._search.setFocus)
        self.resize(QSize(1080, 700).boundedTo(self.screen().availableSize()))
        if self.pages:
            self.turn_to(self.pages[0])

    def turn_to(self, page: Page, anchor: str = "") -> None:
        url = QUrl.fromLocalFile(page.path)
        if anchor:
            url.setFragment(anchor)
        self.browser.setSource(url)

    def _page_at(self, url: QUrl) -> Page | None:
        """By name, so that a link from a developers' page leads to the reader's language."""
        return next((page for page in self.pages if page.path.name == url.fileName()), None)

    def follow(self, link: QUrl) -> None:
        url = self.browser.source().resolved(link)
        if url.scheme() in ("http", "https"):
            QDesktopServices.openUrl(url)
        elif page := self._page_at(url):
            self.turn_to(page, url.fragment())
        else:
            self._note.setText(tr("{file} comes with the source code.", file=url.fileName()))

    def _on_page(self, url: QUrl) -> None:
        page = self._page_at(url)
        if page is None:
            return
        self._note.clear()
        self.contents.mark(url)
        self.page = page
        # Even on the same page: the browser reads again any document that has been changed.
        lay_out(self.browser.document())
        self._fit_pictures()
        if url.hasFragment():
            self.browser.scrollToAnchor(url.fragment())

    def _fit_pictures(self) -> None:
        if self.page is not None:
            widest = max(100, self.browser.width() - _BESIDE_A_PICTURE)
            folder, ratio = self.page.path.parent, self.devicePixelRatioF()
            fit_pictures(self.browser.document(), folder, widest, ratio)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def _find(self, *, onward: bool) -> None:
        """The next match: on this page, or else on the pages after it, and round again.

        The developers' pages are searched only from one of them.
        """
        text, cursor = self._search.text(), self.browser.textCursor()
        start = cursor.selectionEnd() if onward else cursor.selectionStart()
        self._select(start, 0)
        self._note.clear()
        if not text or self.page is None:
            return
        pages = [page for page in self.pages if page.for_developers == self.page.for_developers]
        here = pages.index(self.page)
        for step, page in enumerate(pages[here:] + pages[: here + 1]):
            at = page.find(text, 0 if step else start)
            if at is not None:
                if page is not self.page:
                    self.turn_to(page)
                self._select(at, len(text))
                return
        self._note.setText(tr("The manual does not mention that."))

    def _select(self, start: int, length: int) -> None:
        cursor = self.browser.textCursor()
        cursor.setPosition(start)
        cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
        self.browser.setTextCursor(cursor)
