"""The Game tab: the set-up or the turn, the score, the selected model and the warbands."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.mat import Side
from engine.play import State
from engine.trench import BeginSetUp, Deploy
from engine.trench.rules import rules_of
from engine.trench.sides import in_reserve
from engine.trench.turns import objective_line, objectives
from myst_desktop.games.trench.action_bar import whose_go
from myst_desktop.games.trench.cards import ModelCard, WarbandCard
from myst_desktop.games.trench.referee import model_in_hand, referee
from myst_desktop.games.trench.roster import Roster
from myst_desktop.games.trench.scenario_editor import edit_scenario, edition_names
from myst_desktop.games.trench.setup_guide import SetupGuide
from myst_desktop.games.trench.showing import battle_of
from myst_desktop.games.trench.warband_editor import edit_warbands
from myst_desktop.shell.session import Session
from myst_desktop.widgets import button, clear_layout, label, row
from myst_desktop.wording import tr, word


class BattlePanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._battle: object = None
        self._selection: tuple[int, ...] = ()
        self._sides: tuple[Side, ...] = ()
        self._warbands: list[WarbandCard] = []
        self._guide = SetupGuide(session)
        self._turn = label(role="title", wrap=True)
        self._note = label(role="quiet", wrap=True)
        self._scores = QWidget()
        self._cards = QVBoxLayout(self._scores)
        self._cards.setContentsMargins(0, 0, 0, 0)
        self._model = ModelCard(session)
        self.roster = Roster(session, tr("Models"), fitted=True)
        self.roster.on_click(self._deploy_if_waiting)
        self._objectives = label(wrap=True)
        self._special = label(role="quiet", wrap=True)
        self._editors = row(
            button(tr("Battle rules…"), partial(edit_scenario, session)),
            button(tr("Warbands…"), partial(edit_warbands, session)),
            button(tr("Set up"), partial(referee(session).give, BeginSetUp())),
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(6)
        parts = (self._guide, self._turn, self._note, self._editors, self._scores, self._model)
        for part in (*parts, self.roster, self._objectives, self._special):
            layout.addWidget(part)
        layout.addStretch()
        session.changed.connect(self._refresh)
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def _deploy_if_waiting(self, model: int) -> None:
        state = self._session.state
        if rules_of(state).phase == "deployment" and any(m.id == model for m in in_reserve(state)):
            referee(self._session).give(Deploy(model))

    def _refresh(self) -> None:
        session, state, rules = self._session, self._session.state, rules_of(self._session.state)
        fighting, battle = rules.phase in ("battle", "over"), battle_of(state)
        if (battle, session.selection) == (self._battle, self._selection):
            return
        changed, self._battle, self._selection = battle != self._battle, battle, session.selection
        self._guide.refresh()
        shown = session.selected_figure or model_in_hand(session)
        self._model.refresh(state, shown if fighting else None)
        if changed:
            self._show_battle(state, fighting=fighting)

    def _show_battle(self, state: State, *, fighting: bool) -> None:
        rules = rules_of(state)
        for part in (self._turn, self._note, self._editors):
            part.setVisible(fighting)
        self._scores.setVisible(fighting and state.playing)
        self._turn.setText(_headline(state))
        self._note.setText(
            whose_go(state)
            if state.playing and rules.phase == "battle"
            else tr("Preparing: models move freely. Switch to Play to move by the rules and roll.")
            * (not state.playing)
        )
        self._show_warbands(state)
        held = [word(objective_line(state, token, near)) for token, near in objectives(state)]
        for text, part in (
            ("\n".join(held), self._objectives),
            (rules.scenario.special_rules, self._special),
        ):
            part.setText(text)
            part.setVisible(bool(text))

    def _show_warbands(self, state: State) -> None:
        if state.mat.sides != self._sides:
            self._sides = state.mat.sides
            clear_layout(self._cards)
            self._warbands = [WarbandCard(self._session, side) for side in self._sides]
            for card in self._warbands:
                self._cards.addWidget(card)
        for card in self._warbands:
            card.refresh(state)


def _headline(state: State) -> str:
    rules = rules_of(state)
    if rules.phase == "over":
        return whose_go(state)
    return tr(
        "Turn {turn} of {turns} · {edition}",
        turn=state.round,
        turns=max(state.round, rules.scenario.turns),
        edition=edition_names()[rules.edition],
    )
