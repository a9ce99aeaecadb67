"""The action that opens the manual."""

from collections.abc import Iterator

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr


def actions(host: Host) -> Iterator[Action]:
    def show() -> None:
        from myst_desktop.features.manual.window import show_manual

        show_manual(host)

    yield Action("manual", tr("Manual"), show, ("Shift+F1",), "help", icon="book-open")
