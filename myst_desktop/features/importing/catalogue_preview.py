"""Bringing catalogue files into the library, and completing the models on the mat from it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QDialog, QTreeWidget, QVBoxLayout

from engine.files import FileProblem, read_bytes
from engine.files.catalogue import Book, ListedKind
from engine.files.importers.result import at_most
from engine.files.importers.rosters.catalogue_files import check_book_count, read_catalogue
from engine.files.importers.rosters.completion import Completion
from engine.files.importers.rosters.updating import Update
from engine.files.library import Library
from engine.play import Message
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import patiently
from myst_desktop.features.host import Host
from myst_desktop.features.importing.figure_table import text_table
from myst_desktop.features.importing.updates import change_list, figures_present, make_updates
from myst_desktop.features.library.library_file import edit_library
from myst_desktop.features.library.location import own_library
from myst_desktop.i18n.wording import cannot_use, noop, tr
from myst_desktop.widgets.basic import button, label, row, scrolling
from myst_desktop.widgets.dialogs import message_box, run_dialog

_COLUMNS: dict[ListedKind, str] = {
    "unit": noop("Units"),
    "weapon": noop("Weapons"),
    "kit": noop("Kit"),
    "ability": noop("Abilities"),
}


class CataloguePreview(QDialog):
    def __init__(self, host: Host, books: Sequence[Book], problems: Sequence[str] = ()) -> None:
        """With no books, it only offers what the library's catalogue can add to the models."""
        library = own_library()
        mend = partial(_mended, host.session, library.with_books(books))
        updates, doubts = patiently(tr("Working it out…"), mend)
        super().__init__(host.frame)
        self._updates = updates
        self.setWindowTitle(tr("Catalogue"))
        layout = QVBoxLayout(self)
        layout.addWidget(label(tr("Catalogue"), "title"))
        if books:
            about = tr(
                "It goes into your library, and gives rosters their weapons, bases and rules by "
                "name. Your own weapons and the abilities that you have taught stay as they are."
            )
            layout.addWidget(label(about, "quiet", wrap=True))
            layout.addWidget(_table(books, library), 2)
        if problems:
            layout.addWidget(scrolling(label("\n".join(problems), "warning", wrap=True)), 1)
        count = len(updates)
        self._mend = QCheckBox(tr("Complete {n} {n:model|models} on the mat", n=count))
        self._mend.setChecked(True)
        if updates:
            listed = change_list(updates, host.session, doubts)
            if books:
                layout.addWidget(self._mend)
            layout.addWidget(scrolling(listed), 3)
            self._mend.toggled.connect(listed.setEnabled)
        accept = button(tr("Import") if books else tr("Complete"), self.accept, primary=True)
        accept.setDefault(True)
        layout.addWidget(row(None, button(tr("Cancel"), self.reject), accept))
        size = QSize(820, 620) if updates else QSize(720, 400)
        self.resize(size.boundedTo(self.screen().availableSize()))
        accept.setFocus()

    def updates(self) -> list[Update]:
        return self._updates if self._mend.isChecked() else []


def _table(books: Sequence[Book], library: Library) -> QTreeWidget:
    known = {book.name.casefold(): book for book in library.books()}
    rows = []
    for book in books:
        old, status = known.get(book.name.casefold()), tr("New")
        if old is not None:
            status = tr("Revision {new} replaces {old}", new=book.revision, old=old.revision)
        counts = (len({entry.name for entry in book.listing(kind)}) for kind in _COLUMNS)
        said = tr("In the library already") if old == book else status
        rows.append([book.name, *(tr("{n}", n=count) for count in counts), said])
    headings = [tr("Name"), *map(tr, _COLUMNS.values()), ""]
    return text_table(tr("The catalogue's files"), headings, rows)


def _mended(session: Session, library: Library) -> tuple[list[Update], tuple[Message, ...]]:
    completion = Completion(library.books(), library.abilities())
    present = figures_present(session)
    made = (
        Update(
            scene, model, completion.mended(model, (p.figure for p in present if p.side == side))
        )
        for scene, model, side in present
    )
    return [each for each in made if each.old != each.new], at_most(completion.remarks)


def import_catalogues(host: Host, paths: Sequence[Path]) -> None:
    """A file that cannot be used is named, and the rest are. Raises FileProblem or Cancelled."""
    check_book_count(len(paths))
    books, problems = patiently(tr("Opening…"), partial(_read_all, paths))
    if not books:
        message_box(host.frame, "\n".join(problems)).exec()
        return
    preview = CataloguePreview(host, books, problems)
    if run_dialog(preview) and edit_library(host.frame, lambda old: old.with_books(books)):
        count = len(books)
        host.session.notify(tr("{n} catalogue {n:file is|files are} in the library.", n=count))
        if updates := preview.updates():
            make_updates(host.session, updates)


def _read_all(paths: Sequence[Path]) -> tuple[list[Book], list[str]]:
    """Of two files of one book, the later revision is taken."""
    books, problems = [], []
    for path in paths:
        try:
            books += read_catalogue(read_bytes(path))
        except FileProblem as problem:
            problems.append(cannot_use(path, problem.message))
        check_book_count(len(books))
    latest = {book.name.casefold(): book for book in sorted(books, key=lambda b: b.revision)}
    return [latest[name] for name in sorted(latest)], problems


def complete_models(host: Host) -> None:
    """From the catalogue that the library has. Raises Cancelled."""
    preview = CataloguePreview(host, ())
    if not preview.updates():
        preview.deleteLater()
        host.session.notify(tr("The catalogue has nothing to add to these models."))
    elif run_dialog(preview):
        make_updates(host.session, preview.updates())
