"""Where this package joins the window. The tour and the manual are imported when first used."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QToolBar

from myst_desktop.shell.actions import Action
from myst_desktop.shell.settings import settings
from myst_desktop.widgets import button, icon_button, label, row
from myst_desktop.wording import tr

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow

_OFFERED = "tour/offered"
_OFFER = "tour_offer"


def attach(window: "MainWindow") -> list[Action]:
    """Called once for each scenario that the window opens."""
    if _withdraw_offer(window):
        # The language may have changed.
        _show_offer(window)
    action = partial(Action, menu="help")
    return [
        action("manual", tr("Manual"), partial(_manual, window), ("Shift+F1",), icon="book-open"),
        action("tour", tr("Take the tour"), partial(_tour, window), icon="signpost"),
    ]


def offer_tour(window: "MainWindow") -> None:
    """A slim bar along the foot of the window, on the first run only."""
    if not settings().contains(_OFFERED):
        settings().setValue(_OFFERED, True)
        _show_offer(window)


def _show_offer(window: "MainWindow") -> None:
    offer = row(
        None,
        label(tr("New here? Draw, move and roll in two minutes.")),
        button(tr("Take the tour"), partial(_tour, window), primary=True),
        icon_button("x", tr("Skip the tour"), partial(_withdraw_offer, window)),
        None,
    )
    offer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    bar = QToolBar(tr("Tour"), movable=False)
    bar.setObjectName(_OFFER)
    bar.addWidget(offer)
    window.addToolBar(Qt.ToolBarArea.BottomToolBarArea, bar)


def _withdraw_offer(window: "MainWindow") -> bool:
    """False if there was none."""
    if (bar := window.findChild(QToolBar, _OFFER)) is not None:
        window.removeToolBar(bar)
        bar.setObjectName("")
        bar.deleteLater()
    return bar is not None


def _tour(window: "MainWindow") -> None:
    from myst_desktop.welcome.tour import start_tour

    if start_tour(window):
        _withdraw_offer(window)


def _manual(window: "MainWindow") -> None:
    from myst_desktop.welcome.manual import show_manual

    show_manual(window)
