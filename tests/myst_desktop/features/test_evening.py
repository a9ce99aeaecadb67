"""Scenes and the party, through the window."""

import json
import math

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from engine.files import Scenario, open_scenario, picture_name, save_scenario
from engine.files.scenes import MAX_SCENES
from engine.mat import Mat, Stroke
from engine.myst import Configure, Deed, MystRules, Settings
from engine.play import Edit, Game, State
from engine.play.scenes.commands import SetExit
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.features.follow_mat.card import ErrandCard
from tests.engine.myst.test_damage_and_spells import skirmish
from tests.evening import CRYPT, DOOR, INN, ROAD, evening
from tests.gm import ALT, LEFT, NO_KEYS, RIGHT
from tests.scenes import figure, patch, plain_picture, scene

WARD = Deed(
    name="Ward", pm=1, difficulty=10, on_self=True, condition="warded", duration="5", cooldown="3"
)


def strip(gm):
    return gm.control("Scenes", QListWidget)


def titles(gm):
    return [strip(gm).item(row).text() for row in range(strip(gm).count())]


def spot_of(gm, title):
    (item,) = strip(gm).findItems(title, Qt.MatchFlag.MatchExactly)
    return strip(gm).visualItemRect(item).center()


def turn_to(gm, title):
    QTest.mouseClick(strip(gm).viewport(), LEFT, NO_KEYS, spot_of(gm, title))
    gm.settle()
    assert gm.session.state.title == title


def from_the_open_menu(gm, text):
    menu = QApplication.activePopupWidget()
    (row,) = (each for each in menu.actions() if text in each.text())
    QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(row).center())
    gm.activate()


def on_a_thumbnail(gm, title, text):
    reason, at = QContextMenuEvent.Reason.Mouse, spot_of(gm, title)
    QApplication.sendEvent(strip(gm).viewport(), QContextMenuEvent(reason, at, at))
    from_the_open_menu(gm, text)


def titled(gm, title, then):
    def handler(_):
        gm.fill("Title", title)
        gm.push(then)

    return handler


def names(gm):
    return sorted(each.name for each in gm.mat.figures)


def test_a_fight_then_the_next_scene_a_week_off_in_mid_prompt_and_back(
    open_app, every_prompt, tmp_path
):
    table = skirmish(WARD)
    table.change("Imp", sheet=table.figure("Ada").sheet)
    state = table.game.state
    sides = tuple(replace(side, players=side.id == 1) for side in state.mat.sides)
    gm = open_app(replace(state, title="Inn", mat=replace(state.mat, sides=sides)))
    assert "Take the party here" not in gm.text_of(gm.window) and "party" not in gm.window.table
    gm.click("Imp")
    gm.key("Shift+F")
    gm.click("Ada")
    gm.roll("985")
    gm.roll("3 5 15")
    gm.click("Ada")
    gm.push("Ward: 1 PM")
    gm.roll("985")
    ada, inn_log = gm.figure("Ada"), gm.log()
    assert (ada.sheet.damage, ada.conditions) == ({"chest": 9}, ("warded",))
    foes = [gm.figure("Orc"), gm.figure("Imp")]

    gm.in_dialogs(lambda: gm.menu("new_scene"), titled(gm, "Road", "Create"))
    gm.push("Take the party here")
    assert names(gm) == ["Ada"] and gm.figure("Ada").sheet == ada.sheet
    assert [(each.label, each.rounds) for each in gm.mat.counters] == [("↻ Ward", 3), ("Ward", 5)]
    gm.key("F5", "K")
    gm.fill("Rounds", "d6", then="Enter")
    gm.click("C3")
    prompt, path = gm.prompt(), tmp_path / "evening.mystmat"
    gm.in_dialogs(gm.window.close, gm.reads("Save the changes", "Save"), gm.picks(path))

    gm = open_app(scene())
    gm.window.documents.open(path)
    gm.settle()
    stood = gm.text_of(gm.control("Where things stood"))
    assert "\nRoad\n" in stood
    assert "Ada: chest 9 · warded · ↻ Ward, 3 rounds · Ward, 5 rounds" in stood
    assert prompt and gm.prompt() == prompt
    turn_to(gm, "Inn")
    assert list(gm.mat.figures) == foes and gm.log().startswith(inn_log)
    assert not gm.session.modified
    gm.push("Take the party here")
    assert gm.notice() == "A prompt is open in Road. Finish or cancel it first."
    gm.key("Ctrl+PgDown")
    gm.roll("4")
    gm.key("Ctrl+PgUp")
    gm.push("Take the party here")
    assert replace(gm.figure("Ada"), id=ada.id) == ada
    assert len(gm.mat.counters_on(gm.figure("Ada").id)) == 2


