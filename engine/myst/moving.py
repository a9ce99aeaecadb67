"""Moving, turning, looking about and sprinting."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Cell, Figure, Mat, Point
from engine.mat.editing.placement import is_on_another
from engine.mat.geometry.sites import (
    Site,
    set_down_along,
    site_level,
    site_of,
)
from engine.myst.items import (
    ROUND_PM,
    Facing,
    Glance,
    Movement,
    Opening,
    Step,
    Turn,
    price,
    reasons,
)
from engine.myst.legality import actor, figure_acts, in_melee, sprinted
from engine.myst.measure import ends_named, site_name
from engine.myst.order.plans import make, pm_unplanned, set_plan, stance_of, standing
from engine.myst.routes.move_options import Outlook, Trip
from engine.myst.routes.step_costs import Stance, look, turn_to
from engine.myst.sprint import fall_note, roll_sprint, rule_on_fall, too_late_to_sprint
from engine.myst.state import myst, set_declaration, set_rules, spend
from engine.myst.triggers.routes import on_its_way, stopped_at
from engine.play import (
    Command,
    Mark,
    Message,
    Number,
    Option,
    Question,
    Refused,
    Spot,
    State,
    Table,
    msg,
    name_of,
)
from engine.play.commands.fog import explored
from engine.play.overrule import object_to
from engine.play.sentences.watching import notice

LOOKS: dict[Glance, Message] = {
    "both_ways": msg("myst.look.both_ways"),
    "full_circle": msg("myst.look.full_circle"),
}


class Move(Struct, Command, frozen=True, tag="myst.move"):
    """One drag. A cell that only a sprint reaches offers the sprint."""

    figure: int
    to: Cell
    waypoints: tuple[Cell, ...] = ()
    facing: Facing | None = None
    backward: bool = False
    opens_doors: bool = False
    """Whether the route may go through shut doors, at the GM's price."""
    level: float | None = None
    """The height that it is set down from at `to`, such as a storey's. None to keep its level."""
    waypoint_levels: tuple[float, ...] = ()

    @figure_acts
    def run(self, table: Table) -> None:
        figure = actor(table, self.figure)
        outlook = Outlook(table.state, figure, backward=self.backward)
        facing = None if self.facing is None else self.facing % len(outlook.grid.facings)
        mat, start = table.mat, outlook.start.cell
        stops = set_down_along(mat, self.waypoints, figure.span, self.waypoint_levels, start)
        (to,) = set_down_along(mat, [self.to], figure.span, [self.level], [start, *stops][-1])
        trip = outlook.trip(to, stops, facing, doors=self.opens_doors)
        if not trip.refusal and price_doors(table, trip.route):
            outlook = Outlook(table.state, figure, backward=self.backward)
            trip = outlook.trip(to, stops, facing, doors=True)
            if trip.refusal:
                # Refusing would also forget the price.
                table.log(trip.refusal, "warning")
                return
        if trip.refusal:
            raise Refused(trip.refusal.key, **trip.refusal.values)
        may_move(table, figure, trip.route)
        if trip.needs_sprint:
            _sprint(table, outlook, trip)
        else:
            go(table, outlook, trip.route)


class Sprint(Struct, Command, frozen=True, tag="myst.sprint"):
    """A sprint declared before the route is chosen."""

    figure: int

    @figure_acts
    def run(self, table: Table) -> None:
        figure = actor(table, self.figure)
        object_to(table, too_late_to_sprint(myst(table), figure), in_melee(table, figure))
        roll_sprint(table, figure, Outlook(table.state, figure).planned_ground(), None, None)


class Face(Struct, Command, frozen=True, tag="myst.face"):
    """Turns on the spot, clockwise for positive `sides`."""

    figure: int
    sides: int

    @figure_acts
    def run(self, table: Table) -> None:
        figure = actor(table, self.figure)
        stance = _planned_stance(table, figure)
        _turn(table, figure, turn_to(table.mat.grid, stance, stance.facing + self.sides))


