"""Where things stand: who is hurt, and what is running."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtWidgets import QFrame, QVBoxLayout

from engine.files import FileProblem
from engine.files.open_scenes import OpenScenes
from engine.mat import Counter, Figure
from engine.mat.model.figures import OUT_OF_THE_FIGHT
from engine.play import State, name_of
from engine.play.scenes.party import counters_with
from myst_desktop.canvas.sprite_factory import condition_name, counter_rounds
from myst_desktop.core.game_ui import game_ui
from myst_desktop.features.game_part import game_part
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import briefly, isolated, noop, shortened, tr
from myst_desktop.widgets.basic import icon_button, label, row

_MOST_LINES = 10
_WIDTH, _CLEAR_OF_THE_RULERS = 380, 32


def _running(state: State, counter: Counter) -> str:
    name = isolated(shortened(counter.label, 24)) or tr("Counter")
    rounds, count = counter_rounds(counter), counter.then or counter.rounds
    return f"{name}, {rounds} {game_part(state.rules.key).rounds(count)}"


def how_it_fares(state: State, figure: Figure) -> str:
    """Its wounds, conditions and counters. Empty if it has none."""
    tallies = game_ui(state.rules.key).tallies(state, figure)
    marks = [f"{t.name} {t.value}" if t.most > 1 else t.name for t in tallies if t.value]
    marks += (condition_name(each) for each in figure.conditions if each != OUT_OF_THE_FIGHT)
    return " · ".join([*marks, *(_running(state, c) for c in counters_with(state.mat, figure))])


def running_here(state: State) -> list[str]:
    """The counters that are not with the party."""
    own = {c.id for f in state.party.figures(state.mat) for c in counters_with(state.mat, f)}
    return [_running(state, each) for each in state.mat.counters if each.id not in own]


def party_lines(scenes: OpenScenes) -> Iterator[str]:
    """One for each character of whom there is anything to say. Raises FileProblem."""
    home = scenes.party_scene()
    for scene_id, figure in scenes.party():
        scene = scenes.scene(scene_id)
        away = "" if scene_id == home else tr("in {scene}", scene=briefly(scene.card.name))
        if news := " · ".join(filter(None, (away, how_it_fares(scene.game.now, figure)))):
            yield f"{briefly(name_of(figure))}: {news}"


def _lines(host: Host) -> list[str]:
    session, state, lines = host.session, host.session.state, []
    with suppress(FileProblem):
        if (home := session.scenes.party_scene()) not in (None, session.scene_id):
            name = briefly(session.scenes.scene(home).card.name)
            lines.append(tr("The party is in {scene}.", scene=name))
        lines += party_lines(session.scenes)
    if others := running_here(state):
        lines.append(tr("Running here: {counters}", counters=" · ".join(others[:6])))
    cards = (each for each in session.scenes.cards() if each.id != session.scene_id)
    lines += (
        tr("A prompt is waiting in {scene}.", scene=briefly(c.name)) for c in cards if c.asking
    )
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [tr("and {count} more", count=len(lines) - _MOST_LINES)]
    return lines


def show_where_things_stood(host: Host) -> None:
    """For a scenario that has just been opened. It keeps quiet if there is nothing to tell."""
    session = host.session
    an_example = session.path is None and not session.modified
    if an_example or not ((lines := _lines(host)) or session.game.journal):
        return
    name = briefly(session.scenes.scene(session.scene_id).card.name)
    if session.ui.is_in_a_round(session.state):
        name = session.ui.say(noop("{scene}, round {round}"), scene=name, round=session.state.round)
    if session.question is not None:
        lines.append(tr("A prompt is waiting: {title}", title=briefly(session.question.title)))
    StandingCard(host, name, lines)


class StandingCard(QFrame):
    """It lies on the mat until the GM does anything."""

    def __init__(self, host: Host, scene: str, lines: list[str]) -> None:
        super().__init__(host.workspace.view)
        self.setProperty("role", "card")
        self.setAccessibleName(tr("Where things stood"))
        close = icon_button("x", tr("Close"), self.deleteLater)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 6, 8, 10)
        layout.setSpacing(3)
        layout.addWidget(row(label(tr("Where things stood"), "heading"), None, close))
        layout.addWidget(label(scene, "title", wrap=True))
        for line in lines:
            layout.addWidget(label(line, wrap=True))
        self.ensurePolished()
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        self.move(_CLEAR_OF_THE_RULERS, _CLEAR_OF_THE_RULERS)
        host.session.changed.connect(self.deleteLater)
        host.workspace.toolbox.pressed.connect(self.deleteLater)
        self.show()
