"""Storeys in the copy guide, on the player screen, on paper and in the list of miniatures."""

import json
import re

import pypdfium2
import pytest
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QListWidget

from engine.files import Scenario, save_scenario
from engine.mat import Storey, Token, Writing, build_piece
from engine.mat.fog.known_ground import Fog, patches_of
from engine.mat.model.real_mat import Fit, RealMat
from engine.play import Edit, Game, Place
from engine.play.on_vinyl import plots_of
from engine.trench import TrenchRules
from myst_desktop.cli import main
from myst_desktop.core.pictures import Pictures
from myst_desktop.features.printing.jobs import Job, pdf_of
from tests.engine.mat.storeyed import box, on
from tests.gm import ALT
from tests.myst_desktop.features.player_screen.test_player_screen import picture, with_screen
from tests.myst_desktop.features.test_follow_mat import listed
from tests.myst_desktop.features.test_guide_and_fog import words
from tests.myst_desktop.inn import guest, inn, walls

MEGAMAT = RealMat(fit=Fit(width=48, height=34))


def house(*things, **fields):
    """Its first floor lies 11 cells to the right of the ground plan, and its cellar 22."""
    return replace(inn(*things, **fields), real_mat=MEGAMAT)


def text(state, **job):
    pages = pypdfium2.PdfDocument(pdf_of(state, Pictures(), Job(**job)))
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def test_the_guide_dictates_every_storey_and_says_where_the_miniatures_go(open_app):
    gm, said = open_app(house(guest("Ada", 8.5, 8.5, 3))), []
    gm.key("Ctrl+G")
    assert "The storeys lie side by side" in gm.text_of(gm.window)
    while "Ada" not in words(gm):
        said.append(words(gm))
        gm.key("Enter")
    for part in ("corner of E5: 10 right", "corner of P5: 10 right", "“First floor”", "“A↓” at Q7"):
        assert any(part in line for line in said), part
    assert words(gm) == "Ada: T9, facing up (First floor)"
    gm.key("Esc", "Ctrl+G")
    assert "up to date" in gm.text_of(gm.window)


def test_a_small_mat_is_told_what_has_no_room_and_offers_that_part(open_app):
    gm = open_app(house())
    gm.key("Ctrl+G")
    gm.fill("Inches down your mat", 12)
    gm.fill("Inches across your mat", 24)
    assert "No room beside the ground plan for: Cellar." in gm.text_of(gm.window)
    gm.choose("Part", "2 of 2")
    assert "Cellar" in words(gm)


def test_model_terrain_is_listed_in_the_guide_and_on_the_gm_sheet(open_app):
    state = house(rules=TrenchRules())
    mat = replace(state.mat, terrain=(), grid_kind="none")
    state = replace(state, mat=mat.put(*build_piece("house", (4, 4), (11, 9))))
    line = "house: centred on (7.5″ across, 6.5″ down); 7″ × 5″, 6″ high, floors at 3″"
    gm = open_app(state)
    gm.key("Ctrl+G")
    assert words(gm) == line
    assert line in text(state, what="sheet")
    gm.push("I use model terrain")
    assert words(gm).startswith("Black.")


def test_a_long_list_of_pieces_wraps_so_that_their_heights_can_be_read(open_app):
    state = house(rules=TrenchRules())
    houses = (build_piece("house", (x, 4), (x + 5, 9)) for x in (1, 7, 13, 19))
    mat = replace(state.mat, terrain=(), grid_kind="none")
    gm = open_app(replace(state, mat=mat))
    for parts in houses:
        gm.session.do(Edit(tuple(parts)))
    gm.key("Ctrl+G")
    (pieces,) = (each for each in gm.window.findChildren(QListWidget) if each.isVisible())
    row = pieces.visualItemRect(pieces.item(0))
    assert pieces.count() == 4 and row.width() <= pieces.viewport().width()
    assert row.height() >= 2 * pieces.fontMetrics().height()


