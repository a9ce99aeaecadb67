"""Every Myst example can be played out, each scene of the evening too."""

from functools import reduce

import pytest

import resources
from engine.files import open_scenario
from engine.files.open_scenes import OpenScenes
from engine.files.party_travel import with_stand_ins
from engine.play import Game
from tests.engine.myst.computer.fights import play


@pytest.mark.parametrize(
    ("name", "scene", "skill"),
    [
        ("ambush-at-crow-gap", 1, "best"),
        ("boarding-the-marigold", 1, "plain"),
        ("crooked-lantern", 1, "random"),
        ("crooked-lantern", 2, "best"),
        ("crooked-lantern", 3, "plain"),
        ("drowned-bell", 1, "best"),
        ("night-at-the-heron", 1, "best"),
        ("toll-at-wren-ford", 1, "best"),
    ],
)
def test_it_ends_with_a_winner_and_replays(name, scene, skill):
    scenes = OpenScenes(open_scenario(resources.FOLDER / "examples" / f"{name}.mystmat"))
    game = with_stand_ins(scenes, scene)[scene] if scene > 1 else scenes.game(scene)
    match, record = play(game.state, skill)
    assert record.finished and record.winner is not None
    again = reduce(Game.advanced, match.steps, Game(state=match.start))
    assert again.state == match.state
    overruled = {each.message.key for each in again.journal if each.kind == "overruled"}
    assert overruled <= {"edit.removed"}
