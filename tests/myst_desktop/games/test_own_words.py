"""Each game's window has its own unit, terrain and words, and none of the other's."""

import re
from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox

from engine.mat import Counter, Template, Token, Writing, Zone
from engine.mat.editing.stacking import with_storeys
from engine.mat.model.storeys import Storey
from myst_desktop.i18n.language import use_language
from tests.scenes import figure, patch, scene, wall
from tests.visible_text import texts_of

OTHER_GAMES_WORDS = {
    ("myst", "en"): r"″|\bmm\b|inch|\bmodels?\b(?! terrain)|warband|keyword|catalogue|roster|"
    r"trench|barbed|sandbag|crater|\bgas\b|\bmined?\b|skirmish|\bbases?\b(?! diff)|\bVP\b|climb",
    ("myst", "it"): r"″|\bmm\b|pollic|modell[oi]\b|\bband[ae]\b|parol. chiave|catalog|trince|"
    r"filo spinato|sacchi|cratere|\bgas\b|\bmin(a|ato)\b|schermaglia|basett|\bPV\b|"
    r"\bturn[oi]\b|spar",
    ("trench", "en"): r"\bPM\b|metre|\d m\b|\brounds\b|\bround (\d|$)|(a|each|next) round|3d10|"
    r"demanding|sprint|spell|stunned|paralysed|cooldown|\bcast\b|\bNPC|character|trigger",
    ("trench", "it"): r"\bPM\b|\bmetri\b|\d m\b|\bround\b|3d10|impegnativ|incantesim|stordi|"
    r"paralisi|\bP[N]?G\b|personagg|innesc",
}
MEASURES_OF_THE_REAL_TABLE = re.compile(
    r"your mat|inch a cell|tuo tappetino|pollice per|^\d+″$|^″$", re.IGNORECASE
)
DIALOGS = ("mat", "sides", "storeys", "export_picture", "export_pdf", "palette", "keys")
PANELS = ("library", "analysis", "playtest", "copy_guide")


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    use_language("en")


def furnished(game, *more):
    state = scene(
        figure("Ada", 2.5, 2.5),
        figure("Bo", 12.5, 2.5, side=2),
        wall((5, 5), (9, 5)),
        wall((5, 7), (7, 7), preset="window"),
        *(
            patch(kind, n * 3, 9, n * 3 + 2, 11)
            for n, kind in enumerate(("chasm", "fire", "swamp"))
        ),
        Writing(at=(3.0, 12.0), text="X"),
        Token(at=(15.5, 5.5)),
        Counter(label="X", rounds=2, at=(16.5, 6.5)),
        Template(origin=(15.0, 10.0), shape="circle", size=2.0),
        Zone(points=((0.0, 0.0), (4.0, 0.0), (4.0, 4.0)), side=1),
        *more,
        game=game,
    )
    return replace(state, mat=with_storeys(state.mat, (Storey(), Storey(level=3.0))))


def walk(gm):
    """The text in sight in every menu, tool, page, inspector, dialog and panel."""
    seen = set()

    def look(top=gm.window):
        gm.settle()
        seen.update(texts_of(top, hidden_too=False))

    def look_and_close(dialog):
        look(dialog)
        dialog.reject()

    for action, _ in gm.window.table:
        if action.menu == "tools":
            gm.menu(action.key)
            look()
    gm.menu("tool:select")
    for page in ("game", "layers", "counters", "scenario", "inspector"):
        gm.window.show_page(page)
        look()
    for thing in gm.mat.things():
        gm.session.select([thing.id])
        look()
    for key in DIALOGS:
        gm.in_dialogs(partial(gm.menu, key), look_and_close)
    gm.menu("play")
    look()
    gm.menu("prepare")
    for key in PANELS:
        gm.menu(key)
        look()
    examples = [action.text for action, _ in gm.window.table if "example" in action.key]
    return {text for text in seen if not any(title in text for title in examples)}


@pytest.mark.parametrize(("game", "language"), OTHER_GAMES_WORDS)
def test_none_of_the_other_games_words_is_in_sight(open_app, game, language):
    gm = open_app(furnished(game))
    gm.menu(f"language:{language}")
    seen = walk(gm)
    assert len(seen) > 400
    others = re.compile(OTHER_GAMES_WORDS[game, language], re.IGNORECASE)
    strays = [t for t in seen if others.search(t) and not MEASURES_OF_THE_REAL_TABLE.search(t)]
    assert not strays, "\n".join(sorted(strays))


def inspecting(gm, thing):
    gm.session.select([thing.id])
    gm.window.show_page("inspector")
    gm.settle()


def test_a_height_is_typed_in_metres_and_stored_in_cells(open_app):
    gm = open_app(scene(wall((5, 5), (9, 5))))
    inspecting(gm, gm.mat.terrain[0])
    assert gm.control("Height").text() == "4.50 m"
    gm.fill("Height", "3")
    assert gm.mat.terrain[0].height == 2
    gm.fill("Underside", "6")
    assert gm.notice() == "Its underside must be lower than its top, which is at 3 m."


def test_heights_follow_the_scale(open_app):
    state = furnished("myst")
    gm = open_app(replace(state, mat=replace(state.mat, scale=2.0)))
    gm.window.show_page("scenario")
    gm.settle()
    assert "Wall\nimpassable, 6 m high, blocks sight" in texts_of(gm.window)

    def raise_the_storey(dialog):
        gm.fill("Height: First floor", "7")
        dialog.reject()

    gm.in_dialogs(partial(gm.menu, "storeys"), raise_the_storey)
    assert gm.mat.storeys[1].level == 3.5


def test_a_myst_figure_has_a_size_in_cells(open_app):
    gm = open_app(scene(figure("Ogre", 4.5, 4.5, base_mm=40.0)))
    inspecting(gm, gm.figure("Ogre"))
    gm.push("Size, looks and more")
    assert gm.control("Size", QComboBox).currentText() == "1 cell"
    gm.choose("Size", "2 cells across")
    assert gm.figure("Ogre").span == 2


def test_the_other_games_terrain_in_a_file_is_still_shown(open_app):
    gm = open_app(scene(patch("barbed_wire", 3, 3, 6, 6)))
    inspecting(gm, gm.mat.terrain[0])
    kinds = gm.control("Area", QComboBox)
    assert kinds.currentText() == "Barbed wire"
    assert kinds.findText("Trench") < 0
