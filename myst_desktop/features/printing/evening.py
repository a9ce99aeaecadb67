"""The GM sheet of a whole scenario: how things stand, and then every scene."""

from collections.abc import Iterator, Mapping

from PySide6.QtGui import QImage

from engine.copy_guide.guide import after_steps
from engine.files import Scenario
from engine.play import Message, State, name_of
from engine.play.on_vinyl import flat_state
from engine.play.one_vinyl import handed_on, with_real_mat
from engine.play.players_view import without_fog
from engine.play.scenes.journeys import stand_ins_for
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.features.copy_guide.make_guide import built_guide, usual_real_mat
from myst_desktop.features.printing.columns import Section, in_columns, with_foot
from myst_desktop.features.printing.gm_sheet import scene_pages, ways_on
from myst_desktop.features.printing.pages import Booklet
from myst_desktop.features.scenes.standing import how_it_fares, running_here
from myst_desktop.i18n.wording import noop, shortened, tr, word

_MOST_FRONT_PAGES = 6


def gm_sheet(state: State, pictures: Pictures, paper: str, whole: Scenario | None) -> Booklet:
    """`state` is of the scene in view. Raises Cancelled, or FileProblem for a damaged scene."""
    if whole is None or not whole.others:
        title = state.title or tr("GM sheet")
        return Booklet(scene_pages(state, pictures, paper, title=title, names={}))
    names = {scene.id: scene.card.name for scene in whole.scenes()}
    states = {key: game.now for key, game in whole.games().items()} | {whole.scene_id: state}
    scenes = []
    for number, (key, laid, change) in enumerate(_in_turn(states, whole.scene_id), 1):
        states[key], title = laid, tr("{number}. {scene}", number=number, scene=names[key])
        pages = scene_pages(
            laid,
            pictures,
            paper,
            title=title,
            names=names,
            change=change,
            stand_ins=_stand_ins(laid, states),
        )
        scenes += [with_foot(page, shortened(title, 100), paper) for page in pages]
    front = _front(states, names)
    return Booklet(
        [*in_columns(tr("The evening"), QImage(), front, paper, _MOST_FRONT_PAGES), *scenes]
    )


def _in_turn(states: Mapping[int, State], in_view: int) -> Iterator[tuple[int, State, list[str]]]:
    """Each where the copy guide will lay it if they are drawn in order, so the cells agree."""
    last, holder = in_view, with_real_mat(states[in_view], usual_real_mat(states[in_view]))
    for key, state in list(states.items()):
        real = holder.real_mat if key == last else handed_on(holder, last, state, key)[1]
        guide = built_guide(without_fog(with_real_mat(state, real)))
        wipes = [word(guide.directions.step(step)) for step in guide.steps if step.wipe]
        among = guide.among_others()
        yield key, with_real_mat(state, guide.real), wipes or ([word(among)] if among else [])
        last, holder = key, with_real_mat(state, after_steps(guide.real, guide.steps))


def _front(states: Mapping[int, State], names: Mapping[int, Message]) -> Iterator[Section]:
    for key, state in states.items():
        yield tr("The party, in “{scene}”", scene=names[key]), list(_party(state))
    for number, (key, state) in enumerate(states.items(), 1):
        mat, flat = state.mat, flat_state(state, state, word)
        ours = {*state.party.members, *_stand_ins(state, states)}
        others = [each for each in mat.figures if each.id not in ours]
        round_now = game_ui(state.rules.key).say(noop("Round {round}."), round=state.round)
        lines = [
            round_now if state.round > 1 else "",
            tr("Figures: {names}.", names=tuple(map(name_of, others))) if others else "",
        ]
        if running := running_here(state):
            lines.append(tr("Running here: {counters}", counters=" · ".join(running)))
        title = tr("{number}. {scene}", number=number, scene=names[key])
        said = [" ".join(filter(None, lines)), *ways_on(state, flat, names)]
        yield title, list(filter(None, said)) or ["–"]


def _stand_ins(state: State, scenes: Mapping[int, State]) -> set[int]:
    return {f.id for each in scenes.values() for f in stand_ins_for(each, state)}


def _party(state: State) -> Iterator[str]:
    for figure in state.party.figures(state.mat):
        facts = [how_it_fares(state, figure) or tr("unhurt")]
        if figure.id in state.party.staying:
            facts.append(tr("stays behind"))
        if state.party.sits_out(figure):
            facts.append(tr("sits this scene out"))
        yield tr("{name}: {facts}.", name=name_of(figure), facts=facts)
