"""The action that shows the start screen."""

from collections.abc import Iterator
from functools import cache

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import tr


def actions(host: Host) -> Iterator[Action]:
    @cache
    def panel() -> SidePage:
        from myst_desktop.features.start_screen.panel import StartScreen

        return StartScreen(host).opened_by("start_screen")

    yield Action(
        "start_screen", tr("Start screen"), lambda: panel().enter(), menu="file", icon="house"
    )
