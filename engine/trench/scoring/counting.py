"""The counts at a turn's start and end and at the battle's end: objectives, and rules that look
at each side, model or marker in turn."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

from msgspec import Struct

from engine.play import Message, Number, Question, State, Table, msg
from engine.play.sentences.clauses import Event, Occasion, Use, When, missing_from
from engine.play.sentences.firing import fire
from engine.play.sentences.wording import clause_message
from engine.trench.scenario import MAX_POINTS
from engine.trench.scoring.ledger import Award
from engine.trench.scoring.markers import title_of
from engine.trench.scoring.objectives import holding_line, holdings
from engine.trench.scoring.scoreboard import give, side_name
from engine.trench.state import rules_of

Moment = Literal[
    "after_deployment", "turn_start", "activation_end", "turn_end", "game_end", "victory"
]
""""victory" comes once the battle has a winner, and is counted for that side alone."""


class Counted(Struct, When, frozen=True, kw_only=True):
    """At that moment it has an event of its own for each thing that it looks at."""

    uses: ClassVar[tuple[Use, ...]] = ("scenario",)

    moment: Moment = "turn_end"

    def events(self, state: State) -> Iterable[Event]:
        """Their kind is `repr(self)`."""
        raise NotImplementedError

    def matches(self, occasion: Occasion) -> bool:
        return occasion.event.kind.startswith(type(self).__name__) and (
            occasion.event.kind == repr(self)
        )


def counted_at(state: State, moment: Moment) -> list[Counted]:
    """In the order of the scenario's rules."""
    whens = (each.when for rule in rules_of(state).scenario.rules for each in rule.sentences)
    return list(dict.fromkeys(w for w in whens if isinstance(w, Counted) and w.moment == moment))


def skipped_rules(state: State) -> list[Message]:
    """For each rule that names something that has been deleted, or was never there."""
    found = []
    for rule in rules_of(state).scenario.rules:
        if broken := next((each for each in rule.sentences if missing_from(state, each)), None):
            clause = next((c for c in broken.clauses() if c.names_nothing(state)), broken.when)
            words = clause_message(clause, state.mat)
            found.append(msg("trench.score.skipped", rule=rule.name, clause=words))
    return found


def count(table: Table, moment: Moment) -> None:
    """Objectives score first. It stops if a rule ends the battle."""
    phase = rules_of(table).phase
    for award in objective_awards(table.state, moment):
        give(table, award)
    for when in counted_at(table.state, moment):
        for event in list(when.events(table.state)):
            if rules_of(table).phase == phase:
                fire(table, event)


def objective_awards(state: State, moment: Moment, *, proposed: bool = False) -> Iterator[Award]:
    """With `proposed`, also for the flags whose points the GM would be asked to confirm."""
    for held in holdings(state) if moment in ("turn_end", "game_end") else ():
        due = held.objective.scored == moment and held.objective.points
        if due and (proposed or not held.is_proposed):
            reason = msg("trench.score.holds", name=title_of(state.mat, held.marker))
            for side in held.sides:
                yield Award(side=side, points=held.objective.points, reason=reason, moment=moment)


def confirm_flags(table: Table, sides: list[int]) -> None:
    """For flags with no value of their own, the points are only proposed."""
    state = table.state
    flags = [each for each in holdings(state) if each.is_proposed]
    if not flags:
        return

    def field(side: int) -> Number:
        due = sum(each.objective.points for each in flags if side in each.sides)
        return Number(str(side), side_name(state, side), min(MAX_POINTS, due), 0, MAX_POINTS)

    answer = table.ask(
        Question(
            key="trench.score",
            title=msg("trench.score.title", turn=state.round),
            notes=tuple(holding_line(state, each) for each in flags),
            fields=tuple(map(field, sides)),
        )
    )
    for side in sides:
        if points := answer.number(str(side)):
            give(table, Award(side=side, points=points, reason=msg("trench.score.flags")))
