import base64
import json
import math

import pytest

from engine.files import summary
from engine.files.importers import Choices, opened_alone, read_foreign
from engine.files.uvtt_export import encode_dd2vtt
from engine.mat import Figure, Mat, line_of_fire, make_piece
from tests.foreign import ROOM, dungeon, portal, uvtt, xy


def facts(data):
    found = summary(opened_alone(read_foreign(data)).game.now)
    return found["size"], found["wall_length"], found["doors"]


def keys(messages):
    return [message.key for message in messages]


def test_the_origin_is_subtracted_and_only_a_portals_bounds_count():
    points = [point for piece in read_foreign(ROOM).mat.terrain for point in piece.points]
    assert (min(points), max(points)) == ((1, 1), (9, 9))
    assert facts(ROOM) == ([10, 10], 30, 2)


@pytest.mark.parametrize(
    ("windows", "second"), [(True, ("window", "closed")), (False, ("door", "open"))]
)
def test_a_portal_is_closed_unless_it_says_not_and_then_the_gm_chooses(windows, second):
    terrain = read_foreign(ROOM, Choices(windows=windows)).mat.terrain
    assert [(p.preset, p.door) for p in terrain if p.door] == [("door", "closed"), second]


def test_a_cropped_map_is_clipped_and_says_so():
    data = uvtt(
        [[(-5, 5), (5, 5)], [(20, 0), (20, 9)]], [portal((30, 1), (31, 1))], size=(9.5, 10.0)
    )
    assert facts(data) == ([10, 10], 5, 0)
    assert {"import.clipped_walls", "import.clipped_doors"} <= set(
        keys(read_foreign(data).left_out)
    )


def test_near_misses_are_welded_and_doorways_stay_open():
    mat = read_foreign(
        uvtt([[(5, 0), (5, 0), (5, 2.96)], [(5, 3.04), (5, 6)], [(5, 7), (5, 10)]])
    ).mat

    def verdict(y):
        return line_of_fire(mat, Figure(name="a", at=(2, y)), Figure(name="b", at=(8, y))).verdict

    assert (verdict(3), verdict(6.5)) == ("blocked", "clear")


def test_a_small_outline_is_solid_and_a_room_kept_among_the_objects_is_not():
    small, room = (
        xy((1, 1), (2, 1), (2, 2), (1, 2), (1, 1.05)),
        xy((3, 3), (9, 3), (9, 9), (3, 9), (3, 3)),
    )
    terrain = read_foreign(uvtt(objects_line_of_sight=[small, room], format="x")).mat.terrain
    assert sorted(piece.preset for piece in terrain) == ["pillar", "wall"]


@pytest.mark.parametrize(
    ("image", "remark"),
    [("", "no_picture"), ("C:\\maps\\a.png", "picture_elsewhere"), ("AAAA", "bad_picture")],
)
def test_walls_come_without_a_picture(image, remark):
    found = read_foreign(uvtt([[(0, 0), (3, 4)]], image=image))
    assert keys(found.left_out) == [f"import.{remark}"]
    assert (len(found.mat.terrain), found.mat.background) == (1, None)


def test_the_picture_covers_the_map():
    picture = b"RIFF\0\0\0\0WEBPVP8 "
    found = read_foreign(uvtt(size=(4.5, 3), image=base64.b64encode(picture).decode()))
    assert (found.mat.background.size, list(found.pictures.values())) == ((4.5, 3), [picture])


def test_an_exported_map_comes_back_with_the_same_walls_and_doors():
    mat = Mat(width=12, height=9).put(
        make_piece("wall", [(1, 1), (1, 5), (3.25, 7)]),
        make_piece("pillar", [(8, 1), (9, 1), (9, 2)]),
        make_piece("door", [(1, 1), (2, 1)], secret=True),
        make_piece("door", [(4, 1), (5, 1)], door="open"),
        make_piece("door", [(4, 3), (5, 3)], sight="open"),
        make_piece("window", [(6, 1), (6, 2)]),
    )
    back = read_foreign(encode_dd2vtt(mat, b"", 70)).mat
    assert back == mat


SOLIDS = Mat(width=12, height=9).put(
    make_piece("building", [(1, 1), (6, 1), (6, 6), (1, 6)], holes=(((2, 2), (3, 2), (3, 3)),)),
    make_piece("door", [(8, 1), (9, 1)], door="open"),
    make_piece("door", [(8, 3), (9, 3)], secret=True),
    make_piece("door", [(8, 5), (9, 5)], sight="open"),
    make_piece("window", [(8, 7), (9, 7)]),
)


