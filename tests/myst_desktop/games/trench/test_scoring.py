"""Setting a scenario's scoring, playing it and reading the report, through the window."""

import math

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QTextBrowser

from engine.mat import Objective, Zone
from engine.mat.building.kinds import build_piece
from engine.play import Edit, Game
from engine.trench import AddPoints, EndTurn, holdings, report_of
from engine.trench.scoring.clauses.at_markers import TakeUp
from engine.trench.scoring.clauses.moments import AtMarker, Ticked
from engine.trench.scoring.clauses.places import NearMarker
from engine.trench.scoring.clauses.points import Deed, Score
from engine.trench.scoring.patterns import KILLS, AddRule
from myst_desktop.features.player_screen.controller import ScreenController
from myst_desktop.games.trench.objectives import objective_labels
from myst_desktop.games.trench.report import report_html, report_text
from myst_desktop.games.trench.scoreboard import Scoreboard
from myst_desktop.games.trench.scoring_editor import _own_markers, _starters
from myst_desktop.panels.sentences.faults import faults_of
from tests.engine.trench.battle import box, table
from tests.engine.trench.scoring.scenarios import Scene, rule, soldier, token
from tests.myst_desktop.games.trench.test_battle import open_dialog, panel
from tests.sentences import RuleWriter

MODELS = (
    soldier("Ada", 14, 12),
    soldier("Rex", 25, 12),
    soldier("Sam", 33, 5),
    soldier("Tom", 33, 20),
)


def score(gm):
    return tuple(gm.session.state.rules.warband(side).points for side in (1, 2))


def labels(overlay):
    return [tag.text for each in overlay.labels() for tag in each.tags]


def show_page(gm, key):
    gm.window.workspace.side.show_page(key)
    gm.settle()


def test_from_a_pattern_to_the_exported_report(open_app, tmp_path):
    gm = open_app(table(*MODELS, turns=1))
    open_dialog(gm, "Battle rules…")
    gm.push("Hold ground")
    gm.pick("Add a rule", "Points for kills")
    RuleWriter(gm).set("Name", "Heads").set("Effect 1: points", 3).save()
    gm.push("Close")
    gm.activate()
    gm.push("Scoreboard")
    assert "Post 2, 1 VP: Not held" in panel(gm)

    gm.drag("Ada", (16, 12))
    assert "Post 2 · 1 VP · A" in labels(gm.session.ui.overlay(gm.session))
    gm.click("Rex")
    gm.roll("44")
    gm.roll("66")
    gm.menu("trench.end_turn")
    gm.push("Allow it anyway")
    assert "Victory for A" in panel(gm) and score(gm) == (4, 0)

    assert "Heads: Rex (Ada)" in panel(gm)
    gm.fill("VP for Holds Post 2", -5)
    assert "Victory for B" in panel(gm)
    gm.push("Battle report…")
    QTest.qWaitForWindowActive(dialog := QApplication.activeModalWidget(), 2000)
    assert "Victory for B" in dialog.findChild(QTextBrowser).toPlainText()
    for button, name in (("Export as text…", "report.txt"), ("Export a PDF…", "report.pdf")):
        export(gm, dialog, button, tmp_path / name)
    assert ["1", "B", "Rex", "Ada", "Gun"] in map(
        str.split, (tmp_path / "report.txt").read_text().split("\n")
    )
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")


def export(gm, dialog, button, path):
    """The report stays open under the file picker, which `in_dialogs` would take for it."""
    QTimer.singleShot(0, lambda: gm.picks(path)(QApplication.activeModalWidget()))
    gm.control(button).click()
    assert f"Exported {path.name}" in gm.text_of(dialog)


RUIN = build_piece("ruin", (8, 8), (16, 15))
FIELD = Zone(points=((12.0, 10.0), (18.0, 10.0), (18.0, 14.0), (12.0, 14.0)))


@pytest.mark.parametrize(
    "things", [[token("Well", 15, 12)], [FIELD], RUIN], ids=["token", "zone", "ruin"]
)
def test_the_inspector_makes_an_objective(open_app, things):
    gm = open_app(table(*things, *MODELS))
    gm.session.select(each.id for each in (*gm.mat.tokens, *gm.mat.zones, *gm.mat.terrain))
    show_page(gm, "inspector")
    with pytest.raises(LookupError):
        gm.control("Worth")
    gm.control("Scores").setFocus()
    gm.key("Down", "Down")
    assert gm.control("Scores").hasFocus()
    gm.fill("Worth", 4)
    gm.choose("Held by", "One side alone")
    gm.fill("Within", 2)
    (held,) = holdings(gm.session.state)
    assert held.objective == Objective(points=4, scored="game_end", held="alone", reach=2)
    name = "Ruin · " if things is RUIN else "" if things == [FIELD] else "Well · "
    assert f"{name}4 VP · A" in labels(gm.session.ui.overlay(gm.session))
    gm.choose("Scores", "Nothing")
    assert holdings(gm.session.state) == []