class Look(Struct, Command, frozen=True, tag="myst.look"):
    figure: int
    glance: Glance

    @figure_acts
    def run(self, table: Table) -> None:
        figure = actor(table, self.figure)
        _turn(table, figure, look(table.mat.grid, _planned_stance(table, figure), self.glance))


def _planned_stance(table: Table, figure: Figure) -> Stance:
    rules = myst(table)
    return stance_of(table.mat, rules, figure).after(rules.status(figure.id).plan)


def _turn(table: Table, figure: Figure, turn: Turn) -> None:
    """After whatever the figure already plans."""
    left = pm_unplanned(myst(table), figure)
    if turn.pm > left:
        raise Refused("myst.no.short_of_pm", name=name_of(figure), pm=turn.pm, left=left)
    if turn.look:
        object_to(table, sprinted(table, figure))
    if myst(table).declaration(figure.id):
        set_plan(table, figure.id, [*myst(table).status(figure.id).plan, turn])
    else:
        _walk(table, figure, [turn])


def price_doors(table: Table, route: Sequence[Movement]) -> bool:
    """Asks, once, what opening a door costs. True if the route has to be priced again."""
    settings = myst(table).settings
    if settings.door_pm is not None or not any(isinstance(item, Opening) for item in route):
        return False
    question = Question(
        key="myst.door",
        title=msg("myst.door.title"),
        notes=(msg("myst.door.note"),),
        fields=(Number("pm", msg("myst.deed.pm"), 0, 0, ROUND_PM),),
    )
    set_rules(table, settings=replace(settings, door_pm=table.ask(question).number("pm")))
    return True


def may_move(table: Table, figure: Figure, route: Sequence[Movement]) -> None:
    if not any(isinstance(item, Step) for item in route):
        return
    rules, name = myst(table), name_of(figure)
    declaration = rules.declaration(figure.id)
    undeclared = declaration is not None and not declaration.moves
    object_to(
        table,
        in_melee(table, figure),
        msg("myst.no.holds_still", name=name) if rules.status(figure.id).holds_still else None,
        msg("myst.no.move_undeclared", name=name) if undeclared and rules.ticking else None,
    )
    set_rules(table, melees=tuple(each for each in rules.melees if figure.id not in each.pair))
    if declaration is not None:
        set_declaration(table, figure.id, replace(declaration, moves=True))
    if "stunned" in figure.conditions:
        table.log(msg("myst.move.stunned", name=name), "warning")


def go(table: Table, outlook: Outlook, route: Sequence[Movement]) -> None:
    if myst(table).declaration(outlook.figure.id):
        set_plan(table, outlook.figure.id, [*outlook.kept, *route, *outlook.closing])
    elif route:
        _walk(table, outlook.figure, route)


def _walk(table: Table, figure: Figure, route: Sequence[Movement]) -> None:
    route = _up_to_a_trigger(table.state, figure, route)
    spend(table, figure.id, price(route))
    make(table, figure.id, route)
    log_route(table, figure, route)
    table.state = explored(table.state, table.state, passing_through(table.mat, figure, route))
    sites = [item.site for item in route if isinstance(item, Step)]
    notice(table, {figure.id: on_its_way(table.state, figure, sites[:-1])})
    rule_on_fall(table, figure.id)


def _up_to_a_trigger(state: State, figure: Figure, route: Sequence[Movement]) -> Sequence[Movement]:
    steps = {number: item.site for number, item in enumerate(route) if isinstance(item, Step)}
    path = [site_of(state.mat, figure), *steps.values()]
    stop = stopped_at(state, figure, path, lambda site: _is_free(state.mat, figure, site))
    return route if stop is None else route[: list(steps)[stop - 1] + 1]


