"""The engine's searches against well-known ways of doing the same. Answers must agree."""

import math
import time
from itertools import pairwise, product
from statistics import median

import networkx
import shapely
from extremitypathfinder import PolygonEnvironment
from msgspec.structs import replace

from engine.mat import (
    Mat,
    cell_map,
    lines_of_fire,
    make_piece,
    occupied_cells,
    towards,
)
from engine.myst.routes.reach import Reach as MystReach
from engine.myst.routes.step_costs import Footing, Stance
from engine.trench.movement.reach import Reach as TrenchReach
from engine.trench.movement.reach import Stage

_GROUND_PM = {"open": 1, "demanding": 2, "critical": 3}


def race(first, second, repeats):
    """Their median milliseconds, run in turn, and their last answers."""
    times, answers = ([], []), [None, None]
    for _, (n, work) in product(range(repeats), enumerate((first, second))):
        start = time.perf_counter()
        answers[n] = work()
        times[n].append(1000 * (time.perf_counter() - start))
    return median(times[0]), median(times[1]), *answers


def _myst_graph(mat, mover):
    """Nodes are cell, facing and diagonal parity. An edge is a turn followed by a step."""
    grid, cells, crowd = mat.grid, cell_map(mat), occupied_cells(mat, besides=mover)
    graph = networkx.DiGraph()
    for cell in filter(cells.usable, grid.cells_near((0, 0, mat.width, mat.height))):
        ground = cells.ground(cell)
        for way, to in enumerate(grid.neighbours(cell)):
            if not (ground.exits[way] and cells.usable(to)):
                continue
            bulky = to in crowd or ground.crossings[way] is not None
            pm = max(_GROUND_PM[cells.ground(to).going], 1 + bulky)
            for old, new, parity in product(range(4), range(4), (0, 1)):
                aside = (way - 2 * new) % 8
                if aside in (7, 0, 1, 4):
                    price = (
                        pm * (2 if way % 2 and parity else 1)
                        + (aside == 4)
                        + ((old - new) % 4 == 2)
                    )
                    graph.add_edge((cell, old, parity), (to, new, parity ^ way % 2), weight=price)
    return graph


def _myst_reach(mat):
    mover = mat.figures[0]
    return MystReach(Footing(mat, mover, "multiply"), Stance(mover.anchor(mat.grid), 0), 8).costs


def reach_from_cold(state):
    """The median milliseconds of Myst's reach on terrain that is not yet indexed or in cells."""
    times = []
    for _ in range(5):
        mat = replace(state.mat, terrain=tuple(map(replace, state.mat.terrain)))
        start = time.perf_counter()
        _myst_reach(mat)
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def reach_against_networkx(state):
    mat, mover = state.mat, state.mat.figures[0]
    graph, start = _myst_graph(mat, mover), mover.anchor(mat.grid)

    def theirs():
        return networkx.single_source_dijkstra_path_length(graph, (start, 0, 0), cutoff=8)

    own, other, costs, lengths = race(lambda: _myst_reach(mat), theirs, 60)
    assert costs == {cell: pm for (cell, _, _), pm in sorted(lengths.items(), key=lambda e: -e[1])}
    return own, other


def _share_by_a_loop(pieces, shooter, target):
    distance, radius = math.dist(shooter.at, target.at), target.radius
    (x, y), eye_z = shooter.at, shooter.z + shooter.height
    dx, dy = (target.at[0] - x) / distance, (target.at[1] - y) / distance
    sides = [(target.at[0] - dy * s, target.at[1] + dx * s) for s in (-radius, radius)]
    triangle, shadows = shapely.Polygon([shooter.at, *sides]), []
    for piece, shape in pieces:
        if not triangle.intersects(shape):
            continue
        for part in shapely.get_parts(triangle.intersection(shape)):
            cast = []
            for px, py in shapely.get_coordinates(part).tolist():
                t = max(1e-9, ((px - x) * dx + (py - y) * dy) / distance)
                cast.append(
                    (((py - y) * dx - (px - x) * dy) / t, eye_z + (piece.height - eye_z) / t)
                )
            for (u1, v1), (u2, v2) in pairwise(cast):
                floor = min(v1, v2, 0) - 1
                shadows.append(
                    shapely.Polygon([(u1, v1), (u2, v2), (u2, floor), (u1, floor)]).buffer(0)
                )
    silhouette = shapely.box(-radius, target.z, radius, target.z + target.height)
    return (
        1
        - shapely.union_all([shapely.Polygon(), *shadows]).intersection(silhouette).area
        / silhouette.area
    )


def sight_against_a_loop(state):
    mat, shooter = state.mat, state.mat.figures[0]
    targets = sorted(mat.figures[1:], key=lambda each: math.dist(each.at, shooter.at))[:30]
    pieces = [(piece, piece.shape()) for piece in mat.terrain if piece.sight == "blocks"]
    own, other, shares, expected = race(
        lambda: [line.share for line in lines_of_fire(mat, shooter, targets)],
        lambda: [_share_by_a_loop(pieces, shooter, target) for target in targets],
        5,
    )
    assert all(abs(a - b) < 1e-3 for a, b in zip(shares, expected, strict=True)), (shares, expected)
    assert any(0 < share < 1 for share in shares)
    return own, other


def route_against_extremity(state):
    """Round the scene's 40 areas, made solid: the other library has no walls or rough ground."""
    mover = state.mat.figures[0]
    rocks = [make_piece("rock", piece.points) for piece in state.mat.terrain if piece.area]
    grown = shapely.union_all([rock.shape().buffer(mover.radius, quad_segs=2) for rock in rocks])
    floor = shapely.box(0, 0, state.mat.width, state.mat.height).buffer(-mover.radius) - grown
    floor = shapely.orient_polygons(max(shapely.get_parts(floor), key=shapely.area))
    goal = _behind_a_rock(mover, floor)

    def ours():
        mat = Mat().put(replace(mover, id=0), *rocks)
        reach = TrenchReach(replace(state, mat=mat), mat.figures[0], (Stage("move", 12.0),))
        return reach.plan(goal).route.cost

    def theirs():
        world = PolygonEnvironment()
        world.store(
            list(floor.exterior.coords)[:-1], [list(h.coords)[:-1] for h in floor.interiors]
        )
        return world.find_shortest_path(mover.at, goal)[1]

    own, other, inches, expected = race(ours, theirs, 1)
    assert abs(inches - expected) < 0.1, (inches, expected)
    return own, other


def _behind_a_rock(mover, floor):
    spots = (towards(mover.at, degrees, 10) for degrees in range(0, 360, 5))
    return next(
        spot
        for spot in spots
        if floor.buffer(-0.2).contains(shapely.Point(spot))
        and (shapely.LineString([mover.at, spot]) - floor).length > 1.5
    )