def test_terrain_that_scores_is_named_for_the_report(open_app):
    gm = open_app(table(box("mud", 12, 10, 18, 14), box("mud", 22, 10, 28, 14), *MODELS))
    gm.session.select(each.id for each in gm.mat.terrain)
    show_page(gm, "inspector")
    gm.choose("Scores", "At the end of each turn")
    gm.session.do(EndTurn(overruled=True))
    text = report_text(report_of(gm.session.state))
    assert "Holds Mud\n" in text and "Holds Mud 2" in text


def test_the_player_screen_names_the_holder_and_keeps_a_hidden_one_secret(open_app):
    def screen(*models):
        gm = open_app(table(box("mud", 12, 10, 18, 14, objective=Objective()), *models))
        gm.key("F12")
        window = gm.window.findChild(ScreenController).window
        return labels(window.picture.standings), window.grab().toImage()

    spy = replace(soldier("Rex", 15, 12), hidden=True)
    assert screen(MODELS[0])[0] == ["1 VP · A"]
    assert screen(MODELS[0], spy) == screen(MODELS[0])


def test_a_holder_is_named_on_the_outline_of_what_it_holds():
    post = token("Post", 15, 12, objective=Objective(reach=3))
    mud = box("mud", 22, 10, 28, 14, objective=Objective(reach=1))
    state = table(post, mud, *MODELS)
    found = {each.tags[0].text: each.at for each in objective_labels(state, None, state.mat)}
    assert found == {"Post · 1 VP · A": (15, 9), "1 VP · B": pytest.approx((25, 9))}


def test_tick_boxes_and_points_by_hand(open_app):
    rules = rule("Song", Ticked(), Score(points=2)), rule("Opener", KILLS, Deed(points=3))
    gm = open_app(table(*MODELS, rules=rules))
    gm.push("Scoreboard")
    gm.push("B: Song")
    gm.push("A: Opener")
    gm.push("Add points")
    gm.fill("What for", "Good manners", then="Enter")
    assert score(gm) == (4, 2) and "Good manners" in panel(gm)
    gm.push("Strike out Deed: Opener")
    gm.push("B: Song")
    assert score(gm) == (1, 0) and not gm.control("A: Opener").isChecked()


def test_a_secret_is_chosen_in_a_prompt_and_looked_up_on_the_scoreboard(open_app):
    gm = open_app(table(*MODELS, goes_first=1))
    show_page(gm, "scenario")
    gm.push("Hunt")
    gm.menu("trench.set_up")
    gm.push("Skip to turn 1")
    gm.choose("Quarry 1", "Tom")
    gm.key("Enter", "Enter")
    assert "A has chosen in secret: Quarry" in gm.log() and "Tom" not in gm.log()
    gm.push("Scoreboard")
    assert "Quarry: Tom" not in panel(gm)
    gm.push("Secret choices")
    assert "A, Quarry: Tom" in panel(gm)


def test_a_marker_is_picked_up_from_the_action_bar(open_app):
    gm = open_app(table(*MODELS))
    show_page(gm, "scenario")
    gm.push("Carry off")
    show_page(gm, "game")
    gm.drag("Ada", (17, 12))
    gm.push("Pick up")
    marks = gm.session.ui.status(gm.session.state, gm.figure("Ada")).marks
    assert ([each.text for each in marks], len(gm.mat.tokens)) == (["Carries Strongbox 2"], 2)


def test_deleting_a_named_marker_is_told_of_and_undone(open_app):
    rules = (rule("Close in", KILLS, NearMarker(marker="Mast"), Score()),)
    gm = open_app(table(token("Mast", 5, 5), *MODELS, rules=rules))
    gm.click((5, 5))
    gm.key("Del")
    show_page(gm, "game")
    assert "“Close in” is skipped at “it is within 1″ of Mast”" in panel(gm)
    gm.key("Ctrl+Z")
    assert "is skipped" not in panel(gm)


def add_rule(gm, kind):
    show_page(gm, "scenario")
    gm.pick("Add a rule", kind)
    writer = RuleWriter(gm)
    assert "not on the mat" not in writer.says
    writer.save()


def test_mines_bring_a_marker_of_their_own_and_leave_the_objectives_alone(open_app):
    gm = open_app(table(token("Post", 18, 12, objective=Objective()), *MODELS))
    add_rule(gm, "Mines")
    assert "Mine is on the mat" in gm.notice()
    post, mine = gm.mat.tokens
    assert mine.label == "Mine" and math.dist(post.at, mine.at) >= 3
    gm.key("Ctrl+Z")
    assert gm.mat.tokens == (post,) and not gm.session.state.rules.scenario.rules
    gm.key("Ctrl+Y")
    gm.session.do(Edit((replace(mine, at=(14.0, 16.0)),)))
    gm.drag("Ada", (18, 12))
    assert not gm.prompt()
    gm.key("Ctrl+Z")
    gm.drag("Ada", (14, 16))
    assert "(mine)" in gm.prompt()


