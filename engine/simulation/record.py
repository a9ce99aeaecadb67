"""What is kept of one simulated game. It is small, since it is sent between processes."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

from engine.mat import Cell, Figure, Mat
from engine.play import State
from engine.play.table import Way
from engine.simulation.match import Match

_STRIDE = 0.8


class Place(NamedTuple):
    side: int
    level: float
    """Of its storey."""
    cell: Cell


class Fall(NamedTuple):
    round: int
    place: Place


class Record(Struct, frozen=True, kw_only=True):
    """Its rounds count from 1, whichever round the scenario starts in."""

    finished: bool = False
    winner: int | None = None
    rounds: int = 0
    points: tuple[tuple[int, ...], ...] = ()
    """After each round, in the order of the mat's sides."""
    falls: dict[int, Fall] = {}
    """By the id of the figure: the first time that it ended a round, or the game, fallen."""
    kills: dict[int, int] = {}
    took_part: frozenset[int] = frozenset()
    """The figures that were ever in play."""
    shot_from: tuple[Place, ...] = ()
    went: frozenset[Place] = frozenset()
    """Where any figure stood or passed."""
    error: str = ""
    """What went wrong, if the game could not go on because of a fault in the program."""


def played_out(match: Match) -> Record:
    contest, start = match.contest, match.state
    down_already = {each.id for each in start.mat.figures if contest.has_fallen(start, each)}
    falls: dict[int, Fall] = {}
    points: dict[int, tuple[int, ...]] = {}

    def close_round(number: int) -> None:
        state = match.state
        points[number] = tuple([contest.points(state, side.id) for side in start.mat.sides])
        for each in state.mat.figures:
            known = each.id in falls or each.id in down_already
            if not known and contest.has_fallen(state, each):
                falls[each.id] = Fall(number, _place(state, each))

    last, number = start, 1
    # A figure that has not changed is the same object. Holding it keeps its id from being reused.
    stances = {id(each): each for each in start.mat.figures_in_play()}
    while match.step():
        state, number = match.state, last.round - start.round + 1
        if state.mat.figures is not last.mat.figures:
            stances |= {id(each): each for each in state.mat.figures_in_play()}
        if state.round != last.round:
            close_round(number)
        last = state
    close_round(number)
    outcome = contest.outcome(last)
    return Record(
        finished=outcome is not None,
        winner=outcome.winner if outcome else None,
        rounds=number,
        points=tuple(points.values()),
        falls=falls,
        kills=dict(contest.kills(last)),
        took_part=frozenset(each.id for each in stances.values()) - down_already,
        shot_from=tuple([_place(last, each) for each in match.shooters]),
        went=frozenset((*_covered(last, stances.values()), *_crossed(last.mat, match.ways))),
    )


def _place(state: State, figure: Figure) -> Place:
    return Place(figure.side, state.mat.level_of(figure), state.mat.grid.cell_at(figure.at))


def _covered(state: State, figures: Iterable[Figure]) -> set[Place]:
    """The cells under their bases."""
    mat, grid, places = state.mat, state.mat.grid, set()
    for figure in {(each.side, each.at, each.z, each.base_mm): each for each in figures}.values():
        cells: Iterable[Cell]
        if state.rules.on_cells:
            cells = figure.cells(grid)
        else:
            (x, y), reach = figure.at, 0.7 * figure.radius
            steps = (-reach, reach) if reach <= 0.5 else (-reach, 0, reach)
            cells = {grid.cell_at((x + across, y + down)) for across in steps for down in steps}
        level = mat.level_of(figure)
        places |= {Place(figure.side, level, cell) for cell in cells}
    return places


def _crossed(mat: Mat, ways: Iterable[Way]) -> Iterator[Place]:
    grid = mat.grid
    for figure, points in ways:
        for (start, _), (end, z) in zip((points[0], *points), points, strict=False):
            (x, y), (to_x, to_y), level = start, end, mat.storey_at(z).level
            steps = 1 + int(math.dist(start, end) / _STRIDE)
            for step in range(1, steps + 1):
                at = (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
                yield Place(figure.side, level, grid.cell_at(at))
