"""Faults of a layout that would only show in play."""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from msgspec.structs import replace

from engine.mat import Point, landscape
from engine.mat.editing.group_placement import packed, zones_of
from engine.mat.geometry.arrays import Flags, Indices, distinct, lengths
from engine.play.analysis.analyst import Analyst
from engine.play.analysis.contact import marches, objectives
from engine.play.analysis.walks import Walks
from engine.play.messages import Message, msg, name_of, place_name
from engine.play.state import State
from engine.play.work import Work, part_of

_SMALLEST_ROOM = 5
"""In cells. Anything smaller is nearly always the masonry between two passages."""


@dataclass(frozen=True)
class Finding:
    what: Message
    at: Point
    thing: int | None = None
    """The id of what is at fault."""
    level: float = 0.0


def check_layout(state: State, analyst: Analyst) -> Work[list[Finding]]:
    mat, findings = state.mat, []
    for figure in mat.figures_in_play():
        why = analyst.misplaced(state, figure)
        if not mat.holds(figure.at):
            why = msg("analysis.off_the_mat", name=name_of(figure))
        if why is not None:
            findings.append(Finding(why, figure.at, figure.id, figure.z))
        yield 0.0
    for side in mat.sides:
        findings += _cramped(state, side.id)
        yield 0.0
    marched = yield from part_of(marches(state, analyst), 0, 1.1)
    for objective in objectives(state, analyst):
        able = {c.side for c, w, came in marched if math.isfinite(objective.journey(w, came)[1])}
        barred = [
            mat.side(s).name for s in dict.fromkeys(c.side for c, _, _ in marched) if s not in able
        ]
        if barred:
            key = "analysis.barred_objective" if able else "analysis.lost_objective"
            what = msg(key, name=objective.name, sides=", ".join(barred))
            findings.append(Finding(what, objective.at, objective.thing, objective.level))
        yield 0.9
    if marched:
        reached = np.any([np.isfinite(arrivals.cost) for _, _, arrivals in marched], axis=0)
        findings += yield from _closed_off(marched[0][1], np.asarray(reached))
    return findings


def _cramped(state: State, side: int) -> list[Finding]:
    """The largest bases are packed first, from one corner."""
    mat = state.mat
    levels = {mat.level_of(each) for each in mat.deployment_zones() if each.side == side}
    zone = zones_of(mat, side)
    warband = [f for f in mat.in_play(mat.figures) if f.side == side]
    if not zone.area or not warband:
        return []
    warband.sort(key=lambda figure: -figure.base_mm)
    left, top, right, _ = zone.bounds
    edge = shapely.LineString([(left, top), (right, top)])
    bare, on_cells, housed = replace(mat, figures=()), state.rules.on_cells, set[int]()
    for level in sorted(levels):
        waiting, region = [f for f in warband if f.id not in housed], zones_of(mat, side, level)
        housed |= {
            f.id for f in packed(bare, waiting, region, edge, on_cells=on_cells, level=level)
        }
    if len(housed) == len(warband):
        return []
    name, inside = mat.side(side).name, zone.representative_point()
    what = msg("analysis.cramped", side=name, fit=len(housed), count=len(warband))
    return [
        Finding(
            what, (inside.x, inside.y), next(z.id for z in mat.deployment_zones() if z.side == side)
        )
    ]


def _closed_off(walks: Walks, reached: Flags) -> Work[list[Finding]]:
    unreached = walks.standing & walks.on_ground & ~reached
    left = unreached.copy()
    outdoors = _runs_to_the_edge(walks, np.flatnonzero(reached))
    findings = []
    while left.any():
        room = frontier = np.array([left.argmax()])
        left[room] = False
        while len(frontier):
            onward = distinct(walks.beside[frontier].ravel())
            frontier = onward[(onward >= 0) & left[onward]]
            left[frontier] = False
            room = np.concatenate([room, frontier])
            yield 0.95
        cells = round(len(room) * walks.area_each)
        # Under the table, whatever is not walled in is earth.
        open_air = outdoors and walks.levels[room[0]] >= 0
        if cells >= _SMALLEST_ROOM and (open_air or not _is_rock(walks, room, unreached)):
            points = walks.points[room]
            x, y = points[lengths(points - points.mean(axis=0)).argmin()].tolist()
            what = msg("analysis.closed_off", place=place_name(walks.mat, (x, y)), cells=cells)
            findings.append(Finding(what, (x, y), level=float(walks.levels[room[0]])))
    return findings


def _is_rock(walks: Walks, places: Indices, unreached: Flags) -> bool:
    """A dungeon's rock runs to the mat's edge, or is an empty pocket with floor all round it.

    Walls part floor from rock. So a sealed space with rock behind one of its walls is a room.
    """
    if _runs_to_the_edge(walks, places):
        return True
    mat, spots = walks.mat, np.asarray(shapely.points(walks.points))
    inside = shapely.STRtree(spots[places])
    others = unreached.copy()
    others[places] = False
    # Finer places than cells are those of round bases, which keep clear of a wall.
    through_a_wall = 1.05 if walks.area_each >= 1 else 2 * walks.arm - 1
    beyond = [*spots[others], mat.rectangle().exterior]
    taken = (*(figure.at for figure in mat.figures_in_play()), *(token.at for token in mat.tokens))
    things = np.array([shapely.Point(at) for at in taken], dtype=object)
    return not (
        inside.query(beyond, "dwithin", through_a_wall).size
        or inside.query(things, "dwithin", 0.45).size
    )


def _runs_to_the_edge(walks: Walks, places: Indices) -> bool:
    mat, points = walks.mat, np.asarray(shapely.points(walks.points[places]))
    edge = mat.rectangle().exterior
    by_the_edge = shapely.distance(points, edge) <= 1
    ways_out = shapely.shortest_line(points[by_the_edge], edge)
    land = landscape(mat)
    way, piece = land.tree.query(ways_out, "dwithin", 0.01)
    walls = [(each.going == "impassable", mat.level_of(each)) for each in land.pieces]
    impassable, storey = np.reshape(walls, (-1, 2))[piece].T
    own = np.array([mat.storey_at(z).level for z in walks.levels[places[by_the_edge]]])
    walled = (impassable > 0) & (storey == own[way])
    return len(set(way[walled].tolist())) < len(ways_out)
