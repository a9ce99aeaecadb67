"""The action that lays out a table."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr

if TYPE_CHECKING:
    from myst_desktop.features.lay_out.panel import LayOutPanel


def actions(host: Host) -> Iterator[Action]:
    @cache
    def panel() -> "LayOutPanel":
        from myst_desktop.features.lay_out.panel import LayOutPanel

        return LayOutPanel(host).opened_by("lay_out")

    if "lay_out" in host.session.ui.foreign:
        return
    yield Action(
        "lay_out",
        tr("Lay out a table for me"),
        lambda: panel().enter(),
        menu="prepare",
        icon="dices",
        enabled=lambda: not host.session.state.playing,
    )
