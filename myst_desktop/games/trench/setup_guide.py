"""The set-up, step by step: what to do now, and the buttons for it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.play import State
from engine.trench import BeginBattle, NextStep, SwapZones
from engine.trench.initiative import effects_due
from engine.trench.rules import Phase, rules_of
from engine.trench.setup import setup_steps, why_too_many
from myst_desktop.games.trench.actions import go_on, next_step
from myst_desktop.games.trench.referee import referee
from myst_desktop.games.trench.scenario_editor import edit_scenario
from myst_desktop.games.trench.warband_editor import edit_warbands
from myst_desktop.shell.session import Session
from myst_desktop.widgets import button, clear_layout, label, row, wrapping_button
from myst_desktop.wording import noop, tr, word

_STEPS: dict[Phase, tuple[str, str]] = {
    "scenario": (
        noop("The scenario"),
        noop("Choose the edition, the length, the victory points and any special rules."),
    ),
    "terrain": (
        noop("Terrain and objectives"),
        noop("Draw the table with Wall (L) and Terrain (G). Place objectives with Token (O)."),
    ),
    "zones": (noop("Deployment zones"), noop("Draw a zone for each side (Z), or swap them.")),
    "objectives": (noop("Objectives"), noop("Now place the objectives, with Token (O).")),
    "models": (noop("The models"), noop("Untick those below that do not take part.")),
    "initiative": (
        noop("The first player"),
        noop("The side with fewer models chooses who goes first. A tie is a roll-off."),
    ),
    "abilities": (
        noop("Pre-battle abilities"),
        noop(
            "The sides use them in turn, from the first player. "
            "Then the table is cleared for deployment."
        ),
    ),
    "deployment": (
        noop("Deployment"),
        noop(
            "Click a waiting model below, then its place. "
            "Skipping leaves the rest where they were prepared."
        ),
    ),
}


def _facts(state: State) -> Iterator[str]:
    rules, mat = rules_of(state), state.mat
    if rules.phase == "zones" and rules.scenario.attacker is not None:
        yield tr("Attacker: {side}.", side=mat.side(rules.scenario.attacker).name)
    if rules.phase == "models" and (why := why_too_many(state)):
        yield word(why)
    if rules.phase == "initiative" and rules.scenario.goes_first is not None:
        yield tr("The scenario decides: {side}.", side=mat.side(rules.scenario.goes_first).name)
    if rules.phase == "abilities" and not effects_due(state, "before_battle"):
        yield tr("No model has a reminder for this.")


class SetupGuide(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        session, rules = self._session, rules_of(self._session.state)
        give, add = referee(session).give, self._layout.addWidget
        clear_layout(self._layout)
        self.setHidden(rules.phase not in _STEPS)
        if rules.phase not in _STEPS:
            return
        steps, (title, advice) = setup_steps(rules), _STEPS[rules.phase]
        number = steps.index(rules.phase if rules.phase in steps else "zones") + 1
        heading = tr(
            "{number} of {steps}: {title}", number=number, steps=len(steps), title=tr(title)
        )
        add(label(heading, "title", wrap=True))
        add(label(tr(advice), "quiet", wrap=True))
        for fact in _facts(session.state):
            add(label(fact, "warning", wrap=True))
        if rules.phase == "scenario":
            add(button(tr("Edit the battle rules…"), partial(edit_scenario, session)))
        elif rules.phase == "zones":
            add(button(tr("Swap the zones"), partial(give, SwapZones())))
        elif rules.phase == "models":
            add(button(tr("Edit the warbands…"), partial(edit_warbands, session)))
        add(wrapping_button(next_step(session)[0], partial(go_on, session), key="N", primary=True))
        skip = button(tr("Skip this step"), partial(give, NextStep(skip=True)))
        add(row(skip, button(tr("Skip to turn 1"), partial(give, BeginBattle()))))
