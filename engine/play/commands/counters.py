"""Starting counters, and running them down as rounds end."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import MAX_ROUNDS, Counter, Figure, Mat, Template
from engine.play.commands.prepared_start import bring_on_waves
from engine.play.dice import Throw, read_formula
from engine.play.messages import Message, Refused, msg, verbatim
from engine.play.overrule import gm_modifier
from engine.play.questions import Question, Values
from engine.play.state import State
from engine.play.table import Command, Table


class StartCounter(Struct, Command, frozen=True, tag="start_counter"):
    """Adds a counter, and its condition if it times one."""

    counter: Counter
    rounds: str = ""
    """A number or dice, such as "3d10", to use in place of the counter's own."""

    def disturbs(self, state: State) -> bool:
        return self.counter.condition is not None

    def run(self, table: Table) -> None:
        counter = self.counter
        host = table.mat.find(counter.on)
        if counter.on is not None and not isinstance(host, Figure | Template):
            raise Refused("counter.nothing_to_sit_on")
        if self.rounds:
            counter = replace(counter, rounds=roll_rounds(table, counter, self.rounds))
        if isinstance(host, Figure) and counter.condition not in (None, *host.conditions):
            table.put(replace(host, conditions=(*host.conditions, counter.condition)))
        table.put(counter)
        table.say("counter.started", counter=_described(table, counter), rounds=counter.rounds)


def roll_rounds(table: Table, counter: Counter, formula: str, by: Figure | None = None) -> int:
    """A counter lasts at least until this round ends."""
    dice = read_formula(formula)
    rounds = dice.bonus

    def throw(values: Values) -> Throw:
        own = int(values["modifier"])
        return Throw(dice.count, dice.sides, summed=True, bonus=dice.bonus, modifier=own)

    if dice.count:
        title = msg("counter.roll", counter=_described(table, counter), dice=formula)
        answer = table.ask(
            Question(key="counter.rounds", title=title, fields=(gm_modifier(),), throw=throw, by=by)
        )
        if modifier := answer.number("modifier"):
            table.say("roll.gm_adds", value=modifier)
        rounds = throw(answer.values).total(answer.said)
    return min(MAX_ROUNDS, max(1, rounds))


def end_round(table: Table) -> None:
    """The part of a round's end that every game shares: counters fall, and the next begins."""
    run_down(table, table.mat.counters)
    table.state = replace(table.state, round=table.state.round + 1)
    bring_on_waves(table)


def falling(mat: Mat, counters: Iterable[Counter]) -> list[Counter]:
    running = (each for each in counters if not each.paused)
    return [each for each in running if mat.layer((mat.find(each.on) or each).layer).in_play]


def run_down(table: Table, counters: Iterable[Counter]) -> None:
    """By one round."""
    for counter in falling(table.mat, counters):
        if table.mat.find(counter.id) is None:
            continue
        if counter.rounds > 1:
            table.put(replace(counter, rounds=counter.rounds - 1))
        elif counter.then:
            table.put(replace(counter, rounds=counter.then, then=0))
            started = msg("counter.cast", counter=_described(table, counter), rounds=counter.then)
            table.log(started, "warning")
        else:
            _run_out(table, counter)


def _run_out(table: Table, counter: Counter) -> None:
    table.log(msg("counter.ran_out", counter=_described(table, counter)), "warning")
    host = table.mat.find(counter.on)
    table.set_mat(table.mat.without([host.id if isinstance(host, Template) else counter.id]))
    if isinstance(host, Figure) and counter.condition in host.conditions:
        still_timed = any(c.condition == counter.condition for c in table.mat.counters_on(host.id))
        if not still_timed:
            kept = tuple(each for each in host.conditions if each != counter.condition)
            table.put(replace(host, conditions=kept))


def _described(table: Table, counter: Counter) -> Message:
    label = verbatim(counter.label) if counter.label else msg("counter.unnamed")
    host = table.mat.find(counter.on)
    return msg("counter.on", label=label, name=host.name) if isinstance(host, Figure) else label
