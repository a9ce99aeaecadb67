"""The two steps that cost nothing: away after a flight, and aside when stopped on someone."""

import math

from msgspec.structs import replace

from engine.mat import Cell, Figure, Point, towards
from engine.myst.items import Step
from engine.myst.measure import adjacent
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
    verbatim,
)


def step_away(table: Table, figure_id: int) -> None:
    """The cell furthest from the enemy is proposed."""
    figure = table.figure(figure_id)
    enemies = table.mat.enemies_of(figure)

    def room(there: Figure) -> float:
        return min((math.dist(there.at, enemy.at) for enemy in enemies), default=0.0)

    ends = sorted(_free_neighbours(table, figure), key=room, reverse=True)
    _step(table, "myst.escape", msg("myst.flight.step", name=name_of(figure)), ends)


def stranded(state: State) -> list[int]:
    """Those who stepped into someone's cell on their way past, and are going no further."""
    rules, mat = myst(state), state.mat
    arrivals = {
        beat.figure: number
        for number, beat in enumerate((rules.ordering or Ordering()).past)
        if beat.lands and isinstance(beat.item, Step)
    }
    found, taken = [], set[Cell]()
    for figure in sorted(mat.figures_in_play(), key=lambda each: arrivals.get(each.id, -1)):
        plan, cells = rules.status(figure.id).plan, figure.cells(mat.grid)
        if rules.pm_left(figure) and any(isinstance(item, Step) for item in plan):
            continue
        if figure.id in arrivals and taken.intersection(cells):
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
        standing(mat, figure, Stance(way.to, facing=manners(mat.grid, direction)[0][0]))
        for direction, way in footing.terrain.exits(figure.anchor(mat.grid)).items()
        if way.to not in footing.crowd
    ]


def _step(table: Table, key: str, title: Message, ends: list[Figure]) -> None:
    """To one of the `ends`, of which the first is proposed."""
    if not ends:
        return
    grid, first = table.mat.grid, ends[0]
    by_cell = {there.anchor(grid): there for there in ends}

    def chosen(point: Point) -> Figure:
        if (cell := grid.anchor(point, first.span)) not in by_cell:
            raise Refused("myst.no.one_cell")
        return by_cell[cell]

    def place(there: Figure) -> Message:
        return verbatim(grid.name(there.anchor(grid)))

    accept = msg("myst.flight.step_to", place=place(first))
    question = Question(
        key=key,
        title=title,
        notes=(msg("myst.flight.hint"),),
        spot=Spot(first.at, lambda point: chosen(point).at, accept),
        options=(Option("stay", msg("myst.sprint.stay")),),
        marks=(Mark(first.at, place(first), 0.45, "good"),),
        detail=frozenset(by_cell),
        by=first,
    )
    if point := table.ask(question).point:
        there = chosen(point)
        table.put(there)
        set_status(table, there.id, moved=True, turned=0, plan=(), paid=0, planned=False)
        table.say("myst.flight.stepped", name=name_of(there), place=place(there))
