"""The player screen's actions."""

from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Qt

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import tr

if TYPE_CHECKING:
    from myst_desktop.features.player_screen.controller import ScreenController
_CONTROLLER = "player screen"


def actions(host: Host) -> Iterator[Action]:
    def made() -> "ScreenController | None":
        """It outlives the scenario. It is found by name, so that its module need not be loaded."""
        found = host.frame.findChild(
            QObject, _CONTROLLER, Qt.FindChildOption.FindDirectChildrenOnly
        )
        return cast("ScreenController | None", found)

    def controller() -> "ScreenController":
        from myst_desktop.features.player_screen.controller import ScreenController

        found = made() or ScreenController(host)
        found.setObjectName(_CONTROLLER)
        return found

    @cache
    def panel() -> SidePage:
        from myst_desktop.features.player_screen.panel import ScreenPanel

        return ScreenPanel(controller(), host).opened_by("screen_setup")

    if (running := made()) is not None:
        running.follow()
    row = partial(Action, menu="table")
    yield row(
        "player_screen",
        tr("Player screen"),
        lambda: controller().toggle(),
        ("F12",),
        checked=lambda: (found := made()) is not None and found.window.isVisible(),
        starts_group=True,
    )
    yield row(
        "blank",
        tr("Blank the player screen"),
        lambda: controller().toggle_blank(),
        ("B",),
        enabled=lambda: (found := made()) is not None and found.window.isVisible(),
        checked=lambda: (found := made()) is not None and found.window.blank,
    )
    if len(host.session.scenes) > 1:
        yield row(
            "show_scene",
            tr("Show the players this scene"),
            lambda: controller().show_this_scene(),
            ("Shift+F12",),
            enabled=lambda: (
                (found := made()) is not None and found.window.isVisible() and found.held
            ),
        )
    yield row(
        "screen_setup",
        tr("Set up the player screen…"),
        lambda: panel().enter(),
        icon="monitor",
    )
