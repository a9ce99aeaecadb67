"""A battle's length, objectives and special rules in words, for the GM sheet."""

from collections.abc import Iterator

from engine.play import State
from engine.trench import holdings
from engine.trench.scoring.markers import told_apart
from engine.trench.state import rules_of
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.panels.objective_properties import HELD

_WORTH = {
    "turn_end": noop("{name}: {points} VP each turn. {held}, within {inches}″."),
    "game_end": noop("{name}: {points} VP at the end of the battle. {held}, within {inches}″."),
}


def scoring_lines(state: State) -> Iterator[str]:
    scenario = rules_of(state).scenario
    yield tr("The battle ends after turn {turn}.", turn=scenario.turns)
    if scenario.extra_turn_on:
        yield tr("One more turn on a {needed}+.", needed=scenario.extra_turn_on)
    if scenario.attacker is not None:
        yield tr("Attacker: {side}.", side=state.mat.side(scenario.attacker).name)
    for each in holdings(state):
        if (objective := each.objective).points:
            yield tr(
                _WORTH[objective.scored],
                name=told_apart(state, each.marker),
                points=objective.points,
                held=tr(HELD[objective.held]),
                inches=objective.reach,
            )
    if scenario.special_rules:
        yield scenario.special_rules
