"""Keeps the computer's next move, or a hint, in step with the game. Only the GM carries one out."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.play import Command, Refused
from engine.play.stand_in import GiveToComputer, computer_sides
from engine.play.suggestion import Adviser, Suggestion
from engine.play.unasked import Played
from myst_desktop.core.computer import contest_in, stand_in_for
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled, IdleTask, patiently
from myst_desktop.i18n.wording import tr, word


def opponent_of(session: Session) -> "Opponent":
    return session.findChild(Opponent) or Opponent(session)


class Opponent(QObject):
    changed = Signal()
    table_matches = Signal()
    """The GM has said that the miniatures stand where the game has them."""
    went = Signal()
    """It has made a move of its own."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.side: int | None = None
        """Whose move is on show, or is being thought about."""
        self.suggestion: Suggestion | None = None
        self.is_hint = False
        self._rejected: list[Command] = []
        self._opening: Command | None = None
        self._thinking = IdleTask(self)
        session.refereed.connect(self.look_again)
        session.selection_changed.connect(self._on_selection)
        session.objected.connect(self._on_objection)
        self.look_again()

    @property
    def leads(self) -> bool:
        """Whether the key that moves the game on is its own just now."""
        return self.side is not None

    @property
    def can_hint(self) -> bool:
        return self._session.idle and self._session.state.playing

    def give(self, side: int, given: bool) -> None:
        """It answers an open question that is its own."""
        session, command = self._session, GiveToComputer(side, given)
        if session.do(command) and given and session.game.pending:
            session.do_played(partial(Played.open_in, session.game))

    def look_again(self) -> None:
        stand_in = self._session.stand_in if self.can_hint else None
        side = stand_in.contest.to_act(self._session.state) if stand_in else None
        self._turn_to(side if stand_in and side in stand_in.sides else None)
        if self.leads:
            # Once what has just happened is on the screen.
            self._thinking.start(self._thought())

    def hint(self) -> None:
        """On the computer's own go, that is its move."""
        session, figure = self._session, self._session.selected_figure
        try:
            contest = contest_in(session.state)
        except Refused as refusal:
            session.refuse(refusal)
            return
        opening = session.ui.opening(session.state, figure) if figure else None
        side = figure.side if figure and opening else contest.to_act(session.state)
        if session.ui.any_side_may_act(session.state):
            party = max(session.mat.sides, key=lambda each: each.players).id
            side = figure.side if figure else party if side is None else side
        if side is None:
            session.notify(tr("No side has a move to make just now."))
            return
        self._turn_to(side, opening, is_hint=side not in computer_sides(session.state))
        self._think()

    def another(self) -> None:
        if (last := self.suggestion) is not None:
            self._rejected.append(last.main.action.command)
            self._think()

    def set_aside(self) -> None:
        """Until the next change to the game."""
        self._turn_to(None)

    def go(self) -> None:
        """A move that has not been on show is only shown."""
        session, suggestion, own = self._session, self.suggestion, not self.is_hint
        if suggestion is None:
            self._think()
            return
        if own:
            self.table_matches.emit()
            # The side panel then follows the figure that acts.
            session.select([])
        if session.do_played(partial(suggestion.played_on, session.game)) and own:
            if suggestion.question is None:
                self.table_matches.emit()
            self.went.emit()

    def _turn_to(
        self, side: int | None, opening: Command | None = None, *, is_hint: bool = False
    ) -> None:
        was_leading = self.leads
        self._thinking.cancel()
        self.side, self._opening, self.is_hint = side, opening, is_hint
        self.suggestion, self._rejected = None, []
        if was_leading or self.leads:
            self.changed.emit()

    def _thought(self) -> Iterator[None]:
        self._think()
        yield

    def _think(self) -> None:
        session, side = self._session, self.side
        self._thinking.cancel()
        if side is None or (stand_in := stand_in_for(session.game, [side], session.roll)) is None:
            return
        if why_not := stand_in.contest.why_not(session.state):
            session.notify(word(why_not))
            self.set_aside()
            return
        adviser = Adviser(stand_in, side, session.ui.formality, self._rejected, self.is_hint)
        try:
            think = partial(adviser.suggestion, session.game, self._opening)
            found = patiently(tr("The computer is thinking…"), think)
        except Cancelled:
            self.set_aside()
            return
        except Exception:
            # The game's own bar comes back, so that the battle can go on by hand.
            self.set_aside()
            raise
        if found is None and self._rejected:
            self._rejected = []
            session.notify(tr("It has no other move, so here is its first again."))
            self._think()
        elif found is None:
            session.notify(tr("The computer finds nothing to do for that side."))
            self.set_aside()
        else:
            self.suggestion = found
            self.changed.emit()

    def _on_selection(self) -> None:
        """Whoever picks a figure while it has only to stop has begun their own go."""
        stopping = self.suggestion is not None and self.suggestion.only_closes
        if self.is_hint or (stopping and self._session.selected_figure):
            self.set_aside()

    def _on_objection(self) -> None:
        """The game's own bar has the button that overrules it."""
        if self._session.objection is not None:
            self.set_aside()
