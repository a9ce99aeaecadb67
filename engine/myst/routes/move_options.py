"""What a figure can do from where it stands. The overlay, the label and the move all read this."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from engine.mat import GOINGS, Cell, Figure, Going, Point, landscape
from engine.mat.geometry.sites import (
    Site,
    level_at,
    site_at,
    site_level,
    site_of,
)
from engine.myst.analysis.barriers import Barriers, doors_between
from engine.myst.items import ATTACK_PM, Action, Movement, Opening, Step, price
from engine.myst.order.plans import around_the_drag, stance_of
from engine.myst.routes.pointing import pointed_at
from engine.myst.routes.reach import Reach
from engine.myst.routes.step_costs import Footing
from engine.myst.sprint import SPRINT_PM, too_late_to_sprint
from engine.myst.state import MystRules, myst
from engine.myst.status import held_fast
from engine.play import Message, State, msg, name_of


class Trip(Struct, frozen=True):
    """A route to a cell, and the verdict on it."""

    cell: Site
    route: tuple[Movement, ...] = ()
    needs_sprint: bool = False
    refusal: Message | None = None

    @property
    def pm(self) -> int:
        return price(self.route)


class Outlook:
    """Solved once, when the figure is picked up. In Prepare it has a whole round before it.

    A cell that is not on the table has its level as a third number.
    """

    def __init__(self, state: State, figure: Figure, *, backward: bool = False) -> None:
        rules = myst(state)
        if not state.playing:
            rules = MystRules(settings=rules.settings)
        self.mat, self.figure, self.rules = state.mat, figure, rules
        self.grid = state.mat.grid
        self.backward = backward
        status = rules.status(figure.id)
        self.kept, self.closing = around_the_drag(status.plan)
        """The parts of its plan before and after the route."""
        start = stance_of(self.mat, rules, figure).after(self.kept)
        # The floor that the plan counted on may have been taken away since.
        level = level_at(landscape(self.mat), site_level(start.cell))
        self.start = start._replace(cell=site_at(start.cell, level))
        self._paid, self._under_way = status.paid, status.plan[:1]
        taken = price(self.kept) - (status.paid if self.kept else 0)
        self.pm = max(0, rules.pm_left(figure) - taken)
        self.too_late = too_late_to_sprint(rules, figure)
        self.sprint_pm = self.pm + max(0, SPRINT_PM - status.pm)
        """What the best sprint would leave it. It is searched even when too late, to say why."""
        self.footing = Footing(self.mat, figure, rules.settings.diagonal_rule)
        self._most = self.sprint_pm + status.paid
        self._legs: dict[tuple[Site, ...], Reach] = {
            (): Reach(self.footing, self.start, self._most, backward=backward)
        }

    @property
    def can_attack_within(self) -> int:
        """The dearest route that leaves the PM to engage or shoot; under 0 if it may do neither."""
        status, declaration = (
            self.rules.status(self.figure.id),
            self.rules.declaration(self.figure.id),
        )
        if status.sprinted or any(isinstance(item, Action) for item in self.kept):
            return -1
        ruled_out = declaration and (status.acted or declaration.intent not in ("engage", "shoot"))
        return -1 if ruled_out and self.rules.ticking else self.pm - ATTACK_PM

    def point(self, cell: Site) -> Point:
        return self.grid.stand(cell[:2], self.figure.span)

    def meant(self, cell: Cell, level: float | None, waypoints: Sequence[Site] = ()) -> Site:
        """What pointing at a cell means, with that level in view."""
        costs = self.reach(waypoints).costs
        start = waypoints[-1] if waypoints else self.start.cell
        return pointed_at(self.mat, self.figure, start, cell, level, costs.get)

    def reach(self, waypoints: Sequence[Site] = ()) -> Reach:
        key = tuple(waypoints)
        if key not in self._legs:
            self._legs[key] = self.reach(key[:-1]).via(key[-1], backward=self.backward)
        return self._legs[key]

    def ends(self, waypoints: Sequence[Site] = ()) -> dict[Site, int]:
        """The price of each cell where it may stop, by sprinting if it still can."""
        most = self.pm if self.too_late else self.sprint_pm
        costs = self.reach(waypoints).costs.items()
        return {cell: pm for cell, pm in costs if pm <= most and not self._taken_by(cell)}

    def trip(
        self,
        cell: Site,
        waypoints: Sequence[Site] = (),
        facing: int | None = None,
        *,
        doors: bool = False,
    ) -> Trip:
        """With `doors`, it opens those in its way if it cannot walk there otherwise."""
        plain = self._plain_trip(cell, waypoints, facing)
        if not doors or not (plain.refusal or plain.needs_sprint) or self._taken_by(cell):
            return plain
        route = self._through_doors(cell, waypoints, facing)
        if route is None or self.rules.sprints(self.figure.id):
            return plain
        if (owed := price(route) - (0 if self.kept else self.credit(route))) <= self.pm:
            return Trip(cell, route)
        short = msg("myst.no.door_too_dear", name=name_of(self.figure), pm=owed, left=self.pm)
        return Trip(cell, route, refusal=short) if plain.refusal else plain

    def _through_doors(
        self, cell: Site, waypoints: Sequence[Site], facing: int | None
    ) -> tuple[Movement, ...] | None:
        """None unless the cheapest route with the doors open goes through one."""
        reach = self._beyond_doors
        for waypoint in waypoints:
            reach = reach and reach.via(waypoint, backward=self.backward)
        route: list[Movement] = []
        here, pm = self.start.cell, self.rules.settings.door_pm or 0
        for item in (reach and reach.route(cell, facing)) or ():
            if isinstance(item, Step):
                doors = doors_between(self.mat, self.figure, here, item.site)
                route += [each for door in doors if (each := Opening(door.id, pm)) not in route]
                here = item.site
            route.append(item)
        return tuple(route) if any(isinstance(item, Opening) for item in route) else None

    @cached_property
    def _beyond_doors(self) -> Reach | None:
        footing = Footing(self.mat, self.figure, self.footing.rule, doors_open=True)
        if footing.terrain is self.footing.terrain:
            return None
        return Reach(footing, self.start, self._most, backward=self.backward)

    def _plain_trip(self, cell: Site, waypoints: Sequence[Site], facing: int | None) -> Trip:
        route = self.reach(waypoints).route(cell, facing)
        name = name_of(self.figure)
        if route is None:
            if held_fast(self.figure):
                return Trip(cell, refusal=msg("myst.no.held_fast", name=name))
            too_far = msg("myst.no.out_of_reach", name=name, pm=self.pm)
            return Trip(cell, refusal=(not waypoints and self._barriers.to(cell)) or too_far)
        if other := self._taken_by(cell):
            return Trip(cell, route, refusal=msg("myst.no.occupied", name=name_of(other)))
        owed = price(route) - (0 if self.kept else self.credit(route))
        if owed <= self.pm:
            runs = cell != self.start.cell and self.rules.sprint_due(self.figure.id)
            return Trip(cell, route, needs_sprint=runs)
        if owed <= self.sprint_pm and self.too_late is None:
            return Trip(cell, route, needs_sprint=True)
        short = msg("myst.no.short_of_pm", name=name, pm=owed, left=self.pm)
        if self.too_late and owed <= self.sprint_pm:
            short = msg("myst.two_reasons", first=short, second=self.too_late)
        if not waypoints and (door := self._barriers.door_to(cell, price(route))):
            short = msg("myst.two_reasons", first=door, second=short)
        return Trip(cell, route, refusal=short)

    @cached_property
    def _barriers(self) -> Barriers:
        most = self.pm if self.too_late else self.sprint_pm
        return Barriers(self.mat, self.figure, self.reach(), most)

    def cells_of(self, route: Sequence[Movement]) -> list[Site]:
        return [self.start.cell, *(item.site for item in route if isinstance(item, Step))]

    def worst_ground(self, route: Sequence[Movement]) -> Going:
        return self._worst_along(self.cells_of(route))

    def planned_ground(self) -> Going:
        """The worst on the route that it already plans."""
        plan = self.rules.status(self.figure.id).plan
        steps = (item.site for item in plan if isinstance(item, Step))
        return self._worst_along([site_of(self.mat, self.figure), *steps])

    def _worst_along(self, cells: Sequence[Site]) -> Going:
        ways = (self.footing.exit_to(*pair) for pair in pairwise(cells))
        return max((way.going for way in ways if way), key=GOINGS.index, default="open")

    def furthest(self, route: Sequence[Movement]) -> tuple[Movement, ...]:
        """As much of a route as it can pay for, ending in a free cell."""
        for length in range(len(route), 0, -1):
            part = tuple(route[:length])
            whole_steps = length == len(route) or isinstance(part[-1], Step)
            if (
                whole_steps
                and price(part) <= self.pm
                and not self._taken_by(self.cells_of(part)[-1])
            ):
                return part
        return ()

    def credit(self, route: Sequence[Movement]) -> int:
        """PM already put into the first item of the plan that this route would make."""
        return self._paid if (*self.kept, *route)[:1] == self._under_way else 0

    def _taken_by(self, cell: Site) -> Figure | None:
        """A plan may count on a cell that its holder plans to leave."""
        other = self.footing.crowd.get(cell)
        if other is None or cell == self.start.cell:
            return None
        leaves = any(isinstance(item, Step) for item in self.rules.status(other.id).plan)
        return None if leaves and self.rules.declaration(self.figure.id) else other
