"""How far a warband has to go to count for a zone or a piece that scores."""

import math
from functools import partial

import numpy as np
import shapely

from engine.mat import EPSILON, Token
from engine.play import State
from engine.play.analysis.analyst import Destination
from engine.play.analysis.walks import Arrivals, Walks
from engine.trench.analysis.lattice_arrays import PITCH
from engine.trench.measure import MELEE_RANGE
from engine.trench.scoring.markers import title_of
from engine.trench.scoring.objectives import Holding, holdings


def held_ground(state: State) -> list[Destination]:
    return [
        Destination(
            title_of(state.mat, held.marker),
            held.marker.at,
            held.marker.id,
            state.mat.level_of(held.marker.thing),
            partial(_journey, held),
        )
        for held in holdings(state)
        if not isinstance(held.marker.thing, Token)
    ]


def _journey(held: Holding, walks: Walks, arrivals: Arrivals) -> tuple[float, float]:
    """`Marker.reaches`, for every place at once."""
    marker, reach, radius = held.marker, held.objective.reach, walks.arm - MELEE_RANGE
    flat = shapely.distance(shapely.points(walks.points), marker.shape)
    if reach or not marker.shape.area:
        # No place of the lattice need touch a thing that a base could.
        flat, reach = np.maximum(0, flat - radius), max(reach, PITCH)
    rise = np.maximum(0, np.maximum(marker.bottom - walks.levels, walks.levels - marker.top))
    there = walks.standing & (np.hypot(flat, rise) <= reach + EPSILON)
    cost, rounds = (each[there].min(initial=math.inf) for each in (arrivals.cost, arrivals.rounds))
    return float(cost), float(rounds)
