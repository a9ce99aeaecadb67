"""Everything that the shell can do, as rows for the table of actions."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

import resources
from engine.mat import TERRAIN_PRESETS, Stroke
from engine.mat.derived import derived
from engine.play import KeepAsTheStart, SetBackground, SetPlaying
from myst_desktop.canvas.legend import preset_name
from myst_desktop.core.actions import Action
from myst_desktop.core.picture_files import choose_picture
from myst_desktop.core.session import Session
from myst_desktop.features.importing.place_picture import use_picture
from myst_desktop.i18n.wording import isolated, language_in_use, shortened, tr
from myst_desktop.settings import recent_files
from myst_desktop.shell import paste_and_drop
from myst_desktop.shell.preferences import preference_actions, prompting_action
from myst_desktop.shell.storey_actions import storey_actions
from myst_desktop.tools import selection_edits
from myst_desktop.tools.key_pointer import KeyPointer
from myst_desktop.tools.mirror_edits import mirror_actions
from myst_desktop.tools.navigation import ZOOM_STEP
from myst_desktop.tools.tool_list import FIT_PICTURE, TOOL_GROUPS
from myst_desktop.widgets.dialogs import run_dialog

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow

_FEATURES = (
    "importing",
    "start_screen",
    "scenes",
    "library",
    "lay_out",
    "analysis",
    "playtest",
    "tilted_view",
    "copy_guide",
    "follow_mat",
    "quiet_mode",
    "opponent",
    "fog",
    "player_screen",
    "photo",
    "exporting",
    "manual",
    "tour",
)
"""In the order of their rows in the menus."""


def all_actions(window: "MainWindow") -> list[Action]:
    own = (_file, _edit, _view, _tools, _mat, _storeys, _prepare, _game)
    actions = [action for part in own for action in part(window)]
    for name in _FEATURES:
        actions += import_module(f"myst_desktop.features.{name}.menu").actions(window.host)
    actions += [prompting_action(), *_help(window)]
    leave = Action("quit", tr("Quit"), window.close, ("Ctrl+Q",), menu="file", starts_group=True)
    return [*actions, leave]


def _file(window: "MainWindow") -> Iterator[Action]:
    row, documents = partial(Action, menu="file"), window.documents
    yield row("new", tr("New scenario…"), documents.new, ("Ctrl+N",), icon="file-plus")
    yield row("open", tr("Open…"), documents.choose_and_open, ("Ctrl+O",), icon="folder-open")
    for path in recent_files():
        opener = partial(documents.open, path)
        yield row(
            f"recent:{path}",
            "  —  ".join(isolated(shortened(part, 50)) for part in (path.stem, path.parent.name)),
            opener,
            submenu=tr("Open recent"),
        )
    for path, title in resources.titled_examples(language_in_use()).items():
        opener = partial(documents.open, path)
        yield row(f"example:{path.stem}", title, opener, submenu=tr("Open an example"))
    yield row("save", tr("Save"), documents.save, ("Ctrl+S",), icon="save", starts_group=True)
    yield row("save_as", tr("Save as…"), documents.save_as, ("Ctrl+Shift+S",))
    yield row("backups", tr("Backups…"), documents.restore_backup)


def _edit(window: "MainWindow") -> Iterator[Action]:
    workspace, session = window.workspace, window.session
    row = partial(Action, menu="edit")
    on_selection = partial(row, enabled=lambda: bool(session.selection), on_selection=True)

    def paste() -> None:
        pointer, data = workspace.toolbox.pointer, QGuiApplication.clipboard().mimeData()
        if data is not None:
            paste_and_drop.take(window.host, data, pointer.at if pointer else None)

    @derived
    def is_ink_among(session: Session, selection: tuple[int, ...]) -> bool:
        return any(isinstance(thing, Stroke) for thing in session.selected)

    def has_ink() -> bool:
        return is_ink_among(session, session.selection)

    history = session.history
    yield row(
        "undo",
        tr("Undo"),
        session.undo,
        ("Ctrl+Z",),
        icon="undo-2",
        enabled=lambda: session.can_undo,
    )
    yield row(
        "redo",
        tr("Redo"),
        session.redo,
        ("Ctrl+Shift+Z", "Ctrl+Y"),
        icon="redo-2",
        enabled=lambda: history.can_redo,
    )
    yield on_selection(
        "cut",
        tr("Cut"),
        partial(selection_edits.cut, session),
        ("Ctrl+X",),
        icon="scissors",
        starts_group=True,
    )
    yield on_selection(
        "copy", tr("Copy"), partial(selection_edits.copy, session), ("Ctrl+C",), icon="copy"
    )
    yield row("paste", tr("Paste"), paste, ("Ctrl+V",), icon="clipboard-paste", on_selection=True)
    yield on_selection(
        "duplicate", tr("Duplicate"), partial(selection_edits.duplicate, session), ("Ctrl+D",)
    )
    yield on_selection(
        "delete",
        tr("Delete"),
        partial(selection_edits.delete, session),
        ("Del", "Backspace"),
        icon="trash-2",
    )
    arrange = tr("Arrange")
    yield on_selection(
        "group",
        tr("Group"),
        partial(selection_edits.group, session),
        ("Ctrl+Shift+G",),
        enabled=partial(selection_edits.can_group, session),
        under=arrange,
    )
    yield on_selection(
        "ungroup",
        tr("Ungroup"),
        partial(selection_edits.ungroup, session),
        ("Ctrl+Shift+U",),
        enabled=partial(selection_edits.can_ungroup, session),
        under=arrange,
    )
    yield from (replace(action, under=arrange) for action in mirror_actions(session))
    yield row(
        "select_all",
        tr("Select all"),
        partial(selection_edits.select_all, session),
        ("Ctrl+A",),
        starts_group=True,
    )
    yield on_selection(
        "inspect",
        tr("Edit in the inspector"),
        lambda: window.workspace.side.inspect("sheet"),
        ("F2",),
    )
    for preset in session.ui.offered(TERRAIN_PRESETS):
        convert = partial(selection_edits.ink_to_terrain, session, preset)
        yield on_selection(
            f"ink:{preset}",
            preset_name(preset),
            convert,
            submenu=tr("Turn ink into"),
            enabled=has_ink,
        )


def _view(window: "MainWindow") -> Iterator[Action]:
    row, workspace = partial(Action, menu="view"), window.workspace

    def zoom(factor: float) -> None:
        workspace.in_sight.zoom_by(factor, workspace.toolbox.pointer_pixel())

    yield row("zoom_in", tr("Zoom in"), partial(zoom, ZOOM_STEP), ("+", "="), icon="zoom-in")
    yield row("zoom_out", tr("Zoom out"), partial(zoom, 1 / ZOOM_STEP), ("-",), icon="zoom-out")
    yield row("fit", tr("Fit the mat"), lambda: workspace.in_sight.fit(), ("0",), icon="maximize")
    yield row(
        "frame",
        tr("Frame the action"),
        workspace.framing.toggle,
        (".", "F3"),
        icon="focus",
        checked=lambda: workspace.view.framed,
    )
    yield row(
        "follow_action",
        tr("Frame the action by itself"),
        workspace.framing.toggle_following,
        ("Shift+F3",),
        checked=lambda: workspace.framing.follows,
    )
    side = partial(row, under=tr("Side panel"))
    for number, (key, title) in enumerate(workspace.side.page_titles().items(), start=1):
        show = partial(window.show_page, key)
        yield side(f"page:{key}", title, show, (f"Ctrl+{number}",), starts_group=number == 1)
    fold = tr("Fold or unfold the side panel")
    yield side("fold", fold, window.docks.toggle, ("Ctrl+B",), starts_group=True)
    yield side("reset_layout", tr("Reset the layout"), window.docks.reset)
    yield row("full_screen", tr("Full screen"), window.toggle_full_screen, ("F11",))
    yield from KeyPointer(workspace.toolbox).actions()
    yield from preference_actions(window)


def _tools(window: "MainWindow") -> Iterator[Action]:
    toolbox = window.workspace.toolbox
    for group in TOOL_GROUPS:
        for tool in group:
            yield toolbox.action(tool.key, starts_group=tool is group[0])


def _mat(window: "MainWindow") -> Iterator[Action]:
    row, workspace, session = partial(Action, menu="mat"), window.workspace, window.session
    on_picture = partial(row, enabled=lambda: session.level in session.mat.backgrounds())

    def change_mat() -> None:
        from myst_desktop.panels.mat_dialog import MatDialog

        dialog = MatDialog(window, session.state)
        if run_dialog(dialog):
            session.do(dialog.command())

    def turn_over() -> None:
        from myst_desktop.panels.mat_dialog import turned_over

        session.do(turned_over(session.state))

    def change_sides() -> None:
        from myst_desktop.panels.sides_dialog import SidesDialog

        run_dialog(SidesDialog(window, session))

    yield row("mat", tr("Size, grid and surface…"), change_mat, ("Ctrl+M",), icon="grid-3x3")
    yield row("turn_over", tr("Turn the mat over"), turn_over)
    yield row("sides", tr("Sides…"), change_sides)
    yield row("wash", tr("Wash this layer"), workspace.toolbox.context.wash, icon="droplets")
    yield row(
        "picture",
        tr("Background picture…"),
        lambda: use_picture(workspace, choose_picture()),
        icon="image",
        starts_group=True,
    )
    yield on_picture(
        "fit_picture", tr(FIT_PICTURE.title), partial(workspace.toolbox.use, FIT_PICTURE.key)
    )
    yield on_picture(
        "no_picture",
        tr("Remove the picture"),
        lambda: session.do(SetBackground(None, session.level)),
    )


def _storeys(window: "MainWindow") -> Iterator[Action]:
    return storey_actions(window, window.session)


def _prepare(window: "MainWindow") -> Iterator[Action]:
    session = window.session
    row = partial(Action, menu="prepare", enabled=lambda: session.state.start is not None)
    back = session.back_to_the_start
    yield row("back_to_start", tr("Back to the start"), back, icon="rotate-ccw")
    yield row("keep_as_start", tr("Make this the start"), partial(session.do, KeepAsTheStart()))


def _game(window: "MainWindow") -> Iterator[Action]:
    session = window.session

    def play() -> None:
        if session.state.playing:
            window.workspace.toolbox.ready_for_play()
        else:
            session.do(SetPlaying(True))

    stop = partial(session.do, SetPlaying(False))
    yield Action(
        "prepare",
        tr("Prepare"),
        stop,
        ("F4",),
        icon="pencil-ruler",
        checked=lambda: not session.state.playing,
    )
    yield Action(
        "play", tr("Play"), play, ("F5",), icon="swords", checked=lambda: session.state.playing
    )
    for number, action in enumerate(session.ui.actions(session)):
        yield replace(action, starts_group=True) if number == 0 else action


def _help(window: "MainWindow") -> Iterator[Action]:
    row = partial(Action, menu="help")

    def show(what: str) -> None:
        from myst_desktop.shell.help import show_about, show_cheat_sheet
        from myst_desktop.shell.palette import run_palette

        if what == "about":
            show_about(window)
        else:
            (run_palette if what == "palette" else show_cheat_sheet)(window, window.table)

    yield row(
        "palette",
        tr("Find a command…"),
        partial(show, "palette"),
        ("Ctrl+K", "Ctrl+Shift+P"),
        icon="search",
    )
    yield row("keys", tr("Keys"), partial(show, "keys"), ("F1",), icon="keyboard")
    yield row("about", tr("About"), partial(show, "about"), starts_group=True)
