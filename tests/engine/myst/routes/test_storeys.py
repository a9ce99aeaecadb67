"""Moving between storeys. A cell of stairs is demanding, and is on both of its storeys."""

import random

import networkx
import pytest
from msgspec.structs import replace

from engine.mat import Storey, make_piece
from engine.myst import (
    FollowOrders,
    GiveOrder,
    GoAndEngage,
    Outlook,
    PlayOn,
    Run,
    SetExploring,
    Wait,
    Walk,
)
from engine.myst.routes.free_steps import step_away
from engine.myst.routes.long_routes import LongRoutes
from engine.play import Command, Edit, Place, Refused
from myst_desktop.i18n.wording import word
from tests.engine.mat.storeyed import box, on
from tests.engine.myst.inn import CELLAR, UPSTAIRS, inn, where
from tests.engine.myst.referee import NORTH, SWORD, Referee

GRIDS = ["square", "hex_pointy", "hex_flat"]


def ends(gm, name="Ada"):
    return Outlook(gm.game.state, gm.figure(name)).ends()


def refusal(gm, *move, **how):
    with pytest.raises(Refused) as refused:
        gm.move(*move, **how)
    return word(refused.value.message)


def test_from_the_cellar_to_the_upper_floor_each_flight_costs_two():
    gm = inn(("Ada", "C4", CELLAR, 1))
    gm.move("Ada", "G4", level=UPSTAIRS)
    assert where(gm, "Ada") == ("G4", UPSTAIRS)
    assert gm.log[-1] == "Ada C4 (Cellar) to G4 (First floor): 6 PM = 4 steps, +2 stairs"


def test_a_move_with_no_level_keeps_its_storey_and_passes_under_or_over_the_others():
    walls = [on(level, "wall", [(7, 0), (7, 14)]) for level in (CELLAR, 0.0)]
    gm = inn(("Ada", "G6", UPSTAIRS, 1), ("Bo", "H6", 0.0, 2), pieces=walls)
    gm.move("Ada", "H6")
    assert (where(gm, "Ada"), gm.pm("Ada")) == (("H6", UPSTAIRS), 5)
    assert "wall" in refusal(gm, "Bo", "G6")


@pytest.mark.parametrize(("level", "pm"), [(CELLAR, 1), (0.0, 1), (UPSTAIRS, 3)])
def test_ground_counts_on_its_own_storey(level, pm):
    gm = inn(("Ada", "G6", level, 1), ground=[("swamp", "H6", UPSTAIRS)])
    gm.move("Ada", "H6")
    assert gm.pm("Ada") == 6 - pm


def test_nobody_walks_off_a_floor_or_into_a_hatch():
    gm = inn(("Ada", "J6", UPSTAIRS, 1), ground=[("chasm", "I6", UPSTAIRS)], stairs=())
    reached = ends(gm)
    assert {site[2] for site in reached} == {UPSTAIRS}
    assert all(2 <= x < 10 and 2 <= y < 8 and (x, y) != (8, 5) for x, y, _ in reached)
    assert refusal(gm, "Ada", "K6") == "No stairs take Ada there with 8 PM."


@pytest.mark.parametrize(("height", "passes"), [(2.75, True), (2.8, False)])
def test_a_figure_passes_under_a_floor_that_is_at_least_its_height_above(height, passes):
    gm = inn(("Ada", "K6", 0.0, 1))
    gm.change("Ada", height=height)
    assert ((9, 5) in ends(gm)) is passes


def test_tall_furniture_is_no_way_up_through_a_ceiling():
    wardrobe = make_piece("furniture", box(7, 5, 8, 6), height=2.0)
    gm = inn(("Ada", "G6", 0.0, 1), pieces=[wardrobe], stairs=())
    assert all(len(site) == 2 and site != (7, 5) for site in ends(gm))


def test_an_open_window_is_demanding_and_a_shut_one_stops_the_way():
    for door, pm in (("open", 2), ("closed", None)):
        window = on(UPSTAIRS, "window", [(7, 0), (7, 14)], door=door)
        assert ends(inn(("Ada", "G6", UPSTAIRS, 1), pieces=[window])).get((7, 5, UPSTAIRS)) == pm


def test_whoever_stands_on_the_stairs_holds_them_on_both_storeys():
    gm = inn(("Ada", "G4", UPSTAIRS, 1), ("Bo", "F4", 0.0, 2))
    assert refusal(gm, "Ada", "F4") == "A move cannot end on Bo."
    gm.move("Bo", "F5", level=UPSTAIRS)
    assert (where(gm, "Bo"), gm.pm("Bo")) == (("F5", UPSTAIRS), 5)


def test_each_flight_of_a_stair_tower_is_paid_for():
    gm = inn(("Ada", "E4", CELLAR, 1), stairs=[("F4", CELLAR), ("F4", 0.0)])
    assert ends(gm)[6, 3] == 3
    assert min(pm for site, pm in ends(gm).items() if site[2:] == (UPSTAIRS,)) >= 6


