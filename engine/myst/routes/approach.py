"""The route to a cell beside someone."""

import math
from collections.abc import Sequence

from msgspec import Struct

from engine.mat import Figure
from engine.mat.geometry.sites import (
    Site,
)
from engine.myst.items import ATTACK_PM, Movement, price
from engine.myst.measure import adjacent, cells_between
from engine.myst.order.plans import standing
from engine.myst.routes.long_routes import LongRoutes
from engine.myst.routes.move_options import Outlook
from engine.myst.routes.step_costs import Stance
from engine.play import Message, msg, name_of


class Approach(Struct, frozen=True):
    route: tuple[Movement, ...] = ()
    arrives: bool = False
    """Whether it ends beside the target. Otherwise it goes as near as its PM take it."""
    refusal: Message | None = None


def approach(
    outlook: Outlook, target: Figure, waypoints: Sequence[Site] = (), *, doors: bool = False
) -> Approach:
    """It never sprints, since a sprinter may not engage."""
    mat, grid, figure = outlook.mat, outlook.grid, outlook.figure
    around, crowd, start = target.anchor(grid), outlook.footing.crowd, outlook.start.cell

    furthest = 2 * (figure.span + target.span) - 3

    def is_beside(cell: Site) -> bool:
        near = cells_between(grid, cell, around) <= furthest
        free = cell == start or cell not in crowd
        return near and free and adjacent(mat, standing(mat, figure, Stance(cell, 0)), target)

    def walked(cell: Site) -> tuple[Movement, ...] | None:
        # Wording why a trip is refused costs far more than finding that it is too far.
        if not (doors and routes.meets_doors) and costs.get(cell, math.inf) > outlook.pm:
            return None
        trip = outlook.trip(cell, waypoints, doors=doors)
        taken = cell != start and cell in crowd
        return None if trip.refusal or trip.pm > outlook.pm or taken else trip.route

    costs = outlook.reach(waypoints).costs
    routes = LongRoutes(mat, figure, waypoints[-1] if waypoints else start)
    near = [cell for cell, pm in costs.items() if pm <= outlook.pm and is_beside(cell)]
    near.sort(key=lambda cell: (costs[cell], _off_line(outlook, cell, target)))
    best = walked(near[0]) if near else None
    if best is not None and price(best) + ATTACK_PM <= outlook.pm:
        return Approach(best, arrives=True)
    goal = next(filter(is_beside, routes.cells()), None)
    if goal is None:
        return Approach(refusal=msg("myst.no.way_to", name=name_of(figure), target=name_of(target)))
    for cell in reversed(routes.path(goal)[: outlook.pm + 1]):
        route = walked(cell)
        if best is not None and (cell != goal or route is None or price(best) <= price(route)):
            return Approach(best, arrives=True)
        if route is not None:
            return Approach(route, arrives=cell == goal)
    return Approach()


def _off_line(outlook: Outlook, cell: Site, target: Figure) -> float:
    """Among cells of one price, the one square on to the target looks right."""
    x, y = outlook.point(cell)
    return (x - target.at[0]) ** 2 + (y - target.at[1]) ** 2
