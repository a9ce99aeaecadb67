import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.files import FileProblem, decode_scenario, encode_scenario
from engine.files.importers import opened_alone, read_foreign
from myst_desktop.i18n.wording import word
from tests import foreign
from tests.engine.files.importers.maps.test_donjon import donjon
from tests.foreign import CAST, ROOM, ROSTER, WARBAND, as_json, as_xml, dungeon, uvtt, zipped

JSON_FILES = [ROOM, dungeon(), donjon(), foreign.dwelling(), WARBAND, as_json(ROSTER)]
FILES = [*JSON_FILES, as_xml(ROSTER), zipped(as_xml(ROSTER)), CAST]
REFUSALS = {
    "empty": b" \n",
    "JSON is malformed": b"// my room\n" + ROOM,
    "cut short": ROOM[:-9],
    "infinite or NaN": uvtt([[(0, 0), (float("nan"), 1)]]),
    "is infinite": ROOM.replace(b'"x": 3', b'"x": 1e999'),
    "at most 300": uvtt(size=(5000, 10)),
    "size of its map": b'{"line_of_sight": []}',
    "too deeply": b'{"roster":' + b"[" * 100_000,
    "nested too": b"<roster>" + b"<forces><force>" * 99 + b"</force></forces>" * 99 + b"</roster>",
    "XML entities": b'<!DOCTYPE r [<!ENTITY a "aa">]><roster name="&a;"/>',
    "unpacks to more": zipped(b" " * 17 * 2**20),
    "leads outside": zipped(as_xml(ROSTER), "../band.ros"),
    "Export Data": b'{"warband_data": "{}"}',
    "more than 500": as_json(foreign.roster(foreign.selection("A", "model", number=10**8))),
    "another game": as_json(foreign.roster(foreign.selection("Marine", "model"))),
    "no models": foreign.companion(),
    "no rooms": dungeon(rects=[]),
    "“name” or “nome”": b"a;b\n1;2\n",
    "never closed": b'name\n"Ada\nBea\n',
    "saved as CSV": zipped(b"", "[Content_Types].xml"),
    "more than 50 sides": b"name,side\n" + b"".join(b"F,S%d\n" % n for n in range(51)),
    "more than 200 weapons": foreign.companion(foreign.companion_model("A", keywords=["x"] * 201)),
    "as UTF-8": b"name\n\x81Ada",
    "HEIC or AVIF photo, so export it as JPEG": b"\0\0\0\x18ftypheic\0\0\0\0mif1",
    "a video": b"\0\0\0\x18ftypmp42",
    "a PDF, so export": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
    "Excel workbook": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    "Photoshop": b"8BPS\0\1",
    "SVG drawing": b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    "unpack it first": b"7z\xbc\xaf\x27\x1c",
    "a web page": b"<!DOCTYPE html><html></html>",
    "it is a catalogue": b'<?xml version="1.0"?>\n<catalogue id="1"/>',
    "adds to the library": zipped(b"<gameSystem/>", "Game.gst"),
    "Dungeondraft's own": b'{"header": {"creation_build": "1.1"}, "world": {"width": 9}}',
    "Dungeon Scrawl's own": zipped(b"{}", "map"),
    "Scrawl's own save": b'{"version": 1, "state": {"document": {"nodes": {}}}, "data": {}}',
    "Foundry scene": b'{"name": "Inn", "grid": {"size": 100}, "walls": [{"c": [0, 0, 9, 9]}]}',
    "MapTool": zipped(b"<map/>", "properties.xml"),
    "Tiled map": b'{"tilewidth": 32, "layers": []}',
    "dungeon has no rooms": b'{"cells": [[0]], "cell_bit": {}}',
    "house has no rooms": b'{"floors": [], "exit": {}}',
    "is a picture": b"\x89PNG\r\n",
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(FileProblem) as refusal:
        read_foreign(REFUSALS[cause])
    assert cause in word(refusal.value.message)


def loads_or_is_refused(data):
    found = None
    with suppress(FileProblem):
        found = read_foreign(data)
    if found is not None:
        scenario = opened_alone(found)
        assert decode_scenario(encode_scenario(scenario)).game.now == scenario.game.now
        assert not any(word(each).startswith("import.") for each in (*found.read, *found.warnings))


@pytest.mark.parametrize("number", range(len(FILES)))
@given(data=st.data())
def test_any_truncation_or_splice_loads_or_is_refused(number, data):
    file = FILES[number]
    cut = data.draw(st.integers(0, len(file)))
    loads_or_is_refused(file[:cut])
    gone, put = data.draw(st.integers(0, 4)), data.draw(st.binary(max_size=3))
    loads_or_is_refused(file[:cut] + put + file[cut + gone :])


def _slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _slots(node[key])


ODD = [None, True, -1, 0, 0.001, 299.5, 1e5, 10**400, "", "-99", "²", "é" * 300, [], [[1]], {}]


@pytest.mark.parametrize("number", range(len(JSON_FILES)))
@given(data=st.data())
def test_any_value_in_any_place_loads_or_is_refused(number, data):
    document = json.loads(JSON_FILES[number])
    slots = list(_slots(document))
    node, key = slots[data.draw(st.integers(0, len(slots) - 1))]
    node[key] = data.draw(st.sampled_from(ODD))
    loads_or_is_refused(json.dumps(document).encode())


@pytest.mark.parametrize("data", [ROOM, WARBAND, b"name;agility\nAda;12"])
def test_the_fence_round_text_copied_from_a_chat_is_no_part_of_it(data):
    assert read_foreign(b"```json\r\n" + data + b"\r\n```\r\n") == read_foreign(data)
