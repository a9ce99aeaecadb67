"""The set-up, step by step: what to do now, and the buttons for it."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.play import State
from engine.trench import BeginBattle, NextStep, SwapZones
from engine.trench.state import Phase, rules_of
from engine.trench.turn.deployment import to_deploy
from engine.trench.turn.initiative import effects_due
from engine.trench.turn.setup import setup_steps, sides_with_zones, step_number, why_too_many
from myst_desktop.core.session import Session
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.games.trench.dialogs import edit_scenario, edit_warbands
from myst_desktop.games.trench.next_step import go_on, next_step
from myst_desktop.games.trench.standing import edition_names
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.widgets.basic import button, label, no_mnemonic, row
from myst_desktop.widgets.one_line import OneLine

_STEPS: dict[Phase, tuple[str, str]] = {
    "scenario": (
        noop("The scenario"),
        noop("Choose the edition, the length, the victory points and any special rules."),
    ),
    "terrain": (
        noop("Terrain and objectives"),
        noop("Draw walls (L) and terrain (G). To place objectives, press O and choose the flag."),
    ),
    "zones": (
        noop("Deployment zones"),
        noop("Press Z to draw a side's zone. A side with none may deploy anywhere."),
    ),
    "objectives": (noop("Objectives"), noop("Press O, choose the flag, and place the objectives.")),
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
            "Press N or click a waiting model, then click a place for each model in turn. "
            "Skipping leaves the rest where they were prepared."
        ),
    ),
}


def _fact(state: State) -> str:
    """How the step stands."""
    rules, mat = rules_of(state), state.mat
    scenario = rules.scenario
    if rules.phase == "scenario":
        edition = edition_names()[rules.edition]
        return tr("{edition}, {turns} {turns:turn|turns}.", edition=edition, turns=scenario.turns)
    if rules.phase == "zones" and scenario.attacker is not None:
        return tr("Attacker: {side}.", side=mat.side(scenario.attacker).name)
    if rules.phase == "models" and (why := why_too_many(state)):
        return word(why)
    if rules.phase == "initiative" and scenario.goes_first is not None:
        return tr("The scenario decides: {side}.", side=mat.side(scenario.goes_first).name)
    if rules.phase == "abilities" and not effects_due(state, "before_battle"):
        return tr("No model has a reminder for this.")
    return ""


def _skipping_differs(state: State) -> bool:
    """From finishing the step, and from skipping to turn 1."""
    phase = rules_of(state).phase
    return (
        phase == "initiative"
        or (phase == "models" and why_too_many(state) is not None)
        or (phase == "abilities" and bool(effects_due(state, "before_battle")))
    )


class SetupGuide(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        give = session.do
        self._title, self._advice = OneLine("title"), label(role="quiet", wrap=True)
        self._fact = label(role="warning", wrap=True)
        self._rules = button(tr("Edit the battle rules…"), partial(edit_scenario, session))
        self._swap = button(tr("Swap the zones"), partial(give, SwapZones()))
        self._warbands = button(tr("Edit the warbands…"), partial(edit_warbands, session))
        self._next = button("", partial(go_on, session), primary=True)
        # A long name must not widen the panel.
        self._next.setMinimumWidth(1)
        self._skip = button(tr("Skip this step"), partial(give, NextStep(skip=True)))
        self._skip_all = button(tr("Skip to turn 1"), partial(give, BeginBattle()))
        skips = row(self._skip, self._skip_all)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        # The button comes first so that it stays under the pointer from one step to the next.
        steady = (self._title, self._next)
        for part in (
            *steady,
            self._advice,
            self._fact,
            self._rules,
            self._swap,
            self._warbands,
            skips,
        ):
            layout.addWidget(part)
        opponent_of(session).changed.connect(self.refresh)

    def refresh(self) -> None:
        state, rules = self._session.state, rules_of(self._session.state)
        self.setVisible(rules.phase in _STEPS)
        if rules.phase not in _STEPS:
            return
        title, advice = _STEPS[rules.phase]
        place = {"number": step_number(rules), "steps": len(setup_steps(rules))}
        self._title.setText(tr("{number} of {steps}: {title}", title=tr(title), **place))
        self._advice.setText(tr(advice))
        deployed = rules.phase == "deployment" and not to_deploy(state)
        for part in (self._advice, self._skip_all):
            part.setVisible(not deployed)
        self._fact.setText(_fact(state))
        self._fact.setVisible(bool(self._fact.text()))
        self._rules.setVisible(rules.phase == "scenario")
        self._swap.setVisible(rules.phase == "zones" and len(sides_with_zones(state.mat)) > 1)
        self._warbands.setVisible(rules.phase == "models")
        action = next_step(self._session).text
        self._next.setText(no_mnemonic(tr("{action}  (N)", action=action)))
        self._skip.setVisible(_skipping_differs(state))