def test_opening_tells_of_the_party_and_of_a_prompt_in_other_scenes(open_app, tmp_path):
    gm = open_app(evening())
    gm.menu("rest")
    turn_to(gm, "Crypt")
    assert gm.window.windowTitle().startswith("Inn")
    gm.reopen(tmp_path / "evening.mystmat")
    stood = gm.text_of(gm.control("Where things stood"))
    assert "The party is in Inn." in stood and "A prompt is waiting in Inn." in stood
    gm.click("K9")
    assert "Where things stood" not in gm.text_of(gm.window)


def test_scenes_are_copied_renamed_reordered_deleted_and_brought_back(open_app):
    gm = open_app(evening())
    on_a_thumbnail(gm, "Inn", "Copy")
    assert titles(gm) == ["Inn", "Inn 2", "Road", "Crypt"] and names(gm) == ["Ada", "Bo", "Thug"]
    assert {scene_id for scene_id, _ in gm.session.scenes.party()} == {INN}
    gm.in_dialogs(lambda: on_a_thumbnail(gm, "Road", "Rename"), titled(gm, "<b>Ford", "Rename"))
    viewport, start = strip(gm).viewport(), spot_of(gm, "Crypt")
    QTest.mousePress(viewport, LEFT, NO_KEYS, start)
    QTest.mouseMove(viewport, QPoint(3, start.y()))
    QTest.mouseRelease(viewport, LEFT, NO_KEYS, QPoint(3, start.y()))
    assert titles(gm) == ["Crypt", "Inn", "Inn 2", "<b>Ford"]
    on_a_thumbnail(gm, "Inn", "Delete")
    assert "Some of the party are in Inn" in gm.notice()
    on_a_thumbnail(gm, "Inn 2", "Delete")
    on_a_thumbnail(gm, "Crypt", "Delete")
    assert titles(gm) == ["Inn", "<b>Ford"] and gm.session.scene_id == INN
    gm.key("Ctrl+Z")
    assert titles(gm) == ["Crypt", "Inn", "<b>Ford"]
    gm.drag("Thug", "A1")
    gm.menu("restore_scene")
    assert gm.session.state.title == "Inn 2" and len(titles(gm)) == 4


def test_the_strip_goes_with_the_second_scene_and_returns_with_it(open_app):
    gm = open_app(scene())
    gm.menu("copy_scene")
    gm.menu("delete_scene")
    with pytest.raises(LookupError):
        strip(gm)
    gm.key("Ctrl+Z")
    assert titles(gm) == ["Scene 1", "Scene 2"]


def test_each_scene_has_its_own_undo_and_a_journey_is_undone_in_both(open_app):
    gm = open_app(evening())
    gm.drag("Thug", "A1")
    turn_to(gm, "Road")
    gm.push("Take the party here")
    gm.key("Ctrl+Z")
    assert names(gm) == ["Wolf"] and not gm.window.table["undo"].isEnabled()
    turn_to(gm, "Inn")
    assert names(gm) == ["Ada", "Bo", "Thug"] and gm.cell_of("Thug") == "A1"
    gm.key("Ctrl+Z")
    assert not gm.session.modified


def test_a_thumbnail_shows_its_scenes_picture_which_is_saved_while_out_of_view(
    open_app, qtbot, tmp_path
):
    data = encode_picture(plain_picture("#ff00ff"))
    (tmp_path / "cave.png").write_bytes(data)
    gm = open_app(scene())
    gm.in_dialogs(lambda: gm.menu("bring_scene"), gm.picks(tmp_path / "cave.png"))
    gm.key("Esc", "Ctrl+PgUp", "F")
    gm.click("C3")
    gm.reopen(tmp_path / "two.mystmat")
    assert set(open_scenario(tmp_path / "two.mystmat").pictures) == {picture_name(data)}

    def is_magenta():
        colour = strip(gm).viewport().grab().toImage().pixelColor(spot_of(gm, "cave"))
        return colour.red() > 200 and colour.green() < 60

    qtbot.waitUntil(is_magenta, timeout=20_000)


