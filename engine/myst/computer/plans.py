"""One figure's round, played plainly: its standing order, or the one that its weapons suggest."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property

from engine.mat import Figure
from engine.mat.geometry.sites import Site
from engine.myst.attacking import GoAndEngage
from engine.myst.computer.aims import Errand, errands, runs_away
from engine.myst.computer.casting import castable, worth_of_casting
from engine.myst.computer.places import door_test, place_test
from engine.myst.computer.seeing import in_sight
from engine.myst.computer.waking import is_asleep
from engine.myst.computer.walking import Walker, Wanted
from engine.myst.computer.weighing import IN_A_DUEL, attack_bonus, best_blow, worth
from engine.myst.deeds import Act
from engine.myst.items import ATTACK_PM, ROUND_PM
from engine.myst.measure import metres_between, straight_between
from engine.myst.melee.engagement import Engage
from engine.myst.moving import Move
from engine.myst.sheet import Deed, Weapon
from engine.myst.shooting import Shoot, reloading
from engine.myst.spells import not_ready
from engine.myst.standing_orders.planner import STRIKING_DISTANCE
from engine.myst.state import OrderKind, StandingOrder
from engine.myst.triggers.moments import DoorMoves
from engine.play import name_of
from engine.play.contest import Choice
from engine.play.messages import Value

_SAFE = 2 * ROUND_PM
"""In cells. From further off than this, an enemy is not worth running from."""


class PlainPlan(Walker):
    def best_first(self) -> Iterator[Choice]:
        """Of a move and a shot, only the move: `shot_from` is asked again once it is planned."""
        kind = self._role()
        yield from self._on_an_errand(lambda errand: errand.its_own or kind == "flee")
        yield from self._casting()
        if kind == "flee":
            yield from self._running()
        elif kind == "guard" and self.order:
            yield from self._guarding(self.order)
        else:
            yield from self._fighting(shoots=kind == "shoot")
            yield from self._searching()

    def _role(self) -> OrderKind:
        if not (self.blades or self.bows or self._spells):
            return "flee"
        if self.order:
            return self.order.kind
        with_a_blade, with_a_bow = (
            max((attack_bonus(self.figure, each) for each in arms), default=-1000)
            for arms in (self.blades, self.bows)
        )
        return "shoot" if with_a_bow > with_a_blade else "attack"

    @cached_property
    def _spells(self) -> list[Deed]:
        """Those that it could cast now."""
        mat, figure, left = self.mat, self.figure, self.rules.pm_left(self.figure)
        spells = () if runs_away(self.state, figure) else castable(figure)
        return [each for each in spells if each.pm <= left and not not_ready(mat, figure, each)]

    def _casting(self) -> Iterator[Choice]:
        """From where it stands, if that does more than its weapon would in a melee."""
        figure = self.figure
        valued = [(worth_of_casting(self.state, figure, each), each) for each in self._spells]
        if valued and self._foes:
            value, spell = max(valued, key=lambda each: each[0])
            blow = max(best_blow(figure, foe)[0] * worth(foe, figure) for foe in self._foes)
            if value > blow * IN_A_DUEL:
                reason = self.says("myst.computer.casts", spell=spell.label)
                yield Choice(Act(figure.id, spell), reason)

    def _fighting(self, *, shoots: bool) -> Iterator[Choice]:
        if shoots or not self.blades:
            yield from self._shooting()
        yield from self._closing([each for each in self._foes if not is_asleep(self.state, each)])
        if not shoots:
            yield from self._shooting()

    def _closing(self, foes: list[Figure]) -> Iterator[Choice]:
        if foes and (goal := self._nearest(self._next_to(foes))):
            yield from self._charge(goal, self._beside(goal, foes)[0], "myst.computer.nearest")

    def _charge(self, goal: Site, target: Figure, why: str) -> Iterator[Choice]:
        path = self._routes.path(goal)
        reason = self.says(why, target=name_of(target))
        yield from self._clearing(path)
        # Further off, it cannot arrive with 3 PM left even if the target comes to meet it.
        near = self._routes.costs[goal] <= 2 * ROUND_PM - ATTACK_PM
        if self.blades and goal == self.here and goal in self._routes.footing.crowd:
            # One who was stopped on someone's cell has no route to follow.
            yield Choice(Engage(self.figure.id, target.id), reason)
        elif self.blades and near and self._routes.up_to_a_door(path) == path:
            yield Choice(GoAndEngage(self.figure.id, target.id), reason)
        yield from self._walking(goal, reason)

    def _shooting(self) -> Iterator[Choice]:
        if not (self.bows and self._foes):
            return
        if all(reloading(self.mat, self.figure, each) for each in self.bows):
            yield from self._moving(min(self._ends, key=self._exposure), "myst.computer.reloads")
            yield self.staying("myst.computer.reloads")
            return
        if self._room(self.here) > STRIKING_DISTANCE and (shot := self.shot_from(self.here)):
            yield shot
        spare = self.outlook.pm - ATTACK_PM
        by_safety = sorted(self._ends, key=lambda c: (self._ends[c] > spare, self._exposure(c)))
        if post := next(filter(self._has_a_shot, by_safety), None):
            yield from self._moving(post, "myst.computer.finds_a_shot")
            yield from filter(None, [self.shot_from(self.here)])

    def _searching(self) -> Iterator[Choice]:
        """No enemy who is awake can be reached: it looks for a shot, and then for the rest."""
        awake = [each for each in self._foes if not is_asleep(self.state, each)]
        if self.bows and awake and (post := self._nearest(self._has_a_shot)):
            yield from self._walking(post, self.says("myst.computer.finds_a_shot"))
        rest = [each for each in self._all_foes if each not in awake]
        if rest and (goal := self._nearest(self._next_to(rest))):
            yield from self._walking(goal, self.says("myst.computer.searches"))
        yield from self._on_an_errand(lambda _: True)

    def _guarding(self, order: StandingOrder) -> Iterator[Choice]:
        for first, *_ in filter(None, self.choices(order)):
            if isinstance(first, Shoot):
                yield from filter(None, [self.shot_from(self.here)])
            elif isinstance(first, Move) or (
                self.blades and isinstance(first, GoAndEngage | Engage)
            ):
                yield Choice(first, self.says("myst.computer.guards"))
        yield self.staying("myst.computer.guards")

    def _running(self) -> Iterator[Choice]:
        if self._foes and self._room(self.here) <= _SAFE:
            yield from self._reasoned(self._flee(), self.says("myst.computer.runs"))

    def _on_an_errand(self, comes_first: Callable[[Errand], bool]) -> Iterator[Choice]:
        """Any other gives way to an enemy who is nearer."""
        for errand, wanted in self._errands:
            foes = [] if comes_first(errand) else self._foes
            beside = self._next_to([each for each in foes if not is_asleep(self.state, each)])
            goal = self._nearest(lambda cell: beside(cell) or wanted(cell))  # noqa: B023
            if goal is None or beside(goal):
                continue
            reason = self.says("myst.computer.errand", goal=errand.name)
            if goal != self.here:
                yield from self._walking(goal, reason)
            elif isinstance(errand.to, DoorMoves):
                beyond = door_test(self._routes, self.mat, self.figure, errand.to)(goal)
                yield from self._through_a_door(beyond, reason) if beyond else ()
            else:
                yield from filter(None, [self.shot_from(self.here)])
                yield Choice(self.staying().command, reason)

    @cached_property
    def _errands(self) -> list[tuple[Errand, Wanted]]:
        found: list[tuple[Errand, Wanted]] = []
        for each in errands(self.state, self.figure):
            if isinstance(each.to, DoorMoves):
                found.append((each, door_test(self._routes, self.mat, self.figure, each.to)))
            elif (is_there := place_test(self.state, self.figure, each.to)) is not None:
                found += [(each, is_there)] if each.stays or not is_there(self.here) else []
        return found

    def shot_from(self, cell: Site) -> Choice | None:
        """At the nearest whom it can hit."""
        shooter = self._at(cell)
        shots = sorted(
            self._shots(shooter), key=lambda s: straight_between(self.mat, shooter, s[0])
        )
        return self._loosing(*shots[0], "myst.computer.shoots_nearest") if shots else None

    def _loosing(self, target: Figure, weapon: Weapon, why: str, **values: Value) -> Choice:
        shot = Shoot(self.figure.id, target.id, weapon.name, asks_pace=False)
        return Choice(shot, self.says(why, target=name_of(target), **values))

    def _shots(self, shooter: Figure) -> Iterator[tuple[Figure, Weapon]]:
        """Each enemy in its line of fire, with each loaded weapon that carries so far."""
        mat = self.mat
        loaded = [each for each in self.bows if not reloading(mat, shooter, each)]
        most = max((each.range or math.inf for each in loaded), default=-math.inf)
        # A range is never counted shorter than the crow flies, but for the width of the bases.
        cells = most / mat.scale + shooter.span
        near = [each for each in self._foes if math.dist(shooter.at, each.at) <= cells + each.span]
        for foe in in_sight(mat, shooter, near):
            metres = metres_between(mat, shooter, foe)
            yield from ((foe, each) for each in loaded if each.carries(metres))

    def _has_a_shot(self, cell: Site) -> bool:
        return any(self._shots(self._at(cell)))

    def _shot_from(self, cell: Site) -> Shoot | None:
        shot = self.shot_from(cell)
        return shot.command if shot and isinstance(shot.command, Shoot) else None
