"""Exploring: there are no rounds, so a figure or a group just walks."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec import Struct

from engine.mat import Cell, Figure, Mat, bearing
from engine.mat.geometry.cell_stack import cell_stack, sites_of
from engine.mat.geometry.sites import (
    Site,
    set_down_along,
    site_at,
    site_level,
    site_of,
    sites_at,
)
from engine.myst.items import Facing
from engine.myst.legality import actor, in_play
from engine.myst.measure import cells_between, ends_named, site_name
from engine.myst.order.plans import standing
from engine.myst.routes.long_routes import LongRoutes
from engine.myst.routes.pointing import pointed_at
from engine.myst.routes.step_costs import Stance
from engine.myst.state import myst, set_rules, start_rounds
from engine.myst.status import held_fast
from engine.myst.triggers.routes import on_its_way, stopped_at
from engine.play import Command, Message, Refused, SetPlaying, State, Table, msg, name_of
from engine.play.commands.fog import explored
from engine.play.overrule import object_to
from engine.play.sentences.watching import notice

_CLOSE_BY = 3
"""In cells. A follower who is as near as this to the leader keeps its place in the group."""
_ROOM_EACH = 12
"""How many cells round the leader are looked at for each follower."""


class SetExploring(Struct, Command, frozen=True, tag="myst.set_exploring"):
    """Leaves the rounds, or starts one in free order."""

    exploring: bool

    def run(self, table: Table) -> None:
        rules = myst(table)
        if not self.exploring:
            start_rounds(table)
        elif not rules.exploring:
            pairs = ([name_of(table.figure(key)) for key in each.pair] for each in rules.melees)
            object_to(table, *(msg("myst.no.still_fighting", name=a, other=b) for a, b in pairs))
            set_rules(table, exploring=True, statuses={}, ordering=None, melees=())
            table.log(msg("myst.explore.begins"), "heading")


class StartInARound(Struct, Command, frozen=True, tag="myst.start_in_a_round"):
    """Goes from Prepare to a round, with no exploring first."""

    def run(self, table: Table) -> None:
        SetPlaying(True).run(table)
        start_rounds(table)


class Walk(Struct, Command, frozen=True, tag="myst.walk"):
    """A drag of any length while exploring. The `followers` gather round where it ends."""

    figure: int
    to: Cell
    waypoints: tuple[Cell, ...] = ()
    facing: Facing | None = None
    followers: tuple[int, ...] = ()
    level: float | None = None
    """The height that it is set down from at `to`, such as a storey's. None to keep its level."""
    waypoint_levels: tuple[float, ...] = ()

    @in_play
    def run(self, table: Table) -> None:
        if not myst(table).exploring:
            raise Refused("myst.no.not_exploring")
        leader, *followers = (actor(table, key) for key in (self.figure, *self.followers))
        before, mat, here = table.state, table.mat, site_of(table.mat, leader)
        stops = set_down_along(mat, self.waypoints, leader.span, self.waypoint_levels, here)
        (to,) = set_down_along(mat, [self.to], leader.span, [self.level], [here, *stops][-1])
        walks = Group(mat, leader, followers, before).walks(to, stops, self.facing)
        passing: dict[tuple[Site, float], Figure] = {}
        for walk in walks:
            figure = walk.figure
            table.put(walk.end)
            start, end = ends_named(mat, walk.path[0], walk.path[-1])
            if len(walk.path) > 1:
                table.say("myst.explore.walked", name=name_of(figure), start=start, end=end)
            if walk.at_a_door:
                table.say("myst.explore.at_door", name=name_of(figure), place=end)
            for cell in walk.path[1:-1] if before.fog.on else ():
                passing[cell, figure.height] = standing(table.mat, figure, Stance(cell, 0))
        table.state = explored(before, table.state, passing.values())
        notice(table, {w.figure.id: on_its_way(before, w.figure, w.path[1:-1]) for w in walks})


class Stroll(Struct, frozen=True):
    figure: Figure
    path: list[Site]
    end: Figure
    at_a_door: bool


