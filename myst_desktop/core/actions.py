"""One table of actions feeds the menus, the keys, the command palette and the cheat sheet."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from myst_desktop.i18n.wording import noop
from myst_desktop.widgets.basic import icon, no_mnemonic
from myst_desktop.widgets.user_text import tooltip

Menu = Literal["file", "edit", "view", "tools", "mat", "prepare", "game", "table", "help"]
MENU_TITLES: dict[Menu, str] = {
    "file": noop("&File"),
    "edit": noop("&Edit"),
    "view": noop("&View"),
    "tools": noop("&Tools"),
    "mat": noop("&Mat"),
    "prepare": noop("&Prepare"),
    "game": noop("&Game"),
    "table": noop("T&able"),
    "help": noop("&Help"),
}


class Action(Struct, frozen=True):
    key: str
    text: str
    """Translated."""
    run: Callable[[], object]
    shortcuts: tuple[str, ...] = ()
    menu: Menu = "game"
    submenu: str = ""
    """It is part of the action's name, as in "Theme: Dark"."""
    under: str = ""
    """A submenu that keeps the menu bar's menu short. Other lists show the action without it."""
    icon: str = ""
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None
    starts_group: bool = False
    """A line goes above it in its menu."""
    on_selection: bool = False
    """It is also in the menu of a right click on something, while it is enabled."""
    gesture: str = ""
    """The quicker way with the pointer, translated. Menus name it beside the keys."""

    def keys_text(self) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return ", ".join(_sequence(keys).toString(native) for keys in self.shortcuts)

    def full_text(self) -> str:
        return f"{self.submenu}: {self.text}" if self.submenu else self.text


@cache
def _sequence(keys: str) -> QKeySequence:
    """Qt is slow to read one, and each scene has its own table."""
    return QKeySequence(keys)


class ActionTable(QObject):
    """The Qt actions made from a list of `Action`s."""

    def __init__(self, actions: Iterable[Action], parent: QObject) -> None:
        super().__init__(parent)
        self._rows = {action.key: (action, self._built(action)) for action in actions}
        self.refresh()

    def __getitem__(self, key: str) -> QAction:
        return self._rows[key][1]

    def __contains__(self, key: str) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[tuple[Action, QAction]]:
        return iter(self._rows.values())

    def refresh(self) -> None:
        for action, built in self:
            if action.enabled is not None:
                built.setEnabled(action.enabled())
            if action.checked is not None:
                built.setChecked(action.checked())

    def _built(self, action: Action) -> QAction:
        built = QAction(no_mnemonic(action.text), self)
        if action.gesture:
            built.setText(f"{built.text()}\t{action.gesture}, {action.keys_text()}")
        if action.shortcuts:
            built.setShortcuts([_sequence(keys) for keys in action.shortcuts])
        if action.checked is not None:
            built.setCheckable(True)
        if action.icon:
            # Only buttons show one, and those all have icons.
            keys = f"  ({action.keys_text()})" if action.shortcuts else ""
            built.setToolTip(tooltip(action.text + keys))
            built.setIcon(icon(action.icon))
        built.triggered.connect(lambda: self._run(action))
        return built

    def _run(self, action: Action) -> None:
        action.run()
        self.refresh()


def fill_menu(menu: QMenu, rows: Iterable[tuple[Action, QAction]], *, short: bool = False) -> None:
    """A `short` menu has each action `under` its heading."""
    menus: dict[tuple[str, ...], QMenu] = {(): menu}
    for action, built in rows:
        path = tuple(filter(None, (action.under if short else "", action.submenu)))
        if action.starts_group and not action.submenu:
            menus.get(path, menu).addSeparator()
        for depth, title in enumerate(path):
            if path[: depth + 1] not in menus:
                menus[path[: depth + 1]] = menus[path[:depth]].addMenu(no_mnemonic(title))
        menus[path].addAction(built)
