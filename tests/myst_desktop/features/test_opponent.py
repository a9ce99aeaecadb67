"""Playing against the computer and asking for hints, with real mouse and key events."""

import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QSpinBox

from engine.mat import Objective, Token, Zone, make_piece
from engine.mat.model.figures import OUT_OF_THE_FIGHT
from engine.myst.sheet import Weapon, WoundLimit
from engine.play import Game
from engine.play.stand_in import GiveToComputer, computer_sides
from engine.play.suggestion import Adviser
from myst_desktop.features.follow_mat.arrows import COLOUR
from myst_desktop.features.follow_mat.card import ErrandCard
from myst_desktop.features.opponent.bar import OpponentBar
from myst_desktop.features.player_screen.controller import ScreenController
from tests.engine.myst.referee import state_with
from tests.engine.trench.battle import blade, box, gun, model, table
from tests.gm import ALT

FAR_APART = (model("Ada", 3, 12, blade()), model("Bo", 3, 4), model("Rex", 33, 12, blade()))


def against(*things, first=2, **settings):
    """The computer has side B."""
    state = table(*things, **settings)
    state = replace(state, rules=replace(state.rules, first=first))
    return Game(state=state).do(GiveToComputer(2)).state


def duel(**settings):
    """Neither can both move and shoot, and a shot is much the best thing to do."""
    heavy = gun("HEAVY")
    models = model("Ada", 10, 12, heavy, move=1), model("Rex", 20, 12, heavy, move=1)
    return against(*models, model("Bo", 1, 1), **settings)


def bar(gm):
    gm.settle()
    return gm.text_of(gm.window.findChild(OpponentBar))


def errands(gm):
    return gm.text_of(gm.window.findChild(ErrandCard))


def choose(gm, *boxes, dice=None):
    def handle(dialog):
        for name in boxes:
            gm.push(name)
        if dice:
            gm.choose("The computer's dice", dice)
        gm.push("Close")

    gm.in_dialogs(lambda: gm.menu("opponent"), handle)


def shown_to_players(gm):
    overlay = gm.window.findChild(ScreenController).window.picture.overlay
    return [tag.text for each in overlay.labels() for tag in each.tags]


def test_a_side_is_given_shows_its_move_and_makes_it_on_one_key(open_app):
    gm = open_app(table(*FAR_APART))
    height = gm.view.height()
    assert bar(gm) == ""
    choose(gm, "B")
    what, why, *buttons = bar(gm).splitlines()
    assert what.startswith("Rex: ") and "→" in what and why.startswith("Computer · ")
    assert buttons[-1] == "Moved  (N)" and gm.view.height() == height
    assert gm.figure("Rex").at == (33, 12)
    gm.key("N")
    assert gm.figure("Rex").at[0] < 33
    assert errands(gm) == "", "the key has said that the miniature is moved"
    choose(gm, "B")
    assert bar(gm) == "" and not computer_sides(gm.session.state)


def test_one_undo_takes_a_move_back_and_it_waits_to_be_told_again(open_app):
    gm = open_app(against(*FAR_APART))
    before, proposed = gm.session.game, bar(gm)
    gm.key("Enter")
    assert gm.session.game != before
    gm.key("Ctrl+Z")
    assert bar(gm) == proposed and gm.session.game == before
    assert "Rex: " in errands(gm) and gm.session.history.can_redo


def test_the_gm_asks_for_another_move_or_makes_it_by_hand(open_app):
    gm = open_app(against(*FAR_APART))
    first = bar(gm)
    gm.push("Another move")
    assert "Computer" in bar(gm) and bar(gm) != first
    gm.push("Make this move yourself")
    assert bar(gm) == "" and gm.control("Select Rex")
    gm.key("Shift+H")
    assert bar(gm) == first
    gm.drag("Rex", (33, 8))
    assert gm.figure("Rex").at == pytest.approx((33, 8), abs=0.1) and "Computer" in bar(gm)


def test_a_move_out_of_turn_can_still_be_allowed(open_app):
    gm = open_app(against(*FAR_APART))
    gm.drag("Ada", (6, 12))
    gm.push("Allow it anyway")
    assert gm.figure("Ada").at == pytest.approx((6, 12), abs=0.1)


def test_the_app_rolls_its_dice_and_the_result_stays_in_view(open_app):
    gm = open_app(duel())
    assert "Rex shoots Ada" in bar(gm) and "Rex shoots" not in gm.log()
    gm.key("N")
    assert gm.prompt() == "" and "Rex shoots Ada" in gm.log()
    assert "made for you" in gm.text_of(gm.window.workspace.result)


