"""A battle as the computer plays it: whose go it is, the GM's routine, and how it ended."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from engine.mat import Figure
from engine.play import Answer, Message, Question, State, msg
from engine.play.contest import Choice, Contest, Draw, Outcome, Player, Skill
from engine.trench.computer.best_player import BestPlayer
from engine.trench.computer.goals import has_points
from engine.trench.computer.left_out import left_out, untaught
from engine.trench.computer.says import as_proposed, says_in
from engine.trench.computer.simple_players import PlainPlayer, RandomPlayer, arrivals
from engine.trench.computer.starts import begun, keeps_its_places, variations, why_not_played
from engine.trench.modifiers_for import Context
from engine.trench.state import rules_of
from engine.trench.traits import keywords_now
from engine.trench.turn.deployment import to_deploy
from engine.trench.turn.end_of_turn import EndTurn
from engine.trench.turn.initiative import may_choose
from engine.trench.turn.setup import BeginBattle, NextStep, why_too_many
from engine.trench.turn.sides import side_to_activate, unactivated

_PLAYERS = {"best": BestPlayer, "plain": PlainPlayer, "random": RandomPlayer}


class TrenchContest(Contest):
    def why_not(self, state: State) -> Message | None:
        return why_not_played(state)

    def not_applied(self, state: State) -> Sequence[str]:
        return left_out(state)

    def remarks(self, state: State) -> Iterator[Message]:
        if keeps_its_places(begun(state)):
            yield msg("trench.computer.not_deployed")
        if counts := tuple(untaught(state)):
            yield msg("trench.computer.untaught", counts=counts)
        if not has_points(state):
            yield msg("trench.computer.no_points")
        if why := why_too_many(state):
            yield msg("trench.computer.all_play", why=why)

    def begun(self, state: State) -> State:
        return begun(state)

    def variations(self, state: State) -> Mapping[str, State]:
        return variations(state)

    def player(self, skill: Skill, side: int, draw: Draw) -> Player:
        return _PLAYERS[skill](side, draw)

    def to_act(self, state: State) -> int | None:
        rules = rules_of(state)
        if rules.phase == "deployment":
            return next((model.side for model in to_deploy(state)), None)
        if rules.phase != "battle":
            return None
        if rules.acting:
            return state.mat.figure(rules.acting[0].model).side
        if (side := side_to_activate(state)) is not None:
            return side
        # With no first player, any side may begin.
        waiting = [model.side for model in unactivated(state)]
        return min(waiting, key=lambda each: each not in may_choose(state), default=None)

    def routine(self, state: State) -> Iterator[Choice]:
        phase = rules_of(state).phase
        if phase == "battle":
            yield from arrivals(state)
            yield Choice(EndTurn())
        elif phase == "abilities" and keeps_its_places(state):
            yield Choice(BeginBattle())
        elif phase != "over":
            yield Choice(NextStep())
            yield Choice(NextStep(skip=True))

    def answer(self, state: State, question: Question, players: Mapping[int, Player]) -> Answer:
        says = says_in(state, question)
        if says.whole is not None and says.whole in players:
            return players[says.whole].answer(state, question)
        values: dict[str, int | str] = {}
        for side, keys in says.fields.items():
            if side in players:
                given = players[side].answer(state, question).values
                values |= {key: given[key] for key in keys if key in given}
        return Answer(values=values) if values else as_proposed(question)

    def sides_asked(self, state: State, question: Question) -> Collection[int]:
        says = says_in(state, question)
        sides = (says.whole, *says.fields, says.roller)
        return list(dict.fromkeys(side for side in sides if side is not None))

    def outcome(self, state: State) -> Outcome | None:
        rules = rules_of(state)
        return Outcome(rules.winner) if rules.phase == "over" else None

    def points(self, state: State, side: int) -> int:
        return rules_of(state).warband(side).points

    def has_fallen(self, state: State, figure: Figure) -> bool:
        return rules_of(state).status(figure.id).out

    def kills(self, state: State) -> Mapping[int, int]:
        return Counter(each.by for each in rules_of(state).ledger.casualties if each.is_a_kill)

    def shooter(self, state: State, question: Question) -> Figure | None:
        roll = question.detail
        if not isinstance(roll, Context) or "shoot" not in roll.rolls:
            return None
        if not roll.injury:
            return roll.roller
        # A flamethrower makes no roll to hit.
        flames = roll.roller and "FLAMETHROWER" in keywords_now(
            state, roll.roller, roll.cause.weapon
        )
        return roll.roller if flames else None
