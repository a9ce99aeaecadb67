"""The search against a plain one written straight from the rules, on random mats."""

import math
import random

import networkx
import pytest

from engine.mat import Figure, Mat, make_piece
from engine.myst import MystRules, Outlook, Settings
from engine.myst.items import Step, Turn, price
from engine.myst.status import Status
from engine.play import State
from tests.engine.myst.referee import Referee


def random_scene(seed):
    dice = random.Random(seed)
    mat = Mat(
        width=9, height=9, grid_kind=dice.choice(["square", "square", "hex_pointy", "hex_flat"])
    )
    grid = mat.grid
    cells = list(grid.cells_near((0, 0, 9, 9)))
    start, *others = dice.sample(cells, 26)
    ground = {cell: dice.choice([2, 2, 3]) for cell in others[:20]}
    facing = dice.randrange(len(grid.facings))
    mat = mat.put(
        Figure(name="Ada", at=grid.centre(start), facing=grid.facing_angle(facing)),
        *(Figure(name="Foe", at=grid.centre(cell)) for cell in others[18:]),
        *(make_piece("mud" if pm == 2 else "swamp", grid.corners(c)) for c, pm in ground.items()),
    )
    status = Status(pm=8, diagonals=dice.randrange(2), turned=dice.randrange(4))
    rule = dice.choice(["multiply", "add"])
    rules = MystRules(settings=Settings(diagonal_rule=rule), statuses={mat.figures[0].id: status})
    costs = {c: max(ground.get(c, 1), 2 if c in others[18:] else 1) for c in cells}
    outlook = Outlook(State(mat=mat, rules=rules, playing=True), mat.figures[0])
    return outlook, graph_of(grid, costs, rule), (start, facing, status.diagonals, status.turned)


def graph_of(grid, costs, rule):
    """Nodes are cell, facing, diagonal parity and sides turned in the cell."""
    graph, sides = networkx.DiGraph(), len(grid.facings)

    def turning(turned):
        return math.ceil(max(0, turned - 1) / (2 if sides == 4 else 3))

    for (x, y), facing, parity, turned in (
        (c, f, p, t) for c in costs for f in range(sides) for p in (0, 1) for t in range(7)
    ):
        node, (dx, dy) = ((x, y), facing, parity, turned), grid.facings[facing]
        for way in (-1, 1):
            after = ((x, y), (facing + way) % sides, parity, turned + 1)
            graph.add_edge(node, after, weight=turning(turned + 1) - turning(turned))
        if sides == 4:
            steps = [(dx, dy, 0), (dx - dy, dy + dx, 0), (dx + dy, dy - dx, 0), (-dx, -dy, 1)]
        else:
            steps = [(dx, dy, 0), *((*grid.facings[(facing + n) % 6], 1) for n in (2, 3, 4))]
        for a, b, backward in steps:
            if (cost := costs.get((x + a, y + b))) is not None:
                diagonal = sides == 4 and a != 0 and b != 0
                if diagonal and parity:
                    cost = cost * 2 if rule == "multiply" else cost + 1
                graph.add_edge(
                    node, ((x + a, y + b), facing, parity ^ diagonal, 0), weight=cost + backward
                )
    return graph


@pytest.mark.parametrize("seed", range(10))
def test_every_route_and_final_facing_costs_the_least_the_rules_allow(seed):
    outlook, graph, start = random_scene(seed)
    least = {}
    for (cell, facing, *_), pm in networkx.single_source_dijkstra_path_length(
        graph, start, 8
    ).items():
        for key in ((cell, facing), (cell, None)):
            least[key] = min(pm, least.get(key, 99))
    reach = outlook.reach()
    assert reach.costs == {cell: pm for (cell, facing), pm in least.items() if facing is None}
    for (cell, facing), pm in least.items():
        route = reach.route(cell, facing)
        end = outlook.start.after(route)
        assert (price(route), end.cell) == (pm, cell)
        assert facing in (None, end.facing)


@pytest.mark.parametrize("seed", range(10, 16))
def test_a_waypoint_costs_no_more_than_passing_through_it_must(seed):
    outlook, graph, start = random_scene(seed)
    waypoint = min(cell for cell, pm in outlook.reach().costs.items() if pm == 3)
    for node, pm in networkx.single_source_dijkstra_path_length(graph, start, 8).items():
        if node[0] == waypoint:
            graph.add_edge("via", node, weight=pm)
    least = {}
    for node, pm in networkx.single_source_dijkstra_path_length(graph, "via", 8).items():
        if node != "via":
            least[node[0]] = min(pm, least.get(node[0], 99))
    onward = outlook.reach([waypoint])
    assert {cell: price(onward.route(cell)) for cell in onward.costs} == least
    assert all(waypoint in outlook.cells_of(onward.route(cell)) for cell in least)


def outlook_of(gm, name="Ada"):
    return Outlook(gm.game.state, gm.figure(name))


def test_among_equal_routes_the_straightest_wins_and_then_the_one_that_walks_forward():
    outlook = outlook_of(Referee(("Ada", "H5", 1)))
    behind = outlook.trip((4, 4)).route
    assert [item.to for item in behind if isinstance(item, Step)] == [(6, 4), (5, 4), (4, 4)]
    one_back = outlook.trip((6, 4)).route
    assert [type(item) for item in one_back] == [Turn, Step]


def test_a_sealed_room_has_only_its_own_cells():
    room = make_piece("wall", [(2, 2), (4, 2), (4, 4), (2, 4), (2, 2)])
    outlook = outlook_of(Referee(("Ada", "C3", 1), pieces=[room]))
    assert set(outlook.ends()) == {(2, 2), (3, 2), (2, 3), (3, 3)}
    assert outlook.trip((5, 2)).refusal.key == "myst.no.way_round"


def test_a_big_figure_pays_the_worst_ground_entered_and_needs_a_gap_its_own_width():
    walls = [make_piece("wall", [(6, 0), (6, 3)]), make_piece("wall", [(6, 4), (6, 14)])]
    gm = Referee(("Ogre", "C3", 1), ground=[("swamp", "E4")], pieces=walls)
    gm.change("Ogre", base_mm=50.0, at=(3.0, 3.0))
    ends = outlook_of(gm, "Ogre").ends()
    assert ends[3, 2] == 3
    assert max(x for x, _ in ends) == 4


def test_a_figure_on_a_roof_stays_on_it():
    house = make_piece("building", [(2, 2), (5, 2), (5, 4), (2, 4)])
    ends = outlook_of(Referee(("Ada", "C3", 1), pieces=[house])).ends()
    assert set(ends) == {(x, y) for x in (2, 3, 4) for y in (2, 3)}