class Group:
    """A leader and any followers. The drag and the command both ask this where each one ends."""

    def __init__(
        self,
        mat: Mat,
        leader: Figure,
        followers: Sequence[Figure] = (),
        played: State | None = None,
    ) -> None:
        """The triggers of `played` may stop them. A drag gives none, and so gives nothing away."""
        self.leader, self._played = leader, played
        self.followers = [f for f in followers if f.id != leader.id and not held_fast(f)]
        self._mat, self._grid = mat, mat.grid
        # They move together, so none of them is in another's way.
        self._cleared = mat.without([each.id for each in (leader, *self.followers)])
        self._searches: dict[tuple[int, Site], LongRoutes] = {}

    def walks(
        self, to: Site, waypoints: Sequence[Site] = (), facing: int | None = None
    ) -> list[Stroll]:
        """The leader's comes first. Raises Refused."""
        leader, grid = self.leader, self._grid
        if why := self._why_not(to):
            raise Refused(why.key, **why.values)
        path = self._path(leader, (*waypoints, to))
        if not path:
            raise Refused("myst.no.way_there", name=name_of(leader))
        walks = [self._stroll(leader, path, set(), facing)]
        start, end = walks[0].path[0], walks[0].path[-1]
        waypoints = [each for each in waypoints if each in walks[0].path]
        taken = set(sites_of(self._mat, walks[0].end))
        for each in sorted(self.followers, key=lambda f: cells_between(grid, f.anchor(grid), end)):
            here = site_of(self._mat, each)
            shifted = (here[0] + end[0] - start[0], here[1] + end[1] - start[1])
            in_formation = site_at(shifted, site_level(end))
            goal = next(self._places(each, end, in_formation, taken), here)
            path = self._path(each, (*waypoints, goal)) or [here]
            walks.append(self._stroll(each, path, taken, facing))
            taken.update(sites_of(self._mat, walks[-1].end))
        return walks

    def meant(self, cell: Cell, level: float | None, waypoints: Sequence[Site] = ()) -> Site:
        """What pointing at a cell means, with that level in view."""
        start = waypoints[-1] if waypoints else site_of(self._mat, self.leader)
        routes = self._routes(self.leader, start)

        def cost_of(site: Site) -> float | None:
            fits = routes.footing.terrain.cells.fits(site, self.leader.span)
            return routes.costs[site] if fits and routes.path(site) else None

        return pointed_at(self._mat, self.leader, start, cell, level, cost_of)

    def _why_not(self, to: Site) -> Message | None:
        leader, name = self.leader, name_of(self.leader)
        if held_fast(leader):
            return msg("myst.no.held_fast", name=name)
        if not cell_stack(self._mat, leader).fits(to, leader.span):
            return msg("myst.no.footing", name=name, place=site_name(self._mat, to))
        other = self._routes(leader, site_of(self._mat, leader)).footing.crowd.get(to)
        return msg("myst.no.occupied", name=name_of(other)) if other else None

    def _routes(self, figure: Figure, start: Site) -> LongRoutes:
        if (figure.id, start) not in self._searches:
            self._searches[figure.id, start] = LongRoutes(self._cleared, figure, start)
        return self._searches[figure.id, start]

    def _path(self, figure: Figure, stops: Sequence[Site]) -> list[Site]:
        path = [site_of(self._mat, figure)]
        for stop in stops:
            if not (leg := self._routes(figure, path[-1]).path(stop)):
                return []
            path += leg[1:]
        return path

    def _places(self, figure: Figure, end: Site, wanted: Site, taken: set[Site]) -> Iterator[Site]:
        """Where a follower may stand, on the leader's side of every wall and door, best first."""
        grid, around = self._grid, LongRoutes(self._cleared, figure, end)
        room = (2 * _CLOSE_BY + 1) ** 2 + _ROOM_EACH * len(self.followers)
        cells = list(islice(around.cells(), room))

        def rank(cell: Site) -> tuple[bool, bool, float, int]:
            apart = cells_between(grid, cell, end)
            kept = cell == wanted and apart <= _CLOSE_BY and around.costs[cell] <= 2 * apart
            elsewhere = self._mat.storey_at(site_level(cell)) != self._mat.storey_at(
                site_level(end)
            )
            return (not kept, elsewhere, int(around.costs[cell]), cells_between(grid, cell, wanted))

        for cell in sorted(cells, key=rank):
            path = around.path(cell)
            if self._is_free(figure, cell, taken) and around.up_to_a_door(path) == path:
                yield cell

    def _is_free(self, figure: Figure, cell: Site, taken: set[Site]) -> bool:
        crowd = self._routes(figure, site_of(self._mat, figure)).footing.crowd
        return cell not in crowd and taken.isdisjoint(self._covered(figure, cell))

    def _covered(self, figure: Figure, site: Site) -> list[Site]:
        return sites_at(self._grid.covered(site[:2], figure.span), site_level(site))

    def _stroll(
        self, figure: Figure, whole: list[Site], taken: set[Site], facing: int | None
    ) -> Stroll:
        grid = self._grid
        path = self._routes(figure, whole[0]).up_to_a_door(whole)
        at_a_door = len(path) < len(whole)
        is_free = partial(self._is_free, figure, taken=taken)
        if self._played and (stop := stopped_at(self._played, figure, path, is_free)):
            path, at_a_door = path[: stop + 1], False
        while len(path) > 1 and not self._is_free(figure, path[-1], taken):
            path.pop()
        if not taken.isdisjoint(self._covered(figure, path[-1])):
            # It can go nowhere, and another of the group has taken its cell.
            path += islice(self._places(figure, path[-1], path[-1], taken), 1)
        if facing is None:
            last = [grid.centre(cell[:2]) for cell in path[-2:]]
            facing = grid.side_facing(bearing(last[0], last[1]) if path[1:] else figure.facing)
        end = standing(self._mat, figure, Stance(path[-1], facing % len(grid.facings)))
        return Stroll(figure, path, end, at_a_door)
