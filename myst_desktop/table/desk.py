"""Where this package joins the window. Each part is imported when it is first used."""

from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Qt

from engine.mat.outlines import rectangle
from myst_desktop.shell.actions import Action
from myst_desktop.table.fog_paint import FogVeil
from myst_desktop.table.fog_tool import FogTool
from myst_desktop.table.guide.reminder import Reminder
from myst_desktop.wording import tr

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow
    from myst_desktop.table.guide.sheet import GuideSheet
    from myst_desktop.table.screen.director import Director
    from myst_desktop.table.screen.panel import ScreenPanel

_DIRECTOR = "player screen"


def attach(window: "MainWindow") -> list[Action]:
    """Called once for each scenario that the window opens."""
    return [action for part in (_guide, _fog, _screen, _photo, _paper) for action in part(window)]


def _guide(window: "MainWindow") -> Iterator[Action]:
    desk = window.desk

    @cache
    def sheet() -> "GuideSheet":
        from myst_desktop.table.guide.sheet import GuideSheet

        return GuideSheet(desk)

    def toggle() -> None:
        if desk.session.question is not None:
            desk.session.notify(tr("Answer the prompt first, or cancel it with Esc."))
        elif sheet().isHidden():
            sheet().enter()
        else:
            sheet().leave()

    Reminder(desk, toggle)
    yield Action("copy_guide", tr("Copy guide"), toggle, ("Ctrl+G",), "table", icon="list-ordered")


def _fog(window: "MainWindow") -> Iterator[Action]:
    session, toolbox = window.session, window.desk.toolbox
    tool = toolbox.tools[FogTool.key] = FogTool(toolbox.bench)
    toolbox.extra_overlays.append(FogVeil(session))
    session.changed.connect(lambda: tool.keep_options_true(toolbox.active is tool))

    def reveal_all() -> None:
        whole = rectangle((0.0, 0.0), (float(session.mat.width), float(session.mat.height)))
        tool.change(revealed=((whole,),))

    yield toolbox.action(tool.key)
    row = partial(Action, menu="table")
    yield row(
        "fog",
        tr("Fog"),
        lambda: tool.change(on=not session.state.fog.on),
        checked=lambda: session.state.fog.on,
        starts_group=True,
    )
    yield row(
        "cover_all", tr("Cover everything"), partial(tool.change, on=True, revealed=(), seen=())
    )
    yield row(
        "reveal_all", tr("Reveal everything"), reveal_all, enabled=lambda: session.state.fog.on
    )


def _screen(window: "MainWindow") -> Iterator[Action]:
    def made() -> "Director | None":
        """It outlives the scenario. It is found by name, so that its module need not be loaded."""
        found = window.findChild(QObject, _DIRECTOR, Qt.FindChildOption.FindDirectChildrenOnly)
        return cast("Director | None", found)

    def director() -> "Director":
        from myst_desktop.table.screen.director import Director

        found = made() or Director(window)
        found.setObjectName(_DIRECTOR)
        return found

    @cache
    def panel() -> "ScreenPanel":
        from myst_desktop.table.screen.panel import ScreenPanel

        return ScreenPanel(director(), window).opened_by("screen_setup")

    if (running := made()) is not None:
        running.follow()
    row = partial(Action, menu="table")
    yield row(
        "player_screen",
        tr("Player screen"),
        lambda: director().toggle(),
        ("F12",),
        checked=lambda: (found := made()) is not None and found.window.isVisible(),
        starts_group=True,
    )
    yield row(
        "blank",
        tr("Blank the player screen"),
        lambda: director().toggle_blank(),
        ("B",),
        enabled=lambda: (found := made()) is not None and found.window.isVisible(),
        checked=lambda: (found := made()) is not None and found.window.blank,
    )
    yield row(
        "screen_setup",
        tr("Set up the player screen…"),
        lambda: panel().enter(),
        icon="monitor",
    )


def _photo(window: "MainWindow") -> Iterator[Action]:
    def load() -> None:
        from myst_desktop.table.photo_dialog import load_photo

        load_photo(window, window.session)

    yield Action(
        "photo", tr("Photo of the real mat…"), load, menu="table", icon="camera", starts_group=True
    )


def _paper(window: "MainWindow") -> Iterator[Action]:
    def run(what: str) -> None:
        from myst_desktop.table import export_dialogs as dialogs

        if what == "print":
            dialogs.print_pages(window)
        elif what == ".pdf":
            dialogs.export_pdf(window)
        elif what == ".png":
            dialogs.export_picture(window)
        elif what == ".dd2vtt":
            dialogs.export_map(window)
        else:
            kinds = {".md": tr("Markdown"), ".txt": tr("Plain text")}
            dialogs.export_as(window, kinds[what], what)

    row = partial(Action, menu="file")
    exporting = partial(row, submenu=tr("Export"))
    yield row(
        "print", tr("Print…"), partial(run, "print"), ("Ctrl+P",), icon="printer", starts_group=True
    )
    yield exporting("export_picture", tr("Picture…"), partial(run, ".png"), ("Ctrl+E",))
    yield exporting("export_pdf", tr("PDF…"), partial(run, ".pdf"))
    yield exporting("export_map", tr("Universal VTT map…"), partial(run, ".dd2vtt"))
    yield exporting("export_markdown", tr("Log as Markdown…"), partial(run, ".md"))
    yield exporting("export_text", tr("Log as plain text…"), partial(run, ".txt"))
