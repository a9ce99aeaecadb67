"""An imported door is walked through by each game's own rules, or a warning names it."""

import base64
import math
from contextlib import suppress

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.files.importers import BringIn, Choices, read_foreign
from engine.mat import Figure, Mat, line_of_fire, make_piece
from engine.mat.fog.known_ground import room_at
from engine.myst import MystRules
from engine.myst.routes.reach import Reach
from engine.myst.routes.step_costs import Footing, Stance
from engine.play import Game, Refused, State
from engine.trench import TrenchRules
from engine.trench.movement.reach import reach_of
from myst_desktop.i18n.wording import word
from tests.foreign import dungeon, portal, uvtt, xy

DOOR = portal((4, 2), (4, 3))
WHOLE, GAPPED = [[(4, 0), (4, 6)]], [[(4, 0), (4, 2)], [(4, 3), (4, 6)]]


def doors_of(mat):
    return [piece for piece in mat.terrain if piece.preset == "door"]


def opened(mat, door):
    return mat.put(replace(door, door="open"))


def myst_pm(mat, start, end):
    figure = Figure(name="A", at=mat.grid.centre(mat.grid.cell_at(start)))
    stance = Stance(mat.grid.cell_at(start), mat.grid.facings.index((1, 0)))
    return Reach(Footing(mat, figure, "add"), stance, 14).costs.get(mat.grid.cell_at(end))


def model_walks(mat, start, end):
    mat = mat.put(Figure(name="A", at=start))
    reach = reach_of(State(mat=mat, rules=TrenchRules(), playing=True), mat.figures[0])
    with suppress(Refused):
        return all(roll.kind == "dash" for roll in reach.plan(end).rolls)
    return False


def stops(found):
    return {each.key.rpartition(".")[2] for each in found.assumed if "door_stops" in each.key}


MENDED = {
    "on an uncut wall": (WHOLE, [DOOR]),
    "twice": (GAPPED, [DOOR, portal((4, 3), (4, 2))]),
    "after its frame": (GAPPED, [DOOR | {"closed": False}, DOOR]),
    "in a wider frame": (WHOLE, [portal((4, 1.8), (4, 3.2), closed=False), DOOR]),
    "beside its wall": (WHOLE, [portal((4.2, 2), (4.2, 3))]),
    "askew": (WHOLE, [portal((3.9, 2), (4.1, 3))]),
    "in two leaves": (GAPPED, [portal((4, 2), (4, 2.5)), portal((4, 2.5), (4, 3))]),
    "in leaves that overlap": (GAPPED, [portal((4, 2), (4, 2.7)), portal((4, 2.3), (4, 3))]),
    "narrow": ([[(4, 0), (4, 2.2)], [(4, 2.8), (4, 6)]], [portal((4, 2.2), (4, 2.8))]),
    "through a thick wall": ([[(3.8, 0), (3.8, 6)], [(4.2, 0), (4.2, 6)]], [DOOR]),
    "on each face": (WHOLE, [portal((3.9, 2), (3.9, 3)), portal((4.1, 2), (4.1, 3))]),
    "at a corner": ([*WHOLE, [(4, 2), (8, 2)]], [portal((4, 2), (4, 2.75))]),
    "on a rough wall": ([[(4 + 0.1 * (n % 2), n / 10) for n in range(61)]], [DOOR]),
}


@pytest.mark.parametrize("windows", [True, False])
@pytest.mark.parametrize("case", MENDED)
def test_one_door_stops_all_when_shut_and_nobody_when_open(case, windows):
    found = read_foreign(
        uvtt(*MENDED[case], size=(8, 6)), Choices(windows=windows, wide_doors=True)
    )
    (door,) = (piece for piece in found.mat.terrain if piece.door)
    ends = (2.5, 2.5), (5.5, 2.5)
    assert (door.preset, door.door, stops(found)) == ("door", "closed", set())
    assert not room_at(found.mat, ends[0]).intersects(shapely.Point(ends[1]))
    assert myst_pm(found.mat, *ends) is None
    assert myst_pm(opened(found.mat, door), *ends) == 3
    assert model_walks(opened(found.mat, door), *ends)
    assert any(each.key.startswith("import.doors_") for each in found.assumed)


def test_a_narrow_door_is_widened_for_a_base_only_if_asked():
    found = read_foreign(uvtt(*MENDED["narrow"]))
    assert doors_of(found.mat)[0].points == ((4, 2.2), (4, 2.8))
    assert (stops(found), found.offers) == ({"bases"}, {"wide_doors"})


def test_a_door_is_not_widened_into_the_next_room():
    walls = [[(6.23, 0), (6.23, 10)], [(6.23, 6.3), (0, 6.3)]]
    mat = read_foreign(uvtt(walls, [portal((6.11, 5.7), (6.23, 6.3))])).mat
    mat = opened(mat, doors_of(mat)[0])
    assert myst_pm(mat, (8.5, 5.5), (4.5, 5.5)) and not myst_pm(mat, (8.5, 5.5), (4.5, 7.5))


def test_two_full_doors_side_by_side_stay_two():
    assert len(doors_of(read_foreign(uvtt(WHOLE, [DOOR, portal((4, 3), (4, 4))])).mat)) == 2