@pytest.mark.parametrize(
    ("show_secrets", "portals", "walls"),
    [(False, {1: True, 5: True, 7: False}, 3), (True, {1: True, 3: True, 5: True, 7: False}, 2)],
)
def test_an_export_as_foundry_reads_it(show_secrets, portals, walls):
    """It takes only `line_of_sight` for walls, and only a `closed` portal for a door."""
    data = encode_dd2vtt(SOLIDS, b"", 70, show_secrets=show_secrets)
    document = json.loads(data)
    assert document["line_of_sight"][0] == xy((1, 1), (6, 1), (6, 6), (1, 6), (1, 1))
    assert len(document["line_of_sight"]) == walls
    assert {each["position"]["y"]: each["closed"] for each in document["portals"]} == portals
    assert read_foreign(data).mat == SOLIDS


def test_an_export_whose_walls_another_program_has_changed_is_read_as_it_stands():
    document = json.loads(encode_dd2vtt(SOLIDS, b"", 70))
    del document["line_of_sight"][0]
    terrain = read_foreign(json.dumps(document).encode()).mat.terrain
    assert sorted(piece.preset for piece in terrain) == ["door", "door", "wall", "wall", "window"]


def test_a_dungeon_is_the_outline_of_its_floor():
    # Two rooms of 12, less a doorway each, and the two sides of the passage.
    assert facts(dungeon()) == ([7, 3], 24, 1)
    state = opened_alone(read_foreign(dungeon())).game.now
    (note,) = state.mat.tokens
    assert (state.title, state.briefing) == ("Salt Cellar", "It drips.")
    assert (note.kind, note.at, note.text) == ("note", (5.5, 1.5), "A loose brick.")


@pytest.mark.parametrize("kind", range(10))
def test_each_type_of_dungeon_door(kind):
    doors = [piece for piece in read_foreign(dungeon(kind)).mat.terrain if piece.door]
    expected = [(kind == 6, kind == 4)] if kind in (1, 4, 5, 6, 7) else []
    assert [(door.secret, door.sight == "open") for door in doors] == expected


def test_a_round_room_opens_on_to_its_passage():
    rects = [{"x": -1, "y": -4, "w": 5, "h": 5, "rotunda": True}]
    data = dungeon(0, rects=rects, notes=[])
    assert facts(data)[1] == pytest.approx(5 * math.pi - 1 + 3.1, abs=0.2)
    ends = Figure(name="a", at=(0.5, 2.5)), Figure(name="b", at=(3.5, 2.5))
    assert line_of_fire(read_foreign(data).mat, *ends).verdict == "clear"


def test_water_and_columns_become_terrain_and_turn_with_the_dungeon():
    data = dungeon(water=xy((-5, -3), (-4, -3), (-9, -9)), columns=xy((0, -2)))
    mat = read_foreign(data, Choices(turned=True)).mat
    areas = {piece.preset: piece.shape() for piece in mat.terrain if piece.area}
    assert (mat.width, mat.height) == (3, 7)
    assert areas["shallow_water"].bounds == (2, 0, 3, 2)
    assert areas["pillar"].centroid.coords[0] == pytest.approx((2, 5))


def test_the_party_starts_in_the_first_room_along_the_way_in_and_not_across_rock():
    corridor, far, near = (0, 1, 1, 8), (-1, 9, 3, 3), (2, 0, 3, 3)
    rects = [dict(zip("xywh", each, strict=True)) for each in (near, corridor, far)]
    data = dungeon(rects=rects, doors=[{"x": 0, "y": 0, "type": 3}], notes=[])
    (zone,) = read_foreign(data).mat.zones
    assert (min(zone.points), max(zone.points)) == ((0, 9), (3, 12))


@pytest.mark.parametrize("bounds", [xy((3, 5), (3, 5)), xy((3, 5)), []])
def test_a_portal_of_no_length_is_not_said_to_lie_outside(bounds):
    portals = [portal((3, 5), (4, 5)) | {"bounds": bounds}, portal((30, 1), (31, 1))]
    left_out = read_foreign(uvtt([[(1, 5), (8, 5)]], portals)).left_out
    counts = {each.key: each.values.get("count") for each in left_out}
    assert (counts["import.doors_of_no_length"], counts["import.clipped_doors"]) == (1, 1)
