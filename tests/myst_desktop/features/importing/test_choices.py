"""What the GM decides at an import, an export and in New."""

import json

import pytest
from PySide6.QtWidgets import QComboBox

from engine.files import Scenario, save_scenario
from engine.files.library import open_library
from engine.mat import Mat, make_piece
from engine.play import Game
from myst_desktop.cli import main
from myst_desktop.features.importing.import_file import import_file
from myst_desktop.features.library.location import library_path
from myst_desktop.panels.mat_dialog import blank_state
from tests.engine.trench.battle import model, table
from tests.foreign import WARBAND, companion, companion_model, portal, uvtt

FINAL = companion(companion_model("Porter", keywords=["NEGATE FIRE"]))
CLASH = "written for Final 1.0.2, but the scenario's edition is Playtest 1.6.3"


@pytest.fixture
def bring(tmp_path):
    def run(gm, data, preview):
        def handler(dialog):
            preview(dialog)
            gm.push("Import")

        (tmp_path / "brought").write_bytes(data)
        gm.in_dialogs(lambda: import_file(gm.window.host, tmp_path / "brought"), handler)

    return run


def test_new_asks_for_the_edition_and_remembers_it(open_app):
    gm = open_app(blank_state("myst"))

    def first(dialog):
        assert "Edition" not in gm.text_of(dialog)
        gm.choose("Game", "Trench Crusade")
        gm.choose("Edition", "Final")
        gm.push("Create")

    def second(_):
        assert gm.control("Edition", QComboBox).currentText() == "Final 1.0.2"
        gm.push("Create")

    for handler in (first, second):
        gm.in_dialogs(lambda: gm.key("Ctrl+N"), handler)
        assert gm.session.state.rules.edition == "final"


def test_a_warband_of_the_other_edition_is_warned_of_twice(open_app, bring):
    gm, seen = open_app(table(model("Ada", 5, 5))), []
    bring(gm, FINAL, lambda dialog: seen.append(gm.text_of(dialog)))
    assert CLASH in seen[0] and CLASH in gm.log()


def test_a_new_scenario_is_in_the_edition_that_was_found(open_app, bring):
    gm, seen = open_app(blank_state("myst")), []
    bring(gm, FINAL, lambda dialog: seen.append(gm.text_of(dialog)))
    assert "Its edition is Final" in seen[0] and CLASH not in seen[0]
    assert gm.session.state.rules.edition == "final"


@pytest.mark.parametrize(("game", "edition"), [("myst", "final"), ("trench", "playtest")])
def test_an_edition_that_cannot_be_told_is_asked(open_app, bring, game, edition):
    gm = open_app(table(model("Ada", 5, 5)) if game == "trench" else blank_state(game))

    def answer(dialog):
        assert "Which edition" in gm.text_of(dialog) and CLASH not in gm.text_of(dialog)
        gm.choose("Edition", "Final")
        assert (CLASH in gm.text_of(dialog)) == (game == "trench")

    bring(gm, WARBAND, answer)
    assert gm.session.state.rules.edition == edition


def test_a_guess_is_kept_out_of_the_library_and_marked_until_it_is_confirmed(open_app, bring):
    gm = open_app(blank_state("trench"))
    bring(gm, WARBAND, lambda _: None)
    assert gm.figure("Digger").sheet.weapons[0].guessed
    assert open_library(library_path()).entries == ()
    gm.session.select([gm.figure("Digger").id])
    gm.key("F2")
    gm.push("Confirm")
    assert not gm.figure("Digger").sheet.weapons[0].guessed
    assert "are a guess" not in gm.text_of(gm.window)


def test_a_guess_that_is_right_is_confirmed_with_a_tick(open_app, bring):
    gm = open_app(blank_state("trench"))
    bring(gm, WARBAND, lambda _: gm.push("Confirm Eel Gun"))
    assert not gm.figure("Digger").sheet.weapons[0].guessed
    assert [entry.name for entry in open_library(library_path()).entries] == ["Eel Gun"]


def test_a_narrow_door_is_widened_for_the_game_that_needs_it(open_app, bring):
    gm = open_app(blank_state("myst"))

    def switch(dialog):
        assert "no room to pass" not in gm.text_of(dialog)
        gm.choose("Bring it into", "Trench Crusade")
        gm.push("Widen doors")
        assert "no room to pass the door at E3" in gm.text_of(dialog)
        gm.push("Widen doors")
        assert "1 door is widened" in gm.text_of(dialog)

    bring(gm, uvtt([[(4, 0), (4, 10)]], [portal((4, 2.2), (4, 2.8))]), switch)
    assert [piece.points for piece in gm.mat.terrain if piece.door] == [((4, 2), (4, 3))]


def test_a_myst_scenario_is_told_nothing_of_the_other_games_bases(open_app, bring):
    gm = open_app(blank_state("myst"))
    bring(gm, uvtt([[(4, 0), (4, 10)]], [portal((4, 2.2), (4, 2.8))]), lambda _: None)
    assert "Universal VTT" in gm.log() and "Trench Crusade" not in gm.log()


@pytest.mark.parametrize(("choice", "portals"), [("walls", 0), ("doors", 1)])
def test_the_gm_chooses_how_secret_doors_are_exported(open_app, tmp_path, choice, portals):
    door = make_piece("door", [(1, 1), (2, 1)], secret=True)
    state = blank_state("myst", Mat(width=4, height=4).put(door))
    gm, outs = open_app(state), (tmp_path / "window.dd2vtt", tmp_path / "typed.dd2vtt")
    answers = gm.reads("secret doors", f"As {choice}"), gm.picks(outs[0])
    gm.in_dialogs(lambda: gm.menu("export_map"), *answers)
    save_scenario(saved := tmp_path / "a.mystmat", Scenario(Game(state=state)))
    assert main(["export", str(saved), str(outs[1]), "--secret-doors", choice]) == 0
    assert [len(json.loads(out.read_bytes())["portals"]) for out in outs] == [portals, portals]


def test_two_rosters_of_one_name_are_two_sides_and_each_finds_its_own_again(open_app, bring):
    gm = open_app(blank_state("trench"))
    for roster in (WARBAND, FINAL, FINAL, WARBAND):
        bring(gm, roster, lambda _: None)
    assert [side.name for side in gm.mat.sides] == ["Mudlarks", "Mudlarks 2"]
    assert [figure.side for figure in gm.mat.figures] == [1, 1, 2]
