"""The Game tab: the set-up or the turn, the score, the selected model and the warbands."""

from functools import partial
from itertools import starmap

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from engine.mat import Side
from engine.play import SetPlaying, State
from engine.trench import BeginSetUp, Deploy
from engine.trench.scoring.counting import skipped_rules
from engine.trench.scoring.objectives import holdings
from engine.trench.scoring.scoreboard import scoreboard
from engine.trench.state import rules_of
from engine.trench.turn.sides import in_reserve
from myst_desktop.core.session import Session
from myst_desktop.games.trench.abilities import abilities_of
from myst_desktop.games.trench.cards import ModelCard, WarbandCard
from myst_desktop.games.trench.dialogs import edit_scenario, edit_warbands
from myst_desktop.games.trench.roster import Roster
from myst_desktop.games.trench.scoreboard import Scoreboard
from myst_desktop.games.trench.setup_guide import SetupGuide
from myst_desktop.games.trench.standing import edition_names, model_in_hand, whose_go
from myst_desktop.i18n.wording import tr, word
from myst_desktop.panels.page import Page
from myst_desktop.widgets.basic import (
    button,
    clear_layout,
    icon_button,
    label,
    row,
    scrolling,
    stretched,
)
from myst_desktop.widgets.fold import Fold
from myst_desktop.widgets.one_line import OneLine

_LEAST_LIST_HEIGHT = 60


class BattlePanel(Page):
    """Only the list scrolls, so the card of a model chosen at its foot stays in view."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, follows_selection=True)
        self._battle: object = None
        self._phase = rules_of(session.state).phase
        self._sides: tuple[Side, ...] = ()
        self._warbands: list[WarbandCard] = []
        self._guide = SetupGuide(session)
        self._turn = stretched(OneLine("title"))
        play = partial(session.do, SetPlaying(True))
        self._play = button(tr("Play by the rules  (F5)"), play, primary=True)
        self._teach = button("", partial(edit_warbands, session, abilities=True))
        editors = (
            ("settings", tr("Battle rules…"), partial(edit_scenario, session)),
            ("chess-pawn", tr("Warbands…"), partial(edit_warbands, session)),
            ("flag", tr("Set up"), partial(session.do, BeginSetUp())),
        )
        # In Play they are seldom wanted, and the lists need the room.
        self._editors = row(*(button(text, run) for _, text, run in editors))
        self._small_editors = row(*starmap(icon_button, editors))
        self._heading = row(self._turn, self._small_editors)
        self._model = ModelCard(session)
        self._columns = QGridLayout()
        self._columns.setVerticalSpacing(4)
        self._special = label(role="quiet", wrap=True)
        self._skipped = label(role="warning", wrap=True)
        self._scoreboard: Scoreboard | None = None
        self._score = Fold(tr("Scoreboard"), self._open_scoreboard)
        layout = QVBoxLayout(self)
        layout.setSpacing(4)
        layout.setContentsMargins(8, 4, 8, 2)
        preparing = (self._play, self._editors, self._teach)
        for part in (self._guide, self._heading, *preparing, self._model):
            layout.addWidget(part)
        layout.addWidget(self._scrolling_list(), 1)
        session.changed.connect(self._come_forward)

    def _scrolling_list(self) -> QWidget:
        holder = QWidget()
        layout = QVBoxLayout(holder)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addWidget(self._skipped)
        layout.addWidget(self._score)
        layout.addLayout(self._columns)
        layout.addWidget(self._special)
        layout.addStretch()
        area = scrolling(holder)
        area.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        area.setMinimumHeight(_LEAST_LIST_HEIGHT)
        return area

    def _open_scoreboard(self) -> QWidget:
        self._scoreboard = Scoreboard(self._session)
        return self._scoreboard

    def _come_forward(self) -> None:
        """Drawing opens the inspector, behind which the next step of the set-up would go unseen."""
        before, self._phase = self._phase, rules_of(self._session.state).phase
        if self._phase != before:
            self.wanted.emit()

    def _deploy_if_waiting(self, model: int) -> None:
        state = self._session.state
        is_time = rules_of(state).phase == "deployment" and not self._session.quiet
        if is_time and any(each.id == model for each in in_reserve(state)):
            self._session.do(Deploy(model, then_the_rest=True))

    def refresh(self) -> None:
        session, state = self._session, self._session.state
        if (battle := state.refereed()) != self._battle:
            self._battle = battle
            self._show_battle(state)
        self._guide.refresh()
        self._guide.setEnabled(not session.quiet)
        self._small_editors.setVisible(state.playing and not session.quiet)
        self._model.refresh(state, session.selected_figure or model_in_hand(session))

    def _show_battle(self, state: State) -> None:
        rules = rules_of(state)
        fighting = rules.phase in ("battle", "over")
        self._turn.setText(_headline(state))
        preparing = fighting and not state.playing
        untaught = preparing and sum(not each.is_taught for each in abilities_of(state.mat.figures))
        self._teach.setText(tr("Teach {n} {n:ability|abilities}…", n=int(untaught)))
        self._skipped.setText("\n".join(map(word, skipped_rules(state))))
        if self._scoreboard is not None:
            self._scoreboard.refresh()
        is_scored = bool(rules.scenario.rules or holdings(state) or scoreboard(state))
        self._special.setText(rules.scenario.special_rules)
        for part, wanted in (
            (self._heading, fighting),
            (self._play, preparing),
            (self._editors, preparing),
            (self._teach, bool(untaught)),
            (self._model, fighting and bool(state.mat.figures)),
            (self._skipped, bool(self._skipped.text())),
            (self._score, fighting and state.playing and is_scored),
            (self._special, bool(self._special.text())),
        ):
            part.setVisible(wanted)
        self._show_warbands(state)

    def _show_warbands(self, state: State) -> None:
        if state.mat.sides != self._sides:
            self._sides = state.mat.sides
            clear_layout(self._columns)
            self._warbands = [WarbandCard(self._session, side) for side in self._sides]
            for number, (side, card) in enumerate(zip(self._sides, self._warbands, strict=True)):
                roster = Roster(self._session, tr("Models of {side}", side=side.name), side.id)
                roster.on_click(self._deploy_if_waiting)
                line, column = divmod(number, 2)
                self._columns.addWidget(card, 2 * line, column)
                self._columns.addWidget(roster, 2 * line + 1, column, Qt.AlignmentFlag.AlignTop)
                self._columns.setColumnStretch(column, 1)
        for card in self._warbands:
            card.refresh(state)


class ScoringPart(Page):
    """Of the Scenario tab. The editor is imported when first shown, so the app starts sooner."""

    def refresh(self) -> None:
        if self.layout() is None:
            from myst_desktop.games.trench.scoring_editor import ScoringEditor

            layout = QVBoxLayout(self)
            layout.setContentsMargins(0, 0, 0, 0)
            layout.addWidget(ScoringEditor(self._session))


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
