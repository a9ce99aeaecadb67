import json

import pytest

from engine.files import FileProblem, summary
from engine.files.importers import Choices, opened_alone, read_foreign
from engine.mat.fog.known_ground import rooms

BITS = {
    "room": 2,
    "corridor": 4,
    "perimeter": 16,
    "arch": 1 << 16,
    "door": 1 << 17,
    "locked": 1 << 18,
    "trapped": 1 << 19,
    "secret": 1 << 20,
    "portcullis": 1 << 21,
    "stair_down": 1 << 22,
    "stair_up": 1 << 23,
    "label": 0xFF000000,
}
LETTERS = dict(zip(".,#ADLTSPv^", BITS.values(), strict=False))
CELLAR = [
    "#####     ",
    "#...L,,,,^",
    "#...#####,",
    "#...S...A,",
    "#P#####D##",
    " ,,,v  ,  ",
]
LOCK = {"col": 4, "row": 1, "desc": "Barred hatch", "trap": "Falling eels"}


def donjon(plan=CELLAR, bleed=0, **more):
    def mask(letter):
        return LETTERS.get(letter, 0) | (4 if letter in "ADLTSPv^" else 0)

    padded = [" " * bleed + row for row in plan]
    cells = [[]] * bleed + [[mask(letter) for letter in row] for row in padded]
    pantry = {"id": "1", "col": 1, "row": "1", "east": 3, "south": 3, "doors": {"east": [LOCK]}}
    pantry["contents"] = {"summary": "Jars", "detail": {"room_features": ["Damp", "--", "Cold"]}}
    document = {
        "cell_bit": BITS,
        "cells": cells,
        "rooms": [None, pantry] if plan is CELLAR else [None],
        "corridor_features": {
            "a": {"detail": "Soot", "marks": [{"col": 6 + bleed, "row": 1 + bleed}]}
        },
        "details": {"history": "Once a dairy.", "special": None},
        "settings": {"name": "The Cellar", **({"bleed": str(bleed)} if bleed else {})},
    }
    return json.dumps(document | more).encode()


def doors_of(mat):
    return {tuple(sorted(p.points)): (p.secret, p.sight) for p in mat.terrain if p.door}


def test_a_square_is_two_cells_and_each_door_lies_in_its_rooms_wall():
    found = read_foreign(donjon())
    assert (found.title, found.briefing) == ("The Cellar", "History: Once a dairy.")
    assert (found.mat.width, found.mat.height) == (18, 10)
    assert doors_of(found.mat) == {
        ((6, 0), (6, 2)): (False, "blocks"),
        ((6, 4), (6, 6)): (True, "blocks"),
        ((0, 6), (2, 6)): (False, "open"),
        ((12, 6), (14, 6)): (False, "blocks"),
    }
    assert not [each for each in found.assumed if "door_stops" in each.key]
    assert len(found.mat.strokes) == 2


def test_notes_lie_where_they_belong():
    notes = {note.at: (note.label, note.text) for note in read_foreign(donjon()).mat.tokens}
    assert notes == {
        (3, 3): ("1", "Jars\nRoom features: Damp; Cold\nEast: Barred hatch; Falling eels"),
        (7, 1): ("", "Barred hatch; Falling eels"),
        (11, 1): ("a", "Soot"),
        (17, 1): ("↑", ""),
        (7, 9): ("↓", ""),
    }


def test_a_margin_shifts_rooms_and_doors_but_not_the_corridors_marks():
    assert read_foreign(donjon(bleed=4)).mat == read_foreign(donjon()).mat


def test_the_party_starts_at_a_way_out_or_else_at_the_stairs_up():
    (zone,) = read_foreign(donjon()).mat.zones
    assert zone.shape().bounds == (14, 0, 18, 4) and zone.shape().area == 12
    (zone,) = read_foreign(donjon(egress=[{"col": 7, "row": 5, "dir": "south"}])).mat.zones
    assert zone.shape().bounds == (12, 8, 14, 10)


def test_a_cave_is_walled_all_round_and_round_its_pillar():
    found = read_foreign(donjon(["    ", " ,..", " . .", " ..,,"], corridor_features=None))
    assert summary(opened_alone(found).game.now)["wall_length"] == (14 + 4) * 2
    assert sorted(round(room.area / 4) for room in rooms(found.mat))[-1] == 9


def test_it_can_be_halved_and_turned():
    mat = read_foreign(donjon(), Choices(halved=True, turned=True)).mat
    assert (mat.width, mat.height, len(doors_of(mat))) == (5, 9, 4)


def test_too_large_is_remarked_on_or_refused_as_any_map_is():
    assert "import.beyond_megamat" in [m.key for m in read_foreign(donjon(["." * 25])).assumed]
    for plan, key in (
        (["." * 151], "import.map_too_large"),
        ([" " * 1001], "import.map_too_large"),
        ([". " * 75, " ." * 75] * 75, "import.too_many_pieces"),
        (["D" * 100] * 100, "import.too_many_pieces"),
    ):
        with pytest.raises(FileProblem) as refusal:
            read_foreign(donjon(plan))
        assert refusal.value.message.key == key
