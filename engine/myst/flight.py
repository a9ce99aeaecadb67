"""Fleeing from an engagement."""

import math

from engine.mat import Cell, Point
from engine.myst.plans import stance_of, standing
from engine.myst.rolls import RULE_INSTEAD, against, roll
from engine.myst.rules import myst, set_status
from engine.myst.sheet import RUNNING
from engine.myst.steps import Footing, manners
from engine.play import Mark, Option, Question, Refused, Spot, Table, msg, name_of, verbatim


def outruns(table: Table, figure_id: int) -> bool:
    """Flight must beat every attack aimed at the figure this round. A tie fails."""
    faced, name = myst(table).status(figure_id).attacks_faced, name_of(table.figure(figure_id))
    if faced:
        needed = max(faced) + 1
        escapes = msg("myst.flight.escapes", total=max(faced))
        rolled = roll(
            table,
            "myst.flight",
            msg("myst.flight.title", name=name),
            figure_id,
            RUNNING,
            odds=lambda bonus, _: against(needed, escapes, msg("myst.flight.caught"), bonus),
            options=RULE_INSTEAD,
        )
        if not rolled.makes(needed):
            table.say("myst.flight.failed", name=name, total=max(faced))
            return False
    table.say("myst.flight.escaped", name=name)
    return True


def step_away(table: Table, figure_id: int) -> None:
    """The free step of a flight. The cell furthest from the enemy is proposed."""
    mat, rules, figure = table.mat, myst(table), table.figure(figure_id)
    footing, stance = (
        Footing(mat, figure, rules.settings.diagonal_rule),
        stance_of(mat, rules, figure),
    )
    ends = {
        way.to: standing(
            mat, figure, stance._replace(cell=way.to, facing=manners(mat.grid, direction)[0][0])
        )
        for direction, way in footing.terrain.exits(stance.cell).items()
        if way.to not in footing.crowd
    }
    if not ends:
        return

    def settle(point: Point) -> Point:
        cell = mat.grid.anchor(point, figure.span)
        if cell not in ends:
            raise Refused("myst.no.one_cell")
        return ends[cell].at

    def room(cell: Cell) -> float:
        return min((math.dist(ends[cell].at, foe.at) for foe in mat.enemies_of(figure)), default=0)

    best = max(ends, key=room)
    question = Question(
        key="myst.escape",
        title=msg("myst.flight.step", name=name_of(figure)),
        spot=Spot(
            ends[best].at, settle, msg("myst.flight.step_to", place=verbatim(mat.grid.name(best)))
        ),
        options=(Option("stay", msg("myst.sprint.stay")),),
        marks=tuple(
            Mark(end.at, verbatim(mat.grid.name(cell)), 0.35) for cell, end in ends.items()
        ),
    )
    if point := table.ask(question).point:
        cell = mat.grid.anchor(point, figure.span)
        table.put(ends[cell])
        set_status(table, figure_id, moved=True, turned=0, plan=(), paid=0, planned=False)
        table.say("myst.flight.stepped", name=name_of(figure), place=verbatim(mat.grid.name(cell)))
