"""No accepted edit makes a scenario unsaveable."""

import random

import pytest
from msgspec.structs import replace

from engine.files import Scenario, decode_scenario, disk, picture_name, save_guard, scenario
from engine.files.scenario import encode_and_check
from engine.mat import Background, Counter, Layer, Side, Stroke, Writing
from engine.mat.fog.known_ground import Fog
from engine.myst import Character
from engine.play import Edit, Game, SetBackground, SetLayers, SetMat, SetPlaying, SetSides
from engine.play.commands.fog import SetFog
from engine.play.commands.prepared_start import SetBriefing
from myst_desktop.features.exporting.by_extension import write_log
from tests.scenes import figure, scene

NAN = float("nan")
MAT = {"title": "", "width": 20, "height": 14, "grid_kind": "square", "surface": "vinyl"}
ADA = figure("Ada", 1.5, 1.5)


def reopened(gm):
    return decode_scenario(encode_and_check(gm.session.scenario())).game


@pytest.mark.parametrize(
    "command",
    [
        Edit((replace(ADA, sheet=Character(primaries={"agility": 10**6})),)),
        Edit((replace(ADA, side=9),)),
        Edit((replace(ADA, portrait="0" * 32),)),
        Edit((Counter(label="Torch", rounds=1, on=77),)),
        Edit((Writing(id=1, at=(1.0, 1.0), text="Ada's own id"),)),
        SetMat(**MAT, scale=NAN),
        SetMat(**{**MAT, "width": 301}, scale=1.5),
        SetMat(**MAT, scale=1.5, shift=(20_000.0, 0.0)),
        SetBackground(Background(picture="gone", at=(0.0, 0.0), size=(1.0, 1.0))),
        SetLayers((Layer(id=1, opacity=float("inf")),)),
        SetLayers((Layer(id=1), Layer(id=1))),
        SetSides((Side(id=1, name="A", colour="red"), Side(id=2, name="B", colour="#000000"))),
        SetFog(Fog(sight_range=-1.0)),
    ],
    ids=lambda command: type(command).__name__,
)
def test_what_a_file_may_not_hold_is_refused_as_an_edit(open_app, command):
    gm = open_app(scene(figure("Ada", 5.5, 5.5)))
    before = gm.session.game
    assert not gm.session.do(command)
    assert "could not be saved" in gm.notice()
    assert gm.session.game is before and not gm.session.history.can_undo


@pytest.fixture
def one_megabyte(monkeypatch):
    for module in (disk, save_guard):
        monkeypatch.setattr(module, "MAX_FILE_BYTES", 2**20)


def with_photo(pictures, number):
    data = random.Random(number).randbytes(300_000)
    pictures[picture_name(data)] = data
    return figure(f"Guard {number}", 1.5 + number, 1.5, portrait=picture_name(data))


def test_the_picture_that_would_not_fit_the_file_is_refused(open_app, one_megabyte):
    gm = open_app(scene())
    taken = [gm.session.do(Edit((with_photo(gm.session.pictures.data, n),))) for n in range(5)]
    assert taken == [True, True, True, False, False]
    assert "at most 1 MB, with its pictures" in gm.notice()
    gm.key("F")
    gm.click("C8")
    assert len(reopened(gm).state.mat.figures) == 4


def test_undoing_a_removal_does_not_hide_the_size_that_came_back(open_app, one_megabyte):
    gm = open_app(scene())
    gm.session.do(Edit(tuple(with_photo(gm.session.pictures.data, n) for n in range(3))))
    gm.session.do(Edit(remove=(1, 2, 3)))
    gm.key("Ctrl+Z")
    assert not gm.session.do(Edit((with_photo(gm.session.pictures.data, 4),)))


def test_recovered_work_that_is_too_large_can_be_cut_down_step_by_step(open_app, one_megabyte):
    pictures = {}
    state = scene(*[with_photo(pictures, n) for n in range(5)])
    gm = open_app(Scenario(Game(state=state), pictures))
    for cell in ("B2", "C2"):
        gm.click(cell)
        gm.key("Del")
    assert len(reopened(gm).state.mat.figures) == 3


def test_text_is_held_to_the_limit_and_so_is_the_copy_that_play_sets_aside(open_app, monkeypatch):
    for module in (scenario, save_guard):
        monkeypatch.setattr(module, "MAX_JSON_BYTES", 2**20)
    gm = open_app(scene())
    assert not gm.session.do(SetBriefing("word " * 250_000))
    assert gm.session.do(SetBriefing("word " * 120_000))
    assert not gm.session.do(SetPlaying(True))
    assert "1 MB of drawing, text and log" in gm.notice()
    assert reopened(gm) == gm.session.game


def test_many_small_edits_add_up_to_the_limit_on_values(open_app, monkeypatch):
    monkeypatch.setattr("engine.files.codec.MAX_VALUES", 100_000)
    monkeypatch.setattr(save_guard, "MAX_VALUES", 100_000)
    gm = open_app(scene())
    line = Stroke(paths=(tuple((1 + n / 100, 1.0) for n in range(1000)),))
    taken = [gm.session.do(Edit((line,))) for _ in range(40)]
    assert taken[0] and not taken[-1]
    assert "100000 values" in gm.notice()
    assert reopened(gm) == gm.session.game


def test_half_an_emoji_is_taken_and_saved_and_logged_as_a_question_mark(open_app, tmp_path):
    gm = open_app(scene(playing=True))
    assert gm.session.do(Edit((figure("Ada \ud83d", 1.5, 1.5),)))
    assert reopened(gm).state.mat.figures[0].name == "Ada ?"
    write_log(tmp_path / "log.txt", gm.session.scenario())
    assert "Ada ?" in (tmp_path / "log.txt").read_text("utf-8")
