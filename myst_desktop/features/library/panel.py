"""The library beside the mat: search it, and drag its entries out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QFileSystemWatcher, QMimeData, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMessageBox,
)

from engine.files import FileProblem, read_bytes
from engine.files.importers.rosters.editions import edition_clash, edition_name
from engine.files.importers.rosters.shelf import Shelf
from engine.files.importers.rosters.tally import total_cost
from engine.files.library import (
    LIBRARY_SUFFIX,
    Kept,
    Kind,
    Library,
    encode_library,
    open_library,
    save_library,
)
from engine.mat import Transform, transformed
from engine.play import State
from myst_desktop.canvas.extents import bounds_around
from myst_desktop.canvas.thumbnails import thumbnail
from myst_desktop.core.file_problems import problems_shown
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import Cancelled, IdleTask, aside
from myst_desktop.features.game_part import game_part
from myst_desktop.features.host import Host
from myst_desktop.features.importing.catalogue_preview import complete_models
from myst_desktop.features.library import LIBRARY_TYPE, keep_and_place
from myst_desktop.features.library.library_file import edit_library, take_in_library
from myst_desktop.features.library.location import library_path
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import cannot_use, cannot_write, noop, tr, word
from myst_desktop.widgets.basic import (
    button,
    combo,
    icon,
    icon_button,
    label,
    named,
    row,
    stretched,
)
from myst_desktop.widgets.dialogs import choose_file, message_box
from myst_desktop.widgets.user_text import tooltip

_KINDS: dict[Kind, str] = {
    "character": noop("Characters"),
    "warband": noop("Groups"),
    "weapon": noop("Weapons"),
    "ability": noop("Abilities"),
    "template": noop("Templates"),
    "terrain": noop("Terrain"),
    "catalogue": noop("Catalogue"),
}
_ONE_OF = {"character": noop("Character"), "template": noop("Template")}
_PLAIN_ICONS = {"ability": "zap", "catalogue": "book-open"}
_MOST_FROM_THE_CATALOGUE = 30
_ICON = QSize(40, 40)


class _Entries(QListWidget):
    """A dragged entry travels as a library of one, so it can land in another window too."""

    def __init__(self) -> None:
        super().__init__()
        self.library = Library()
        self.shown: list[Kept] = []
        self.setIconSize(_ICON)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.setAccessibleName(tr("Entries of the library"))

    def chosen(self) -> Kept | None:
        return self.shown[self.currentRow()] if 0 <= self.currentRow() < len(self.shown) else None

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction

    def mimeData(self, items: Sequence[QListWidgetItem]) -> QMimeData:
        one = Library().having([self.shown[self.row(items[0])]], self.library.pictures)
        data = QMimeData()
        data.setData(LIBRARY_TYPE, QByteArray(encode_library(one)))
        return data


class LibraryPanel(SidePage):
    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Library"))
        self._problem, self._shelf = "", Shelf(Library())
        self._own_rows = 0
        """The rows after these are the catalogue's."""
        self._icons: dict[tuple[str, str, str], QIcon] = {}
        self._search = named(QLineEdit(), tr("Search the library"))
        self._search.setPlaceholderText(tr("Search"))
        self._search.setClearButtonEnabled(True)
        ui = self.session.ui
        own = ((kind, ui.say(_KINDS[kind])) for kind in _KINDS if kind not in ui.foreign)
        kinds = [("", tr("Everything")), *own]
        self._kind = combo(tr("Kind of entry"), kinds)
        self.entries = _Entries()
        self._hint = label(role="quiet", wrap=True)
        self._place = button(tr("Put on the mat"), self._put, primary=True)
        self._remove = icon_button("trash-2", tr("Remove from the library"), self._remove_chosen)
        self._export = icon_button("file-output", tr("Export the library…"), self._export_all)
        take_in = icon_button("file-input", tr("Import a library…"), self._import)
        self._keep = button(tr("Keep selection…"), self._run_keep)
        self._keep_arms = button(tr("Keep its weapons"), self._run_keep_weapons)
        self.body.addWidget(row(stretched(self._search), self._kind))
        self.body.addWidget(self.entries, 1)
        self.body.addWidget(self._hint)
        self.body.addWidget(row(stretched(self._place), self._remove, take_in, self._export))
        self.body.addWidget(row(stretched(self._keep), stretched(self._keep_arms)))

        self._search.textChanged.connect(self._list)
        self._search.returnPressed.connect(self._put)
        self._kind.currentIndexChanged.connect(self._list)
        self.entries.itemDoubleClicked.connect(self._put)
        self.entries.currentRowChanged.connect(self._enable)
        self.session.selection_changed.connect(self._enable)
        self.session.changed.connect(self._enable)
        self._painter = IdleTask(self)
        # The folder is watched, because each save replaces the file.
        with suppress(OSError):
            library_path().parent.mkdir(parents=True, exist_ok=True)
        self._watcher = QFileSystemWatcher([str(library_path().parent)], self)
        self._watcher.directoryChanged.connect(self.reload)
        self._list()

    def enter(self) -> None:
        super().enter()
        self._search.setFocus()
        self._search.selectAll()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def reload(self) -> None:
        if not self.isVisible():
            return
        try:
            library, problem = open_library(library_path()), ""
        except FileProblem as failure:
            library, problem = Library(), cannot_use(library_path(), failure.message)
        if (library, problem) != (self.entries.library, self._problem):
            self.entries.library, self._problem, self._icons = library, problem, {}
            self._shelf = Shelf(library)
            self._list()

    def _list(self) -> None:
        entries, chosen = self.entries, self.entries.chosen()
        playing = [
            e for e in entries.library.entries if e.game in ("", self.session.state.rules.key)
        ]
        entries.clear()
        kind, search = self._kind.currentData(), self._search.text()
        wanted = (e for e in playing if e.kind == kind or not (kind or e.book))
        entries.shown = sorted(
            (entry for entry in wanted if entry.matches(search)),
            key=lambda entry: (list(_KINDS).index(entry.kind), entry.name.casefold()),
        )
        self._own_rows, has_books = len(entries.shown), any(entry.book for entry in playing)
        if has_books:
            listed = self._shelf.matching(search, "" if kind == "catalogue" else kind)
            entries.shown += islice(listed, _MOST_FROM_THE_CATALOGUE)
        for number, entry in enumerate(entries.shown):
            text = f"{entry.name}\n{self._described(entry)}"
            if number >= self._own_rows:
                text += f"  ·  {tr('Catalogue')}"
            if entry.edition and edition_clash(entry.edition, self.session.state.rules):
                text += f"  ·  {word(edition_name(entry.edition))}"
            plain = icon(_PLAIN_ICONS.get(entry.kind, "swords"))
            item = QListWidgetItem(self._icons.get(entry.key, plain), text, entries)
            item.setSizeHint(QSize(100, _ICON.height() + 6))
            item.setToolTip(tooltip(f"{text}\n{entry.rule.text if entry.rule else ''}".strip()))
        entries.setCurrentRow(entries.shown.index(chosen) if chosen in entries.shown else 0)
        self._painter.start(self._paint_icons())
        if self._problem:
            hint = tr(
                "{problem} It is left as it is, in {folder}.",
                problem=self._problem,
                folder=str(library_path().parent),
            )
        elif not playing:
            hint = tr("Select figures, terrain or a template on the mat, and keep them here.")
        elif has_books and not search.strip():
            hint = tr("Search the library to find a catalogue's units, weapons and abilities.")
        elif len(entries.shown) - self._own_rows == _MOST_FROM_THE_CATALOGUE:
            hint = tr("Type more to narrow the catalogue's entries down.")
        elif not entries.shown:
            hint = tr("Nothing in the library matches.")
        else:
            hint = self.session.ui.say(noop("Drag an entry to the mat, or a weapon to a figure."))
        self._hint.setText(hint)
        self._enable()

    def _described(self, entry: Kept) -> str:
        if entry.book is not None:
            count, revision = len(entry.book.entries), entry.book.revision
            return tr("Revision {revision}, {n} {n:entry|entries}", revision=revision, n=count)
        if entry.rule is not None:
            applied = bool(entry.rule.sentences)
            return tr("Ability, applied by the app") if applied else tr("Ability, left to the GM")
        if entry.sheet is not None:
            return game_part(self.session.state.rules.key).describe_weapons(entry.sheet)
        if entry.mat is not None and entry.kind == "warband":
            size, cost = len(entry.mat.figures), total_cost(entry.mat.figures)
            counted = self.session.ui.say(noop("Group of {count}"), count=size)
            return counted + (f"  ·  {word(cost)}" if cost else "")
        return self.session.ui.say(_ONE_OF.get(entry.kind, noop("Terrain")))

    def _paint_icons(self) -> Iterator[float]:
        for number, entry in enumerate(self.entries.shown):
            if entry.key not in self._icons and entry.mat and (things := list(entry.mat.things())):
                left, top, right, bottom = bounds_around(entry.mat, things)
                side = min(max(right - left, bottom - top) + 0.6, entry.mat.height)
                how = Transform.between(((left + right) / 2, (top + bottom) / 2), (side / 2,) * 2)
                mat = replace(entry.mat, grid_kind="none")
                mat = mat.put(*(transformed(thing, how) for thing in things))
                state = State(mat=mat, rules=type(self.session.state.rules)())
                pictures, ratio = Pictures(self.entries.library.pictures), self.devicePixelRatioF()
                yield from aside(partial(pictures.decode, mat))
                image = thumbnail(state, pictures, _ICON, ratio, (0, 0, side, side))
                self._icons[entry.key] = QIcon(QPixmap.fromImage(image))
                self.entries.item(number).setIcon(self._icons[entry.key])
                yield 0

    def _enable(self) -> None:
        entry = self.entries.chosen()
        given = entry is not None and entry.mat is None
        text = tr("Give to the selection") if given else tr("Put on the mat")
        self._place.setText(tr("Complete the models…") if entry and entry.book else text)
        self._place.setEnabled(entry is not None)
        self._remove.setEnabled(0 <= self.entries.currentRow() < self._own_rows)
        self._export.setEnabled(bool(self.entries.library.entries))
        self._keep.setEnabled(bool(self.session.selection))
        self._keep_arms.setEnabled(bool(keep_and_place.selected_weapons(self.session)))

    def _put(self) -> None:
        if (entry := self.entries.chosen()) is not None and entry.book is not None:
            with suppress(Cancelled):
                complete_models(self.host)
        elif entry is not None:
            keep_and_place.put_on_mat(self.workspace, self.entries.library, entry, None)

    def _run_keep(self) -> None:
        keep_and_place.keep_selection(self.host.frame, self.session)
        self.reload()

    def _run_keep_weapons(self) -> None:
        keep_and_place.keep_weapons(self.host.frame, self.session)
        self.reload()

    def _remove_chosen(self) -> None:
        if (entry := self.entries.chosen()) is None:
            return
        question = tr("Remove {name} from the library? Undo cannot bring it back.", name=entry.name)
        box, choices = message_box(self.host.frame, question), QMessageBox.StandardButton
        box.setStandardButtons(choices.Yes | choices.No)
        if box.exec() == choices.Yes:
            edit_library(self.host.frame, lambda library: library.without(entry))
            self.reload()

    def _export_all(self) -> None:
        title = tr("Export the library")
        if path := self.host.documents.choose_target(title, tr("Libraries"), LIBRARY_SUFFIX):
            with problems_shown(self.host.frame, cannot_write, path):
                save_library(path, self.entries.library)
                self.session.notify(tr("The library was exported to {file}.", file=path.name))

    def _import(self) -> None:
        frame, kind = self.host.frame, f"{tr('Libraries')} (*{LIBRARY_SUFFIX})"
        if path := choose_file(frame, tr("Import a library"), "", kind):
            with problems_shown(frame, cannot_use, path):
                take_in_library(frame, read_bytes(path), self.session)
            self.reload()
