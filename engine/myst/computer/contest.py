"""A fight as the computer plays it: whose go it is, the GM's routine, and how it ended."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from engine.mat import Figure
from engine.mat.derived import derived
from engine.mat.geometry.terrain_index import Landscape, recall_landscape
from engine.myst.computer.ending import outcome
from engine.myst.computer.needs import left_out, spells_without_numbers, why_not_played
from engine.myst.computer.players import BestPlayer, PlainPlayer, RandomPlayer
from engine.myst.computer.says import ONLY_THE_GM_KNOWS, being_cast, fields_of, whose_move
from engine.myst.computer.waking import stirring
from engine.myst.computer.whose_go import unplanned
from engine.myst.items import Deed
from engine.myst.melee.engagement import Fight
from engine.myst.order.commands import ClearPlan, worth_running
from engine.myst.order.declarations import BeginOrder, Declare, EndOrder, undiscovered
from engine.myst.order.round_flow import PlayOn, is_declaring, unfought
from engine.myst.rounds import EndRound
from engine.myst.state import myst
from engine.play import Answer, Game, Message, Question, Refused, SetPlaying, State, msg
from engine.play.contest import Choice, Contest, Draw, Outcome, Player, Skill
from engine.play.players_view import without_fog

_PLAYERS = {"best": BestPlayer, "plain": PlainPlayer, "random": RandomPlayer}
_MOST_LANDSCAPES, _MOST_REMARKS = 16, 3


class MystContest(Contest):
    def why_not(self, state: State) -> Message | None:
        return why_not_played(state)

    def not_applied(self, state: State) -> Sequence[str]:
        return left_out(state)

    def remarks(self, state: State) -> Iterator[Message]:
        return islice(spells_without_numbers(state), _MOST_REMARKS)

    def begun(self, state: State) -> State:
        return _begun(state)

    def party(self, state: State) -> Collection[int]:
        return [side.id for side in state.mat.sides if side.players]

    def player(self, skill: Skill, side: int, draw: Draw) -> Player:
        return _PLAYERS[skill](side, draw)

    def to_act(self, state: State) -> int | None:
        """The GM's sides declare first. No player looks at the other side's plans."""
        if state.start is not None:
            recall_landscape(state.mat, _landscapes(state.start), _MOST_LANDSCAPES)
        sides = [] if stirring(state) else [each.side for each in unplanned(state)]
        return min(sides, key=lambda side: (state.mat.side(side).players, side), default=None)

    def routine(self, state: State) -> Iterator[Choice]:
        rules = myst(state)
        if rules.ordering is None:
            yield Choice(BeginOrder(), msg("myst.computer.begins"))
            return
        yield from stirring(state)
        for key, status in rules.statuses.items() if rules.ticking else ():
            spell = next(iter(status.plan), None)
            if isinstance(spell, Deed) and spell.area == "none" and spell.damage:
                yield Choice(ClearPlan(key), msg("myst.computer.drops_spell", spell=spell.label))
        planned = any(status.plan for status in rules.statuses.values())
        if (is_declaring(state) and planned) or worth_running(state):
            yield Choice(PlayOn(), msg("myst.computer.plays_on"))
        for melee in unfought(state):
            yield Choice(Fight(melee.pair[0]), msg("myst.computer.fights"))
        yield Choice(EndRound(afresh=True), msg("myst.computer.ends_round"))

    def answer(self, state: State, question: Question, players: Mapping[int, Player]) -> Answer:
        """Raises Refused rather than invent a number or overrule the referee."""
        if question.key == "myst.objection" and being_cast(state):
            # Its target has gone. The run stops there, and `routine` drops the spell.
            return Answer(option="accept")
        if question.key in ONLY_THE_GM_KNOWS:
            raise Refused("myst.computer.only_the_gm", what=question.title)
        sides = (side for side in self.sides_asked(state, question) if side in players)
        given = [players[side].answer(state, question) for side in sides]
        values = {key: value for each in given for key, value in each.values.items()}
        return given[0] if len(given) == 1 else Answer(values=values)

    def sides_asked(self, state: State, question: Question) -> Collection[int]:
        figure = whose_move(state, question)
        asked = [figure] if figure else fields_of(state, question)
        return list(dict.fromkeys(each.side for each in asked))

    def outcome(self, state: State) -> Outcome | None:
        return outcome(state)

    def has_fallen(self, state: State, figure: Figure) -> bool:
        return figure.is_out

    def kills(self, state: State) -> Mapping[int, int]:
        return Counter(myst(state).felled_by.values())

    def shooter(self, state: State, question: Question) -> Figure | None:
        return question.by if question.key == "myst.shot" else None


@derived
def _landscapes(start: State) -> list[Landscape]:
    """Surveying the mat again whenever a door opens would take longer than the fight."""
    return []


@derived
def _begun(state: State) -> State:
    """In an ordered round, with no fog. Those whom the fog hid are left out of the order."""
    fogged = Game(state=state).do(SetPlaying(True)).state
    game = Game(state=without_fog(fogged)).do(EndOrder()).do(BeginOrder())
    for figure in fogged.mat.fighters():
        if undiscovered(fogged, figure) and not myst(game.state).opponents(figure.id):
            game = game.do(Declare(figure.id, None))
    return game.state
