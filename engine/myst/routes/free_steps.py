"""The two steps that cost nothing: away after a flight, and aside when stopped on someone."""

import math

from msgspec.structs import replace

from engine.mat import Figure, Point, towards
from engine.mat.editing.placement import any_cell_is_shared
from engine.mat.geometry.cell_stack import sites_of
from engine.mat.geometry.sites import (
    Site,
    site_level,
    site_of,
    sites_at,
)
from engine.myst.items import Step
from engine.myst.measure import adjacent, site_name, straight_between
from engine.myst.order.ordering import Ordering
from engine.myst.order.plans import standing
from engine.myst.routes.step_costs import Footing, Stance, manners
from engine.myst.state import myst, set_status
from engine.play import (
    Mark,
    Message,
    Option,
    Question,
    Refused,
    Spot,
    State,
    Table,
    msg,
    name_of,
)


def step_away(table: Table, figure_id: int) -> None:
    """The cell furthest from the enemy is proposed."""
    figure = table.figure(figure_id)
    enemies = table.mat.enemies_of(figure)

    def room(there: Figure) -> float:
        return min((straight_between(table.mat, there, enemy) for enemy in enemies), default=0.0)

    ends = sorted(_free_neighbours(table, figure), key=room, reverse=True)
    _step(table, "myst.escape", msg("myst.flight.step", name=name_of(figure)), ends)


def stranded(state: State) -> list[int]:
    """Those who stepped into someone's cell on their way past, and are going no further."""
    rules, mat = myst(state), state.mat
    if not any_cell_is_shared(mat):
        return []
    arrivals = {
        beat.figure: number
        for number, beat in enumerate((rules.ordering or Ordering()).past)
        if beat.lands and isinstance(beat.item, Step)
    }
    found, taken = [], set[Site]()
    for figure in sorted(mat.figures_in_play(), key=lambda each: arrivals.get(each.id, -1)):
        plan, cells = rules.status(figure.id).plan, sites_of(mat, figure)
        if rules.pm_left(figure) and any(isinstance(item, Step) for item in plan):
            continue
        if figure.id in arrivals and taken.intersection(
            sites_at(figure.cells(mat.grid), site_level(cells[0]))
        ):
            found.append(figure.id)
        taken.update(cells)
    return found


def step_aside(table: Table, figure_id: int) -> None:
    """A move cannot end on someone. It keeps its facing and its melee, and goes back if it can."""
    figure, mat = table.figure(figure_id), table.mat
    foes = [table.figure(key) for key in myst(table).opponents(figure_id)]
    behind = towards(figure.at, figure.facing, -1)
    ends = [
        replace(there, facing=figure.facing)
        for there in _free_neighbours(table, figure)
        if all(adjacent(mat, there, foe) for foe in foes)
    ]
    ends.sort(key=lambda there: math.dist(there.at, behind))
    _step(table, "myst.aside", msg("myst.trouble.stranded", name=name_of(figure)), ends)


def _free_neighbours(table: Table, figure: Figure) -> list[Figure]:
    """The figure as it would stand after each forward step that is open to it."""
    mat, rules = table.mat, myst(table)
    footing = Footing(mat, figure, rules.settings.diagonal_rule)
    return [
        standing(mat, figure, Stance(way.to, facing=manners(mat.grid, way.direction)[0][0]))
        for way in footing.terrain.exits(site_of(mat, figure)).values()
        if way.to not in footing.crowd
    ]


def _step(table: Table, key: str, title: Message, ends: list[Figure]) -> None:
    """To one of the `ends`, of which the first is proposed."""
    if not ends:
        return
    mat, first = table.mat, ends[0]

    def chosen(point: Point, level: float | None) -> Figure:
        cell = mat.grid.anchor(point, first.span)
        there = [each for each in ends if each.anchor(mat.grid) == cell]
        if not there:
            raise Refused("myst.no.one_cell")
        return there[0] if level is None else min(there, key=lambda each: abs(each.z - level))

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        there = chosen(point, level)
        return there.at, there.z

    def place(there: Figure) -> Message:
        return site_name(mat, site_of(mat, there))

    accept = msg("myst.flight.step_to", place=place(first))
    question = Question(
        key=key,
        title=title,
        notes=(msg("myst.flight.hint"),),
        spot=Spot.on_storeys(first, settle, accept),
        options=(Option("stay", msg("myst.sprint.stay")),),
        marks=(Mark(first.at, place(first), 0.45, "good"),),
        detail=frozenset(site_of(mat, there) for there in ends),
        by=first,
    )
    answer = table.ask(question)
    if answer.point:
        there = chosen(answer.point, answer.level)
        table.put(there)
        set_status(table, there.id, moved=True, turned=0, plan=(), paid=0, planned=False)
        table.say("myst.flight.stepped", name=name_of(there), place=place(there))
