"""The GM's own word on the scoreboard. The log marks it."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.play import Command, Refused, State, Table, msg, verbatim
from engine.play.sentences.clauses import Event, NamedRule
from engine.play.sentences.firing import fire
from engine.trench.events import Cause
from engine.trench.scenario import MAX_POINTS
from engine.trench.scoring.clauses.moments import TICKED, Ticked
from engine.trench.scoring.clauses.points import Deed
from engine.trench.scoring.ledger import Award
from engine.trench.scoring.scoreboard import give, ledger_of, set_awards, side_name, why
from engine.trench.state import rules_of
from engine.trench.turn.end_of_turn import recount


def _check(table: Table, side: int, points: int) -> None:
    if all(each.id != side for each in table.mat.sides):
        raise Refused("trench.score.gone")
    if abs(points) > MAX_POINTS:
        raise Refused("trench.score.too_many", most=MAX_POINTS)


class AddPoints(Struct, Command, frozen=True, tag="trench.add_points"):
    side: int
    points: int
    reason: str = ""

    def run(self, table: Table) -> None:
        _check(table, self.side, self.points)
        said = self.reason.strip()
        reason = verbatim(said) if said else msg("trench.score.by_hand")
        give(table, Award(side=self.side, points=self.points, reason=reason, changed=True))
        recount(table)


class ChangeAward(Struct, Command, frozen=True, tag="trench.change_award"):
    number: int
    """Its place in the ledger's awards."""
    points: int | None
    """None strikes it out, so that a deed can be done again."""

    def run(self, table: Table) -> None:
        awards = ledger_of(table).awards
        if not 0 <= self.number < len(awards):
            raise Refused("trench.score.gone")
        old = awards[self.number]
        if self.points is None:
            _strike_out(table, old)
        else:
            _check(table, old.side, self.points)
            new = replace(old, points=self.points, changed=True)
            set_awards(table, tuple(new if each is old else each for each in awards))
            values = {"side": side_name(table.state, old.side), "why": why(old)}
            table.log(msg("trench.score.changed", points=self.points, **values), "overruled")
        recount(table)


def _strike_out(table: Table, award: Award) -> None:
    set_awards(table, tuple(each for each in ledger_of(table).awards if each is not award))
    side = side_name(table.state, award.side)
    table.log(msg("trench.score.struck_out", side=side, why=why(award)), "overruled")


def _deed_in(rule: NamedRule) -> Deed | None:
    effects = (effect for sentence in rule.sentences for effect in sentence.effects)
    return next((each for each in effects if isinstance(each, Deed)), None)


def _is_a_tick_box(rule: NamedRule) -> bool:
    return any(isinstance(sentence.when, Ticked) for sentence in rule.sentences)


def tick_boxes(state: State) -> list[NamedRule]:
    """The rules that only the GM can judge, and the deeds, which the GM may judge too."""
    return [
        each for each in rules_of(state).scenario.rules if _is_a_tick_box(each) or _deed_in(each)
    ]


def ticks(state: State, rule: str) -> list[Award]:
    awards = ledger_of(state).awards
    return [each for each in awards if each.rule == rule and (each.deed or each.moment == TICKED)]


class Tick(Struct, Command, frozen=True, tag="trench.tick"):
    """A deed that only the first can do is taken from the side that had it."""

    rule: str
    side: int
    ticked: bool = True
    model: int | None = None
    """Whom to credit."""

    def run(self, table: Table) -> None:
        _check(table, self.side, 0)
        rule = next((each for each in tick_boxes(table.state) if each.name == self.rule), None)
        if rule is None:
            raise Refused("trench.score.gone")
        deed = _deed_in(rule)
        for award in ticks(table.state, self.rule):
            if award.side == self.side or (self.ticked and deed and deed.once == "first"):
                _strike_out(table, award)
        if self.ticked:
            self._give(table, rule, deed)
        recount(table)

    def _give(self, table: Table, rule: NamedRule, deed: Deed | None) -> None:
        found = table.mat.find(self.model)
        model = found if isinstance(found, Figure) and found.side == self.side else None
        if deed is None or _is_a_tick_box(rule):
            said = len(table.entries)
            fire(
                table,
                Event(TICKED, model, facts=frozenset([rule.name]), detail=Cause(side=self.side)),
            )
            if len(table.entries) == said:
                raise Refused("trench.score.not_for_them", rule=rule.name)
            return
        award = Award(
            side=self.side, points=deed.points, reason=verbatim(rule.name), rule=rule.name
        )
        award = replace(award, model=model.id, name=model.name) if model else award
        give(table, replace(award, deed=True, changed=True))
