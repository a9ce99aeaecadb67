"""The markers that the scenario punishes a model for coming near, such as mines in plain view."""

from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from engine.mat import Figure
from engine.mat.geometry.arrays import Floats, Indices, segments
from engine.trench.computer.board import Board
from engine.trench.computer.effects import worth_of_event
from engine.trench.computer.roster import Roster
from engine.trench.scoring.reaching import Watched, watched

_A_BERTH = 0.1


class Trap(NamedTuple):
    watch: Watched
    cost: float


def traps_for(roster: Roster, model: Figure) -> list[Trap]:
    state, found = roster.state, []
    for each in watched(state):
        there = replace(model, at=each.marker.at, z=max(each.marker.bottom, 0.0))
        if (worth := worth_of_event(state, each.event(there), model.side)) < 0:
            found.append(Trap(each, -worth * roster.worth(model)))
    return found


def cost_of_traps(traps: list[Trap], model: Figure, board: Board, posts: Indices) -> Floats:
    """Of going to each of those posts. The way is taken to be straight."""
    cost, ends = np.zeros(len(posts)), board.centres[posts]
    for (marker, reach), price in traps:
        if not marker.reaches(model, reach):
            ways = segments(np.broadcast_to(model.at, ends.shape), ends)
            z = board.posts.z[posts]
            level = (np.minimum(z, model.z) <= marker.top + reach) & (
                np.maximum(z, model.z) >= marker.bottom - reach
            )
            near = shapely.dwithin(marker.shape, ways, reach + model.radius + _A_BERTH)
            cost += price * (near & level)
    return cost
