from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.mat import Stroke, cell_map
from tests.scenes import figure, patch, scene, wall


def test_one_figure_is_edited(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5)))
    gm.click("Ada")
    gm.key("F2")
    gm.fill("Name", "<b>Ogre</b>")
    gm.choose("Side", "B")
    gm.push("Size, looks and more")
    gm.choose("Size", "2 cells across")
    gm.fill("Height", 3.75)
    gm.fill("Facing", 180)
    gm.push("Hidden")
    gm.push("Prone")
    gm.fill("Notes", "Afraid of fire")
    gm.fill("Add a condition of your own", "Drunk", then="Enter")
    ogre = gm.figure("<b>Ogre</b>")
    assert (ogre.side, ogre.span, ogre.height, ogre.facing, ogre.hidden) == (2, 2, 2.5, 90, True)
    assert (ogre.notes, ogre.conditions) == ("Afraid of fire", ("prone", "Drunk"))


def test_several_things_are_edited_in_one_step(open_app):
    gm = open_app(scene(patch("hill", 2, 2, 5, 5), wall((7, 2), (7, 8))))
    gm.key("Ctrl+A", "F2")
    assert gm.control("Height").text() == "Mixed"
    gm.fill("Height", 2.25, then="Enter")
    assert [piece.height for piece in gm.mat.terrain] == [1.5, 1.5]
    gm.key("Ctrl+Z")
    assert [piece.height for piece in gm.mat.terrain] == [2, 3]


def test_a_name_half_typed_goes_to_the_figure_it_was_typed_for(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5), figure("Bo", 6.5, 2.5)))
    gm.click("Ada")
    gm.key("F2")
    gm.fill("Name", "Adele", then=None)
    gm.click("Bo")
    assert [each.name for each in gm.mat.figures] == ["Adele", "Bo"]


def test_raising_a_hill_lifts_whoever_stands_on_it(open_app):
    gm = open_app(scene(patch("hill", 2, 2, 9, 9), figure("Ada", 3.5, 3.5, z=2)))
    gm.click((7, 7))
    gm.key("F2")
    gm.fill("Height", 6)
    assert gm.figure("Ada").z == 4


def test_a_layer_holds_a_later_stage_whose_terrain_counts_only_in_play(open_app):
    gm = open_app(scene())
    gm.key("Ctrl+3")
    gm.push("Add a layer")
    gm.type("Flood")
    gm.key("Enter")
    gm.key("G", "G")
    gm.drag((2, 2), (6, 6))
    gm.push("Flood: In play")
    assert cell_map(gm.mat).ground((3, 3)).going == "open"
    gm.fill("Comes into play", 3, then="Enter")
    assert gm.mat.layers[1].arrives == 3
    gm.push("Flood: In play")
    assert cell_map(gm.mat).ground((3, 3)).going == "demanding"


def test_layers_are_reordered_hidden_faded_and_deleted(open_app):
    def bar(pen):
        return Stroke(paths=(((2.0, 5.5), (12.0, 5.5)),), width=0.2, pen=pen)

    def shown():
        return gm.colour_at((5.5, 5.5))

    gm = open_app(scene(bar("blue"), bar("red")))
    gm.click((5, 5.5))
    gm.key("Ctrl+3")
    gm.push("Add a layer")
    gm.push("Move the selection here")
    assert [stroke.layer for stroke in gm.mat.strokes] == [1, 2]
    gm.key("Esc", "Esc")
    assert shown().red() > shown().blue()
    gm.push("Lower the layer")
    assert shown().red() < shown().blue()
    gm.push("Layer 1: Shown")
    full = shown()
    assert full.red() > full.blue()
    QTest.keyClick(gm.control("Opacity"), Qt.Key.Key_Home)
    assert shown().lightness() > full.lightness() + 50
    gm.push("Layer 2: GM only")
    assert gm.mat.layer(2).gm_only
    gm.push("Delete the layer")
    assert [stroke.pen for stroke in gm.mat.strokes] == ["blue"]