def test_the_list_names_the_storey_and_the_place_on_the_vinyl(open_app):
    gm = open_app(house(guest("Ada", 5.5, 6.5)))
    gm.key("F5")
    gm.session.do(Place(gm.figure("Ada").id, (5.5, 6.5), level=3))
    gm.settle()
    assert listed(gm) == ["Ada: F7 → Q7 (First floor, the app's F7)"]


def test_the_player_screen_has_the_storeys_side_by_side(open_app):
    state = house(guest("Ada", 8.5, 8.5, 3, colour="#00c000"))
    _, screen = with_screen(open_app, state)
    at = plots_of(state)[3].how.point((8.5, 8.8))
    there, here = (screen.world().map(QPointF(*each)).toPoint() for each in (at, (8.5, 8.8)))
    assert picture(screen).pixelColor(there).red() < 60 < picture(screen).pixelColor(here).red()


@pytest.mark.parametrize("scale", ["What they have seen", "Tilted view"])
def test_secrets_and_unseen_storeys_change_no_pixel_of_the_player_screen(open_app, scale):
    secrets = (
        guest("Spy", 8.5, 6.5, hidden=True, side=2),
        guest("Rat", 8.5, 6.5, -3, side=2),
        Token(at=(9.5, 9.5), kind="note", text="Trap"),
        Writing(at=(9, 9), z=3, text="Gold"),
        on(3, "wall", [(9, 4), (9, 12)]),
        *walls(-3, box(1, 1, 22, 16)),
        on(0, "building", box(18, 4, 22, 9)),
    )
    fog = Fog(on=True, by_sight=False, revealed=patches_of(shapely.box(4, 4, 14, 12)))
    pictures = []
    for things in ((), secrets):
        state = replace(house(guest("Ada", 7.5, 7.5), *things), fog=fog)
        named = (Storey(level=-3, name="Crypt" if things else ""), *state.mat.storeys[1:])
        gm, screen = with_screen(open_app, replace(state, mat=replace(state.mat, storeys=named)))
        gm.choose("Scale", scale)
        pictures.append(picture(screen))
        gm.view.setFocus()
        gm.key("PgDown")
        assert picture(screen) == pictures[-1]
    assert pictures[0] == pictures[1]
    assert pictures[0].pixelColor(pictures[0].rect().center()).lightness() > 40


def test_the_players_tilted_view_turns_with_the_gms_and_keeps_its_zoom(open_app, qtbot):
    gm, screen = with_screen(open_app, house(guest("Ada", 7.5, 7.5)))
    gm.choose("Scale", "Tilted view")
    before = picture(screen)
    gm.view.setFocus()
    gm.key("F10", "+")
    assert picture(screen) == before
    gm.key("Left")
    assert picture(screen) != before
    gm.key("Right")
    qtbot.waitUntil(lambda: picture(screen) == before)


def test_exports_lay_the_storeys_side_by_side_and_say_so(qtbot, tmp_path, capsys):
    state = house(guest("Ada", 8.5, 8.5, 3))
    save_scenario(tmp_path / "inn.mystmat", Scenario(Game(state=state)))
    for name in ("inn.png", "inn.dd2vtt"):
        assert main(["export", str(tmp_path / "inn.mystmat"), str(tmp_path / name)]) == 0
        assert "The storeys lie side by side" in capsys.readouterr().err
    assert QImage(str(tmp_path / "inn.png")).width() > 36 * 50
    lines = json.loads((tmp_path / "inn.dd2vtt").read_text())["line_of_sight"]
    assert {point["x"] for line in lines for point in line} == {4, 14, 15, 25, 26, 36}
    assert "The storeys lie side by side" in text(state)
    assert re.search("Ada: T9 .First floor", text(state, what="sheet"))


def test_a_figure_that_is_dragged_upstairs_is_listed_with_its_place_on_the_vinyl(open_app):
    gm = open_app(house(guest("Ada", 5.5, 6.5)))
    gm.key("F5")
    gm.press("Ada", ALT)
    gm.key("PgUp")
    gm.release("H7")
    assert listed(gm) == ["Ada: F7 → S7 (First floor, the app's H7)"]
