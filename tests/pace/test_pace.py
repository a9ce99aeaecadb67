"""The limits hold, and the counting cannot be got round."""

import pytest

from engine.trench import Activate
from tests.engine.trench.battle import gun, model, table
from tests.pace.counting import Scene
from tests.pace.scenes import SCENES

pytestmark = pytest.mark.usefixtures("open_app")


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.key)
def test_a_scene_keeps_within_its_limit(scene):
    inputs = scene.inputs()
    assert len(inputs) <= scene.limit, inputs


def counted(steps):
    def play(open_app):
        gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10)))
        gm.click("Rex")
        with gm.counting():
            gm.click("Ada")
            steps(gm)

    return Scene("test", "", 0, play).inputs()[1:]


def test_a_drag_a_key_and_a_typed_entry_count_one_each():
    def steps(gm):
        gm.drag("Ada", (6, 11), (7, 10))
        gm.key("Shift+F")
        gm.roll("4 5")
        gm.key("Enter")
        gm.key("Q", "Q")

    assert counted(steps) == ["click or drag", "Shift+F", "4 5 Enter", "Return", "Q", "Q"]


def test_a_field_that_a_helper_reaches_costs_its_click():
    def steps(gm):
        gm.push("Gun")
        gm.control("Real dice").setFocus()
        gm.roll("11")

    assert counted(steps) == ["click or drag", "click into a field", "11 Enter"]


@pytest.mark.parametrize(
    "cheat",
    [
        lambda gm: gm.session.do(Activate(gm.figure("Ada").id)),
        lambda gm: gm.session.select([]),
        lambda gm: gm.menu("trench.next"),
    ],
)
def test_changing_the_game_without_an_input_fails(cheat):
    with pytest.raises(AssertionError, match="without an input"):
        counted(cheat)