def test_scenes_come_from_another_file_with_their_doors_and_one_is_saved_alone(open_app, tmp_path):
    games = evening().games()
    games[INN] = games[INN].do(SetExit(DOOR, CRYPT)).do(SetExit("top", ROAD))
    save_scenario(other := tmp_path / "other.mystmat", Scenario.of_scenes(list(games.values())))
    gm = open_app(scene(figure("Ada", 1.5, 1.5)))

    def all_but_the_road(_):
        strip(gm).item(1).setCheckState(Qt.CheckState.Unchecked)
        gm.push("Bring in")

    gm.in_dialogs(lambda: gm.menu("bring_scene"), gm.picks(other), all_but_the_road)
    assert titles(gm) == ["Scene 1", "Inn", "Crypt"]
    assert [(each.way, each.scene) for each in gm.session.state.exits] == [(DOOR, 3)]
    gm.push("Take the party here")
    assert names(gm) == ["Ada", "Bo", "Thug"] and gm.figure("Ada").sheet is None
    alone = tmp_path / "crypt.mystmat"
    gm.in_dialogs(lambda: on_a_thumbnail(gm, "Crypt", "alone"), gm.picks(alone))
    assert list(open_scenario(alone).games().values()) == [games[CRYPT]]


def test_a_map_becomes_a_scene_and_another_games_scenario_is_refused(open_app, tmp_path):
    walls = [[{"x": 1, "y": 1}, {"x": 7, "y": 1}, {"x": 7, "y": 5}]]
    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8, "y": 6}, "pixels_per_grid": 50}
    document = {"format": 0.3, "resolution": size, "line_of_sight": walls}
    (tmp_path / "cellar.dd2vtt").write_text(json.dumps(document))
    save_scenario(tmp_path / "war.mystmat", Scenario(Game(state=scene(game="trench"))))
    gm = open_app(evening())
    gm.in_dialogs(lambda: gm.menu("bring_scene"), gm.picks(tmp_path / "cellar.dd2vtt"))
    assert (gm.session.state.title, gm.mat.width, len(gm.mat.terrain)) == ("cellar", 8, 1)
    refused = gm.reads("it is for another game")
    gm.in_dialogs(lambda: gm.menu("bring_scene"), gm.picks(tmp_path / "war.mystmat"), refused)
    assert len(titles(gm)) == 4


def test_a_scene_past_the_limit_is_refused(open_app):
    gm = open_app(Scenario.of_scenes([Game(state=scene())] * MAX_SCENES))
    for key in ("new_scene", "copy_scene", "bring_scene"):
        gm.menu(key)
        assert gm.notice() == "A scenario holds at most 100 scenes."
    assert len(gm.session.scenes) == MAX_SCENES


def test_a_door_is_made_to_lead_away_and_the_party_goes_through(open_app):
    gm = open_app(evening())
    gm.click((12.0, 4.5), button=RIGHT)

    def to_the_crypt(_):
        gm.choose("Door", "Crypt")
        gm.push("Apply")

    gm.in_dialogs(lambda: from_the_open_menu(gm, "Ways to other scenes"), to_the_crypt)
    gm.key("Esc", "F5")
    assert "On to Crypt" not in gm.text_of(gm.window)
    gm.drag("Bo", "L5", keys=ALT)
    gm.push("On to Crypt")
    assert names(gm) == ["Ada", "Bo", "Ghoul"] and gm.session.state.playing


