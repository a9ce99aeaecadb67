"""All that the shell and the canvas know of a game."""

from __future__ import annotations

import importlib
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.files import GAMES
from engine.mat import CONDITIONS, Figure, Going, LineOfFire, Mat, Point, Verdict
from engine.play import Command, Question, Rules, State, Values, msg
from engine.play.suggestion import Formality
from myst_desktop.i18n.units import Unit
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.marks import Pips, StateMark
from myst_desktop.painting.overlay import Overlay

if TYPE_CHECKING:
    from myst_desktop.core.actions import Action
    from myst_desktop.core.session import Session


class Drag(Overlay, ABC):
    """A figure that has been picked up. Routes are solved once, when it is made.

    The shell draws the figure, its label and its lines of fire. The drag draws its reach in
    `paint_ground` and its route in `paint`.
    """

    figure: Figure
    """Where and how it would end if dropped now."""
    risky: bool = False
    """Whether dropping it now would take a roll."""
    level: float | None = None
    """The storey in view, which decides between surfaces that overlap. It is set before `move_to`.

    The drag goes on if it changes: `paint_ground` shows that storey's reach, and others faintly.
    """

    @property
    def shows_fire(self) -> bool:
        """False while lines of fire would be clutter, as over the enemy that it would charge."""
        return True

    def fire_text(self, shooter: Figure, line: LineOfFire) -> tuple[str, Verdict] | None:
        """A better label for a line of fire than its verdict, asked for once the pointer rests.

        It comes with the verdict whose colour it takes. In a crowd only what follows its last
        " · " is shown.
        """
        return None

    @abstractmethod
    def move_to(self, point: Point) -> None:
        """The pointer has brought the middle of the base here, which may be off the mat."""

    def pointed_at(self) -> object:
        """Equal after two moves only if it has nothing new to show, as within one cell."""
        return object()

    @abstractmethod
    def add_waypoint(self) -> None:
        """May raise Refused."""

    @abstractmethod
    def remove_waypoint(self) -> None: ...

    @abstractmethod
    def turn(self, sides: int) -> None:
        """Turn its final facing by so many notches, clockwise if more than 0."""

    @abstractmethod
    def label(self) -> str:
        """Shown beside the pointer: the cost, or why it cannot go there. It may have two lines."""

    @abstractmethod
    def command(self) -> Command | None:
        """What dropping it does; None for nothing. Raises Refused if it cannot go there."""

    def paint_for_players(self, painter: QPainter) -> None:
        """Its reach, without anything that is the GM's secret."""
        self.paint_ground(painter)

    def hold_shift(self, held: bool) -> None:
        """Whether Shift is down. It is told before each `move_to`."""

    def press_key(self, key: Qt.Key) -> bool:
        """True if the key is one of the game's own. It wins over the tools' keys."""
        return False

    def hint(self) -> str:
        """What the game's own keys do, for the status bar."""
        return ""


class Gap(Struct, frozen=True):
    """Something that the GM must fill in before a playtest, and the way there."""

    button: str
    page: str
    point_out: Callable[[QWidget], None]
    """It is given that page of the side panel, once it shows."""
    figure: int | None = None
    reminder: str = ""


class FigureStatus(Struct, frozen=True):
    """How the game marks a figure on the mat."""

    marks: tuple[StateMark, ...] = ()
    """The most important first: a small base has room for only the first few."""
    active: bool = False
    spent: bool = False
    """It has had its turn, so it is dimmed."""
    pips: Pips | None = None

    @property
    def shown(self) -> tuple[Pips | StateMark, ...]:
        return (self.pips, *self.marks) if self.pips else self.marks


class Tally(Struct, frozen=True):
    """A kind of damage that the quiet mode marks. With a `most` of 1 it is on or off."""

    name: str
    value: int
    most: int
    set_to: Callable[[int], Command]
    """The command asks nothing."""


class PromptBody(QWidget):
    """A game's own widget in place of a question's list of fields. Its buttons stay the shell's."""

    edited = Signal()
    """Emit it when `values` changes, so that the dice and odds follow."""

    def values(self) -> Values:
        raise NotImplementedError

    def set_number(self, key: str, value: int) -> None:
        raise NotImplementedError


