"""Where this package joins the window."""

from typing import TYPE_CHECKING

from myst_desktop.shell.actions import Action

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow


def attach(window: "MainWindow") -> list[Action]:
    """Called once for each scenario that the window opens."""
    return []
