"""Going round 1 PM at a time. The timeline is this same walk, made on a copy of the table."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from engine.mat import Cell, Figure
from engine.myst.items import Engagement, Item, Movement, Shot, Step, Turn
from engine.myst.measure import enemies_beside
from engine.myst.melee import out_of_reach
from engine.myst.plans import make, stance_of
from engine.myst.rules import Beat, Ordering, myst, set_ordering, set_status, spend
from engine.myst.sheet import sheet_of
from engine.myst.shooting import no_shot
from engine.myst.steps import Footing
from engine.play import Message, State, Table, msg, name_of, verbatim


@dataclass(frozen=True)
class Trouble:
    """Why an item cannot simply happen when its last PM is paid."""

    why: Message
    dearer: Step | None = None
    """The same step at today's price, if it can still be made."""


def next_ticks(state: State) -> dict[int, int]:
    """The tick of each figure's next payment, in their order. A lead is spent before tick 1."""
    rules = myst(state)
    ordering = rules.ordering or Ordering()
    last = {beat.figure: beat.tick for beat in ordering.past}
    ticks = {key: last.get(key, -rules.status(key).lead) + 1 for key in ordering.places}
    now = max(last.values(), default=None)
    return ticks if now is None else {key: max(tick, now) for key, tick in ticks.items()}


def next_up(state: State) -> tuple[int, int] | None:
    """Who pays next, and in which tick."""
    rules = myst(state)

    def has_a_turn(key: int) -> bool:
        plan = rules.status(key).plan
        return bool(plan and plan[0].pm == 0) or rules.pm_left(state.mat.figure(key)) > 0

    waiting = (each for each in next_ticks(state).items() if has_a_turn(each[0]))
    return min(waiting, key=lambda each: each[1], default=None)


class Clock:
    """Takes payments. What happens when an item is paid for is left to `complete`."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def complete(self, figure: Figure, item: Item, trouble: Trouble | None) -> bool:
        """Whether it happened. It is still first in the plan; this rehearsal lets it through."""
        self.strike_off(figure.id)
        if isinstance(item, Movement):
            make(self.table, figure.id, [item])
        return True

    def strike_off(self, key: int) -> None:
        set_status(self.table, key, plan=myst(self.table).status(key).plan[1:], paid=0)

    def pay(self, key: int, tick: int) -> None:
        table = self.table
        while (plan := myst(table).status(key).plan) and plan[0].pm == 0:
            self._complete(key, plan[0])
        figure = table.figure(key)
        if not figure.on_mat or not myst(table).pm_left(figure):
            return
        spend(table, key, 1)
        beat = Beat(key, tick, plan[0] if plan else None)
        self._record(beat)
        if not plan:
            return
        item, paid = self._at_todays_price(figure, plan[0]), myst(table).status(key).paid + 1
        set_status(table, key, paid=paid)
        if paid >= item.pm:
            happened, trouble = self._complete(key, item)
            self._record(
                Beat(key, tick, item, happened, trouble.why if trouble else None), instead_of=beat
            )
            plan = myst(table).status(key).plan
            if plan and all(isinstance(each, Turn) and each.pm == 0 for each in plan):
                for turn in plan:
                    self._complete(key, turn)

    def _complete(self, key: int, item: Item) -> tuple[bool, Trouble | None]:
        figure = self.table.figure(key)
        trouble = trouble_with(self.table.state, figure, item)
        return self.complete(figure, item, trouble), trouble

    def _at_todays_price(self, figure: Figure, item: Item) -> Item:
        """A step that has become cheaper lands sooner. One that is dearer is a trouble."""
        step = _step_today(self.table.state, figure, item) if isinstance(item, Step) else None
        return step if step and step.pm <= item.pm else item

    def _record(self, beat: Beat, instead_of: Beat | None = None) -> None:
        ordering = myst(self.table).ordering
        if ordering is not None and beat.figure in ordering.places:
            set_ordering(
                self.table, past=(*(b for b in ordering.past if b is not instead_of), beat)
            )


def _footing(state: State, figure: Figure) -> Footing:
    return Footing(state.mat, figure, myst(state).settings.diagonal_rule)


def _step_today(state: State, figure: Figure, step: Step) -> Step | None:
    stance = stance_of(state.mat, myst(state), figure)._replace(facing=step.facing)
    return _footing(state, figure).step(stance, step.to)


def trouble_with(state: State, figure: Figure, item: Item) -> Trouble | None:
    mat, why = state.mat, None
    if isinstance(item, Step):
        return _step_trouble(state, figure, item)
    if isinstance(item, Shot | Engagement):
        target = next((each for each in mat.figures_in_play() if each.id == item.target), None)
        if target is None:
            why = msg("figure.gone")
        elif isinstance(item, Engagement):
            why = out_of_reach(mat, figure, target)
        else:
            weapon = sheet_of(figure).weapon(item.weapon, ranged=True)
            new = tuple(name_of(e) for e in enemies_beside(mat, figure) if e.id not in item.beside)
            reached = (
                msg("myst.trouble.reached", name=name_of(figure), enemies=new) if new else None
            )
            why = no_shot(mat, figure, target, weapon) or reached
    return Trouble(why) if why else None


def _step_trouble(state: State, figure: Figure, planned: Step) -> Trouble | None:
    place = verbatim(state.mat.grid.name(planned.to))
    step = _step_today(state, figure, planned)
    if step is None:
        return Trouble(msg("myst.trouble.barred", place=place))
    rules, crowd = myst(state), _footing(state, figure).crowd
    left = rules.pm_left(figure) - max(0, step.pm - planned.pm)
    if other := crowd.get(step.to):
        taken = msg("myst.trouble.taken", place=place, name=name_of(other))
        if not _gets_clear(rules.status(figure.id).plan[1:], crowd, left):
            return Trouble(taken)
        return Trouble(taken, step) if step.pm > planned.pm else None
    if step.pm > planned.pm:
        dearer = msg("myst.trouble.dearer", place=place, pm=step.pm)
        return Trouble(dearer, step if left >= 0 else None)
    return None


def _gets_clear(rest: Sequence[Item], crowd: Container[Cell], pm: int) -> bool:
    """Whether the plan goes straight on to a free cell: a move may not end on someone."""
    for item in rest:
        pm -= item.pm
        if pm < 0 or not isinstance(item, Movement):
            return False
        if isinstance(item, Step) and item.to not in crowd:
            return True
    return False


def timeline(state: State) -> tuple[Beat, ...]:
    """The beats still to come if every plan goes ahead, with the trouble each would meet."""
    table, played = Table(state), len((myst(state).ordering or Ordering()).past)
    clock = Clock(table)
    while up := next_up(table.state):
        clock.pay(*up)
    return (myst(table).ordering or Ordering()).past[played:]
