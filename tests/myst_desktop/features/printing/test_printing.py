import json

import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from engine.files import Scenario, save_scenario
from engine.mat import Background, Figure, Mat, Objective, Stroke, Template, Token, Writing
from engine.myst import MystRules
from engine.play import Entry, Game, State, verbatim
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench import Profile, TrenchRules
from engine.trench.clauses import modifiers, weighed
from myst_desktop.app import application
from myst_desktop.cli import main
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.core.pictures import Pictures
from myst_desktop.features.printing.jobs import Job, pdf_of
from tests.myst_desktop.features.scenes import naming, scene

DPI = 200


@pytest.fixture(autouse=True)
def qt(qtbot):
    application()


def pages(state, **job):
    return pypdfium2.PdfDocument(pdf_of(state, Pictures(), Job(**job)))


def grey(page, dpi=DPI):
    # At whole pixels a page is stretched a little, so the true dots an inch go with it.
    pixels = page.render(scale=dpi / 72, grayscale=True).to_numpy().squeeze().astype(float)
    return pixels, np.divide(pixels.shape[::-1], page.get_size()) * 72


def text(page):
    return " ".join(page.get_textpage().get_text_range().split())


def lines(strip):
    """The middle of each dark run."""
    dark = np.flatnonzero(strip < 245)
    runs = np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)
    return np.array([np.average(run, weights=255 - strip[run]) for run in runs])


