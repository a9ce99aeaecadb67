from msgspec.structs import replace

from engine.files.library import Library, decode_library, encode_library, kept_from
from engine.mat import (
    Figure,
    Transform,
    build_piece,
    copies,
    cutting,
    make_piece,
    transformed,
    whole_pieces,
)
from engine.mat.editing.grouping import grouped, riders, ungrouped, with_their_groups
from engine.myst import MystRules
from engine.play import State, name_of
from tests.engine.mat.storeyed import box, mat_of


def street():
    mat = mat_of(0, 3, 5).put(*build_piece("house", (2, 2), (10, 8)))
    return mat.put(*build_piece("bridge", (12, 2), (22, 5))).put(
        make_piece("mud", box(0, 9, 3, 11))
    )


def test_each_piece_is_listed_once_with_its_measures():
    house, bridge, mud = whole_pieces(street().terrain)
    assert (house.at, house.size, house.turn, house.height) == ((6, 5), (8, 6), 0, 6)
    assert (bridge.size, bridge.floors, mud.size) == ((10, 3), (5,), (3, 2))
    assert [name_of(each).key for each in (house, mud)] == ["terrain.house", "terrain.mud"]


def test_a_turned_piece_keeps_its_size_whatever_becomes_of_one_part():
    parts = [transformed(p, Transform((6, 5), degrees=120)) for p in street().terrain]
    parts[0] = transformed(parts[0], Transform(parts[0].shape().centroid.coords[0], degrees=180))
    house, _, mud = whole_pieces(parts)
    assert (house.size, house.turn) == ((8, 6), 120)
    assert (sorted(mud.size), mud.turn) == ([2, 3], 30)


def test_copies_get_a_group_of_their_own_and_a_copied_part_none():
    mat = street()
    first = mat.terrain[0].id
    twice = mat.put(*copies(mat, cutting(mat, with_their_groups(mat, [first])).terrain, 1))
    assert [each.kind for each in whole_pieces(twice.terrain)] == [
        "house",
        "bridge",
        "mud",
        "house",
    ]
    assert cutting(mat, [first]).terrain[0].group is None


def test_any_terrain_is_grouped_and_ungrouped():
    mat = street()
    house, bridge, mud = whole_pieces(mat.terrain)
    yard = mat.put(*grouped([*house.parts, *mud.parts]))
    assert [(w.kind, w.size) for w in whole_pieces(yard.terrain)] == [
        ("house", (10, 9)),
        ("bridge", (10, 3)),
    ]
    everything = mat.put(*grouped(mat.terrain))
    assert [each.kind for each in whole_pieces(everything.terrain)] == ["group"]
    assert everything.next_id > everything.terrain[0].group.id
    loose = mat.put(*ungrouped(bridge.parts))
    assert len(whole_pieces(loose.terrain)) == 2 + len(bridge.parts)


def test_those_on_or_in_a_piece_ride_with_it_but_not_those_under_it():
    places = {
        "in": (5, 5, 0),
        "up": (5, 5, 3),
        "by": (1, 5, 0),
        "on": (16, 3, 5),
        "under": (16, 3, 0),
    }
    mat = street().put(*(Figure(name=n, at=(x, y), z=z) for n, (x, y, z) in places.items()))
    assert [each.name for each in riders(mat, mat.terrain)] == ["in", "up", "on"]
    assert riders(mat, mat.terrain[:2]) == []


def test_a_group_goes_to_the_library_with_its_name():
    house = whole_pieces(street().terrain)[0].parts
    mat = street().put(*(replace(p, group=replace(p.group, name="Inn")) for p in house))
    kept = kept_from(State(mat=mat, rules=MystRules()), [part.id for part in house], "Inn")
    (back,) = decode_library(encode_library(Library().having([kept]))).entries
    assert [(w.name, w.floors) for w in whole_pieces(back.mat.terrain)] == [("Inn", (3,))]
