"""What the goal and the triggers ask of each side: whom to beat, and where to go."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.mat import Figure, Mat
from engine.mat.derived import derived
from engine.myst.state import myst
from engine.myst.triggers.conditions import AreThere
from engine.myst.triggers.effects import MoveLayer, SettleGoal
from engine.myst.triggers.figures import OneFigure, belongs
from engine.myst.triggers.moments import Befalls, DoorMoves
from engine.myst.triggers.places import Crossing, EntersArea
from engine.play import State
from engine.play.sentences.clauses import Event, Occasion, missing_from
from engine.play.sentences.firing import key_of


@dataclass(frozen=True)
class Errand:
    """A place to get to, or a door to open."""

    name: str
    """Of the rule that asks for it."""
    to: Crossing | DoorMoves
    stays: bool = False
    """It must still be there later."""
    its_own: bool = False
    """Nobody else can run it."""


@derived
def still_to_fire(state: State) -> tuple[Occasion, ...]:
    rules = myst(state).story.rules()
    every = (Occasion(state, Event("seen"), r, n) for r in rules for n in range(len(r.sentences)))
    unspent = (each for each in every if state.used_rules.get(key_of(each)) != "game")
    return tuple(each for each in unspent if not missing_from(state, each.sentence))


def layers_brought(occasion: Occasion) -> list[int]:
    """Those that are not in play yet."""
    moves = (each for each in occasion.sentence.effects if isinstance(each, MoveLayer))
    brought = (each.layer for each in moves if each.in_play and each.layer is not None)
    return [layer for layer in brought if not occasion.state.mat.layer(layer).in_play]


def waiting_on(mat: Mat, layers: list[int]) -> list[Figure]:
    return [f for f in mat.figures if f.layer in layers and f.on_mat and not f.is_out]


def _settling(state: State, for_the_players: bool) -> list[Occasion]:
    wanted = SettleGoal("met" if for_the_players else "lost")
    return [each for each in still_to_fire(state) if wanted in each.sentence.effects]


@derived
def quarry(state: State, for_the_players: bool) -> frozenset[int | None]:
    """The figures whose fall settles the goal in favour of the players, or of the GM."""
    sentences = (each.sentence for each in _settling(state, for_the_players))
    falls = (each.who for each in sentences if each.when in (Befalls("out"), Befalls("wounded")))
    return frozenset(who.figure for who in falls if isinstance(who, OneFigure))


def runs_away(state: State, figure: Figure) -> bool:
    order = myst(state).standing_orders.get(figure.id)
    return order is not None and order.kind == "flee"


@derived
def combatants(state: State) -> tuple[Figure, ...]:
    """One with the order to flee is left alone, unless the goal or its whole side hangs on it."""
    mat = state.mat
    took_part = (each for each in mat.figures if each.on_mat or each.is_out)
    fighting = {each.side for each in took_part if not runs_away(state, each)}
    return tuple(
        each
        for each in mat.fighters()
        if not runs_away(state, each) or each.side not in fighting or each.id in quarry(state, True)
    )


def errands(state: State, figure: Figure) -> list[Errand]:
    """With no enemy left, the players also walk into whatever brings more of them in."""
    mat = state.mat
    players = mat.side(figure.side).players
    wanted = _settling(state, players)
    if players and all(each.side == figure.side for each in combatants(state)):
        wanted += (each for each in still_to_fire(state) if waiting_on(mat, layers_brought(each)))
    return [errand for each in wanted for errand in _errands_in(each, figure)]


def is_an_errand(occasion: Occasion) -> bool:
    when = occasion.sentence.when
    opens = isinstance(when, DoorMoves) and when.to == "open"
    return opens or isinstance(when, Crossing)


def _errands_in(occasion: Occasion, figure: Figure) -> Iterator[Errand]:
    sentence, name, mat = occasion.sentence, occasion.rule.name, occasion.state.mat
    when, who = sentence.when, sentence.who
    held = [
        each
        for each in sentence.conditions
        if isinstance(each, AreThere) and each.many != "none" and belongs(mat, figure, each.whose)
    ]
    if held:
        yield Errand(name, EntersArea(area=held[0].area), stays=True)
    elif (
        isinstance(when, Crossing | DoorMoves)
        and is_an_errand(occasion)
        and (who is None or who.covers(occasion, figure))
        and all(each.holds(occasion) for each in sentence.conditions)
    ):
        yield Errand(name, when, its_own=isinstance(who, OneFigure))
