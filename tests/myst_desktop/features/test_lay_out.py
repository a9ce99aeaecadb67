from collections import Counter

from engine.files.library import open_library
from engine.mat import whole_pieces
from myst_desktop.features.library.location import library_path
from tests.scenes import patch, scene


def table(*things):
    return scene(*things, game="trench", width=36, height=36, grid_kind="none")


def previewed(gm):
    return gm.view.mat_scene.drawing.mat


def said(gm):
    return gm.text_of(gm.window.workspace.side)


def test_a_table_is_previewed_tried_again_taken_and_undone_in_one_step(open_app, qtbot):
    gm = open_app(table(patch("mud", 2, 2, 5, 5)))
    before = gm.mat
    gm.menu("lay_out")
    first = previewed(gm)
    assert Counter(each.kind for each in whole_pieces(first.terrain))["ruin"] >= 6
    gm.push("Try another")
    second = previewed(gm)
    assert second.terrain != first.terrain
    gm.drag((1, 1), (18, 18))
    assert (gm.mat, previewed(gm)) == (before, second)
    qtbot.waitUntil(lambda: "It passes the layout checks." in said(gm), timeout=60_000)
    gm.push("Use this table")
    assert gm.mat == second
    assert (len(gm.mat.zones), gm.mat.storeys[1].level) == (2, 3)
    assert "Try another" not in said(gm)
    gm.key("Ctrl+Z")
    assert gm.mat == previewed(gm) == before


def test_closing_the_panel_leaves_the_mat_as_it_was(open_app):
    gm = open_app(table(patch("mud", 2, 2, 5, 5)))
    before = gm.mat
    gm.menu("lay_out")
    gm.choose("Kind of table", "A trench line")
    assert before.terrain[0] not in previewed(gm).terrain
    gm.push("Keep the terrain that is there")
    assert before.terrain[0] in previewed(gm).terrain
    assert any(piece.trench for piece in previewed(gm).terrain)
    gm.key("Esc")
    assert gm.mat == previewed(gm) == before
    assert not gm.session.history.can_undo


def test_a_piece_kept_in_the_library_is_laid_out_as_often_as_it_is_owned(open_app):
    gm = open_app(table())
    gm.menu("lay_out")
    gm.choose("Pieces to use", "From my own")
    assert "The library has no terrain yet" in said(gm)
    assert not gm.control("Use this table").isEnabled()
    gm.push("Close this panel")
    gm.key("J")
    gm.drag((2, 2), (8, 7))
    gm.key("V")
    gm.click((2, 2))
    gm.in_dialogs(lambda: gm.menu("library:keep"), lambda _: gm.push("Keep"))

    gm.menu("lay_out")
    assert "lacks 5 buildings, 2 corner ruins" in said(gm)
    gm.fill("How many of Ruin you own", 4)
    assert "lacks 2 buildings" in said(gm)
    assert [entry.owned for entry in open_library(library_path()).entries] == [4]
    gm.choose("What Ruin counts as", "Landmark")
    assert "On the table: 2 landmarks." in said(gm)
    gm.push("Use this table")
    assert [(w.name, w.floors) for w in whole_pieces(gm.mat.terrain)] == [("Ruin", (3,))] * 2

    gm.click(whole_pieces(gm.mat.terrain)[0].at)
    gm.in_dialogs(lambda: gm.menu("library:keep"), lambda _: gm.push("Keep"))
    assert [(e.owned, e.role) for e in open_library(library_path()).entries] == [(4, "landmark")]
