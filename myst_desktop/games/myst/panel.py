"""Myst's tab: what comes next in the round, the cast, the selected figure and the settings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from engine.mat import Figure
from engine.myst.measure import STANDARD_SCALE, outside_their_zones
from engine.myst.order.round_flow import unfought
from engine.myst.order.ticks import next_up
from engine.myst.rounds import EndRound
from engine.myst.standing_orders.proposals import may_propose
from engine.myst.state import is_exploring, myst
from engine.myst.triggers.story import Story
from engine.play import State, msg
from engine.play.sentences.clauses import missing_from
from myst_desktop.core.session import Session
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.games.myst.actions import fallen_figure, next_step
from myst_desktop.games.myst.buttons import Buttons
from myst_desktop.games.myst.cast import CastList
from myst_desktop.games.myst.strip import nothing_to_plan
from myst_desktop.i18n.wording import noop, tr, word
from myst_desktop.widgets.basic import icon_button, label, no_mnemonic, restyle, row, stretched
from myst_desktop.widgets.one_line import OneLine
from myst_desktop.widgets.user_text import tooltip

_FIRST_PAINT_MS = 500
_GOAL = {
    "open": (noop("Goal: {goal}"), "quiet"),
    "met": (noop("Goal met: {goal}"), "good"),
    "lost": (noop("Goal lost: {goal}"), "warning"),
}


class _OnFirstShow(QWidget):
    """Its content is made only when it is wanted, so that the app starts sooner."""

    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._make = make
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def fill(self) -> None:
        if not self._layout.count():
            self._layout.addWidget(content := self._make())
            content.show()

    def showEvent(self, event: QShowEvent) -> None:
        self.fill()


def _card(session: Session) -> QWidget:
    from myst_desktop.games.myst.figure_card import FigureCard

    return FigureCard(session)


def _settings(session: Session) -> QWidget:
    from myst_desktop.games.myst.settings import SettingsEditor

    return SettingsEditor(session)


class MystPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = Buttons(session)
        self._exploring = is_exploring(session.state)
        self.note = label(role="quiet", wrap=True)
        self.goal = OneLine("quiet")
        self.warning = label(role="warning", wrap=True)
        self.card = _OnFirstShow(partial(_card, session))
        self.cast = CastList(session)
        self.settings = _OnFirstShow(partial(_settings, session))
        self.settings.hide()
        self._cog = icon_button(
            "settings", tr("Rulings and the table for shots"), self._toggle_settings
        )
        self._cog.setObjectName("myst.settings")
        self._cog.setCheckable(True)
        go_on = self._buttons.add("next", primary=True)
        go_on.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        layout = QVBoxLayout(self)
        layout.setSpacing(5)
        layout.setContentsMargins(6, 6, 8, 2)
        self._go_on = row(stretched(go_on), self._cog)
        layout.addWidget(self._go_on)
        add = self._buttons.add
        modes = add("party"), add("ordered"), add("exploring", tr("Explore")), add("end_round")
        self._modes = row(*modes)
        layout.addWidget(self._modes)
        # The card changes its height, so it goes under the list, whose rows must not jump.
        for part in (self.note, self.goal, self.warning, self.cast, self.card, self.settings):
            layout.addWidget(part)
        layout.addStretch()
        session.refereed.connect(self._refresh)
        opponent_of(session).changed.connect(self._refresh)
        session.refereed.connect(self._select_who_needs_a_plan)
        session.refereed.connect(self._let_the_group_go)
        session.selection_changed.connect(self._show_card)
        # Planning for the GM's figures would keep the window from its first paint.
        self._refresh(guess=True)
        # Left until it is wanted, the card would hold up the first figure to be picked up.
        QTimer.singleShot(_FIRST_PAINT_MS, self, self.card.fill)
        if may_propose(session.state):
            QTimer.singleShot(_FIRST_PAINT_MS, self, self._refresh)

    def _show_card(self) -> None:
        session = self._session
        figures = [each for each in session.selected if isinstance(each, Figure)]
        foes = any(not session.mat.side(each.side).players for each in figures)
        in_play = session.state.playing and (foes or session.selected_figure is not None)
        self.card.setVisible((in_play and not session.quiet) or fallen_figure(session) is not None)

    def _select_who_needs_a_plan(self) -> None:
        """So that, if the GM stops the run, the buttons plan for that figure."""
        question = self._session.question
        if question and question.key == "myst.no_plan" and (up := next_up(self._session.state)):
            self._session.select([up[0]])

    def _let_the_group_go(self) -> None:
        """In a round, a drag would carry a party that is still selected along with no rules."""
        was, self._exploring = self._exploring, is_exploring(self._session.state)
        if was and not self._exploring and self._session.selection[1:]:
            self._session.select([])

    def show_settings(self) -> None:
        if self.settings.isHidden():
            self._cog.click()

    def _toggle_settings(self) -> None:
        self.settings.setVisible(self.settings.isHidden())
        # They open below the fold, and have a place only once the panel has been laid out.
        QTimer.singleShot(0, self, self._scroll_to_settings)

    def _scroll_to_settings(self) -> None:
        viewport = self.parentWidget()
        area = viewport.parentWidget() if viewport else None
        if isinstance(area, QScrollArea) and self.settings.isVisible():
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            area.verticalScrollBar().setValue(self.settings.y())

    def _refresh(self, *, guess: bool = False) -> None:
        state = self._session.state
        text, command = next_step(state, guess=guess)
        text = tr("Carry on") if opponent_of(self._session).leads else text
        self._buttons.refresh()
        self._buttons["next"].setText(no_mnemonic(tr("{action}  (N)", action=text)))
        exploring, ends = is_exploring(state), isinstance(command, EndRound)
        self._buttons["party"].setVisible(exploring)
        self._buttons["exploring"].setVisible(ends)
        self._buttons["end_round"].setVisible(not (ends or exploring))
        quiet = self._session.quiet
        self._go_on.setVisible(not quiet)
        self._modes.setVisible(state.playing and not quiet)
        self._show_card()
        self.cast.setVisible(self.cast.topLevelItemCount() > 0)
        self.note.setText(
            tr("The rules are resting. P brings them back.") if quiet else _what_now(state)
        )
        self._show_goal(myst(state).story)
        self.warning.setText("\n".join(_warnings(state)))
        self.warning.setVisible(bool(self.warning.text()))

    def _show_goal(self, story: Story) -> None:
        goal, (text, role) = story.goal, _GOAL[story.outcome]
        self.goal.setVisible(goal is not None or story.outcome != "open")
        self.goal.setText(
            tr(text, goal=goal.name) if goal else word(msg(f"myst.goal.{story.outcome}"))
        )
        self.goal.setToolTip(tooltip(f"{goal.name}\n{goal.text}".strip() if goal else ""))
        restyle(self.goal, role=role)


def _what_now(state: State) -> str:
    rules = myst(state)
    if not state.playing:
        return tr("Preparing: figures move freely. Switch to Play to spend PM and roll.")
    if rules.exploring:
        return tr("Exploring: a drag walks any distance.")
    if rules.ordering is None:
        return tr("Round {round}, free order: drag anyone.", round=state.round)
    fighting = nothing_to_plan(state)
    if fighting and unfought(state):
        return tr("Round {round}: everyone is in melee.", round=state.round)
    if not (rules.ticking or fighting):
        return tr("Round {round}: give the plans, then press N.", round=state.round)
    if next_up(state) is None:
        return tr("Everyone's PM are spent.")
    return tr("Round {round}: drag a figure to give it a plan.", round=state.round)


def _warnings(state: State) -> list[str]:
    warnings = []
    if state.mat.scale != STANDARD_SCALE:
        warnings.append(word(msg("mat.scale_changed", metres=state.mat.scale)))
    if not state.playing and (strays := outside_their_zones(state.mat)):
        warnings.append(tr("Outside their zone: {names}.", names=[each.name for each in strays]))
    rules = myst(state).story.rules()
    if broken := [r.name for r in rules if any(missing_from(state, s) for s in r.sentences)]:
        warnings.append(tr("These name something that was deleted: {names}.", names=broken))
    return warnings
