"""The action that loads a photo."""

from collections.abc import Iterator

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr


def actions(host: Host) -> Iterator[Action]:
    def load() -> None:
        from myst_desktop.features.photo.dialog import load_photo

        load_photo(host.frame, host.session)

    yield Action(
        "photo", tr("Photo of the real mat…"), load, menu="table", icon="camera", starts_group=True
    )