def test_a_window_on_an_uncut_wall_is_seen_through():
    mat = read_foreign(uvtt(WHOLE, [portal((4, 1), (4, 4), closed=False)])).mat
    ends = Figure(name="a", at=(2.5, 2.5)), Figure(name="b", at=(5.5, 2.5))
    assert line_of_fire(mat, *ends).verdict == "clear"


@pytest.mark.parametrize(
    ("origin", "picture_at"), [((0.5, 0.5), (0.5, 0.5)), ((-0.3, 0), (0.7, 0))]
)
def test_a_crop_in_the_middle_of_a_cell_keeps_the_maps_grid(origin, picture_at):
    image = base64.b64encode(b"\x89PNG").decode()
    walls = [[(4, -1), (4, 2)], [(4, 3), (4, 7)]]
    mat = read_foreign(uvtt(walls, [DOOR], origin, (8, 6), image=image)).mat
    (door,) = doors_of(mat)
    x = door.points[0][0]
    assert (x % 1, mat.background.at, mat.background.size) == (0, picture_at, (8, 6))
    assert myst_pm(opened(mat, door), (x - 1.5, 2.5), (x + 1.5, 2.5)) == 3


def test_a_fractional_origin_that_the_walls_share_is_subtracted_whole():
    mat = read_foreign(uvtt([[(4.5, 0.5), (4.5, 3.5)]], origin=(0.5, 0.5))).mat
    assert (mat.width, mat.terrain[0].points) == (10, ((4, 0), (4, 3)))


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (
            uvtt(
                GAPPED,
                [DOOR],
                objects_line_of_sight=[xy((4.3, 1), (6, 1), (6, 4), (4.3, 4), (4.3, 1))],
            ),
            "Nobody can walk through the door at E3",
        ),
        (uvtt([], [portal((10, 2), (10, 3))]), "The door at J3 leads off the edge"),
        (dungeon(columns=xy((-1.9, -1.5))), "Nobody can walk through the door at D2"),
    ],
)
def test_a_door_that_cannot_be_mended_is_named(data, warning):
    assert warning in word(read_foreign(data).warnings[0])


def test_a_door_that_the_scenarios_own_terrain_blocks_is_named_in_the_log():
    rock = make_piece("rock", [(2, 0), (7, 0), (7, 5), (2, 5)])
    game = Game(state=State(mat=Mat().put(rock), rules=TrenchRules()))
    game = game.do(BringIn.of(read_foreign(uvtt(GAPPED, [DOOR])), 1))
    assert "Nobody can walk through the door at E3" in word(game.entries[-1].message)


@pytest.mark.parametrize("y", [2, 2.25, 2.5, 2.75])
def test_on_hexes_a_door_is_walked_through_or_named(y):
    game = Game(state=State(mat=Mat(width=8, height=6, grid_kind="hex_pointy"), rules=MystRules()))
    walls = [[(4, 0), (4, 6)]]
    game = game.do(
        BringIn.of(read_foreign(uvtt(walls, [portal((4, y), (4, y + 0.3))], size=(8, 6))), 1)
    )
    mat = opened(game.now.mat, doors_of(game.now.mat)[0])
    named = any(each.message.key.endswith(("stops.all", "stops.cells")) for each in game.entries)
    assert named == (myst_pm(mat, (2.5, 2.5), (5.5, 2.5)) is None)


def hundredths(low, high):
    return st.integers(round(low * 100), round(high * 100)).map(lambda n: n / 100)


@st.composite
def doorways(draw):
    """A wall across the mat at any angle with a carelessly set door, and a point on each side."""
    turn = math.radians(draw(st.sampled_from([0, 0, 90, 45]) | st.integers(0, 179)))
    middle = (6 + draw(hundredths(0, 1)), 6 + draw(hundredths(0, 1)))

    def at(along, across=0.0):
        cos, sin = math.cos(turn), math.sin(turn)
        return (middle[0] + along * cos - across * sin, middle[1] + along * sin + across * cos)

    half, gap = draw(hundredths(0.3, 1)), draw(st.sampled_from([0, 0, 0.8, 1]))
    walls = [[at(-20), at(-half * gap)], [at(half * gap), at(20)]]
    first, last = (draw(hundredths(-0.15, 0.15)) * (gap < 1) for _ in "ab")
    door = portal(at(-half, first), at(half, last))
    portals = draw(
        st.sampled_from(
            [
                [door],
                [door, door],
                [door | {"closed": False}, door],
                [portal(at(-half, first), at(0, first)), portal(at(0, first), at(half, first))],
                [portal(at(-half, first), at(0.2, first)), portal(at(-0.2, last), at(half, last))],
            ]
        )
    )
    corner = draw(st.booleans())
    if corner:
        walls.append([at(half), at(half, 20)])
    return uvtt(walls, portals, size=(13, 13)), at(-1, -2), at(-1, 2), corner


@settings(max_examples=60, derandomize=True, deadline=None)
@given(doorways(), st.booleans())
def test_any_door_is_walked_through_in_both_games_or_is_named(drawn, wide):
    data, start, end, corner = drawn
    found = read_foreign(data, Choices(wide_doors=wide))
    assert not room_at(found.mat, start).intersects(shapely.Point(end))
    assert corner or stops(found) <= (set() if wide else {"bases"})
    for door in doors_of(found.mat):
        mat = opened(found.mat, door)
        assert myst_pm(mat, start, end) or stops(found) & {"all", "cells"}
        assert model_walks(mat, start, end) or stops(found) & {"all", "bases"}