def test_real_dice_are_typed_for_it_also_after_saving_in_mid_prompt(open_app, tmp_path):
    gm = open_app(duel(statuses={"Ada": {"blood": 2}}))
    choose(gm, dice="real dice")
    gm.key("N")
    gm.roll("4 4")
    assert gm.session.question.key == "trench.injury"
    spent = gm.control("Computer: Spend blood", QSpinBox).value()
    gm.reopen(tmp_path / "duel.mystmat")
    assert computer_sides(gm.session.state) == {2} and bar(gm) == ""
    assert gm.control("Computer: Spend blood", QSpinBox).value() == spent
    gm.key("Enter")
    assert gm.session.question is None


def test_it_spends_its_markers_on_a_persons_roll_and_leaves_theirs_alone(open_app):
    gm = open_app(duel(first=1, statuses={"Ada": {"blood": 2, "blessings": 1}}))
    gm.click("Ada")
    gm.key("Shift+F")
    ada = gm.figure("Ada").id
    fields = gm.window.workspace.side.prompt._fields.values()
    assert fields["blessings"] == 0 and "Computer: Spend blessing" not in gm.prompt()
    assert "Computer: Spend blood" in gm.prompt()
    gm.key("Enter", "Enter")
    assert gm.session.state.rules.status(ada).blood == 2 - fields["blood"]


def test_its_roll_waits_for_a_person_who_has_markers_to_spend(open_app):
    gm = open_app(duel(statuses={"Rex": {"blood": 1}}))
    assert "Rex shoots Ada" in bar(gm)
    gm.key("N")
    assert "Spend blood" in gm.prompt() and "Computer: Spend blood" not in gm.prompt()


def test_its_secret_is_in_no_prompt_result_log_or_scoreboard(open_app):
    gm = open_app(against(*FAR_APART, goes_first=1))
    gm.window.show_page("scenario")
    gm.settle()
    gm.push("Hunt")
    gm.menu("trench.set_up")
    gm.push("Skip to turn 1")
    gm.key("Enter")
    assert gm.prompt() == "" and "B has chosen in secret: Quarry" in gm.log()
    gm.push("Details")
    with pytest.raises(LookupError):
        gm.control("Change: B")
    gm.push("Scoreboard")
    gm.push("Secret choices")
    listed = gm.text_of(gm.window.workspace.side.pages["game"])
    assert "A, Quarry: Rex" in listed and "B, Quarry: the computer's secret" in listed
    gm.key("Ctrl+Z")
    assert gm.prompt() == "" and "chosen in secret" not in gm.log()


def test_a_side_given_in_mid_prompt_answers_its_own_question(open_app):
    gm = open_app(table(*FAR_APART))
    gm.menu("trench.set_up")
    gm.key(*"NNNNN")
    assert gm.session.question.key == "trench.initiative"
    choose(gm, "B")
    assert gm.session.question is None and gm.session.state.rules.first is not None


def test_deployment_takes_a_key_for_its_model_and_a_click_for_yours(open_app):
    zones = (
        Zone(points=((x, 0), (x + 8, 0), (x + 8, 24), (x, 24)), side=side)
        for x, side in ((0, 1), (28, 2))
    )
    gm = open_app(against(*FAR_APART, model("Sam", 33, 3), *zones, deploys_first=2, goes_first=1))
    gm.menu("trench.set_up")
    gm.key(*"NNNNNN")
    for spot in ((4, 6), (4, 18)):
        assert "put at" in bar(gm)
        gm.key("N")
        gm.click(spot)
    assert all(each.on_mat for each in gm.mat.figures) and errands(gm) == ""
    assert all(each.at[0] > 28 for each in gm.mat.figures if each.side == 2)
    assert gm.control("Begin turn 1")


def test_the_rest_of_a_larger_warband_takes_one_click_each_and_in_any_order(open_app):
    gm = open_app(against(*FAR_APART, model("Cy", 3, 20), deploys_first=1, goes_first=1))
    gm.menu("trench.set_up")
    gm.key(*"NNNNNNN")
    gm.push("Cy")
    gm.click((2, 2))
    assert gm.figure("Cy").on_mat and "Rex: put at" in bar(gm)
    gm.key("N")
    for spot in ((2, 8), (2, 22)):
        gm.click(spot)
    assert gm.control("Begin turn 1")


def test_a_move_that_stops_at_a_roll_is_worded_as_the_move_and_then_the_roll(open_app):
    mine = box("mud", 29, 0, 31, 24, mined=True)
    gm = open_app(against(mine, *FAR_APART))
    what = bar(gm).splitlines()[0]
    assert what.startswith("Rex: ") and what.endswith("Injury to Rex (mine)")


