"""The playtest's action."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Qt

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import tr

if TYPE_CHECKING:
    from myst_desktop.features.playtest.runner import Runner

_RUNNER = "playtest runner"


def runner_of(host: Host) -> "Runner | None":
    """It outlives the workspace. It is found by name, so that its module need not be loaded."""
    found = host.findChild(QObject, _RUNNER, Qt.FindChildOption.FindDirectChildrenOnly)
    return cast("Runner | None", found)


def actions(host: Host) -> Iterator[Action]:
    @cache
    def page() -> SidePage:
        from myst_desktop.features.playtest.page import PlaytestPage
        from myst_desktop.features.playtest.runner import Runner

        runner = runner_of(host) or Runner(host)
        runner.setObjectName(_RUNNER)
        return PlaytestPage(host, runner).opened_by("playtest")

    if (runner := runner_of(host)) is not None:
        runner.follow()
    yield Action(
        "playtest", tr("Playtest"), lambda: page().enter(), ("Shift+F9",), "prepare", icon="dices"
    )