def test_a_crate_is_carried_off_an_edge_and_its_bearer_has_left(open_app):
    gm = open_app(
        table(token("Crate", 14, 3), soldier("Ada", 14, 4), *MODELS[1:], soldier("Bo", 2, 9))
    )
    add_rule(gm, "A marker to carry")
    assert len(gm.mat.tokens) == 1
    show_page(gm, "game")
    gm.click("Ada")
    gm.push("Carry off: Crate")
    gm.drag("Ada", (14, 0))
    gm.key("N")
    assert (
        score(gm) == (1, 0) and "has left the battle" in gm.control("Models of A").item(0).toolTip()
    )


def test_nobody_is_offered_a_ruin_to_carry(open_app):
    mud = box("mud", 12, 10, 18, 14, objective=Objective())
    lift = rule("Lift", AtMarker(), TakeUp())
    gm = open_app(table(mud, token("Jar", 14, 13, objective=Objective()), *MODELS, rules=(lift,)))
    gm.click("Ada")
    assert gm.control("Lift: Jar") and gm.text_of(gm.window).count("Lift: ") == 1


def test_the_scoreboard_spells_out_long_names(open_app):
    state = table(*MODELS, rules=(rule("Opener", KILLS, Deed()),))
    names = ("Keepers of the Wall", "The Great Thirst")
    sides = tuple(replace(s, name=name) for s, name in zip(state.mat.sides, names, strict=True))
    gm = open_app(replace(state, mat=replace(state.mat, sides=sides)))
    gm.push("Scoreboard")
    board = gm.window.findChild(Scoreboard)
    titles = [each for each in board.findChildren(QLabel) if each.text() in names]
    assert [each.height() >= each.heightForWidth(each.width()) for each in titles] == [True, True]


def test_each_rule_to_start_from_is_sound(qapp):
    for _, ready in _starters():
        state = Game(state=table(*MODELS)).do(AddRule(ready, _own_markers())).state
        assert [fault for each in ready.sentences for fault in faults_of(state, each)] == []


def test_names_stay_text_in_the_report(qapp):
    scene = Scene(soldier("Ada <b>", 5, 5), soldier("Rex & Co", 12, 5)).attack(
        "Ada <b>", "Rex & Co"
    )
    report = report_of(scene.give(AddPoints(1, 1, "<img src=x>")).state)
    page = QTextBrowser()
    page.setHtml(report_html(report))
    for text in (page.toPlainText(), report_text(report)):
        assert all(name in text for name in ("Ada <b>", "Rex & Co", "<img src=x>"))


def test_a_zone_that_scores_loses_its_sides_colour(open_app):
    plain, scoring = (
        open_app(table(replace(FIELD, objective=each))) for each in (None, Objective())
    )
    assert plain.colour_at((16.5, 12.5)) != scoring.colour_at((16.5, 12.5))


def test_an_untitled_battles_report_takes_its_files_name_and_the_log_says_armour_once(
    open_app, tmp_path
):
    gm = open_app(table(MODELS[0], soldier("Rex", 25, 12, armour=-1)))
    gm.reopen(tmp_path / "Mill Lane.mystmat")
    gm.click("Ada")
    gm.push("Gun")
    gm.roll("44")
    gm.roll("23")
    assert "(2 3; then −1 armour)" in gm.log()
    gm.menu("trench.report")
    page = QApplication.activeModalWidget().findChild(QTextBrowser)
    assert page.toPlainText().startswith("Mill Lane")


def test_the_result_card_keeps_every_point_scored_at_the_end_of_a_turn(open_app):
    wells = [token(f"Well {n}", 14, 11.5 + n / 5, objective=Objective()) for n in range(5)]
    state = table(*MODELS[:3], *wells, statuses={"Sam": {"down": True}})
    sides = tuple(replace(side, computer=side.id == 2) for side in state.mat.sides)
    gm = open_app(replace(state, mat=replace(state.mat, sides=sides)))
    gm.session.dice.randint = lambda *_: 6
    gm.session.do(EndTurn(overruled=True))
    card = gm.text_of(gm.window.workspace.result)
    assert all(f"Well {n}" in card for n in range(5))


def test_an_objective_that_is_held_keeps_its_name_on_the_mat(open_app):
    gm = open_app(table(*MODELS, token("Well", 14.8, 12, objective=Objective())))
    said = [tag.text for each in gm.view.labels for tag in each.tags if "Well" in tag.text]
    assert said == [f"Well · 1 VP · {gm.mat.sides[0].name}"]
