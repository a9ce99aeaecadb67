from engine.mat import Mat
from engine.myst import MystRules
from engine.play import State
from tests.myst_desktop.inn import guest, inn


def levels(gm):
    return [storey.level for storey in gm.mat.storeys]


def test_the_switch_comes_with_a_second_storey_and_goes_with_its_undo(open_app):
    gm = open_app(State(mat=Mat(), rules=MystRules()))
    switch, width = gm.window.workspace.storeys, gm.view.width()
    assert not switch.isVisible()
    gm.menu("add_storey")
    assert switch.isVisible()
    assert (levels(gm), gm.session.level) == ([0, 3], 3)
    assert gm.control("First floor").isChecked()
    gm.key("Ctrl+Z")
    assert not switch.isVisible()
    assert (gm.view.width(), gm.session.level) == (width, 0)


def test_keys_and_buttons_go_from_storey_to_storey(open_app):
    gm = open_app(inn())
    seen = []
    for key in ("PgUp", "PgUp", "PgDown", "PgDown", "PgDown"):
        gm.key(key)
        seen.append(gm.session.level)
    assert seen == [3, 3, 0, -3, -3]
    assert gm.control("Cellar").isChecked()
    gm.push("First floor")
    assert gm.view.mat_scene.drawing.level == 3


def test_a_drag_carries_on_to_the_storey_that_a_key_brings_into_view(open_app):
    gm = open_app(inn(guest("Ada", 8.5, 8.5)))
    gm.press("Ada")
    gm.move((10.5, 8.5))
    assert gm.lifted.drag.level == 0
    gm.key("PgUp")
    assert (gm.lifted.drag.level, gm.lifted.figure.z) == (3, 3)
    gm.release((10.5, 8.5))
    assert (gm.figure("Ada").at, gm.figure("Ada").z) == ((10.5, 8.5), 3)
