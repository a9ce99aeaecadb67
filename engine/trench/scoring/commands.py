"""The GM's own word on the scoreboard. The log marks it."""

from typing import NamedTuple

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


class TickBox(NamedTuple):
    name: str
    rule: NamedRule
    deed: Deed | None
    fires: bool
    """Its rule waits for the tick. Otherwise the tick only records the deed."""


def tick_boxes(state: State) -> list[TickBox]:
    """The rules that only the GM can judge, and the deeds, which the GM may judge too."""
    boxes: dict[str, TickBox] = {}
    for rule in rules_of(state).scenario.rules:
        for sentence in rule.sentences:
            deeds = [each for each in sentence.effects if isinstance(each, Deed)]
            fires = isinstance(sentence.when, Ticked)
            for deed in deeds or (None,) * fires:
                name = deed.name_in(rule) if deed else rule.name
                if fires or name not in boxes:
                    boxes[name] = TickBox(name, rule, deed, fires)
    return list(boxes.values())


def ticks(state: State, name: str) -> list[Award]:
    awards = ledger_of(state).awards
    return [each for each in awards if each.rule == name and (each.deed or each.moment == TICKED)]


class Tick(Struct, Command, frozen=True, tag="trench.tick"):
    """A deed that only the first can do is taken from the side that had it."""

    name: str
    side: int
    ticked: bool = True
    model: int | None = None
    """Whom to credit."""

    def run(self, table: Table) -> None:
        _check(table, self.side, 0)
        box = next((each for each in tick_boxes(table.state) if each.name == self.name), None)
        if box is None:
            raise Refused("trench.score.gone")
        for award in ticks(table.state, self.name):
            if award.side == self.side or (self.ticked and box.deed and box.deed.once == "first"):
                _strike_out(table, award)
        if self.ticked:
            self._give(table, box)
        recount(table)

    def _give(self, table: Table, box: TickBox) -> None:
        found = table.mat.find(self.model)
        model = found if isinstance(found, Figure) and found.side == self.side else None
        if box.fires or box.deed is None:
            said, named = len(table.entries), frozenset([box.rule.name])
            fire(table, Event(TICKED, model, facts=named, detail=Cause(side=self.side)))
            if len(table.entries) == said:
                raise Refused("trench.score.not_for_them", rule=box.name)
            return
        award = Award(side=self.side, points=box.deed.points, reason=verbatim(box.name), deed=True)
        award = replace(award, model=model.id, name=model.name) if model else award
        give(table, replace(award, rule=box.name, changed=True))
