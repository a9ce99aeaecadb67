import multiprocessing
import os
import signal

import pytest
from msgspec.structs import replace

import resources
from engine.files import open_scenario
from engine.mat import Objective, Token
from engine.myst import Settings, sheet_of
from engine.play import Edit
from myst_desktop.core.session import Session
from myst_desktop.features.analysis.heat_map import Heat
from myst_desktop.features.player_screen.controller import ScreenController
from myst_desktop.features.playtest.charts import Chart
from myst_desktop.features.playtest.menu import runner_of
from myst_desktop.features.playtest.replay import ReplayPage
from tests.duels import battle, duel, massacre, strip
from tests.engine.myst.referee import state_with
from tests.engine.trench.battle import box, model
from tests.scenes import figure, scene


@pytest.fixture
def playtest(open_app, qtbot):
    """Opens the page. With `games`, it waits until so many have been played."""

    def opener(what, games=None):
        gm = open_app(what)
        gm.key("Shift+F9")
        gm.runner = runner_of(gm.window.host)
        gm.wait = lambda: qtbot.waitUntil(lambda: gm.runner.pool is None, timeout=400_000)
        if games is not None:
            gm.runner.set_games(games)
            gm.wait()
        return gm

    return opener


def page(gm):
    gm.settle()
    return gm.text_of(gm.window.workspace.side)


def chart(gm, name):
    return gm.control(name, Chart).accessibleDescription().splitlines()


def heat(gm):
    laid = [each for each in gm.window.workspace.toolbox.extra_overlays if isinstance(each, Heat)]
    return laid[0].cells if laid else None


def test_a_lopsided_battle_is_read_changed_and_compared(playtest, qtbot):
    state = massacre(strip(1, 0, 6), strip(2, 18, 24), special_rules="It <b>rains</b>.")
    gm = playtest(state, 40)
    assert "Blue wins 100%, give or take 16; most of that is the warbands, not the" in page(gm)
    assert "20 games as prepared, and 20 with a swap." in page(gm)
    assert "plays less well than good players" in page(gm)
    assert chart(gm, "Wins") == ["Blue: 100% (84–100)", "Red: 0% (0–16)"]
    gm.push("The table or the warbands?")
    assert "No more than chance comes of the north zone." in page(gm)
    gm.push("Each figure")
    assert chart(gm, "Survival and kills")[-2:] == ["Red: Survives Kills", "Zed: 0% 0.0"]
    gm.push("How the games went")
    assert chart(gm, "Early losses")[0] == "Blue: 0.0 of 2"
    assert "Figures lost in turn 1" in page(gm)
    gm.push("Not applied: 1 rule")
    assert "• It <b>rains</b>." in page(gm)
    assert not gm.session.modified

    swapped = (gm.figure("Zed").sheet, gm.figure("Ada").sheet)
    gm.session.do(Edit(tuple(replace(f, sheet=swapped[f.side - 1]) for f in gm.mat.figures)))
    qtbot.waitUntil(lambda: "from before your latest change" in page(gm))
    gm.push("Play it as it is now")
    gm.wait()
    assert "Last time Blue won 100%, and now" in page(gm) and "is more than chance." in page(gm)
    assert chart(gm, "Wins")[1] == "last time: 100% (84–100)"


def test_the_heat_maps_lie_on_the_mat_while_their_fold_is_open(playtest):
    gm = playtest(massacre(box("wall", 0, 0, 3, 3)), 4)
    assert heat(gm) is None
    gm.push("On the mat")
    assert sum(int(shade.text) for shade in heat(gm).values()) == 100
    gm.choose("What the map shows", "shoot from")
    assert heat(gm)
    gm.choose("Whose figures", "Red")
    assert heat(gm) == {} and "has not happened in any game" in page(gm)
    gm.choose("Whose figures", "Every side")
    gm.choose("What the map shows", "never go")
    assert (35, 0) in heat(gm) and (15, 4) not in heat(gm)
    gm.push("Close this panel")
    assert heat(gm) is None


def test_a_game_is_stepped_through_and_leaves_the_scenario_alone(playtest):
    gm = playtest(massacre(), 4)
    gm.key("F5", "Shift+F9")
    before, said = gm.session.game, gm.log()
    assert "before your latest change" not in page(gm) and gm.window.workspace.strip.isVisible()
    gm.push("Watch a game")
    gm.push("A typical game")
    replay = gm.window.findChild(ReplayPage)
    assert "Turn 1, step 0 of" in page(gm) and "Esc: back to the results" in gm.window.hint.text()
    gm.key("Right", "Right", "Left")
    assert replay.slider.value() == 1 and replay.log.toPlainText()
    gm.key(*["Down"] * 8)
    assert [f.on_mat for f in replay.view.mat_scene.drawing.mat.figures] == [True, True, False]
    gm.drag((15, 4), (10, 10))
    assert gm.session.game is before and gm.log() == said
    assert not gm.window.workspace.strip.isVisible()
    assert gm.view.mat_scene.drawing.mat is before.state.mat
    gm.key("Esc")
    assert "Watch a game" in page(gm) and gm.window.workspace.in_sight is gm.view
    assert gm.window.workspace.strip.isVisible()

    for interruption in (lambda: gm.key("F4"), lambda: gm.key("Ctrl+3"), lambda: gm.key("R")):
        gm.menu("playtest")
        gm.push("The best for Red")
        interruption()
        assert "Back to the results" not in page(gm)
        assert gm.window.workspace.toolbox.active.key != "replay"


