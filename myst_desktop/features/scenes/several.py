"""What a scenario gains with its second scene: the strip, the party's page and their actions."""

from collections.abc import Iterator
from functools import cache, partial

from msgspec.structs import replace

from engine.mat import Figure
from engine.play.scenes.commands import SetRole
from myst_desktop.core.actions import Action
from myst_desktop.features.host import Host
from myst_desktop.features.scenes import arranging, travelling
from myst_desktop.features.scenes.bar import SceneBar
from myst_desktop.features.scenes.exit_signs import ExitSigns
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import tr


def actions_of_several(host: Host) -> Iterator[Action]:
    host.workspace.add_bar(SceneBar(host))
    ExitSigns(host)
    yield from _scenes(host)
    yield from _party(host)
    yield from _exits(host)


def _scenes(host: Host) -> Iterator[Action]:
    scenes, here = host.session.scenes, host.session.scene_id
    row = partial(Action, menu="prepare", submenu=tr("Scenes"))

    def beside(step: int) -> int | None:
        place = scenes.order.index(scenes.in_view) + step
        return scenes.order[place] if 0 <= place < len(scenes) else None

    def turn(key: str, text: str, keys: str, step: int) -> Action:
        return row(
            key,
            text,
            lambda: host.documents.show_scene(beside(step) or here),
            (keys,),
            enabled=lambda: beside(step) is not None,
        )

    yield turn("next_scene", tr("Next scene"), "Ctrl+PgDown", 1)
    yield turn("previous_scene", tr("Previous scene"), "Ctrl+PgUp", -1)
    for action in arranging.actions_on(host, here):
        yield replace(action, menu="prepare", submenu=tr("Scenes"))


def _party(host: Host) -> Iterator[Action]:
    session = host.session
    row = partial(Action, menu="prepare", submenu=tr("Party"))

    @cache
    def page() -> SidePage:
        from myst_desktop.features.scenes.party_page import PartyPage

        return PartyPage(host).opened_by("party")

    def strangers() -> tuple[int, ...]:
        chosen = (each.id for each in session.selected if isinstance(each, Figure))
        return tuple(each for each in chosen if each not in session.state.party.members)

    yield row(
        "party",
        tr("Who is in the party"),
        lambda: page().enter(),
        enabled=lambda: session.question is None,
    )
    yield row(
        "take_party",
        tr("Take the party here"),
        partial(travelling.take_party_here, host),
        icon="footprints",
        enabled=partial(travelling.party_is_elsewhere, session),
    )
    yield row(
        "rehearse",
        tr("Rehearse with stand-ins"),
        partial(travelling.rehearse, host),
        icon="venetian-mask",
        enabled=lambda: any(card.party for card in session.scenes.cards()),
    )
    for action in session.ui.party_actions(session):
        yield replace(action, menu="prepare", submenu=tr("Party"))
    yield Action(
        "join_party",
        tr("Add to the party"),
        lambda: session.do(SetRole(strangers(), "with")),
        menu="prepare",
        enabled=lambda: bool(strangers()),
        on_selection=True,
    )


def _exits(host: Host) -> Iterator[Action]:
    session = host.session

    def choose_exits() -> None:
        from myst_desktop.features.scenes.exits_dialog import choose_exits

        choose_exits(host)

    row = partial(Action, menu="prepare", on_selection=True)
    yield row(
        "exits",
        tr("Ways to other scenes…"),
        choose_exits,
        icon="signpost",
        enabled=lambda: not session.selection or bool(travelling.selected_ways(session)),
    )
    yield row(
        "go_through",
        tr("Take the party through"),
        partial(travelling.go_through, host),
        icon="door-open",
        enabled=lambda: travelling.way_on(session) is not None,
    )
