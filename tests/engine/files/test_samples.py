"""Files as each version of the format saved them. They are never rewritten."""

import json
import zipfile
from pathlib import Path

import msgspec
import pytest

from engine.files import FORMAT_VERSION, open_scenario
from engine.files.migrations import SCENARIO_STEPS, upgraded
from engine.mat import Thing
from myst_desktop.i18n.wording import word

FOLDER = Path(__file__).parent / "samples"
SAMPLES = sorted(FOLDER.glob("*.mystmat"))


def lost(stored, kept, where="game"):
    if isinstance(stored, dict) and isinstance(kept, dict):
        return [x for key in stored for x in lost(stored[key], kept.get(key), f"{where}.{key}")]
    if isinstance(stored, list) and isinstance(kept, list) and len(stored) == len(kept):
        return [x for pair in zip(stored, kept, strict=True) for x in lost(*pair, where)]
    return [] if stored == kept else [where]


def test_there_is_a_sample_of_every_version():
    assert {int(path.name.split("-")[0]) for path in SAMPLES} == set(range(1, FORMAT_VERSION + 1))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_it_opens_whole_with_its_prompt_and_its_log_in_words(path):
    stored = upgraded(json.loads(zipfile.ZipFile(path).read("scenario.json")), SCENARIO_STEPS)
    game = open_scenario(path).game
    assert lost(stored["game"], json.loads(msgspec.json.encode(game))) == []
    assert game.question is not None
    assert not any(word(entry.message).startswith(entry.message.key) for entry in game.journal)


def test_the_newest_sample_sets_every_field_of_everything_on_the_mat():
    text = zipfile.ZipFile(FOLDER / f"{FORMAT_VERSION}-mat.mystmat").read("scenario.json").decode()
    fields = {field for kind in Thing.__subclasses__() for field in kind.__struct_fields__}
    assert {field for field in fields if f'"{field}":' not in text} <= {"sheet"}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_it_shows_in_the_window_and_its_prompt_can_be_cancelled(open_app, path):
    gm = open_app(open_scenario(path))
    assert gm.prompt()
    gm.key("Esc", "Esc")
    assert not gm.prompt()