def test_the_party_comes_in_at_the_edge_that_leads_back(open_app):
    gm = open_app(evening())
    for title, edge, to in (("Road", "Right edge", "Inn"), ("Inn", "Left edge", "Road")):
        turn_to(gm, title)
        choose = lambda _: (gm.choose(edge, to), gm.push("Apply"))  # noqa: B023, E731
        gm.in_dialogs(lambda: gm.menu("exits"), choose)
    gm.key("F5")
    gm.drag("Ada", "A3", keys=ALT)
    gm.push("On to Road")
    assert all(gm.figure(name).at[0] > 18 for name in ("Ada", "Bo"))
    assert "On to Inn" not in gm.text_of(gm.window)
    gm.drag("Ada", "T2", keys=ALT)
    assert "On to Inn" in gm.text_of(gm.window)


def test_a_setting_made_in_play_outlives_the_rehearsal_in_every_scene(open_app):
    gm = open_app(evening())
    gm.key("F5")
    gm.session.do(Configure(Settings(door_pm=3)))
    gm.menu("back_to_start")
    turn_to(gm, "Crypt")
    assert gm.session.state.rules.settings.door_pm == 3


def test_the_partys_page_leaves_one_behind_and_fetches_them(open_app):
    gm = open_app(evening())
    gm.push("Who is in the party")
    assert "head 3 · stunned · Light, 5 rounds · Daze, 2 rounds" in gm.text_of(gm.window)
    gm.choose("Bo", "Stays behind")
    turn_to(gm, "Road")
    gm.push("Take the party here")
    assert names(gm) == ["Ada", "Wolf"] and "Take the party here" not in gm.text_of(gm.window)
    gm.push("Who is in the party")
    gm.choose("Ada", "Sits this scene out")
    assert not gm.figure("Ada").on_mat
    gm.choose("Bo", "Comes along")
    gm.push("Take the party here")
    gm.choose("Ada", "Comes along")
    gm.click("Wolf")
    gm.menu("join_party")
    assert [f.name for _, f in gm.session.scenes.party() if f.on_mat] == ["Wolf", "Ada", "Bo"]


def test_a_rest_gives_what_the_gm_enters_or_everything(open_app, tmp_path):
    gm = open_app(evening())
    gm.menu("rest")
    gm.push("Say how much heals")
    gm.reopen(tmp_path / "resting.mystmat")
    for field, value in (("Rounds that pass", 2), ("Ada: head", 1), ("Ada: spell points", 7)):
        gm.fill(field, value)
    gm.key("Enter")
    ada = gm.figure("Ada")
    assert (ada.sheet.damage, ada.sheet.spell_points, ada.conditions) == ({"head": 1}, 7, ())
    assert [each.rounds for each in gm.mat.counters] == [3, 9]
    gm.menu("rest")
    gm.push("Heal all damage")
    gm.key("Enter")
    assert not (gm.figure("Ada").sheet.damage or gm.mat.templates)
    assert [each.label for each in gm.mat.counters] == ["Fire"]


@pytest.mark.parametrize("title", ["Inn", "Road"])
def test_a_rehearsal_never_reaches_the_party(open_app, title):
    gm = open_app(evening())
    party = gm.session.scenes.party()
    turn_to(gm, title)
    gm.menu("rehearse")
    assert gm.figure("Ada").sheet.damage == {"head": 3}
    gm.key("F5")
    gm.drag("Ada", "K9", keys=ALT)
    gm.click("Bo")
    gm.key("Del")
    assert "Bo" not in names(gm) and gm.session.scenes.party() == party


def test_the_party_takes_a_stair_and_comes_in_at_the_stair_that_leads_back(open_app):
    gm = open_app(evening())
    for title, left, to in (("Crypt", 15, "Inn"), ("Inn", 6, "Crypt")):
        turn_to(gm, title)
        gm.session.do(Edit((patch("stairs", left, 2, left + 2, 4),)))
        gm.click((left + 1.0, 3.0), button=RIGHT)
        choose = lambda _: (gm.choose("Stairs", to), gm.push("Apply"))  # noqa: B023, E731
        gm.in_dialogs(lambda: from_the_open_menu(gm, "Ways to other scenes"), choose)
    gm.key("Esc", "F5")
    assert "On to Crypt" not in gm.text_of(gm.window)
    gm.drag("Bo", "G3", keys=ALT)
    gm.push("On to Crypt")
    assert all(math.dist(gm.figure(name).at, (16, 3)) < 2 for name in ("Ada", "Bo"))
    listed = gm.text_of(gm.window.findChild(ErrandCard)).splitlines()
    for name in ("Ada", "Bo"):
        assert any(line.startswith(name) and gm.cell_of(name) in line for line in listed)
    assert not any("Ghoul" in line for line in listed)


