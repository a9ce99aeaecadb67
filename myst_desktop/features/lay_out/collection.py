"""The terrain in the library: what each piece counts as, and how many the GM owns."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from engine.files import FileProblem
from engine.files.library import MOST_OWNED, Kept, Library, open_library
from engine.mat.building.stock import Owned, Role
from myst_desktop.features.library.library_file import edit_library
from myst_desktop.features.library.location import library_path
from myst_desktop.i18n.wording import cannot_use, noop, shortened, tr
from myst_desktop.widgets.basic import clear_layout, combo, label, spin

_ROLE_NAMES: dict[Role, str] = {
    "trench": noop("Trench"),
    "building": noop("Building"),
    "corner": noop("Corner ruin"),
    "hill": noop("Hill"),
    "dangerous": noop("Dangerous"),
    "difficult": noop("Difficult"),
    "landmark": noop("Landmark"),
}


class CollectionList(QWidget):
    """Each change goes straight into the library."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Kept] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(0, 1)

    def owned(self) -> tuple[Owned, ...]:
        return tuple(filter(None, (entry.as_owned() for entry in self._entries)))

    def reload(self) -> None:
        note = tr("The library has no terrain yet. Select a piece, and keep it there.")
        try:
            library = open_library(library_path())
        except FileProblem as problem:
            library, note = Library(), cannot_use(library_path(), problem.message)
        terrain = (entry for entry in library.entries if entry.as_owned())
        self._entries = sorted(terrain, key=lambda entry: entry.name.casefold())
        clear_layout(self._grid)
        if not self._entries:
            self._grid.addWidget(label(note, "quiet", wrap=True), 0, 0)
        for number, owned in enumerate(self.owned()):
            self._add_row(number, owned)

    def _add_row(self, number: int, owned: Owned) -> None:
        name = label(shortened(owned.name, 30), wrap=True)
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        roles = [(role, tr(text)) for role, text in _ROLE_NAMES.items()]
        role = combo(tr("What {name} counts as", name=owned.name), roles, owned.role)
        role.currentIndexChanged.connect(lambda: self._set(number, "role", role.currentData()))
        count = spin(tr("How many of {name} you own", name=owned.name), 0, MOST_OWNED, owned.count)
        count.setPrefix("× ")
        count.setKeyboardTracking(False)
        count.valueChanged.connect(partial(self._set, number, "owned"))
        for column, part in enumerate((name, role, count)):
            self._grid.addWidget(part, number, column)

    def _set(self, number: int, field: str, value: Any) -> None:
        entry = self._entries[number] = replace(self._entries[number], **{field: value})

        def change(library: Library) -> Library:
            same = (each for each in library.entries if each.key == entry.key)
            return library.having(replace(each, **{field: value}) for each in same)

        edit_library(self, change)
        self.changed.emit()
