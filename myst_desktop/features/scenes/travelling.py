"""Taking the party to the scene in view, or through a door, and rehearsing without it."""

from contextlib import suppress

from msgspec.structs import replace

from engine.files import FileProblem
from engine.files.party_travel import journey, travellers_elsewhere, with_stand_ins
from engine.mat import Piece
from engine.play.miniatures import Miniatures
from engine.play.scenes.exits import Exit, can_lead_away
from myst_desktop.core.session import Session
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.fields import finish_typing


def party_is_elsewhere(session: Session) -> bool:
    """It decodes another scene only if the party is split."""
    away = any(card.party and card.id != session.scene_id for card in session.scenes.cards())
    if away and session.state.party.members:
        with suppress(FileProblem):
            return bool(travellers_elsewhere(session.scenes, session.scene_id))
    return away


def take_party_here(host: Host) -> None:
    finish_typing(then_go_on=True)
    session = host.session
    if session.do_in_scenes(lambda: journey(session.scenes, session.scene_id)):
        _show_the_party(host)
        if not session.state.playing:
            session.notify(tr("The party is here. Press F5 when you are ready to play."))


def rehearse(host: Host) -> None:
    """Where any of the real party stand, the rehearsal is in a copy of the scene."""
    from myst_desktop.features.scenes.adding import copy_scene

    finish_typing(then_go_on=True)
    state, scenes = host.session.state, host.session.scenes
    name = word(scenes.scene(scenes.in_view).card.name)
    if state.party.members and not copy_scene(host, title=tr("{scene}, rehearsal", scene=name)):
        return
    session = host.session
    if state.party.travellers(state.mat) or session.do_in_scenes(
        lambda: with_stand_ins(scenes, session.scene_id)
    ):
        tell_of_stand_ins(session)


def tell_of_stand_ins(session: Session) -> None:
    session.notify(tr("These are stand-ins. Nothing that happens to them reaches the party."))


def selected_ways(session: Session) -> list[Piece]:
    return [each for each in session.selected if isinstance(each, Piece) and can_lead_away(each)]


def open_exits(session: Session) -> list[Exit]:
    """Those whose piece and scene are still there."""
    mat, scenes = session.mat, session.scenes.order
    return [e for e in session.state.exits if e.scene in scenes and not e.shape(mat).is_empty]


def way_on(session: Session) -> Exit | None:
    """The way out that is selected, or else one that a traveller has gone to."""
    state = session.state
    exits, travellers = open_exits(session), state.party.travellers(state.mat)
    if not exits or not travellers or session.question is not None:
        return None
    chosen = (each for each in exits if each.way in session.selection)
    moved = [each for each in travellers if each.at != state.party.came_to.get(each.id)]
    near = (e for e in exits if state.playing and any(e.is_at(state.mat, f) for f in moved))
    return next(chosen, None) or next(near, None)


def go_through(host: Host) -> None:
    finish_typing(then_go_on=True)
    session = host.session
    if (way := way_on(session)) is None:
        return
    there = {f.id for scene, f in session.scenes.party() if scene == way.scene and f.on_mat}
    gone = session.do_in_scenes(lambda: journey(session.scenes, way.scene, on_foot=True))
    if gone and host.documents.show_scene(way.scene):
        _show_the_party(host)
        _list_the_miniatures(host.session, there)


def _list_the_miniatures(session: Session, already_there: set[int]) -> None:
    """They came before their scene was in view, so nothing has seen them arrive."""
    state = session.state
    without = state.mat.without(set(state.party.members) - already_there)
    session.miniatures = Miniatures(replace(state, mat=without))
    session.changed.emit()


def _show_the_party(host: Host) -> None:
    state = host.session.state
    if standing := [each for each in state.party.figures(state.mat) if each.on_mat]:
        host.session.show_storey(standing[-1].z)
