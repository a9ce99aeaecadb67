"""Going round 1 PM at a time. The timeline is this same walk, made on a copy of the table."""

from collections.abc import Container, Sequence
from itertools import takewhile
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat
from engine.mat.derived import derived
from engine.mat.geometry.sites import (
    Site,
)
from engine.myst.items import Engagement, Item, Movement, Shot, Step, Turn
from engine.myst.legality import is_out
from engine.myst.measure import enemies_beside, site_name
from engine.myst.melee.engagement import out_of_reach
from engine.myst.order.ordering import Beat, Ordering
from engine.myst.order.plans import make, stance_of
from engine.myst.order.pursuit import keep_up
from engine.myst.routes.step_costs import Footing
from engine.myst.settings import DiagonalRule
from engine.myst.sheet import sheet_of
from engine.myst.shooting import no_shot
from engine.myst.state import myst, set_ordering, set_status, spend
from engine.play import Message, State, Table, msg, name_of


class Trouble(Struct, frozen=True):
    """Why an item cannot simply happen when its last PM is paid."""

    why: Message
    dearer: Step | None = None
    """The same step at today's price, if it can still be made."""


def next_ticks(state: State) -> dict[int, int]:
    """The tick of each figure's next payment, in their order. A lead is spent before tick 1."""
    rules = myst(state)
    ordering = rules.ordering or Ordering()
    if not ordering.past:
        return {key: 1 - rules.status(key).lead for key in ordering.places}
    now = ordering.past[-1].tick
    paid = {beat.figure for beat in takewhile(lambda b: b.tick == now, reversed(ordering.past))}
    if now > 0:
        return {key: now + (key in paid) for key in ordering.places}
    return {key: max(now + (key in paid), 1 - rules.status(key).lead) for key in ordering.places}


@derived
def next_up(state: State) -> tuple[int, int] | None:
    """Who pays next, and in which tick."""
    rules = myst(state)

    def has_a_turn(key: int) -> bool:
        plan = rules.status(key).plan
        return bool(plan and plan[0].pm == 0) or rules.pm_left(state.mat.figure(key)) > 0

    waiting = sorted(next_ticks(state).items(), key=itemgetter(1))
    return next((each for each in waiting if has_a_turn(each[0])), None)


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
        keep_up(table, key)
        while (plan := myst(table).status(key).plan) and plan[0].pm == 0:
            self._complete(key, plan[0])
        figure = table.figure(key)
        if not myst(table).pm_left(figure):
            return
        spend(table, key, 1)
        if not plan:
            self._record(Beat(key, tick))
            return
        item, paid = self._at_todays_price(figure, plan[0]), myst(table).status(key).paid + 1
        set_status(table, key, paid=paid)
        if paid < item.pm:
            self._record(Beat(key, tick, plan[0]))
            return
        # Recorded first, so that the timeline shows what an open prompt is about.
        trouble = trouble_with(table.state, figure, item)
        self._record(Beat(key, tick, item, True, trouble.why if trouble else None))
        if not self.complete(figure, item, trouble):
            *earlier, last = (myst(table).ordering or Ordering()).past
            set_ordering(table, past=(*earlier, replace(last, lands=False)))
        plan = myst(table).status(key).plan
        if plan and all(isinstance(each, Turn) and each.pm == 0 for each in plan):
            for turn in plan:
                self._complete(key, turn)
        if not myst(table).pm_left(figure):
            keep_up(table, key)

    def _complete(self, key: int, item: Item) -> None:
        figure = self.table.figure(key)
        self.complete(figure, item, trouble_with(self.table.state, figure, item))

    def _at_todays_price(self, figure: Figure, item: Item) -> Item:
        """A step that has become cheaper lands sooner. One that is dearer is a trouble."""
        step = _step_today(self.table.state, figure, item) if isinstance(item, Step) else None
        return step if step and step.pm <= item.pm else item

    def _record(self, beat: Beat) -> None:
        ordering = myst(self.table).ordering
        if ordering is not None and beat.figure in ordering.places:
            set_ordering(self.table, past=(*ordering.past, beat))


def _footing(state: State, figure: Figure) -> Footing:
    return _footing_on(state.mat, figure, myst(state).settings.diagonal_rule)


@derived
def _footing_on(mat: Mat, figure: Figure, rule: DiagonalRule) -> Footing:
    return Footing(mat, figure, rule)


def _step_today(state: State, figure: Figure, step: Step) -> Step | None:
    stance = stance_of(state.mat, myst(state), figure)._replace(facing=step.facing)
    return _footing(state, figure).step(stance, step.site)


def trouble_with(state: State, figure: Figure, item: Item) -> Trouble | None:
    mat, why = state.mat, None
    if isinstance(item, Step):
        return _step_trouble(state, figure, item)
    if isinstance(item, Shot | Engagement):
        target = next((each for each in mat.figures_in_play() if each.id == item.target), None)
        if target is None:
            why = msg("figure.gone")
        elif target.is_out:
            why = is_out(target)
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
    place = site_name(state.mat, planned.site)
    step = _step_today(state, figure, planned)
    if step is None:
        return Trouble(msg("myst.trouble.barred", place=place))
    rules, crowd = myst(state), _footing(state, figure).crowd
    left = rules.pm_left(figure) - max(0, step.pm - planned.pm)
    if other := crowd.get(step.site):
        taken = msg("myst.trouble.taken", place=place, name=name_of(other))
        if not _gets_clear(rules.status(figure.id).plan[1:], crowd, left):
            return Trouble(taken)
        return Trouble(taken, step) if step.pm > planned.pm else None
    if step.pm > planned.pm:
        dearer = msg("myst.trouble.dearer", place=place, pm=step.pm)
        return Trouble(dearer, step if left >= 0 else None)
    return None


def _gets_clear(rest: Sequence[Item], crowd: Container[Site], pm: int) -> bool:
    """Whether the plan goes straight on to a free cell: a move may not end on someone."""
    for item in rest:
        pm -= item.pm
        if pm < 0 or not isinstance(item, Movement):
            return False
        if isinstance(item, Step) and item.site not in crowd:
            return True
    return False


@derived
def timeline(state: State) -> tuple[Beat, ...]:
    """The beats still to come if every plan goes ahead, with the trouble each would meet."""
    table, played = Table(state), len((myst(state).ordering or Ordering()).past)
    clock = Clock(table)
    for key, status in myst(state).statuses.items():
        # A step that is paid for and still in the plan is the subject of an open prompt.
        if status.plan and 0 < status.plan[0].pm <= status.paid:
            clock.complete(table.figure(key), status.plan[0], None)
    while up := next_up(table.state):
        clock.pay(*up)
    return (myst(table).ordering or Ordering()).past[played:]
