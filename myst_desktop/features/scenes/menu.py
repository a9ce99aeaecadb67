"""The actions for scenes and the party. With one scene there are only those that add another."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr


def _later(host: Host, module: str, name: str) -> Callable[[], object]:
    """Its dialogs load when they are first wanted."""
    return lambda: getattr(import_module(f"{__package__}.{module}"), name)(host)


def actions(host: Host) -> Iterator[Action]:
    scenes, later = host.session.scenes, partial(_later, host)
    row = partial(Action, menu="prepare", submenu=tr("Scenes"))
    yield row("new_scene", tr("New scene…"), later("adding", "new_scene"), icon="plus")
    yield row("copy_scene", tr("Copy this scene"), later("adding", "copy_scene"), icon="copy")
    yield row(
        "bring_scene",
        tr("From another file or a map…"),
        later("adding", "choose_and_bring_in"),
        icon="file-input",
    )
    if len(scenes) > 1 or scenes.deleted or host.session.state.party.members:
        from myst_desktop.features.scenes.several import actions_of_several

        yield from actions_of_several(host)
