"""Time to contact: the rounds from each camp to each objective and to the enemy."""

import math
from dataclasses import dataclass

import numpy as np

from engine.mat import Cell, Mat, Point, Token
from engine.play.analysis.analyst import Analyst, Destination
from engine.play.analysis.spots import on_storey
from engine.play.analysis.start_places import Camp, camps_of
from engine.play.analysis.walks import Arrivals, Walks
from engine.play.messages import Message, msg, place_name, verbatim
from engine.play.state import State
from engine.play.work import Work, part_of

_BATCH = 5000


@dataclass(frozen=True)
class Journey:
    rounds: int
    length: Message


@dataclass(frozen=True)
class Goal:
    name: Message
    at: Point | None
    journeys: tuple[Journey | None, ...]
    """One for each camp. None where there is no way."""

    @property
    def uneven(self) -> bool:
        return len({each.rounds if each else None for each in self.journeys}) > 1


@dataclass(frozen=True)
class Contact:
    camps: list[Camp]
    goals: list[Goal]
    """The objectives, and then the nearest enemy camp if there is one."""
    meeting: int | None
    """The first round in which two enemy camps can both reach one place."""
    rounds: list[dict[Cell, int]]
    """For each camp, the rounds to each cell that it can reach."""
    paces: list[Message]


def objectives(state: State, analyst: Analyst) -> list[Destination]:
    mat = state.mat
    tokens = (t for t in mat.in_play(mat.tokens) if t.kind == "objective" or t.objective)
    return [*(_destination(mat, token) for token in tokens), *analyst.held_ground(state)]


def _destination(mat: Mat, token: Token) -> Destination:
    unnamed = msg("analysis.objective_at", place=place_name(mat, token.at))
    return Destination(
        verbatim(token.label) if token.label else unnamed,
        token.at,
        token.id,
        token.z,
        lambda walks, arrivals: walks.journey_to_thing(arrivals, token),
    )


def marches(state: State, analyst: Analyst) -> Work[list[tuple[Camp, Walks, Arrivals]]]:
    camps, walks, done = camps_of(state.mat), {}, []
    for number, camp in enumerate(camps):
        if camp.side not in walks:
            making = analyst.walks(state, camp.side)
            walks[camp.side] = yield from part_of(making, 2 * number, 2 * len(camps))
        own = walks[camp.side]
        arrivals = yield from part_of(own.arrivals(camp), 2 * number + 1, 2 * len(camps))
        done.append((camp, own, arrivals))
    return done


def time_to_contact(state: State, analyst: Analyst, level: float = 0.0) -> Work[Contact]:
    """Its `rounds` are for the storey at `level`."""
    mat, goals = state.mat, []
    marched = yield from marches(state, analyst)
    camps = [camp for camp, _, _ in marched]
    for objective in objectives(state, analyst):
        journeys = (_journey(w, *objective.journey(w, arrivals)) for _, w, arrivals in marched)
        goals.append(Goal(objective.name, objective.at, tuple(journeys)))
        yield 1.0
    if len({camp.side for camp in camps}) > 1:
        to_the_enemy = []
        for camp, walks, arrivals in marched:
            ways = [(math.inf, math.inf)]
            for enemy in (each for each in camps if each.side != camp.side):
                ways += _ways_to(enemy, walks, arrivals)
                yield 1.0
            to_the_enemy.append(_journey(walks, *min(ways, key=lambda way: way[::-1])))
        goals.append(Goal(msg("analysis.the_enemy"), None, tuple(to_the_enemy)))
    meetings = [
        np.maximum(own.rounds, other.rounds).min(initial=math.inf)
        for camp, _, own in marched
        for enemy, _, other in marched
        if camp.side < enemy.side
    ]
    meeting = min(meetings, default=math.inf)
    rounds, speakers = [], {}
    for _, walks, arrivals in marched:
        if walks not in speakers:
            speakers[walks] = yield from _speakers(mat, walks, level)
        found = arrivals.rounds[list(speakers[walks].values())].tolist()
        by_cell = zip(speakers[walks], found, strict=True)
        rounds.append({cell: int(each) for cell, each in by_cell if each < math.inf})
    paces = {camp.side: analyst.pace(state, camp.side) for camp in camps}
    return Contact(
        camps,
        goals,
        max(1, int(meeting)) if math.isfinite(meeting) else None,
        rounds,
        list({repr(pace): pace for pace in paces.values()}.values()),
    )


def _ways_to(enemy: Camp, walks: Walks, arrivals: Arrivals) -> list[tuple[float, float]]:
    if enemy.zone is None:
        return [walks.journey_to_thing(arrivals, figure) for figure in enemy.figures]
    inside = walks.starts(enemy)
    return list(zip(arrivals.cost[inside].tolist(), arrivals.rounds[inside].tolist(), strict=True))


def _journey(walks: Walks, cost: float, rounds: float) -> Journey | None:
    return Journey(int(rounds), walks.describe(cost)) if math.isfinite(rounds) else None


def _speakers(mat: Mat, walks: Walks, level: float) -> Work[dict[Cell, int]]:
    """Of the places in a cell, the one nearest to its middle speaks for it."""
    grid, nearest = mat.grid, dict[Cell, tuple[float, int]]()
    standing = np.flatnonzero(walks.standing & on_storey(mat, walks.levels, level))
    for batch in np.array_split(standing, len(standing) // _BATCH + 1):
        for place, (x, y) in zip(batch.tolist(), walks.points[batch].tolist(), strict=True):
            cell = grid.cell_at((x, y))
            if (off := math.dist((x, y), grid.centre(cell))) < 0.4 and grid.contains(cell):
                nearest[cell] = min((off, place), nearest.get(cell, (off, place)))
        yield 1.0
    return {cell: place for cell, (_, place) in nearest.items()}