def cell_sizes(page):
    pixels, (across, down) = grey(page)
    xs = lines(pixels[DPI, DPI : 6 * DPI + DPI // 2 + 20]) / across
    ys = lines(pixels[DPI : 6 * DPI + DPI // 2 + 20, DPI]) / down
    assert len(xs) == len(ys) == 6
    return (xs[-1] - xs[0]) / 5, (ys[-1] - ys[0]) / 5


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_cell_is_one_inch_and_every_cell_is_on_a_page(tmp_path, paper, points):
    mat = Mat(width=17, height=23)
    save_scenario(tmp_path / "a.mystmat", Scenario(Game(state=State(mat=mat, rules=MystRules()))))
    assert not main(
        ["export", str(tmp_path / "a.mystmat"), str(tmp_path / "a.pdf"), "--paper", paper]
    )
    assembly, *tiles = pypdfium2.PdfDocument(tmp_path / "a.pdf")
    assert "Assembly map" in text(assembly)
    assert sorted(tiles[0].get_size()) == pytest.approx(points, abs=1)
    assert cell_sizes(tiles[0]) == pytest.approx((1, 1), rel=0.002)
    printed = set()
    for tile in tiles:
        pixels, _ = grey(tile, 100)
        left, top = mat.grid.named(text(tile).partition("starts at ")[2].partition(".")[0])
        # Whole cells lie between grid lines an inch apart.
        across, down = (
            int(np.isclose(np.diff(lines(strip)), 100, atol=2).sum())
            for strip in (pixels[100, 45:], pixels[45:, 100])
        )
        printed |= {(left + x, top + y) for x in range(across) for y in range(down)}
    assert printed == {(x, y) for x in range(17) for y in range(23)}


def test_print_keeps_the_scale(open_app, tmp_path):
    gm = open_app(State(mat=Mat(width=7, height=9), rules=MystRules()))

    def to_a_file(dialog):
        assert isinstance(dialog, QPrintDialog)
        dialog.printer().setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        dialog.printer().setOutputFileName(str(tmp_path / "out.pdf"))
        dialog.done(QPrintDialog.DialogCode.Accepted)

    gm.in_dialogs(lambda: gm.key("Ctrl+P"), lambda _: gm.push("Print…"), to_a_file)
    tile = pypdfium2.PdfDocument(tmp_path / "out.pdf")[1]
    assert cell_sizes(tile) == pytest.approx((1, 1), rel=0.002)


@pytest.mark.parametrize("fog", [False, True])
def test_secrets_change_no_pixel_of_the_players_pages(fog):
    plain, secret = (pages(scene(secrets=s, fog=fog), with_things=True) for s in (False, True))
    for first, second in zip(plain, secret, strict=True):
        assert np.array_equal(grey(first, 50)[0], grey(second, 50)[0])
        assert text(first) == text(second)


def test_the_gm_sheet_has_the_secrets_and_never_runs_past_two_pages():
    state = replace(scene(secrets=True), title="<b>Keep</b>")
    (page,) = pages(state, what="sheet")
    for part in ("<b>Keep</b>", "It is a trap", "Trap", "Spy: F6, hidden", "Cursed", "Black."):
        assert part in text(page)
    words = (Writing(at=(n % 17, n // 40), text=str(n)) for n in range(400))
    _, last = pages(replace(state, mat=state.mat.put(*words)), what="sheet")
    assert "more lines are in the app" in text(last)


def test_templates_are_cut_out_at_true_size_and_large_ones_are_tiled():
    circles = (Template(shape="circle", origin=(9, 9), size=size) for size in (2, 2, 5))
    small, *tiles = pages(State(mat=Mat().put(*circles), rules=MystRules()), what="templates")
    pixels, (across, _) = grey(small)
    rim = np.flatnonzero(pixels[round(2.5 * DPI)] < 150)
    assert (rim[-1] - rim[0]) / across == pytest.approx(4, abs=0.02)
    assert len(tiles) == 2


def test_a_picture_is_exported_at_the_chosen_resolution(open_app, tmp_path):
    gm = open_app(scene())

    def choose(dialog):
        gm.fill("Pixels a cell", 100)
        assert "1852 × 1252" in gm.text_of(dialog)
        gm.push("Export…")

    gm.in_dialogs(lambda: gm.key("Ctrl+E"), choose, naming(tmp_path / "map.png"))
    assert QImage(str(tmp_path / "map.png")).size().toTuple() == (1852, 1252)


def test_the_log_keeps_users_text_as_text(open_app, tmp_path):
    said = ["# *Ada* <b>& [co](x)", "1. `Orc`_s_", "- fin"]
    journal = (Entry(verbatim("Round 1"), "heading"), *(Entry(verbatim(each)) for each in said))
    gm = open_app(Game(state=scene(), journal=journal))
    gm.in_dialogs(lambda: gm.menu("export_markdown"), naming(tmp_path / "log.md"))
    gm.in_dialogs(lambda: gm.menu("export_text"), naming(tmp_path / "log.txt"))
    rendered = QTextDocument()
    rendered.setMarkdown((tmp_path / "log.md").read_text("utf-8"))
    assert rendered.toPlainText().splitlines() == ["Log", "Round 1", *said]
    assert (tmp_path / "log.txt").read_text("utf-8").splitlines()[-3:] == said


def test_a_universal_vtt_map_is_exported_from_the_menu(open_app, tmp_path):
    gm = open_app(scene())
    gm.in_dialogs(lambda: gm.menu("export_map"), naming(tmp_path / "keep.dd2vtt"))
    written = json.loads((tmp_path / "keep.dd2vtt").read_bytes())
    assert written["resolution"]["map_size"] == {"x": 18, "y": 12}


def test_under_fog_the_players_get_only_the_tiles_that_show_something(open_app, tmp_path):
    gm = open_app(replace(scene(fog=True), mat=replace(scene(fog=True).mat, width=48, height=34)))

    def choose(dialog):
        assert "What is under fog is left out." in gm.text_of(dialog)
        gm.push("Export…")

    gm.in_dialogs(lambda: gm.menu("export_pdf"), choose, naming(tmp_path / "tiles.pdf"))
    _, *tiles = pypdfium2.PdfDocument(tmp_path / "tiles.pdf")
    assert len(tiles) == 2
    assert all(np.median(grey(tile, 30)[0]) == 255 for tile in tiles)


def test_the_gm_sheet_gathers_each_pens_freehand_marks():
    marks = (Stroke(paths=(((x, 3), (x + 1, 4)), ((x, 4), (x + 1, 3)))) for x in (2, 6))
    (page,) = pages(State(mat=Mat().put(*marks), rules=MystRules()), what="sheet")
    assert "1. Black. Copy by eye the marks that the map above shows in C4, G4." in text(page)


def test_what_fog_covers_of_a_picture_is_not_in_the_players_file():
    def written(corner):
        image = QImage(180, 120, QImage.Format.Format_RGB32)
        image.fill("grey")
        image.setPixelColor(150, 100, corner)
        pictures, state = Pictures(), scene(fog=True)
        background = Background(
            picture=pictures.add(encode_picture(image)), at=(0, 0), size=(18, 12)
        )
        state = replace(state, mat=replace(state.mat, background=background))
        page = pypdfium2.PdfDocument(pdf_of(state, pictures, Job()))[1]
        (kept,) = (each for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage))
        return bytes(kept.get_data())

    assert written("red") == written("blue")


def test_the_gm_sheet_tells_rules_and_abilities_in_words():
    tough = Sentence(when=weighed.Always(), effects=(modifiers.Keyword(keyword="TOUGH"),))
    sheet = Profile(abilities=(NamedRule(name="Thick hide", sentences=(tough,)),))
    models = (
        Figure(name=name, at=(x, 2.0), sheet=sheet) for name, x in (("Ox", 2.0), ("Bull", 5.0))
    )
    rules = TrenchRules()
    smoke = NamedRule(name="Smoke", text="Nobody sees past 12 inches.")
    rules = replace(rules, scenario=replace(rules.scenario, rules=(smoke,)))
    said = text(pages(State(mat=Mat().put(*models), rules=rules), what="sheet")[0])
    assert "Rules of the scene Smoke: Nobody sees past 12 inches." in said
    assert "Thick hide: Always, let the model gain TOUGH. (Ox, Bull)" in said


def test_the_gm_sheet_says_what_scores():
    well = Token(label="Well", at=(5.0, 5.0), objective=Objective(points=2, reach=3))
    (page,) = pages(State(mat=Mat().put(well), rules=TrenchRules()), what="sheet")
    assert "The battle ends after turn 4." in text(page)
    assert "Well: 2 VP each turn. The most models, within 3″." in text(page)
