"""One figure's round under its standing order, as commands that a person could give.

Nothing here is a rule of the game: the referee prices and allows every command as any other.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from engine.mat import Figure, LineOfFire, lines_of_fire
from engine.mat.geometry.cell_stack import sites_of
from engine.mat.geometry.sites import (
    Site,
    set_down,
    site_level,
    site_of,
    sites_at,
)
from engine.myst.attacking import GoAndEngage, weapons_for
from engine.myst.items import ATTACK_PM, ROUND_PM, price
from engine.myst.measure import adjacent, cells_between, rise_between, straight_between
from engine.myst.melee.engagement import Engage
from engine.myst.moving import Move
from engine.myst.order.commands import Wait
from engine.myst.order.plans import after_plan, pursuit, standing
from engine.myst.routes.long_routes import LongRoutes
from engine.myst.routes.move_options import Outlook
from engine.myst.routes.step_costs import Stance
from engine.myst.sheet import sheet_of
from engine.myst.shooting import Shoot, no_shot, reloading
from engine.myst.state import StandingOrder, myst
from engine.play import Command, State

Commands = tuple[Command, ...]
STRIKING_DISTANCE = ROUND_PM - ATTACK_PM + 1
"""In cells: from here an enemy can walk up and still engage."""


class Planner:
    """Everyone else is taken to stand where their plans leave them."""

    most_cells = 2000
    """Where the search for a far goal gives up."""

    def __init__(self, state: State, figure: Figure) -> None:
        self.state, self.mat, self.rules, self.figure = state, state.mat, myst(state), figure
        self.grid, self.here = state.mat.grid, site_of(state.mat, figure)
        self._foes = [self._expected(each) for each in self.mat.enemies_of(figure)]

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.state, self.figure)

    def _expected(self, other: Figure) -> Figure:
        return after_plan(self.mat, self.rules, other)

    @cached_property
    def _reserved(self) -> set[Site]:
        others = (each for each in self.mat.figures_in_play() if each.id != self.figure.id)
        return {cell for each in others for cell in sites_of(self.mat, self._expected(each))}

    def choices(self, order: StandingOrder) -> Iterator[Commands]:
        """The best first. The referee may yet object to one, as to an action not declared."""
        if order.kind == "guard":
            post = self.grid.anchor(order.post or self.figure.at, self.figure.span)
            return self._guard(set_down(self.mat, post, self.figure.span, order.level))
        plans = {"attack": self._attack, "shoot": self._shoot, "flee": self._flee}
        return plans[order.kind]() if self._foes else iter(())

    def is_free(self, cell: Site) -> bool:
        if cell == self.here:
            return True
        covered = sites_at(self.grid.covered(cell[:2], self.figure.span), site_level(cell))
        return cell not in self._routes.footing.crowd and self._reserved.isdisjoint(covered)

    def _attack(self, within: Callable[[Site], bool] = lambda _: True) -> Iterator[Commands]:
        # One who is chasing somebody is met on the way, so it counts where it stands.
        foes = [self.mat.figure(f.id) if self._chases(f) else f for f in self._foes]
        found = self._nearest(lambda cell: within(cell) and bool(self._beside(cell, foes)))
        if found is None:
            return
        target, end = self._beside(found, foes)[0], self._towards(found)
        key, move = self.figure.id, self._move(end)
        if site_of(self.mat, target) == site_of(self.mat, self.mat.figure(target.id)):
            by_way_of = GoAndEngage(key, target.id, (end[:2],), (site_level(end),))
            yield (by_way_of if move else GoAndEngage(key, target.id),)
        elif end == found:
            # It must not strike before the target has got there.
            walked = self.outlook.trip(end, doors=True).pm
            early = price(self.rules.status(target.id).plan) + 1 - walked - ATTACK_PM
            yield (*move, *[Wait(key)] * early, Engage(key, target.id))
        yield move

    def _shoot(self) -> Iterator[Commands]:
        spare = self.outlook.pm - ATTACK_PM
        arms = sheet_of(self.figure).arms(ranged=True)
        if all(reloading(self.mat, self.figure, weapon) for weapon in arms):
            yield self._move(min(self._ends, key=self._exposure))
            return
        by_safety = sorted(self._ends, key=self._exposure)
        for cell in by_safety:
            if self._ends[cell] <= spare and (shot := self._shot_from(cell)):
                yield (*self._move(cell), shot)
                yield self._move(cell)
                return
        # No shot this round: it goes to where it will have one, or else closes in.
        further = (cell for cell in by_safety if self._ends[cell] > spare)
        if post := next(filter(self._shot_from, further), None):
            yield self._move(post)
        elif goal := self._nearest(lambda cell: self._beside(cell, self._foes)):
            yield self._move(self._towards(goal))

    def _guard(self, post: Site) -> Iterator[Commands]:
        def near_its_post(cell: Site) -> bool:
            return self._apart(cell, post) < STRIKING_DISTANCE

        # An enemy on the other side of a wall does not draw it away.
        if any(self._beside(cell, self._foes) for cell in self._ends if near_its_post(cell)):
            yield from self._attack(near_its_post)
        around = LongRoutes(self.mat, self.figure, post, doors=False).cells()
        place = next(filter(self.is_free, islice(around, self.most_cells)), self.here)
        goal = self._nearest(lambda cell: cell == place) or self.here
        move = self._move(end := self._towards(goal))
        armed = any(weapon.ranged for weapon in sheet_of(self.figure).weapons)
        if armed and end == place and (shot := self._shot_from(end)):
            yield (*move, shot)
        yield move

    def _flee(self) -> Iterator[Commands]:
        yield self._move(min(self._ends, key=lambda cell: (-self._room(cell), self._ends[cell])))

    @cached_property
    def _ends(self) -> dict[Site, int]:
        """The price of each free cell that it reaches without a sprint."""
        ends = self.outlook.ends().items()
        walked = {cell: pm for cell, pm in ends if pm <= self.outlook.pm and self.is_free(cell)}
        return {self.here: 0} | walked

    @cached_property
    def _routes(self) -> LongRoutes:
        return LongRoutes(self.mat, self.figure, doors=self._opens_doors)

    def _nearest(self, wanted: Callable[[Site], object]) -> Site | None:
        """A free cell, or else a taken one to queue for. Doors open only at the GM's price."""
        routes, taken = self._routes, None
        for cell in islice(routes.cells(), self.most_cells):
            if taken is not None and routes.costs[cell] > routes.costs[taken] + ROUND_PM:
                break
            if wanted(cell):
                if self.is_free(cell):
                    return cell
                taken = taken or cell
        return taken

    def _towards(self, goal: Site) -> Site:
        """The furthest free cell on the way there that it can pay for."""
        for cell in reversed(self._routes.path(goal)[1 : self.outlook.pm + 1]):
            if self.is_free(cell) and self._can_walk_to(cell):
                return cell
        return self.here

    def _can_walk_to(self, cell: Site) -> bool:
        outlook = self.outlook
        # Wording why a trip is refused costs far more than finding that it is too far.
        if not self._opens_doors and outlook.reach().costs.get(cell, math.inf) > outlook.pm:
            return False
        trip = outlook.trip(cell, doors=self._opens_doors)
        return not (trip.refusal or trip.needs_sprint)

    @property
    def _opens_doors(self) -> bool:
        return self.rules.settings.door_pm is not None

    def _move(self, to: Site) -> Commands:
        move = Move(self.figure.id, to[:2], opens_doors=self._opens_doors, level=site_level(to))
        return () if to == self.here else (move,)

    def _at(self, cell: Site) -> Figure:
        return standing(self.mat, self.figure, Stance(cell, 0))

    def _chases(self, foe: Figure) -> bool:
        return pursuit(self.rules.status(foe.id).plan) is not None

    def _beside(self, cell: Site, foes: Sequence[Figure]) -> list[Figure]:
        at, span = self.grid.stand(cell[:2], self.figure.span), self.figure.span
        near = (foe for foe in foes if math.dist(at, foe.at) <= span + foe.span)
        return [foe for foe in near if adjacent(self.mat, self._at(cell), foe)]

    def _apart(self, start: Site, end: Site) -> float:
        rise = rise_between(self.mat, site_level(start), site_level(end))
        return cells_between(self.grid, start, end) + abs(rise)

    def _room(self, cell: Site) -> float:
        """How many cells off the nearest enemy will be."""
        return min(self._apart(cell, end) for end in self._foe_cells)

    @cached_property
    def _foe_cells(self) -> list[Site]:
        return [cell for foe in self._foes for cell in sites_of(self.mat, foe)]

    def _exposure(self, cell: Site) -> tuple[float, int]:
        """Least for the cheapest cell that is out of striking distance."""
        return (-min(self._room(cell), STRIKING_DISTANCE + 1), self._ends[cell])

    def _shot_from(self, cell: Site) -> Shoot | None:
        """At the nearest whom it can hit, sparing a friend's melee if there is anyone else."""
        mat, shooter = self.mat, self._at(cell)

        def rank(line: LineOfFire) -> tuple[bool, bool, float]:
            foe, hindered = line.target, line.verdict != "clear"
            return (
                bool(self.rules.opponents(foe.id)),
                hindered,
                straight_between(mat, shooter, foe),
            )

        seen = (
            line for line in lines_of_fire(mat, shooter, self._foes) if line.verdict != "blocked"
        )
        for foe in (line.target for line in sorted(seen, key=rank)):
            weapon = weapons_for(mat, shooter, foe)[0]
            if not reloading(mat, shooter, weapon) and not no_shot(mat, shooter, foe, weapon):
                return Shoot(shooter.id, foe.id, weapon.name, asks_pace=False)
        return None
