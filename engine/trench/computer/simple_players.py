"""The two players that a better one is measured against."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeVar

from engine.mat import Figure, bearing, towards
from engine.play import Answer, Number, Question, State
from engine.play.contest import Choice, Draw, Player
from engine.trench.actions.commands import Activate, Charge, EndActivation, Fight, Move, Shoot
from engine.trench.actions.legality import acting_now
from engine.trench.actions.offers import offers
from engine.trench.computer.says import as_proposed
from engine.trench.modifiers_for import LINE
from engine.trench.profiles import profile_of
from engine.trench.routes.standing import spots_around
from engine.trench.state import rules_of
from engine.trench.traits import traits_of
from engine.trench.turn.deployment import Arriving, Deploy, to_deploy, zone_of
from engine.trench.turn.setup import BeginBattle
from engine.trench.turn.sides import in_reserve, unactivated

T = TypeVar("T")
_STRIDES = (5.5, 5, 4, 3, 2)
_MARKERS = ("blood", "infection", "blessings")


def due_to_arrive(state: State, side: int | None = None) -> list[Figure]:
    """Not those that wait for a rule of the scenario, or for the GM's word."""
    return [
        model
        for model in in_reserve(state)
        if side in (None, model.side) and not rules_of(state).warband(model.side).fled
        if (profile := profile_of(model)).arrives_late and profile.arrives <= state.round
        if not profile.arrives_when
    ]


def arrivals(state: State, side: int | None = None) -> Iterator[Choice]:
    return (Choice(Deploy(model.id)) for model in due_to_arrive(state, side))


class SimplePlayer(Player):
    """It deploys as the app proposes, and activates its models in any order."""

    def __init__(self, side: int, draw: Draw) -> None:
        self.side, self.draw = side, draw

    def choices(self, state: State) -> Iterator[Choice]:
        rules = rules_of(state)
        if rules.phase == "deployment":
            yield from self._deployments(state)
        elif rules.acting:
            for acting in rules.acting:
                yield from self.actions(state, state.mat.figure(acting.model))
            yield Choice(EndActivation())
        else:
            yield from arrivals(state, self.side)
            ready = [model for model in unactivated(state) if model.side == self.side]
            yield from (Choice(Activate(model.id)) for model in self.shuffled(ready))

    def actions(self, state: State, model: Figure) -> Iterator[Choice]:
        raise NotImplementedError

    def answer(self, state: State, question: Question) -> Answer:
        return as_proposed(question)

    def shuffled(self, things: Sequence[T]) -> list[T]:
        return sorted(things, key=lambda _: self.draw())

    def _deployments(self, state: State) -> Iterator[Choice]:
        due = to_deploy(state)
        yield from (Choice(Deploy(model.id)) for model in due)
        middle, mat = zone_of(state.mat, self.side).representative_point(), state.mat
        for spot in spots_around((middle.x, middle.y), max(mat.width, mat.height)):
            yield from (Choice(Deploy(model.id, spot, level=0.0)) for model in due[:1])
        # Its zone is full, so those that are left stand where they were prepared.
        yield Choice(BeginBattle())


class PlainPlayer(SimplePlayer):
    """It walks at the nearest enemy and attacks."""

    def actions(self, state: State, model: Figure) -> Iterator[Choice]:
        yield Choice(Fight(model.id))
        for number, weapon in enumerate(traits_of(state, model).weapons):
            if weapon.shoots:
                yield Choice(Shoot(model.id, number))
        yield Choice(Charge(model.id))
        if "move" not in acting_now(state, model).used and (enemies := state.mat.enemies_of(model)):
            nearest = min((each.at for each in enemies), key=lambda at: math.dist(at, model.at))
            for inches in _STRIDES:
                heading = bearing(model.at, nearest) + 80 * self.draw() - 40
                yield Choice(Move(model.id, towards(model.at, heading, inches)))


class RandomPlayer(SimplePlayer):
    """It does anything that the rules allow."""

    def actions(self, state: State, model: Figure) -> Iterator[Choice]:
        if self.draw() < 0.2:
            return
        open_to_it = [each for each in offers(state, model) if not each.why_not]
        commands = [each.command for each in open_to_it if each.command]
        if any(each.kind == "move" for each in open_to_it):
            reach = traits_of(state, model).move
            spots = (towards(model.at, 360 * self.draw(), reach * self.draw()) for _ in range(3))
            commands += (Move(model.id, spot) for spot in spots)
        yield from map(Choice, self.shuffled(commands))

    def answer(self, state: State, question: Question) -> Answer:
        values: dict[str, int | str] = {}
        for each in question.fields:
            if each.key in _MARKERS and isinstance(each, Number):
                values[each.key] = int(self.draw() * (each.high + 1))
            elif each.key == "bloodbath" or (each.key.startswith(LINE) and not each.value):
                values[each.key] = int(self.draw() < 0.5)
        if values or not question.choices or isinstance(question.detail, Arriving):
            return Answer(values=values) if values else as_proposed(question)
        return Answer(option=self.shuffled(question.choices)[0].key)
