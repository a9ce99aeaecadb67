"""From the set-up to the winner, and the editors."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.mat import Token, Zone
from engine.play import BackToTheStart
from engine.trench import COMMON_WEAPONS, Effect, profile_of
from engine.trench.routes.standing import no_room
from engine.trench.scenario import ScenarioEffect
from tests.engine.trench.battle import EDITIONS, gun, model, table
from tests.sentences import RuleWriter

ZONES = (
    Zone(points=((0, 0), (8, 0), (8, 24), (0, 24)), side=1),
    Zone(points=((28, 0), (36, 0), (36, 24), (28, 24)), side=2),
)
ADA, REX, SAM = model("Ada", 5, 10, gun()), model("Rex", 30, 5), model("Sam", 30, 15)


def panel(gm):
    return gm.text_of(gm.window.workspace.side.pages["game"])


def click_row(gm, name, *, box=False):
    roster = gm.control(f"Models of {gm.mat.side(gm.figure(name).side).name}")
    (item,) = roster.findItems(name, Qt.MatchFlag.MatchExactly)
    spot = QPoint(10 if box else 80, roster.visualItemRect(item).center().y())
    QTest.mouseClick(roster.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    gm.settle()


def open_dialog(gm, button):
    gm.push(button)
    dialog = QApplication.activeModalWidget()
    dialog.activateWindow()
    QTest.qWaitForWindowActive(dialog, 2000)
    gm.settle()


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_whole_battle(open_app, edition):
    hymn = (Effect(when="before_battle", text="Sing"),)
    things = *ZONES, Token(at=(12.0, 10.0), kind="objective", label="Well"), ADA, REX, SAM
    extra = model("Tom", 30, 20), model("Una", 33, 20, effects=hymn, arrives=2)
    gm = open_app(table(*things, *extra, edition=edition, turns=2, points_per_objective=1))
    gm.push("Set up")
    gm.key("N", "N", "N")
    click_row(gm, "Tom", box=True)
    gm.key("N", "N")
    assert "Initiative: A" in gm.prompt()
    gm.key("Enter", "N")
    assert "1. Una: Sing" in gm.prompt()
    gm.key("Enter")

    click_row(gm, "Sam")
    gm.click((20, 15))
    assert "wholly inside its zone" in gm.prompt()
    gm.click((29, 15))
    gm.key("Enter", "Enter")
    gm.drag("Ada", (7, 10))
    gm.key("N")
    assert [each.name for each in gm.mat.figures_in_play()] == ["Ada", "Rex", "Sam"]

    gm.drag("Ada", (11, 10))
    gm.push("Scoreboard")
    assert "Well: Ada" in panel(gm)
    gm.push("Scoreboard")
    gm.drag("Rex", (27, 5))
    gm.click("Sam")
    gm.key("N", "N")
    assert "Victory points for turn 1" in gm.prompt()
    gm.key("Enter", "2")
    assert "Una may enter the battle." in gm.prompt()
    gm.key("Enter")
    click_row(gm, "Una")
    gm.push("Bring it on")
    gm.key("Enter")
    assert gm.figure("Una").on_mat

    gm.menu("trench.end_turn")
    gm.push("Allow it anyway")
    gm.key("Enter")
    assert "Victory for A (victory points: A 2, B 0)" in gm.log() and "Victory for A" in panel(gm)


def test_a_failed_morale_test_shakes_and_makes_a_shot_risky(open_app):
    things = model("Ada", 20, 10, gun()), model("Bo", 5, 5), REX
    gm = open_app(table(*things, edition="final", statuses={"Bo": {"down": True}}))
    assert "1/2: morale" in panel(gm)
    gm.menu("trench.end_turn")
    gm.key("Shift+A")
    gm.roll("12")
    gm.roll("61")
    gm.key("Enter")
    gm.click("Ada")
    gm.push("Gun")
    assert "RISKY" in gm.prompt() and "Shaken" in gm.prompt()


def test_the_battle_rules_are_edited_and_undone(open_app):
    gm = open_app(table(ADA, REX))
    open_dialog(gm, "Battle rules…")
    gm.choose("Edition", "Final")
    gm.fill("Turns", 6)
    gm.choose("First in turn 1", "B")
    gm.push("Add a reminder")
    gm.fill("Reminder text", "Rain", then=None)
    gm.push("Close")
    gm.activate()
    rules = gm.session.state.rules
    assert (rules.scenario.goes_first, rules.scenario.effects[0].text) == (2, "Rain")
    assert "Turn 1 of 6 · Final" in panel(gm)
    gm.key("Ctrl+Z", "Ctrl+Z")
    assert not gm.session.state.rules.scenario.effects


def test_a_warband_is_built_in_the_editor(open_app):
    gm = open_app(table(*ZONES, ADA, REX))
    open_dialog(gm, "Warbands…")
    gm.push("Add a model to B")
    gm.fill("Name", "Vex")
    gm.fill("Ranged", 2)
    gm.fill("Model keywords", "tough, Hates doors")
    gm.push("Weapons: remove number 1")
    menu = gm.control("Add a weapon").menu()
    next(each for each in menu.actions() if each.text() == "Shotgun").trigger()
    gm.settle()
    gm.push("Add an ability")
    RuleWriter(gm).set("Name", "Howl").when("as an action").then("a RISKY roll").then("give").save()
    assert "not applied: Hates doors" in gm.text_of(QApplication.activeModalWidget())
    gm.push("Copy")
    gm.push("Close")
    gm.activate()
    vex, profile = gm.figure("Vex"), profile_of(gm.figure("Vex 2"))
    assert vex.side == 2 and vex.at[0] > 28 and no_room(gm.mat, vex) is None
    assert (profile.ranged, profile.keywords) == (2, ("tough", "Hates doors"))
    assert profile.weapons == (COMMON_WEAPONS["bayonet"], COMMON_WEAPONS["shotgun"])
    assert [rule.name for rule in profile.abilities] == ["Howl"]
    gm.push("Howl")
    assert "RISKY" in gm.prompt() and "Remember for Vex 2: Hates doors" in gm.prompt()


def test_the_set_up_comes_back_to_the_front_after_drawing(open_app):
    gm = open_app(table(ADA, REX, turns=5))
    gm.push("Set up")
    assert "Playtest 1.6.3, 5 turns." in panel(gm)
    gm.key("N")
    gm.window.show_page("inspector")
    gm.key("N")
    assert "3 of 7: Deployment zones" in panel(gm)


def test_the_set_up_offers_only_what_there_is_to_do(open_app):
    gm = open_app(table(ADA, REX, SAM))
    gm.push("Set up")
    gm.key("N", "N")
    assert "may deploy anywhere" in panel(gm)
    assert "Swap" not in panel(gm) and "Skip this step" not in panel(gm)
    gm.key("N", "N")
    gm.push("Skip this step")
    gm.key("N", "N")
    assert "Deploy Rex" in gm.prompt() and "zone" not in gm.prompt()


def test_zones_are_swapped_in_the_set_up(open_app):
    gm = open_app(table(*ZONES, ADA, REX))
    gm.push("Set up")
    gm.key("N", "N")
    gm.push("Swap the zones")
    assert [zone.side for zone in gm.mat.zones] == [2, 1]


def test_n_finds_a_model_that_is_still_to_act(open_app):
    gm = open_app(table(ADA, REX, SAM))
    gm.drag("Rex", (27, 5))
    gm.key("N", "N")
    assert gm.session.selected_figure.name == "Ada" and "Activation: Ada" not in gm.log()
    gm.key("N", "N", "N")
    assert gm.session.selected_figure.name == "Sam" and "Activation: Ada" in gm.log()


def test_one_spot_clicks_through_the_set_up(open_app):
    gm = open_app(table(*ZONES, Token(at=(12.5, 10.5), kind="objective"), ADA, REX))
    gm.push("Set up")
    button = gm.control("Next step")
    spot = button.mapTo(gm.window, button.rect().center())
    for _ in range(4):
        QTest.mouseClick(gm.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        gm.settle()
    assert "5 of 7" in panel(gm)


def test_the_two_arguable_rulings_are_settings(open_app):
    ada = model("Ada", 5, 10, gun("PISTOL"))
    others = model("Rex", 5, 11.2), model("Sam", 9, 10), model("Tom", 14, 10)
    gm = open_app(table(ada, *others, edition="final"))
    open_dialog(gm, "Battle rules…")
    gm.push("a pistol may shoot and fight")
    gm.push("A model can hide another")
    gm.push("Close")
    gm.activate()
    gm.click("Ada")
    gm.push("Fight")
    gm.roll("44")
    gm.roll("66")
    gm.push("Gun")
    assert "Ada shoots Sam" in gm.prompt()


@pytest.mark.parametrize("text", ["", "  ", "Rain"])
def test_only_a_reminder_that_says_something_opens_a_prompt(open_app, text):
    scout = model("Ada", 5, 10, effects=(Effect(when="turn_start", text=text),))
    gm = open_app(table(scout, REX, effects=(ScenarioEffect(when="turn_start", text=text),)))
    asked = []
    while gm.session.state.round == 1 or gm.session.question is not None:
        asked.append(gm.session.question and gm.session.question.key)
        assert len(asked) < 20
        gm.key("Enter" if gm.session.question else "N")
    assert any("effects" in (key or "") for key in asked) == (text == "Rain")


def test_back_to_the_start_leaves_the_set_up_and_its_initiative_behind(open_app):
    gm = open_app(table(*ZONES, ADA, REX, SAM))
    gm.key("F4")
    prepared = gm.session.state.rules
    gm.push("Set up")
    gm.key(*"NNNNN", "Enter", "N")
    gm.push("Skip to turn 1")
    assert gm.session.state.rules.first is not None
    gm.session.do(BackToTheStart())
    gm.settle()
    assert gm.session.state.rules == prepared and gm.control("Battle rules…")


def test_battle_rules_hide_the_other_editions_switches(open_app):
    gm = open_app(table(ADA, REX, edition="final"))
    open_dialog(gm, "Battle rules…")
    dialog = QApplication.activeModalWidget()
    assert "pistol" in gm.text_of(dialog) and "jumps" not in gm.text_of(dialog)
    gm.choose("Edition", "Playtest")
    assert "jumps" in gm.text_of(dialog) and "pistol" not in gm.text_of(dialog)


def test_the_list_marks_one_selected_model_and_never_one_of_several(open_app):
    gm = open_app(table(ADA, REX, SAM))
    roster = gm.control("Models of B")
    gm.click("Sam")
    assert roster.selectedItems() == [roster.currentItem()] == [roster.item(1)]
    gm.session.select(each.id for each in gm.mat.figures)
    assert roster.selectedItems() == []
