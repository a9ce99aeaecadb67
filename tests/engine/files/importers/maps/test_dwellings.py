"""A house from Dwellings. Its cell in row i and column j is the mat's cell (j + 2, i + 2)."""

import pytest
import shapely
from msgspec.structs import replace

from engine.files import FileProblem
from engine.files.importers import BringIn, opened_alone, read_foreign
from engine.files.importers.maps.door_checks import door_warnings
from engine.mat import make_piece, raised
from engine.mat.editing.grouping import groups, riders
from engine.mat.geometry.terrain_index import landscape
from engine.myst import MystRules
from engine.play import Game, State
from myst_desktop.i18n.wording import word
from tests.engine.mat.storeyed import mat_of
from tests.foreign import dwelling, house_floor, side

TOWER = dwelling(
    house_floor(0, "HH/HH/HH", stairs=[(0, 0, False)]),
    house_floor(1, "BB/BB"),
    house_floor(2, "AA"),
    house_floor(-1, "CC/CC", stairs=[(0, 0, True)]),
    spiral=side(0, 1, "e"),
)


def of_kind(mat, preset):
    return sorted(
        (piece.z, piece.shape().bounds) for piece in mat.terrain if piece.preset == preset
    )


def flights(mat):
    return sorted((each.low, each.high, each.shape.bounds[:2]) for each in landscape(mat).stairs)


def said(found):
    return " ".join(map(word, (*found.read, *found.warnings)))


def test_every_floor_is_a_storey_with_its_openings_stairs_and_names():
    found = read_foreign(dwelling())
    mat = opened_alone(found).game.now.mat
    assert (mat.width, mat.height, [s.level for s in mat.storeys]) == (9, 7, [-3, 0, 3, 6])
    assert of_kind(mat, "door") == [(0, (3, 5, 4, 5)), (0, (4, 2, 4, 3)), (3, (4, 3, 4, 4))]
    assert of_kind(mat, "window") == [(0, (2, 3, 2, 4)), (0, (4, 2, 5, 2)), (3, (6, 2, 6, 3))]
    assert flights(mat) == [(-3, 0, (5, 3)), (0, 3, (2, 2)), (3, 6, (2, 4))]
    assert [(p.z, p.shape().area) for p in mat.terrain if p.floor] == [(3, 10), (6, 4)]
    # The outline is 16 long and the partitions 4, less 2 doors, 2 windows and a doorway.
    assert sum(p.shape().length for p in mat.terrain if (p.preset, p.z) == ("wall", 0)) == 15
    names = {(each.text, each.z): each.at for each in mat.writings}
    assert {name for name, z in names if z == 3} == {"Hall", "Bedroom"} and len(names) == 6
    assert shapely.box(4, 2, 6, 4).contains(shapely.Point(names["Cellar", -3]))
    assert "8 rooms on 4 storeys" in said(found) and "2 doorways have no door" in said(found)
    assert not found.left_out and not any("door_stops" in each.key for each in found.assumed)


def test_the_house_is_one_piece_that_takes_its_names_along():
    mat = opened_alone(read_foreign(dwelling())).game.now.mat
    assert list(groups(mat).values()) == [list(mat.terrain)]
    assert set(riders(mat, mat.terrain)) == set(mat.writings)


@pytest.mark.parametrize(
    ("kind", "doors"),
    [("REGULAR", 2), ("regular", 2), ("DOORWAY", 1), ("NULL", 1), (None, 1), ("BARRED", 2)],
)
def test_a_doors_type_says_whether_it_can_be_shut(kind, doors):
    found = read_foreign(dwelling(house_floor(0, "HHK/HHK/HH.", doors=[(0, 1, "e", kind)])))
    assert len(of_kind(found.mat, "door")) == doors
    assert ("plain doors" in said(found)) == (kind == "BARRED")


def test_spiral_stairs_join_the_floors_from_a_turret():
    found = read_foreign(TOWER)
    assert flights(found.mat) == [(-3, 0, (2, 2)), (0, 3, (4, 2)), (3, 6, (4, 2))]
    assert "no door or stairs" not in said(found)


def test_what_leads_nowhere_is_left_out_and_what_is_shut_in_is_named():
    ground = house_floor(0, "HHK/HHK/HH.", windows=[(0, 0, "e")], stairs=[(2, 0, True)])
    found = read_foreign(dwelling(ground, house_floor(1, "BB")))
    assert "lead to no room (2)" in said(found) and not flights(found.mat)
    warnings = [word(each) for each in found.assumed if "door_stops" in each.key]
    assert ["Kitchen" in warnings[0], "Bedroom" in warnings[1]] == [True, True]
    assert "No door leads into" in said(read_foreign(dwelling(exit=None)))


@pytest.mark.parametrize(("level", "stopped"), [(0, False), (3, True), (6, False)])
def test_a_door_is_stopped_only_by_what_is_on_its_storey(level, stopped):
    door = raised(make_piece("door", ((4, 3), (4, 4))), 3)
    mat = mat_of(0, 3, 6).put(door, raised(make_piece("wall", ((4, 0), (4, 9))), level))
    assert ["E4 (First floor)" in word(each) for each in door_warnings(mat)] == [True] * stopped


@pytest.mark.parametrize(
    ("before", "after", "house"),
    [
        ((0,), [-3, 0, 3, 6], [-3, 0, 3, 6]),
        ((-4, 0, 4), [-4, 0, 4, 7], [-4, 0, 4, 7]),
        ((0, 5), [-3, 0, 3, 5, 6], [-3, 0, 3, 6]),
    ],
)
def test_it_joins_a_scenario_at_the_heights_that_suit(before, after, house):
    mat = mat_of(*before)
    mat = replace(mat, storeys=tuple(replace(each, name="Mine") for each in mat.storeys))
    game = Game(state=State(mat=mat, rules=MystRules()))
    mat = game.do(BringIn.of(read_foreign(dwelling()), 1)).now.mat
    assert [each.level for each in mat.storeys] == after
    assert tuple(each.level for each in mat.storeys if each.name) == before
    assert [each[:2] for each in flights(mat)] == [tuple(house[n : n + 2]) for n in range(3)]
    assert sorted({each.z for each in mat.writings}) == house


REFUSED = {
    "more than 20 storeys": dwelling(*(house_floor(n, "H") for n in range(21))),
    "house has more than 20": dwelling(house_floor(0, "H"), house_floor(400, "H")),
    "two floors at level 0": dwelling(house_floor(0, "H"), house_floor(0, "K")),
    "rooms have more than": dwelling(house_floor(0, "H" * 5001)),
    "pieces of one kind": dwelling(house_floor(0, "H", windows=[(0, 0, "n")] * 1001)),
    "at most 300": dwelling(house_floor(0, "H" + "." * 300 + "K")),
    "not n, e, s or w": dwelling(exit=side(0, 0, "up")),
    "not a whole number": dwelling(exit=side(0.5, 0, "n")),
    "a number is missing": dwelling(exit={"dir": "n"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(FileProblem) as refusal:
        read_foreign(REFUSED[cause])
    assert cause in word(refusal.value.message)
