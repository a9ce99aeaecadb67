"""The action that starts the tour, and the offer of it on the first run."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QToolBar

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr
from myst_desktop.settings import settings
from myst_desktop.widgets.basic import button, icon_button, label, row

_OFFERED = "tour/offered"
_OFFER = "tour_offer"


def actions(host: Host) -> Iterator[Action]:
    if _withdraw_offer(host):
        # The language may have changed.
        _show_offer(host)
    yield Action("tour", tr("Take the tour"), partial(_tour, host), menu="help", icon="signpost")


def offer_tour(host: Host) -> None:
    """A slim bar along the foot of the window, on the first run only."""
    if not settings().contains(_OFFERED):
        settings().setValue(_OFFERED, True)
        _show_offer(host)


def _show_offer(host: Host) -> None:
    offer = row(
        None,
        label(tr("New here? Draw, move and roll in two minutes.")),
        button(tr("Take the tour"), partial(_tour, host), primary=True),
        icon_button("x", tr("Skip the tour"), partial(_withdraw_offer, host)),
        None,
    )
    offer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    bar = QToolBar(tr("Tour"), movable=False)
    bar.setObjectName(_OFFER)
    bar.addWidget(offer)
    host.frame.addToolBar(Qt.ToolBarArea.BottomToolBarArea, bar)


def _withdraw_offer(host: Host) -> bool:
    """False if there was none."""
    if (bar := host.frame.findChild(QToolBar, _OFFER)) is not None:
        host.frame.removeToolBar(bar)
        bar.setObjectName("")
        bar.deleteLater()
    return bar is not None


def _tour(host: Host) -> None:
    from myst_desktop.features.tour.card import start_tour

    if start_tour(host):
        _withdraw_offer(host)