@pytest.mark.parametrize("level", [0.0, UPSTAIRS])
def test_a_slim_ladder_beside_the_floor_serves_both_ways(level):
    ladder = make_piece("ladder", box(10, 5.3, 10.3, 5.7))
    start, goal = ("J6", "L6") if level else ("L6", "J6")
    gm = inn(("Ada", start, level, 1), pieces=[ladder], stairs=())
    gm.change("Ada", facing=NORTH)
    gm.move("Ada", goal, level=UPSTAIRS - level)
    assert (where(gm, "Ada"), gm.pm("Ada")) == ((goal, UPSTAIRS - level), 3)


@pytest.mark.parametrize(("width", "climbs"), [(1, False), (2, True)])
def test_a_big_figure_needs_stairs_as_wide_as_itself(width, climbs):
    gm = inn(("Ada", "C4", 0.0, 1), pieces=[on(0, "stairs", box(4, 3, 7, 3 + width))], stairs=())
    gm.change("Ada", base_mm=50.0, at=(3.0, 4.0))
    assert any(site[2:] == (UPSTAIRS,) for site in ends(gm)) is climbs


def test_a_bridge_between_two_hills_is_walked_over_and_under_with_no_storey():
    hills = [make_piece("hill", box(x, 3, x + 2, 4)) for x in (2, 6)]
    bridge = on(2.0, "floor", box(4, 3, 6, 4))
    gm = Referee(("Ada", "C4", 1), ("Bo", "E3", 2), pieces=[*hills, bridge])
    gm.do(Place(gm.id("Ada"), gm.point("C4")))
    gm.move("Ada", "E4")
    gm.move("Bo", "E4")
    assert (where(gm, "Ada"), where(gm, "Bo")) == (("E4", 2.0), ("E4", 0.0))
    gm.move("Ada", "I4")
    assert (where(gm, "Ada"), gm.pm("Ada")) == (("I4", 0.0), 0)


@pytest.mark.parametrize(("preset", "top"), [("deep_water", 0.5), ("chasm", 0.0), ("chasm", 0.5)])
def test_a_low_bridge_spans_what_is_under_it(preset, top):
    pieces = [make_piece(preset, box(4, 0, 6, 14)), on(top, "floor", box(4, 3, 6, 4))]
    gm = Referee(("Ada", "D4", 1), pieces=pieces)
    assert ends(gm)[6, 3] == 3 and (4, 4) not in ends(gm)


def test_a_roof_at_a_storeys_height_is_reached_by_its_ladder():
    pieces = [make_piece("building", box(12, 3, 15, 6)), make_piece("ladder", box(11, 3, 12, 4))]
    gm = inn(("Ada", "K4", 0.0, 1), pieces=pieces)
    gm.move("Ada", "N4", level=UPSTAIRS)
    assert (where(gm, "Ada"), gm.pm("Ada")) == (("N4", UPSTAIRS), 2)


@pytest.mark.parametrize("seed", range(6))
def test_a_route_leads_exactly_where_floors_and_stairs_allow(seed):
    dice, kind = random.Random(seed), GRIDS[seed % 3]
    names = [f"{x}{y}" for x in "DEFGH" for y in range(4, 8)]
    stairs = [(cell, dice.choice([CELLAR, 0.0])) for cell in dice.sample(names, 2)]
    gm = inn(("Ada", "F5", 0.0, 1), stairs=stairs, grid=kind)
    grid, graph = gm.mat.grid, networkx.DiGraph()
    flights = {grid.named(cell): (low, low + 3) for cell, low in stairs}

    def floored(cell, level):
        x, y = grid.centre(cell)
        inside = (2 <= x <= 10 and 2 <= y <= 8) or level in flights.get(cell, ())
        return grid.contains(cell) and (level < UPSTAIRS or inside)

    for cell in grid.cells_near((0, 0, 20, 14)):
        for level in (CELLAR, 0.0, UPSTAIRS):
            ways = flights[cell] if level in flights.get(cell, ()) else (level,)
            for to, way in ((to, way) for to in grid.neighbours(cell) for way in ways):
                if floored(cell, level) and floored(to, way):
                    diagonal = kind == "square" and to[0] != cell[0] and to[1] != cell[1]
                    pm = (2 if way in flights.get(to, ()) else 1) * (1.5 if diagonal else 1)
                    graph.add_edge((*cell, level), (*to, way), weight=pm)
    least = networkx.single_source_dijkstra_path_length(graph, (*grid.named("F5"), 0.0))
    routes = LongRoutes(gm.mat, gm.figure("Ada"))
    assert {(*site, 0.0)[:3]: routes.costs[site] for site in routes.cells()} == least
    outlook = Outlook(gm.game.state, gm.figure("Ada"))
    for site, pm in outlook.ends().items():
        trip = outlook.trip(site)
        assert (trip.pm, outlook.start.after(trip.route).cell) == (pm, site)