class GameUi(ABC):
    """Stateless: one object serves every session of its game."""

    key: str
    title: str
    """Marked with `noop`."""
    has_perils = False
    """Whether its rules read climbing, trenches, mines and dangerous terrain."""
    conditions: tuple[str, ...] = CONDITIONS
    """Those that are offered for a figure."""
    shares_sheets = False
    """Whether its sheet editor takes several figures at once."""
    outcomes: tuple[str, ...] = ()
    """The keys of the lines that the result card shows even of a player's own roll."""
    headlines: tuple[str, ...] = ()
    """Those that it shows however much else has happened."""
    bookkeeping: tuple[str, ...] = ()
    """Those that it leaves to the log."""
    foreign: frozenset[str] = frozenset()
    """The keys of terrain, mat sizes, library entries and actions that are another game's."""
    own_words: ClassVar[Mapping[str, str]] = {}
    """Its English in place of a shared string's, both marked with `noop`. See `say`."""
    has_objectives = False
    """Whether its rules score the tokens, zones and pieces that are objectives."""
    shift_aims = False
    """Whether Shift means something to its drags in Play, so that Shift can pick a figure up."""

    @abstractmethod
    def pick_up(self, session: Session, figure: Figure) -> Drag:
        """Raises Refused if it may not move. In Prepare it is a what-if that is never dropped."""

    def longest_move(self, state: State, figure: Figure) -> float:
        """Roughly how many cells `pick_up` will search in each direction."""
        return math.inf

    def click_command(self, session: Session, figure: Figure) -> Command | None:
        """What a click on a figure does in place of selecting it, such as attacking it."""
        return None

    def is_in_a_round(self, state: State) -> bool:
        return state.playing

    def moves_groups(self, state: State) -> bool:
        """Whether `pick_up` takes the rest of the selection along."""
        return False

    def drag_hint(self, state: State) -> str:
        """What dragging a figure does in Play, for the status bar, if that is more than moving."""
        return ""

    def warm_up(self, state: State, figure: Figure) -> Iterator[None]:
        """Fills the caches that `pick_up` will use, pausing between its steps."""
        return iter(())

    @abstractmethod
    def panel(self, session: Session) -> QWidget:
        """The game's tab beside the mat, about 320 px wide. It is made to scroll."""

    @abstractmethod
    def sheet_editor(self, session: Session) -> QWidget:
        """Shown in the inspector while one figure is selected: `session.selected_figure`."""

    @abstractmethod
    def actions(self, session: Session) -> Sequence[Action]:
        """For the Game menu, the keys, the palette and the cheat sheet."""

    @abstractmethod
    def distance(self, mat: Mat, shooter: Figure, target: Figure) -> str:
        """As the game measures a shot, with its unit. It is called for each enemy each frame."""

    @abstractmethod
    def measure(self, mat: Mat, points: Sequence[Point]) -> str:
        """What the ruler reads along these waypoints, with its unit."""

    @abstractmethod
    def unit(self, mat: Mat) -> Unit:
        """The unit that sizes and heights are shown and typed in."""

    def offered(self, keys: Iterable[str], *, held: Iterable[str] = ()) -> list[str]:
        """Without those that are `foreign`, unless the scenario has them already."""
        left_out = self.foreign.difference(held)
        return [key for key in keys if key not in left_out]

    def say(self, template: str, /, **values: object) -> str:
        """As `tr`, for a shared string that a game may have `own_words` for."""
        return tr(self.own_words.get(template, template), **values)

    def new_rules(self) -> Rules:
        """For a new scenario. A game may fill in what the GM has asked it to keep."""
        return GAMES[self.key]()

    def editions(self) -> dict[str, str]:
        """Their names by key. The rules of a game that has any hold the key as `edition`."""
        return {}

    def going_name(self, going: Going) -> str:
        return word(msg(f"going.{going}"))

    def side_names(self) -> tuple[str, str]:
        """For a new scenario. The first side is the players'."""
        return ("A", "B")

    def party_actions(self, session: Session) -> Sequence[Action]:
        """What the party does between scenes. They are offered only where there are several."""
        return ()

    def strip(self, session: Session) -> QWidget | None:
        """A wide, low panel under the mat. It shows and hides itself."""
        return None

    def card(self, session: Session, over: QWidget) -> QWidget | None:
        """A card that lies `over` the mat. It places, shows and hides itself."""
        return None

    def scenario_part(self, session: Session) -> QWidget | None:
        """The game's own part of the Scenario tab, under the briefing."""
        return None

    def overlay(self, session: Session) -> Overlay | None:
        """Shown while no figure is lifted. Asked for after each change of game or selection."""
        return None

    def opened(self, session: Session) -> None:
        """Once its workspace is on screen."""
        return

    def for_players(self, standing: State, flat: Mat) -> Overlay | None:
        """For the player screen, from the players' view and from that as it is laid flat."""
        return None

    def playtest_gap(self, state: State) -> Gap | None:
        return None

    def scoring_lines(self, state: State) -> Sequence[str]:
        """For the GM sheet: how the game is won, beside what its named rules say."""
        return ()

    def status(self, state: State, figure: Figure) -> FigureStatus:
        return FigureStatus()

    def tallies(self, state: State, figure: Figure) -> Sequence[Tally]:
        """Nine at most."""
        return ()

    def concerns(self, state: State, figure: Figure) -> Iterator[tuple[Point, float]]:
        """Circles that hold its reach, its plan and its opponents, for framing the action."""
        yield figure.at, figure.radius

    def formality(self, command: Command) -> Formality | None:
        """Such a command of the computer's is folded into the move beside it."""
        return None

    def opening(self, state: State, figure: Figure) -> Command | None:
        """What would give that figure the go now, for a hint about it."""
        return None

    def any_side_may_act(self, state: State) -> bool:
        """Whether the sides take no turns, so that a hint is for whoever is selected."""
        return False

    def planned(self, before: State, after: State, level: float) -> Overlay | None:
        """What a suggested move does that no miniature and no prompt would show."""
        return None

    def prompt_body(self, session: Session, question: Question) -> PromptBody | None:
        return None

    def prompt_aside(
        self, session: Session, question: Question, fields: PromptBody
    ) -> QWidget | None:
        """Shown under a question's fields. It shows and hides itself."""
        return None


def game_ui(key: str) -> GameUi:
    ui: GameUi = importlib.import_module(f"myst_desktop.games.{key}.ui").UI
    return ui
