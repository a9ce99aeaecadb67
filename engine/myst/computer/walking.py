"""What every plan of the computer's shares: who the enemy is, and getting to a place.

It knows its own side's plans and not the enemy's, so it makes no difference who declares first.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from engine.mat import Figure
from engine.mat.geometry.sites import Site, site_of
from engine.myst.computer.aims import combatants, errands
from engine.myst.computer.places import click_open
from engine.myst.computer.weighing import usable
from engine.myst.computer.whose_go import lies_in_wait
from engine.myst.items import ROUND_PM
from engine.myst.order.declarations import Declare
from engine.myst.order.ordering import Declaration
from engine.myst.routes.long_routes import LongRoutes
from engine.myst.standing_orders.planner import Commands, Planner
from engine.myst.wounds import SetOnMat
from engine.play import Message, State, msg, name_of
from engine.play.contest import Choice
from engine.play.messages import Value

Wanted = Callable[[Site], object]
_A_MARCH = 3 * ROUND_PM
"""In cells. Beyond this it only heads for the nearest enemy."""


class Walker(Planner):
    most_cells = 250_000

    def __init__(self, state: State, figure: Figure) -> None:
        super().__init__(state, figure)
        self._all_foes = [each for each in combatants(state) if each.side != figure.side]
        self._foes = [each for each in self._all_foes if not lies_in_wait(state, each)]
        """Those whom it may attack."""
        self.order = self.rules.standing_orders.get(figure.id)
        self.blades, self.bows = usable(figure, ranged=False), usable(figure, ranged=True)

    def _walking(self, goal: Site, reason: Message) -> Iterator[Choice]:
        path = self._routes.path(goal)
        open_part = self._routes.up_to_a_door(path)
        yield from self._clearing(open_part)
        if len(path) > 1:
            end = self._towards(goal if self._opens_doors else open_part[-1])
            yield from self._reasoned([self._move(end)], reason)
        if len(open_part) == 1 < len(path):
            yield from self._through_a_door(path[1], reason)

    def _clearing(self, path: list[Site]) -> Iterator[Choice]:
        """No move ends on the fallen, so on a plank or in a passage they can bar the way."""
        body = self._routes.footing.crowd.get(path[1]) if path[1:] else None
        if body and body.is_out and self._towards(path[-1]) == self.here:
            reason = self.says("myst.computer.clears", target=name_of(body))
            yield Choice(SetOnMat(body.id, False), reason)

    def _through_a_door(self, beyond: Site, reason: Message) -> Iterator[Choice]:
        """With no price, or one that no round pays for, it is opened with a click."""
        if self._opens_doors and self.is_free(beyond) and self._can_walk_to(beyond):
            yield from self._reasoned([self._move(beyond)], reason)
        elif edit := click_open(self.state, self.figure, beyond):
            yield Choice(edit, self.says("myst.computer.opens"))

    def _moving(self, to: Site, why: str) -> Iterator[Choice]:
        return self._reasoned([self._move(to)], self.says(why))

    def _reasoned(self, plans: Iterable[Commands], reason: Message) -> Iterator[Choice]:
        return (Choice(plan[0], reason) for plan in plans if plan)

    def says(self, key: str, **values: Value) -> Message:
        return msg(key, name=name_of(self.figure), **values)

    def staying(self, why: str = "myst.computer.stays") -> Choice:
        return Choice(Declare(self.figure.id, Declaration(moves=False)), self.says(why))

    def _next_to(self, foes: list[Figure]) -> Wanted:
        """A search asks it of every cell, so nearly all are ruled out by one look-up."""
        near: set[tuple[int, int]] = set()
        for foe in foes:
            (x, y), most = foe.anchor(self.grid), foe.span + self.figure.span - 1
            around = range(-most, most + 1)
            near.update((x + dx, y + dy) for dx in around for dy in around)
        return lambda cell: cell[:2] in near and bool(self._beside(cell, foes))

    def _expected(self, other: Figure) -> Figure:
        return super()._expected(other) if other.side == self.figure.side else other

    def _chases(self, foe: Figure) -> bool:
        return False

    @cached_property
    def _routes(self) -> LongRoutes:
        return LongRoutes(self.mat, self.figure, heading_for=self._far_off)

    @cached_property
    def _far_off(self) -> Site | None:
        """Where the nearest enemy stands, if it is a long march away and nothing else calls."""
        sites = (site_of(self.mat, each) for each in self._all_foes)
        nearest = min(sites, key=partial(self._apart, self.here), default=self.here)
        is_far = self._apart(self.here, nearest) > _A_MARCH
        has_more_to_do = self.order and self.order.kind == "guard"
        return (
            nearest if is_far and not (has_more_to_do or errands(self.state, self.figure)) else None
        )
