"""Playing the ticks for real, and asking wherever the GM has something to decide."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from engine.mat import Figure
from engine.myst.deeds import carry_out
from engine.myst.items import ATTACK_PM, Action, Deed, Engagement, Item, Movement, Shot, Step
from engine.myst.measure import enemies_beside
from engine.myst.melee.engagement import engage, pick_foe
from engine.myst.moving import log_route, passing_through
from engine.myst.order.lost_targets import aimed_at, attack_despite, choose_for, under_orders
from engine.myst.order.ordering import Declaration
from engine.myst.order.plans import intent_name, make, set_plan, unplanned
from engine.myst.order.ticks import Clock, Trouble, next_up
from engine.myst.routes.free_steps import step_aside, stranded
from engine.myst.routes.move_options import Outlook
from engine.myst.sheet import sheet_of
from engine.myst.shooting import loose, pick_target, reloading
from engine.myst.sprint import roll_sprint, rule_on_fall
from engine.myst.state import acting, myst, set_status
from engine.play import (
    Message,
    Option,
    State,
    Table,
    msg,
    name_of,
)
from engine.play.commands.fog import explored
from engine.play.overrule import insist
from engine.play.sentences.watching import notice

Span = Literal["figure", "tick", "decision"]
Walk = tuple[Figure, tuple[Movement, ...]]


def is_idle(state: State, figure: Figure) -> bool:
    """Whether it only lets its PM go by, with nothing planned and nothing to ask."""
    rules = myst(state)
    status, declaration = rules.status(figure.id), rules.declaration(figure.id) or Declaration()
    if status.plan or rules.sprint_due(figure.id) or _can_act(state, figure, declaration):
        return False
    return status.planned or not declaration.moves


def _can_act(state: State, figure: Figure, declaration: Declaration) -> bool:
    mat, rules = state.mat, myst(state)
    left = rules.pm_left(figure)
    if rules.status(figure.id).acted:
        return False
    if declaration.intent == "deed":
        deed = rules.deed(declaration.name, figure)
        return deed is not None and deed.pm <= left
    if declaration.intent == "shoot":
        weapon = sheet_of(figure).weapon(declaration.name, ranged=True)
        ready = bool(mat.enemies_of(figure)) and not reloading(mat, figure, weapon)
        return ready and left >= ATTACK_PM
    return (
        declaration.intent == "engage" and left >= ATTACK_PM and bool(enemies_beside(mat, figure))
    )


def _log_walks(walks: Iterable[Walk], table: Table) -> None:
    for before, route in walks:
        if any(item.pm for item in route):
            log_route(table, before, route)


class Referee(Clock):
    def __init__(self, table: Table, *, runs_on: bool = False) -> None:
        """If it `runs_on`, it does not stop after an action, nor ask a shooter's pace."""
        super().__init__(table)
        self._runs_on = runs_on
        self.halted = False
        self.overruled: set[int] = set()
        self._walked: dict[int, Walk] = {}
        self._last_look = table.state

    def play(self, span: Span) -> None:
        table = self.table
        first = up = next_up(table.state)
        left_there, fired = set(stranded(table.state)), table.firings
        while first and up and not self.halted and (span == "decision" or up[1] == first[1]):
            with acting(table, up[0]):
                self.take_turn(*up)
            notice(table, first=self.report)
            # Esc must not leave anybody standing on someone.
            if left_there.issuperset(stranded(table.state)):
                table.checkpoint(partial(_log_walks, tuple(self._walked.values())))
                # The GM has a trigger to read.
                self.halted |= table.firings > fired
            self.halted |= span == "figure"
            up = next_up(table.state)
        self.report()
        for key in stranded(table.state):
            if key not in left_there and key not in self.overruled:
                with acting(table, key):
                    step_aside(table, key)
        if up is None:
            table.say("myst.tick.all_spent")

    def report(self) -> None:
        """One line for each figure's steps so far, so that the real miniatures can catch up.

        The fog catches up too, so that a melee is not fought against a foe still under it.
        """
        _log_walks(self._walked.values(), self.table)
        passing = [
            f for walk in self._walked.values() for f in passing_through(self.table.mat, *walk)
        ]
        self._walked.clear()
        self._last_look = self.table.state = explored(self._last_look, self.table.state, passing)

    def take_turn(self, key: int, tick: int) -> None:
        table = self.table
        declaration = myst(table).declaration(key) or Declaration()
        if myst(table).sprint_due(key):
            self.report()
            ground = Outlook(table.state, table.figure(key)).planned_ground()
            roll_sprint(table, table.figure(key), ground, None, None)
            self.halted = not myst(table).status(key).plan
        elif not myst(table).status(key).plan:
            self._without_a_plan(table.figure(key), declaration)
        if not self.halted:
            self.pay(key, tick)

    def _choose(self, key: str, title: Message, why: Message, at: Figure, *options: Option) -> str:
        self.report()
        return choose_for(self.table, key, title, why, at, *options)

    def _without_a_plan(self, figure: Figure, declaration: Declaration) -> None:
        table = self.table
        if is_idle(table.state, figure):
            return
        stop = Option("stop", msg("myst.tick.stop"))
        wait = Option("wait", msg("myst.tick.wait"))
        if _can_act(table.state, figure, declaration):
            action = intent_name(declaration)
            why = msg("myst.tick.action_due", action=action)
            act = Option("act", msg("myst.tick.act", action=action))
            options = (act, wait, Option("drop", msg("myst.tick.drop")), stop)
        else:
            why = msg("myst.tick.no_plan")
            everyone = Option("all", msg("myst.tick.all_stay"))
            options = (stop, wait, Option("stay", msg("myst.tick.stay")), everyone)
        title = msg("myst.tick.turn", name=name_of(figure), pm=myst(table).pm_left(figure))
        choice = self._choose("myst.no_plan", title, why, figure, *options)
        if choice == "stop":
            self.halted = True
        elif choice == "act":
            set_plan(table, figure.id, [self._declared_action(figure, declaration)])
        elif choice == "drop":
            set_status(table, figure.id, acted=True, planned=True)
            table.say("myst.tick.dropped", name=name_of(figure))
        elif choice != "wait":
            for other in table.mat.figures_in_play() if choice == "all" else (figure,):
                set_status(table, other.id, planned=True)

    def _declared_action(self, figure: Figure, declaration: Declaration) -> Action:
        if declaration.intent == "deed":
            return myst(self.table).deed(declaration.name, figure) or Deed()
        if declaration.intent == "engage":
            return Engagement(pick_foe(self.table, figure).id, declaration.name)
        weapon = sheet_of(figure).weapon(declaration.name, ranged=True)
        target = pick_target(self.table, figure, weapon)
        return aimed_at(self.table.mat, figure, Shot(target.id, declaration.name), target)

    def complete(self, figure: Figure, item: Item, trouble: Trouble | None) -> bool:
        table = self.table
        if isinstance(item, Action):
            return self._act(figure, item, trouble)
        if isinstance(item, Step) and trouble and not self._step_anyway(figure, item, trouble):
            return False
        self.strike_off(figure.id)
        if isinstance(item, Movement):
            before, route = self._walked.get(figure.id, (figure, ()))
            self._walked[figure.id] = (before, (*route, item))
            make(table, figure.id, [item])
            notice(table, first=self.report)
            status = myst(table).status(figure.id)
            runs_on = any(isinstance(each, Step) for each in status.plan)
            if status.fall != "none" and not (runs_on and myst(table).pm_left(figure)):
                self.report()
                rule_on_fall(table, figure.id)
        return True

    def _step_anyway(self, figure: Figure, step: Step, trouble: Trouble) -> bool:
        table, status = self.table, myst(self.table).status(figure.id)
        detour = self._detour(figure)
        options = [Option("stop", msg("myst.trouble.stop")), Option("wait", msg("myst.tick.wait"))]
        if detour:
            options.insert(0, Option("detour", msg("myst.trouble.detour")))
        if trouble.dearer:
            options.insert(0, Option("push", msg("myst.trouble.push", pm=trouble.dearer.pm)))
        options.append(Option("overrule", msg("myst.trouble.overrule")))
        title = msg("myst.trouble.step", name=name_of(figure))
        choice = self._choose("myst.blocked", title, trouble.why, figure, *options)
        if choice == "overrule":
            self.overruled.add(figure.id)
            insist(table, trouble.why, overruled=True)
            return True
        table.log(msg("myst.trouble.held_up", name=name_of(figure), why=trouble.why), "warning")
        if choice == "push":
            set_status(table, figure.id, plan=(trouble.dearer, *status.plan[1:]))
        elif choice == "wait":
            set_status(table, figure.id, paid=status.paid - 1)
        else:
            set_plan(table, figure.id, ())
            set_plan(table, figure.id, detour if choice == "detour" else ())
            self.halted = choice == "stop" and not under_orders(table, figure)
        return False

    def _detour(self, figure: Figure) -> tuple[Item, ...]:
        """The same plan by another route, if the PM left still pay for it."""
        plan = myst(self.table).status(figure.id).plan
        length = next(
            (n for n, item in enumerate(plan) if not isinstance(item, Movement)), len(plan)
        )
        goal = [item.site for item in plan[:length] if isinstance(item, Step)][-1]
        outlook = Outlook(unplanned(self.table.state, figure.id), figure)
        trip = outlook.trip(goal)
        cells = outlook.cells_of(trip.route)[1:]
        if (
            trip.refusal
            or trip.needs_sprint
            or any(each in outlook.footing.crowd for each in cells)
        ):
            return ()
        return (*trip.route, *plan[length:]) if cells else ()

    def _act(self, figure: Figure, action: Action, trouble: Trouble | None) -> bool:
        table = self.table
        self.report()
        self.strike_off(figure.id)
        set_status(table, figure.id, acted=True)
        self.halted = not self._runs_on
        if trouble and not isinstance(action, Deed):
            attack = attack_despite(table, figure, action, trouble)
            if attack is None:
                table.say("myst.tick.dropped", name=name_of(figure))
                return False
            action = attack
        if "stunned" in figure.conditions:
            table.log(msg("myst.act.stunned", name=name_of(figure)), "warning")
        if isinstance(action, Shot):
            loose(table, figure.id, action, asks_pace=not self._runs_on)
        elif isinstance(action, Engagement):
            engage(table, figure.id, action)
        else:
            carry_out(table, figure.id, action)
        return True
