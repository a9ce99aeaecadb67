"""What the tour asks the GM to do, and how it knows that they have done it."""

from dataclasses import dataclass

from engine.mat import Figure
from engine.play import Game
from myst_desktop.i18n.wording import noop

EXAMPLE = "toll-at-wren-ford"


@dataclass(frozen=True)
class Lesson:
    icon: str
    title: str
    text: str
    points_at_a_figure: bool = False


DRAW = Lesson(
    "pen-line",
    noop("Draw on the mat"),
    noop("Press M, or click this marker in the tool bar. Then drag anywhere on the mat to draw."),
)
MOVE = Lesson(
    "mouse-pointer-2",
    noop("Move a figure"),
    noop(
        "Press V, or click this arrow in the tool bar. Then drag {name} to a blue cell. "
        "Each cell shows its price in movement points."
    ),
    points_at_a_figure=True,
)
RISK = Lesson(
    "swords",
    noop("Take a risk"),
    noop(
        "Now drag {name} past the blue, and drop on a hatched cell. "
        "Hatched ground takes a roll, and you see the odds before you let go."
    ),
    points_at_a_figure=True,
)
ROLL = Lesson(
    "dices",
    noop("Roll the dice"),
    noop(
        "The roll is waiting beside the mat. Press Enter to roll on screen, or roll real dice "
        "and type them first: 570 is a 5, a 7 and a 10."
    ),
)
SETTLE = Lesson(
    "dices",
    noop("Rule on the result"),
    noop("The app proposes what follows, and you decide. Press Enter to accept."),
)
DONE = Lesson(
    "check",
    noop("You are ready"),
    noop(
        "Drop a figure on an enemy to engage, or hold Shift to shoot. "
        "Ctrl+Z takes back anything, and Alt-drag places a figure with no rules. "
        "The status bar says what each tool's keys do, and Ctrl+K finds any command."
    ),
)
LESSONS = (DRAW, MOVE, RISK, ROLL, SETTLE)


class Progress:
    """Things done out of order count too, and undoing them does not set the tour back."""

    def __init__(self, game: Game) -> None:
        self._start = self._game = game
        self._drawn = self._moved = self._rolled = self._settled = False

    def follow(self, game: Game) -> None:
        before, self._game = self._game, game
        self._drawn |= len(game.now.mat.strokes) > len(before.now.mat.strokes)
        self._moved |= any(map(self._has_moved, game.now.mat.figures))
        # The answer that ends a command leaves no trace but in the journal.
        was_rolling = before.question is not None and before.question.throw is not None
        self._rolled |= was_rolling and len(game.entries) > len(before.entries)
        self._settled |= self._rolled and game.question is None

    @property
    def lesson(self) -> Lesson:
        question = self._game.question
        if question is not None and not self._settled:
            if self._rolled:
                return SETTLE
            if question.throw is not None:
                return ROLL
        if not self._drawn:
            return DRAW
        if not self._rolled:
            return RISK if self._moved else MOVE
        return DONE

    def pupil(self) -> Figure | None:
        """One that still has its whole move, if any has. For the risk, the ablest."""
        mat = self._game.now.mat
        party = [each for each in mat.figures_in_play() if mat.side(each.side).players]
        if self._moved:
            numbers = self._game.now.rules.numbers
            party.sort(key=lambda each: sum(filter(None, numbers(each).values())), reverse=True)
        return min(party, key=self._has_moved, default=None)

    def _has_moved(self, figure: Figure) -> bool:
        began = self._start.now.mat.find(figure.id)
        return isinstance(began, Figure) and began.at != figure.at