def test_a_sprint_can_be_sent_to_another_storey():
    gm = inn(("Ada", "C4", CELLAR, 1))
    gm.move("Ada", "I4", level=UPSTAIRS)
    assert gm.game.question.defaults()["ground"] == "demanding"
    gm.total(60)
    assert word(gm.game.question.spot.accept) == "Run to H4 (First floor)"
    proposed = gm.game
    gm.answer()
    assert where(gm, "Ada") == ("H4", UPSTAIRS)
    gm.game = proposed
    gm.reopen()
    gm.answer(point=gm.point("H4"), level=0.0)
    assert where(gm, "Ada") == ("H4", 0.0)


def test_a_plan_climbs_tick_by_tick_and_opens_only_the_door_upstairs():
    doors = [on(level, "door", [(7, 0), (7, 14)]) for level in (0.0, UPSTAIRS)]
    gm = inn(("Ada", "E4", 0.0, 1), ("Bo", "R9", 0.0, 2), pieces=doors, door_pm=1)
    gm.order("Ada", "Bo")
    gm.move("Ada", "H4", level=UPSTAIRS, opens_doors=True)
    gm.move("Bo", "Q9")
    gm.reopen()
    trail = []
    for _ in range(5):
        gm.do(Run("tick"))
        trail.append(where(gm, "Ada"))
    assert trail == [("E4", 0), ("F4", 0), ("G4", 3), ("G4", 3), ("H4", 3)]
    assert [piece.door for piece in gm.mat.terrain if piece.door] == ["closed", "open"]


def test_going_to_engage_someone_overhead_takes_the_stairs():
    gm = inn(("Ada", "G4", 0.0, 1, SWORD), ("Bo", "G4", UPSTAIRS, 2, SWORD))
    gm.do(GoAndEngage(gm.id("Ada"), gm.id("Bo")))
    assert (where(gm, "Ada"), gm.asks) == (("F4", 0.0), "tactics")


@pytest.mark.parametrize("grid", GRIDS)
def test_a_group_walks_up_from_the_cellar_and_gathers_upstairs(grid):
    party = [("Ada", "C7", CELLAR, 1), ("Bo", "B7", CELLAR, 1), ("Cy", "R9", 0.0, 1)]
    gm = inn(*party, grid=grid)
    gm.do(SetExploring(True))
    others = (gm.id("Bo"), gm.id("Cy"))
    gm.do(Walk(gm.id("Ada"), gm.mat.grid.named("H6"), followers=others, level=UPSTAIRS))
    places = {where(gm, name) for name, *_ in party}
    assert len(places) == 3 and {z for _, z in places} == {UPSTAIRS}
    assert "Ada walks from C7 (Cellar) to H6 (First floor)." in gm.log


def test_an_attacker_under_orders_climbs_to_its_enemy():
    gm = inn(("Ada", "H4", UPSTAIRS, 1), ("Bo", "H4", 0.0, 2))
    gm.do(GiveOrder((gm.id("Bo"),), "attack"))
    gm.do(FollowOrders())
    assert where(gm, "Bo") == ("G4", UPSTAIRS)


def test_a_guard_goes_to_a_post_right_above_it():
    gm = inn(("Ada", "R9", 0.0, 1), ("Bo", "G4", 0.0, 2))
    gm.do(GiveOrder((gm.id("Bo"),), "guard"))
    gm.answer(point=gm.point("G4"), level=UPSTAIRS)
    gm.reopen()
    gm.do(FollowOrders())
    assert where(gm, "Bo") == ("G4", UPSTAIRS)


def test_one_who_flees_from_the_stairs_may_step_off_on_either_storey():
    class Escape(Command):
        def run(self, table):
            step_away(table, gm.id("Ada"))

    for level in (0.0, UPSTAIRS):
        gm = inn(("Ada", "F4", 0.0, 1), ("Bo", "E4", 0.0, 2))
        gm.do(Escape())
        gm.answer(point=gm.point("G4"), level=level)
        assert where(gm, "Ada") == ("G4", level)


def test_a_plan_is_dropped_when_its_figure_is_lifted_to_the_floor_above():
    gm = inn(("Ada", "G6", 0.0, 1), ("Bo", "R9", 0.0, 2))
    gm.order("Ada", "Bo")
    gm.move("Ada", "H6")
    gm.do(Place(gm.id("Ada"), gm.point("G6"), level=UPSTAIRS))
    assert not gm.rules.status(gm.id("Ada")).plan


def test_a_planned_step_on_to_a_floor_that_has_gone_is_barred():
    gm = inn(("Ada", "F4", 0.0, 1), ("Bo", "R9", 0.0, 2))
    gm.order("Ada", "Bo")
    gm.move("Ada", "G4", level=UPSTAIRS)
    gm.do(Wait(gm.id("Ada")))
    gm.move("Bo", "Q9")
    gm.do(Edit(remove=tuple(piece.id for piece in gm.mat.terrain if piece.floor)))
    gm.game = replace(
        gm.game, state=replace(gm.game.state, mat=replace(gm.mat, storeys=(Storey(),)))
    )
    assert Outlook(gm.game.state, gm.figure("Ada")).planned_ground() == "open"
    assert ends(gm)[7, 3] == 1
    gm.do(PlayOn())
    assert gm.asks == "blocked"
    gm.choose("overrule")
    assert where(gm, "Ada") == ("G4", 0.0)