def test_the_players_see_no_map_and_no_simulated_game(playtest):
    gm = playtest(massacre(), 2)
    gm.key("F12")
    gm.activate()
    screen = gm.window.findChild(ScreenController).window
    before = screen.grab().toImage()
    gm.push("On the mat")
    assert heat(gm) and screen.grab().toImage() == before
    gm.push("Watch a game")
    gm.push("A typical game")
    gm.key("Down")
    assert "step 0" not in page(gm) and screen.grab().toImage() == before


def test_cancel_stops_the_workers_and_keeps_what_they_have_played(playtest, qtbot):
    gm = playtest(duel())
    qtbot.waitUntil(lambda: "How the games went" in page(gm), timeout=400_000)
    gm.push("Cancel")
    assert not multiprocessing.active_children()
    played = set(gm.runner.run.played)
    gm.push("Carry on")
    qtbot.waitUntil(lambda: gm.runner.run.played > played, timeout=400_000)
    os.kill(gm.runner.pool.process_ids[0], signal.SIGTERM)
    gm.wait()
    assert "ended unexpectedly" in page(gm) and "Try again" in page(gm)
    assert not multiprocessing.active_children()


def test_a_run_outlives_a_change_of_theme_but_not_its_file_or_its_window(playtest):
    gm = playtest(duel())
    run = gm.runner.run
    gm.window.rebuild()
    assert "Cancel" in page(gm) and gm.runner.run is run
    gm.window.show_session(Session(gm.session.scenario()))
    assert gm.runner.run is None and not multiprocessing.active_children()
    gm.menu("playtest")
    assert multiprocessing.active_children()
    gm.window.close()
    assert not multiprocessing.active_children()


def test_another_player_makes_the_result_out_of_date(playtest):
    gm = playtest(duel())
    gm.push("Games and players")
    gm.choose("Games in a run", "200")
    assert gm.runner.run.wanted == 200 and gm.runner.pool is not None
    gm.choose("How Red is played", "At random")
    gm.push("Play it as it is now")
    assert gm.runner.run.series.skills == {1: "best", 2: "random"}


def test_what_cannot_be_played_says_why(playtest):
    gm = playtest(battle(model("Ada", 3, 3)))
    assert "A battle needs models on at least two sides." in page(gm)
    assert gm.runner.pool is None and "Watch a game" not in page(gm)
    assert not gm.control("Try again").property("role")


def test_a_later_scene_of_myst_is_played_with_stand_ins(playtest):
    (lantern,) = (path for path in resources.examples() if "lantern" in path.stem)
    gm = playtest(open_scenario(lantern))
    assert gm.window.documents.show_scene(gm.session.scenes.order[1])
    assert gm.runner.run is None and not multiprocessing.active_children()
    before = gm.session.game
    gm.menu("playtest")
    gm.runner.set_games(2)
    gm.wait()
    assert "2 games from the prepared start. Stand-ins play the party" in page(gm)
    names = [row.partition(":")[0] for row in chart(gm, "Wins")]
    assert names[:3] == ["The party wins", "The party loses", "A character falls"]
    assert gm.session.game is before and not gm.runner.is_stale


def test_a_sheet_that_lacks_numbers_is_one_click_away(playtest):
    gm = playtest(scene(figure("Ada", 2.5, 3.5), figure("Orc", 7.5, 3.5, side=2)))
    assert gm.runner.pool is None
    assert "Fill in" not in page(playtest(state_with([("Ada", "C4", 1)])))
    gm.activate()
    gm.push("Fill in the sheet: Ada")
    assert gm.session.selected_figure.name == gm.control("Name").text() == "Ada"
    assert "Ada lacks: Agility, Athletics" in gm.notice()
    gm.type("14")
    gm.key("Tab")
    assert list(sheet_of(gm.figure("Ada")).primaries.values()) == [14]


def test_so_is_the_table_for_shots(playtest):
    state = open_scenario(resources.example("toll-at-wren-ford")).game.state
    rules = replace(state.rules, settings=Settings())
    gm = playtest(replace(state, rules=rules, start=None, playing=False))
    gm.push("Fill in the table for shots")
    assert "Your table for shots" in page(gm)


def test_a_refusal_says_that_it_is_about_the_prepared_start(playtest):
    state = state_with([("Ada", "C4", 1), ("Orc", "H4", 2)])
    gm = playtest(replace(state, start=replace(state, playing=False)))
    assert "It plays from the prepared start" in page(gm) and "Fill in" not in page(gm)


def test_it_says_when_nobody_deploys_and_a_side_is_over_the_limit(playtest):
    models = model("Ada", 3, 3), model("Bo", 5, 3), model("Zed", 9, 9, side=2)
    gm = playtest(battle(*models, most_models=1))
    assert "Models start where they stand" in page(gm)
    assert "2 models, and the limit is 1. All of them play here." in page(gm)


@pytest.mark.parametrize("flags", [0, 1])
def test_it_says_when_only_a_rout_can_win(playtest, flags):
    state = battle(model("Ada", 3, 3), model("Zed", 9, 9, side=2))
    flag = Token(at=(6, 6), kind="objective", objective=Objective())
    gm = playtest(replace(state, mat=state.mat.put(*[flag] * flags)))
    assert ("only a rout wins" in page(gm)) == (not flags)


def test_a_game_that_is_watched_shows_who_holds_an_objective(playtest):
    gm = playtest(massacre(Token(at=(15, 4.9), kind="objective", objective=Objective())), 2)
    gm.push("Watch a game")
    gm.push("A typical game")
    view = gm.window.findChild(ReplayPage).view
    assert "1 VP · Blue" in [tag.text for each in view.labels for tag in each.tags]


def test_the_size_of_a_run_is_kept_for_the_next_window(playtest):
    first = playtest(massacre())
    first.push("Games and players")
    first.choose("Games in a run", "100")
    assert playtest(massacre()).runner.run.wanted == 100