def _is_free(mat: Mat, figure: Figure, site: Site) -> bool:
    return not is_on_another(mat, standing(mat, figure, Stance(site, 0)))


def passing_through(mat: Mat, before: Figure, route: Sequence[Movement]) -> list[Figure]:
    """The figure in each cell of a route that takes the stairs, whose ends show little of it."""
    sites = [site_of(mat, before), *(item.site for item in route if isinstance(item, Step))]
    if len({mat.storey_at(site_level(site)) for site in sites}) == 1:
        return []
    return [standing(mat, before, Stance(site, 0)) for site in sites[1:-1]]


def log_route(table: Table, before: Figure, route: Sequence[Movement]) -> None:
    """`before` is the figure as it stood at the start of the route."""
    mat, name, pm = table.mat, name_of(before), price(route)
    start = site_name(mat, site_of(mat, before))
    steps = [item for item in route if isinstance(item, Step)]
    looks = tuple(LOOKS[item.look] for item in route if isinstance(item, Turn) and item.look)
    opens = any(isinstance(item, Opening) for item in route)
    if opens:
        table.say("myst.door.opened", name=name)
    if steps:
        table.ways.append((before, [(mat.grid.stand(s.to, before.span), s.level) for s in steps]))
        first, end = ends_named(mat, site_of(mat, before), steps[-1].site)
        table.say("myst.move.made", name=name, start=first, end=end, pm=pm, why=reasons(route))
    if looks:
        paid = price(item for item in route if isinstance(item, Turn) and item.look)
        table.say("myst.move.looked", name=name, looks=looks, pm=paid)
    elif not steps and not opens:
        table.say("myst.move.turned", name=name, place=start, pm=pm)


def _sprint(table: Table, before: Outlook, trip: Trip) -> None:
    figure, grid = before.figure, before.grid
    lead = myst(table).status(figure.id).lead
    goal = msg("myst.sprint.goal", place=site_name(table.mat, trip.cell), pm=trip.pm)
    path = tuple(map(before.point, before.cells_of(trip.route)))
    mark = Mark(before.point(trip.cell), goal, figure.span / 2, route=path)
    if not roll_sprint(table, figure, before.worst_ground(trip.route), trip.pm - lead, mark):
        return

    outlook = Outlook(table.state, table.figure(figure.id), backward=before.backward)
    proposed = outlook.furthest(trip.route)
    cells = outlook.cells_of(proposed)

    def route_to(point: Point, level: float | None) -> tuple[Movement, ...]:
        cell = grid.anchor(point, figure.span)
        if cell == cells[-1][:2] and level in (None, site_level(cells[-1])):
            return proposed
        other = outlook.trip(outlook.meant(cell, level))
        if other.refusal:
            raise Refused(other.refusal.key, **other.refusal.values)
        return other.route

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        site = outlook.cells_of(route_to(point, level))[-1]
        return outlook.point(site), site_level(site)

    status, place = myst(table).status(figure.id), site_name(table.mat, cells[-1])
    arrives = cells[-1] == trip.cell
    verdict = msg("myst.sprint.arrives", place=place) if arrives else msg("myst.sprint.short")
    end, path = outlook.point(cells[-1]), tuple(map(outlook.point, cells))
    there = replace(figure, at=end, z=site_level(cells[-1]))
    question = Question(
        key="myst.sprint_to",
        title=msg("myst.sprint.has", name=name_of(figure), pm=outlook.pm),
        notes=(verdict, *fall_note(status.fall), msg("myst.sprint.redirect")),
        spot=Spot.on_storeys(there, settle, msg("myst.sprint.run_to", place=place)),
        options=(Option("stay", msg("myst.sprint.stay")),),
        marks=(Mark(end, place, figure.span / 2, "good" if arrives else "bad", path),),
        risky=True,
        detail=outlook,
        by=figure,
    )
    answer = table.ask(question)
    go(table, outlook, () if answer.point is None else route_to(answer.point, answer.level))