def test_it_rests_in_the_quiet_mode_and_while_preparing(open_app):
    gm = open_app(against(*FAR_APART))
    proposed = bar(gm)
    gm.key("P", "N", "Enter")
    assert bar(gm) == "" and gm.figure("Rex").at == (33, 12)
    gm.key("P")
    assert bar(gm) == proposed
    gm.key("F4")
    assert bar(gm) == ""


def test_it_keeps_its_side_for_a_rematch(open_app):
    gm = open_app(replace(table(*FAR_APART), playing=False))
    gm.key("F5")
    choose(gm, "B")
    gm.menu("back_to_start")
    assert computer_sides(gm.session.state) == {2}


def test_ink_drawn_while_it_waits_is_kept(open_app):
    gm = open_app(against(*FAR_APART))
    gm.key("M")
    gm.drag((10, 3), (14, 3))
    gm.key("N")
    assert len(gm.mat.strokes) == 1 and gm.figure("Rex").at[0] < 33


def test_the_players_see_its_move_but_not_a_hidden_models_or_a_hint(open_app):
    gm = open_app(against(*FAR_APART))
    gm.key("F12")
    gm.activate()
    assert [text[:8] for text in shown_to_players(gm)] == ["Rex: to "]
    gm = open_app(against(*FAR_APART[:2], replace(FAR_APART[2], hidden=True)))
    gm.key("F12")
    assert "Computer" in bar(gm) and shown_to_players(gm) == []
    gm = open_app(against(*FAR_APART, first=1))
    gm.key("F12")
    gm.activate()
    gm.key("Shift+H")
    assert "Hint" in bar(gm) and shown_to_players(gm) == []


@pytest.mark.parametrize(("hidden", "labels"), [(False, ["Target"]), (True, [])])
def test_the_players_see_its_line_of_fire_if_they_see_who_shoots(open_app, hidden, labels):
    state = duel()
    rex = next(each for each in state.mat.figures if each.name == "Rex")
    gm = open_app(replace(state, mat=state.mat.put(replace(rex, hidden=hidden))))
    gm.key("F12")
    assert "Rex shoots Ada" in bar(gm) and shown_to_players(gm) == labels


def test_a_hint_is_done_by_a_click_and_leaves_the_dice_to_the_person(open_app):
    gm = open_app(duel(first=1))
    gm.click("Ada")
    gm.key("Shift+H")
    assert bar(gm).startswith("Hint · Ada shoots Rex")
    gm.push("Do it")
    assert bar(gm) == "" and gm.session.question.key == "trench.hit"


@pytest.mark.parametrize("name", ["Ada", "Bo"])
def test_a_hint_is_for_the_selected_model_and_goes_at_the_next_change(open_app, name):
    gm = open_app(table(*FAR_APART))
    gm.click(name)
    gm.key("Shift+H")
    assert bar(gm).startswith("Hint · ") and name in bar(gm)
    gm.key("Esc")
    assert bar(gm) == "" and gm.session.selected_figure.name == name
    gm.key("Shift+H")
    gm.drag(name, (6, 20), keys=ALT)
    assert bar(gm) == ""


def test_long_thought_shows_progress_and_can_be_cancelled(open_app, monkeypatch):
    def endless(*_):
        while True:
            threading.Event().wait(0.01)

    def cancel():
        if box := QApplication.activeModalWidget():
            QTest.keyClick(box.findChild(QPushButton), Qt.Key.Key_Return)
            cancelled_by_enter.append(box.wasCanceled())
            box.findChild(QPushButton).click()

    gm = open_app(table(*FAR_APART))
    cancelled_by_enter = []
    monkeypatch.setattr(Adviser, "suggestion", endless)
    timer = QTimer(interval=20)
    timer.timeout.connect(cancel)
    timer.start()
    gm.key("Shift+H")
    timer.stop()
    assert bar(gm) == "" and gm.control("Select") and cancelled_by_enter == [False]


def test_each_scene_has_its_own_opponent(open_app):
    gm = open_app(against(*FAR_APART))
    proposed, first = bar(gm), gm.session.scene_id
    gm.in_dialogs(lambda: gm.menu("new_scene"), lambda dialog: dialog.accept())
    assert bar(gm) == ""
    gm.window.documents.show_scene(first)
    assert bar(gm) == proposed
    gm.key("N")
    assert gm.figure("Rex").at[0] < 33


def test_it_plays_both_sides_to_the_end_on_two_keys(open_app):
    gm = open_app(table(*FAR_APART, model("Sam", 30, 4, gun()), turns=3))
    choose(gm, "A", "B")
    for _ in range(600):
        if gm.session.state.rules.phase == "over":
            break
        gm.key("Enter" if bar(gm) or gm.prompt() else "N")
    assert gm.session.state.rules.phase == "over"
    assert not [each for each in gm.session.game.journal if each.kind == "overruled"]


