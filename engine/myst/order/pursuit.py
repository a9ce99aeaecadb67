"""Keeping a plan up with the mat: its target moves, and others open its doors."""

from engine.mat import Figure
from engine.mat.geometry.sites import (
    site_of,
)
from engine.myst.items import Engagement, Item, Opening, Pause, Step
from engine.myst.measure import adjacent
from engine.myst.order.plans import door_to_open, pursuit, set_plan, unplanned
from engine.myst.routes.approach import approach
from engine.myst.routes.move_options import Outlook
from engine.myst.routes.step_costs import Footing
from engine.myst.state import myst
from engine.play import Table, name_of


def keep_up(table: Table, key: int) -> None:
    """Comes before each payment. An engagement that has been begun is not given up here."""
    mat, status = table.mat, myst(table).status(key)
    plan = [
        item for item in status.plan if not isinstance(item, Opening) or door_to_open(mat, item)
    ]
    engagement = pursuit(plan)
    if engagement and not (status.paid and len(status.plan) == 1):
        target = next((each for each in mat.fighters() if each.id == engagement.target), None)
        if target is not None:
            plan = _after(table, table.figure(key), target, plan[:-1], engagement)
    if tuple(plan) != status.plan:
        set_plan(table, key, plan)


def _after(
    table: Table, figure: Figure, target: Figure, route: list[Item], engagement: Engagement
) -> list[Item]:
    mat, rules = table.mat, myst(table)
    crowd = Footing(mat, figure, rules.settings.diagonal_rule).crowd
    followed, left = engagement.following(site_of(mat, target)), rules.pm_left(figure)
    arrived = adjacent(mat, figure, target) and site_of(mat, figure) not in crowd
    cells = [item.site for item in route if isinstance(item, Step)]
    in_the_way = any(cell in crowd for cell in (*cells[:1], *cells[-1:]))
    declaration = rules.declaration(figure.id)
    if arrived or not left or (declaration and not declaration.moves):
        route = []
    elif followed != engagement or in_the_way or not cells:
        outlook = Outlook(unplanned(table.state, figure.id), figure)
        route = [*approach(outlook, target, doors=rules.settings.door_pm is not None).route]
    if not route and left < engagement.pm:
        table.say("myst.tick.too_far", name=name_of(figure), target=name_of(target))
        return []
    return [*(route or ([] if arrived else [Pause()])), followed]
