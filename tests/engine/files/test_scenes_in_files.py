"""Several scenes in a file, a snapshot and the backups."""

import errno
import gzip
import io
import json
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest

from engine.files import FileProblem, Scenario, decode_scenario, encode_scenario, open_scenario
from engine.files.backups import Backups
from engine.files.open_scenes import OpenScenes
from engine.files.party_travel import journey
from engine.files.scenario import encode_and_check
from engine.files.snapshots import Snapshot, UnsavedWork
from engine.play import Game
from tests.disk_faults import each_operation_failing
from tests.evening import CRYPT, INN, ROAD, evening
from tests.scenes import figure, scene

SAMPLES = Path(__file__).parent / "samples"
ROAD_JSON = f"scenes/{ROAD}.json.gz"


def members(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def repacked(changes, **contents):
    """The evening's file with other members, or none, and other keys in its list of scenes."""
    found = members(encode_scenario(evening()))
    document = json.loads(found["scenario.json"])
    document["scenes"].update(contents)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in {**found, "scenario.json": json.dumps(document), **changes}.items():
            if data is not None:
                archive.writestr(name, data)
    return packed.getvalue()


def refusal(read):
    with pytest.raises(FileProblem) as caught:
        read()
    return msgspec.json.encode(caught.value.message).decode()


def test_the_order_the_scene_in_view_and_used_ids_are_kept():
    scenes = OpenScenes(evening())
    scenes.delete(CRYPT)
    scenes.move(INN, 1)
    again = OpenScenes(decode_scenario(encode_scenario(scenes.scenario({}))))
    assert (again.order, again.in_view, again.next_id()) == ((ROAD, INN), INN, CRYPT + 1)


def test_a_scene_that_was_not_looked_at_is_saved_byte_for_byte():
    spaced = gzip.compress(b"  " + gzip.decompress(evening().others[0].packed))
    assert (
        members(encode_and_check(decode_scenario(repacked({ROAD_JSON: spaced}))))[ROAD_JSON]
        == spaced
    )


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("[12]-*")), ids=lambda path: path.stem)
def test_an_earlier_file_is_one_scene(path):
    scenario = open_scenario(path)
    assert scenario.games() == {1: scenario.game}


def test_the_sample_of_several_scenes_has_its_party_and_its_doors():
    scenes = OpenScenes(open_scenario(SAMPLES / "3-scenes.mystmat"))
    assert [(key, each.name) for key, each in scenes.party()] == [(INN, "Bo"), (CRYPT, "Ada")]
    assert [each.scene for each in scenes.game(INN).state.exits] == [ROAD, CRYPT]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (lambda: repacked({ROAD_JSON: None}), "scene.missing"),
        (lambda: repacked({ROAD_JSON: b"\xff" * 20}), "file.unpacks_too_large"),
        (lambda: repacked({}, in_view=ROAD), "file.id_repeated"),
        (lambda: repacked({}, others=[{"id": n} for n in range(2, 102)]), "file.over_limit"),
        (lambda: repacked({}, others=[{"id": 2, "pictures": ["a"]}]), "file.picture_missing"),
        (lambda: repacked({}, others=[{"id": "../2"}]), "file.damaged"),
    ],
)
def test_a_wrong_list_of_scenes_is_refused_on_opening(data, why):
    assert why in refusal(lambda: decode_scenario(data()))


@pytest.mark.parametrize(
    "road",
    [
        gzip.compress(b"{"),
        gzip.compress(b"[]"),
        Scenario(Game(state=scene(game="trench"))).scenes()[0].packed,
        gzip.compress(b" " * 10**6)[:-4] + (9).to_bytes(4, "little"),
        bytes(20),
    ],
    ids=["cut short", "no scene", "another game", "longer than it says", "no gzip"],
)
def test_a_damaged_scene_is_named_and_keeps_nobody_from_the_others(road, tmp_path):
    data = repacked({ROAD_JSON: road})
    scenes = OpenScenes(decode_scenario(data))
    assert "Road" in refusal(lambda: scenes.show(ROAD))
    scenes.record(journey(scenes, CRYPT))
    assert members(encode_and_check(scenes.scenario({})))[ROAD_JSON] == road
    backups = Backups(tmp_path)
    for when, kept in enumerate((encode_scenario(evening()), data)):
        backups.keep("evening", kept, when)
    assert backups.newest_good("evening")[1] == evening()


def test_a_scene_out_of_view_that_would_not_open_again_is_not_saved():
    states = (scene(), scene(figure("Ada", float("nan"), 1)))
    scenario = Scenario.of_scenes([Game(state=each) for each in states])
    assert "would_not_read_back" in refusal(lambda: encode_and_check(scenario))


def test_whichever_operation_fails_a_snapshot_has_a_journey_in_both_scenes_or_in_neither(tmp_path):
    scenes, snapshot = OpenScenes(evening()), Snapshot(tmp_path / "snapshot")
    scenes.record(journey(scenes, ROAD))
    for saboteur in each_operation_failing(tmp_path, errno.ENOSPC):
        shutil.rmtree(snapshot.folder, ignore_errors=True)
        snapshot.write(UnsavedWork(expected := evening()))
        with saboteur, suppress(FileProblem):
            snapshot.write(UnsavedWork(scenes.scenario({})))
            expected = scenes.scenario({})
        assert snapshot.read().scenario == expected
    assert len(list((snapshot.folder / "scenes").iterdir())) == 2