@pytest.mark.parametrize("reopened", [True, False])
def test_a_waiting_form_takes_what_is_typed(open_app, tmp_path, reopened):
    gm = open_app(evening())
    gm.menu("rest")
    gm.push("Say how much heals")
    if reopened:
        gm.reopen(tmp_path / "resting.mystmat")
    else:
        turn_to(gm, "Road")
        turn_to(gm, "Inn")
    gm.roll("2")
    assert [each.rounds for each in gm.mat.counters] == [3, 9]


def test_sitting_out_is_one_line_of_the_log_and_no_ruling(open_app):
    gm = open_app(evening())
    gm.key("F5")
    gm.menu("party")
    for choice in ("Sits this scene out", "Comes along"):
        before = len(gm.session.game.entries)
        gm.choose("Bo", choice)
        assert len(gm.session.game.entries) == before + 1


def on_to(open_app, *things):
    """The party is taken from the inn to a large mat that has only these on it."""
    inn = evening().game
    road = State(mat=Mat(width=48, height=34).put(*things), rules=MystRules(), title="Road")
    gm = open_app(Scenario.of_scenes([inn, Game(state=road)]))
    turn_to(gm, "Road")
    gm.push("Take the party here")
    return gm


def test_the_party_comes_in_at_the_end_of_the_road_that_is_far_from_the_foes(open_app):
    verges = Stroke(paths=(((6, 14), (44, 14)), ((6, 19), (44, 19))))
    gm = on_to(open_app, verges, figure("Wolf", 34.5, 16.5, side=2))
    for name in ("Ada", "Bo"):
        assert math.dist(gm.figure(name).at, (6, 16.5)) < 2


def test_the_party_is_not_put_down_beside_a_small_camp(open_app):
    tent = Stroke(paths=(((22, 14), (26, 14), (26, 18)),))
    gm = on_to(open_app, tent, figure("Wolf", 24.5, 16.5, side=2))
    assert gm.figure("Ada").at[1] > 30


def test_one_who_was_never_added_is_named_when_the_party_moves_on(open_app):
    gm = open_app(evening())
    gm.session.do(Edit((figure("Cy", 6.5, 6.5),)))
    turn_to(gm, "Road")
    gm.push("Who is in the party")
    assert gm.text_of(gm.window).count("Take the party here") == 1
    gm.push("Take the party here")
    assert "Not in the party, and so still in “Inn”: Cy." in gm.log()


@pytest.mark.parametrize(("keys", "title"), [(["F5"], "Inn, round 1"), (["F5", "Shift+F6"], "Inn")])
def test_next_weeks_card_names_no_round_while_exploring(open_app, tmp_path, keys, title):
    gm = open_app(evening())
    gm.key(*keys)
    save_scenario(path := tmp_path / "evening.mystmat", gm.session.scenario())
    gm = open_app(scene())
    gm.window.documents.open(path)
    gm.settle()
    assert f"\n{title}\n" in gm.text_of(gm.control("Where things stood"))


def test_a_copy_of_the_partys_scene_says_that_these_are_stand_ins(open_app):
    gm = open_app(evening())
    on_a_thumbnail(gm, "Inn", "Copy this scene")
    assert "These are stand-ins" in gm.notice()


def test_in_a_later_scene_the_figure_tool_starts_with_the_foes(open_app):
    gm = open_app(evening())
    turn_to(gm, "Crypt")
    gm.key("F")
    gm.click("B2")
    gm.key("F")
    gm.click("C2")
    assert [each.side for each in gm.mat.figures[-2:]] == [2, 1]


def test_a_door_is_proposed_as_the_way_to_the_next_scene(open_app):
    gm = open_app(evening())
    gm.click((12.0, 4.5), button=RIGHT)
    gm.in_dialogs(lambda: from_the_open_menu(gm, "Ways to other"), lambda _: gm.push("Apply"))
    assert [(each.way, each.scene) for each in gm.session.state.exits] == [(DOOR, ROAD)]