def myst_fight():
    sword = Weapon(name="sword", reach=5, damage="1d6")
    state = state_with([("Ada", "B3", 1, sword), ("Orc", "E3", 2, sword)])
    limits = (WoundLimit(damage=20, condition=OUT_OF_THE_FIGHT),)
    armed = (replace(f, sheet=replace(f.sheet, wound_limits=limits)) for f in state.mat.figures)
    return replace(state, mat=state.mat.put(*armed))


def test_in_myst_it_names_a_missing_number_and_makes_no_move(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "E3", 2)]))
    gm.key("Shift+H")
    assert bar(gm) == "" and "damage dice" in gm.notice()


def test_in_myst_it_plans_its_figures_in_an_ordered_round(open_app):
    gm = open_app(myst_fight())
    choose(gm, "B")
    assert bar(gm) == ""
    gm.key("F6")
    assert "Orc goes for Ada" in bar(gm)
    gm.key("N")
    assert gm.session.state.rules.status(gm.figure("Orc").id).plan and bar(gm) == ""


def test_a_myst_hint_is_for_the_side_of_the_selected_figure(open_app):
    gm = open_app(myst_fight())
    gm.key("F6")
    gm.click("Ada")
    gm.key("Shift+H")
    assert "Ada goes for Orc" in bar(gm)
    gm.key("Enter")
    assert gm.session.state.rules.status(gm.figure("Ada").id).plan and bar(gm) == ""


def test_in_a_myst_melee_only_the_players_dice_are_asked_for(open_app):
    gm = open_app(myst_fight())
    choose(gm, "B")
    gm.key("F6", "N")
    asked = []
    while "Orc attacks" not in gm.log() and len(asked) < 30:
        asked.append(gm.session.question)
        gm.key("Enter" if gm.prompt() else "N")
    rollers = {question.by.name for question in asked if question and question.by}
    assert rollers == {"Ada"} and "myst.tactics" not in {q.key for q in asked if q}


def test_a_myst_hint_in_free_order_is_for_the_party_and_acts_at_once(open_app):
    gm = open_app(myst_fight())
    gm.key("Shift+H")
    assert "Ada goes for Orc" in bar(gm) and gm.cell_of("Ada") == "B3"
    gm.push("Do it")
    assert gm.cell_of("Ada") == "D3"


def test_a_choice_that_leaves_no_line_in_the_log_is_told_on_the_card(open_app):
    rex = model("Rex", 6, 12, blade(), blade("CLEAVE 2"))
    gm = open_app(against(model("Ada", 5, 12, blade()), rex))
    choose(gm, dice="Real dice")
    gm.key("Enter")
    assert "Rex attacks Ada" in gm.prompt()
    assert "Rex: which weapon leads? → " in gm.text_of(gm.window.workspace.result)


def test_its_arrow_goes_round_a_wall_as_the_model_does(open_app):
    wall = make_piece("wall", [(28, 11), (28, 13)])
    well = Token(at=(26.4, 12), kind="objective", objective=Objective(reach=0.2))
    gm = open_app(against(model("Ada", 1, 1, move=0), model("Rex", 29, 12), wall, well))
    gm.settle()
    picture, violet = gm.view.viewport().grab().toImage(), QColor(COLOUR)

    def is_crossed(top, bottom):
        pixels = (gm.view.to_screen((28, y / 50)).toPoint() for y in range(top * 50, bottom * 50))
        return any(picture.pixelColor(each) == violet for each in pixels)

    assert not is_crossed(11, 13) and is_crossed(10, 14)


def test_a_click_is_no_drag_though_the_view_is_resized_under_it(open_app):
    gm = open_app(against(model("Ada", 10, 20), model("Rex", 33, 2), first=1))
    before, pixel = gm.session.game, gm.view.to_screen(gm.figure("Ada").at).toPoint()
    QTest.mousePress(gm.view.viewport(), Qt.MouseButton.LeftButton, pos=pixel)
    gm.window.resize(gm.window.width(), gm.window.height() - 80)
    gm.settle()
    QTest.mouseRelease(gm.view.viewport(), Qt.MouseButton.LeftButton, pos=pixel)
    assert gm.session.game == before and gm.session.selected_figure.name == "Ada"


def test_the_mat_keeps_its_size_throughout_as_its_bar_gives_way_to_the_games(open_app):
    gm, sizes = open_app(duel()), set()
    assert "Rex shoots Ada" in bar(gm)
    gm.view.view_changed.connect(lambda: sizes.add(gm.view.height()))
    gm.push("Make this move yourself")
    assert bar(gm) == "" and not sizes
