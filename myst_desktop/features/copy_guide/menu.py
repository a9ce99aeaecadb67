"""The copy guide's action and its reminder."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from myst_desktop.core.actions import Action
from myst_desktop.features.copy_guide.reminder import Reminder
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr

if TYPE_CHECKING:
    from myst_desktop.features.copy_guide.page import GuidePage


def actions(host: Host) -> Iterator[Action]:
    workspace = host.workspace

    @cache
    def sheet() -> "GuidePage":
        from myst_desktop.features.copy_guide.page import GuidePage

        return GuidePage(workspace)

    def toggle() -> None:
        if sheet().isHidden():
            sheet().enter()
        else:
            sheet().leave()

    Reminder(workspace, toggle)
    yield Action("copy_guide", tr("Copy guide"), toggle, ("Ctrl+G",), "table", icon="list-ordered")
