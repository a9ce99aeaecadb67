"""Games that a release saved in the middle of a prompt: GAME-COMMAND-QUESTION.mystmat."""

import json
import zipfile
from pathlib import Path

import pytest

from engine.files import open_scenario

SAVED = sorted((Path(__file__).parent / "prompts").glob("*.mystmat"))
# Its die was to pick among models over 1" from the target, which the rules do not put at risk.
GOES_ON_TO = {"playtest-shoot-random_model": "hit"}


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_it_opens_at_the_same_prompt_with_every_answer_kept(path):
    stored = json.loads(zipfile.ZipFile(path).read("scenario.json"))["game"]
    game = open_scenario(path).game
    assert game.question.key.split(".", 1)[-1] == GOES_ON_TO.get(
        path.stem, path.stem.split("-", 2)[2]
    )
    assert len(game.pending.answers) >= len(stored["pending"].get("answers", ()))
    assert len(game.journal) == len(stored["journal"])
