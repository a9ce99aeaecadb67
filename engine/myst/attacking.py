"""An attack declared in one gesture: go and engage someone, or shoot them."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Cell, Figure, Mat
from engine.mat.geometry.sites import (
    set_down_along,
    site_of,
)
from engine.myst.items import ATTACK_PM, Engagement
from engine.myst.legality import actor, figure_acts
from engine.myst.measure import metres_between
from engine.myst.melee.engagement import Engage
from engine.myst.moving import go, may_move, price_doors
from engine.myst.order.ordering import Declaration
from engine.myst.order.plans import allow, set_plan, unplanned
from engine.myst.routes.approach import approach
from engine.myst.routes.move_options import Outlook
from engine.myst.sheet import Weapon, sheet_of
from engine.myst.shooting import reloading
from engine.myst.state import myst, set_declaration, set_status, start_rounds
from engine.play import Command, Refused, Table, name_of


class GoAndEngage(Struct, Command, frozen=True, tag="myst.go_and_engage"):
    """By the cheapest route, or as far as the PM go. As a plan it follows a target that moves."""

    figure: int
    target: int
    waypoints: tuple[Cell, ...] = ()
    waypoint_levels: tuple[float, ...] = ()

    @figure_acts
    def run(self, table: Table) -> None:
        start_rounds(table)
        figure, target = actor(table, self.figure), actor(table, self.target)
        if target.id in myst(table).opponents(figure.id):
            Engage(figure.id, target.id).run(table)
            return
        start = site_of(table.mat, figure)
        stops = set_down_along(table.mat, self.waypoints, figure.span, self.waypoint_levels, start)
        while True:
            outlook = Outlook(unplanned(table.state, figure.id), figure)
            trip = approach(outlook, target, stops, doors=True)
            if not price_doors(table, trip.route):
                break
        if trip.refusal:
            raise Refused(trip.refusal.key, **trip.refusal.values)
        declaration = myst(table).declaration(figure.id)
        if declaration is None:
            may_move(table, figure, trip.route)
            fired = table.firings
            go(table, outlook, trip.route)
            if table.firings > fired:
                # The GM has a trigger to read first, and it may have stopped the figure.
                return
            if trip.arrives and myst(table).pm_left(table.figure(figure.id)) >= ATTACK_PM:
                Engage(figure.id, target.id).run(table)
            else:
                table.say("myst.tick.too_far", name=name_of(figure), target=name_of(target))
            return
        weapon = declaration.name if declaration.intent == "engage" else ""
        engagement = Engagement(target.id, weapon).following(site_of(table.mat, target))
        under_way = myst(table).status(figure.id)
        table.state = unplanned(table.state, figure.id)
        # What it has left after the route depends on where the target goes, so is judged then.
        allow(table, figure, engagement)
        may_move(table, figure, trip.route)
        set_status(table, figure.id, plan=under_way.plan, paid=under_way.paid)
        set_plan(table, figure.id, [*trip.route, engagement])
        declaration = myst(table).declaration(figure.id) or Declaration()
        set_declaration(
            table, figure.id, replace(declaration, intent="engage", name=weapon, aimed=True)
        )


def weapons_for(mat: Mat, shooter: Figure, target: Figure) -> list[Weapon]:
    """Its ranged weapons in the sheet's order, but first those that are loaded and carry."""
    metres = metres_between(mat, shooter, target)
    return sorted(
        sheet_of(shooter).arms(ranged=True),
        key=lambda weapon: (not weapon.carries(metres), bool(reloading(mat, shooter, weapon))),
    )
