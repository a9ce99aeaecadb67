"""The library's actions."""

from collections.abc import Iterator
from functools import cache, partial

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import tr


def actions(host: Host) -> Iterator[Action]:
    @cache
    def panel() -> SidePage:
        from myst_desktop.features.library.panel import LibraryPanel

        return LibraryPanel(host).opened_by("library")

    def keep() -> None:
        from myst_desktop.features.library.keep_and_place import keep_selection

        keep_selection(host.frame, session)

    row, session = partial(Action, menu="prepare"), host.session
    yield row(
        "library",
        tr("Library"),
        lambda: panel().enter(),
        ("Ctrl+L",),
        icon="library",
        starts_group=True,
    )
    yield row(
        "library:keep",
        tr("Keep in the library…"),
        keep,
        ("Ctrl+Shift+L",),
        icon="bookmark-plus",
        enabled=lambda: bool(session.selection),
        on_selection=True,
    )
