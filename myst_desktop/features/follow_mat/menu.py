"""The actions for following the real mat."""

from collections.abc import Iterator

from myst_desktop.core.actions import Action
from myst_desktop.features.follow_mat.card import KEY
from myst_desktop.features.follow_mat.follower import Follower, is_wanted
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr


def actions(host: Host) -> Iterator[Action]:
    follower = Follower(host)
    yield Action(
        "miniatures_moved",
        tr("The miniatures are moved"),
        follower.dismiss,
        (KEY,),
        "table",
        enabled=lambda: bool(follower.errands),
        starts_group=True,
    )
    yield Action(
        "follow_mat",
        tr("Show which miniatures to move"),
        follower.toggle,
        menu="table",
        checked=is_wanted,
    )
