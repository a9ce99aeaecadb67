from msgspec import Struct

from engine.mat import Mat
from engine.myst import MystRules
from engine.play import Command, Mark, Place, Question, State, verbatim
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


def test_the_dialog_names_moves_and_removes_storeys(open_app):
    gm = open_app(inn(guest("Ada", 8.5, 8.5, 3)))
    gm.key("PgUp")

    def edit(dialog):
        gm.fill("Name: First floor", "<b>Rooms")
        gm.fill("Height: First floor", 0.5)
        assert "at least 1.5 m above the next storey: Ground floor" in gm.text_of(dialog)
        assert gm.control("Height: First floor").value() == 4.5
        gm.fill("Height: First floor", 6)
        gm.push("Remove: Cellar")
        gm.push("Close")

    gm.in_dialogs(lambda: gm.push("Edit the storeys"), edit)
    assert (levels(gm), gm.session.level, gm.figure("Ada").z) == ([0, 4], 4, 4)
    assert gm.control("<b>Rooms").isChecked()
    gm.key("Ctrl+Z")
    assert (levels(gm), gm.session.level) == ([-3, 0, 4], -3)


def test_undo_and_redo_show_the_storey_that_they_change(open_app):
    gm = open_app(inn())
    gm.key("PgUp", "M")
    gm.drag((7, 7), (9, 9))
    gm.key("PgDown", "Ctrl+Z")
    assert gm.session.level == 3
    gm.key("PgDown", "Ctrl+Y")
    assert gm.session.level == 3


def test_stacked_figures_are_shown_apart_and_each_can_be_picked(open_app):
    names = {"Low": -3, "Mid": 0, "High": 3}
    gm = open_app(inn(*(guest(name, 8.5, 8.5, z) for name, z in names.items())))
    for name in ("High", "Low", "Mid", "Low", "High"):
        sprite = gm.view.mat_scene.items_by_id[gm.figure(name).id].sprite
        assert sprite.status.marks[0].text.endswith(f"{names[name] * 1.5:g} m".replace("-", "−"))
        gm.click(sprite.figure.at)
        assert (gm.session.selected_figure.name, gm.session.level) == (name, names[name])


def test_the_view_follows_a_figure_that_is_moved_or_asked_about(open_app):
    gm = open_app(inn(guest("Ada", 8.5, 8.5, 3), guest("Bo", 9.5, 9.5, -3)))
    gm.session.do(Place(gm.figure("Ada").id, (9.5, 8.5)))
    assert gm.session.level == 3
    gm.session.do(AskAbout(gm.figure("Bo").id))
    assert gm.session.level == -3
    gm.key("PgUp", "M")
    gm.drag((7, 7), (9, 9))
    assert gm.session.level == 0


class AskAbout(Struct, Command, frozen=True, tag="ask_about"):
    figure: int

    def run(self, table):
        mark = Mark(table.figure(self.figure).at, verbatim("here"))
        table.ask(Question(key="about", title=verbatim("Well?"), marks=(mark,)))
