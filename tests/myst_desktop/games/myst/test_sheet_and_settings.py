from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from engine.mat import Figure, Zone
from engine.mat.model.figures import OUT_OF_THE_FIGHT
from engine.myst import Character, Skill, Weapon, WoundLimit, sheet_of
from engine.myst.settings import Band
from engine.myst.state import myst
from tests.engine.myst.referee import state_with
from tests.gm import NO_KEYS


def with_a_name_alone():
    state = state_with([("Ada", "B3", 1), ("<b>Orc & co", "J3", 2)])
    return replace(state, mat=state.mat.put(replace(state.mat.figures[0], sheet=None)))


def test_a_sheet_is_filled_in_and_undone(open_app):
    gm = open_app(with_a_name_alone())
    gm.click("Ada")
    gm.key("F2")
    gm.fill("Agility", 14)
    gm.type("22")
    gm.key("Tab")
    gm.fill("New ability", "Swimming")
    gm.push("+ Secondary")
    gm.fill("Swimming", 9)
    gm.push("+ Ranged weapon")
    gm.fill("Weapon", "sling")
    gm.fill("Range", 18)
    gm.fill("Rounds to reload", 1)
    gm.fill("bow: secondary", "Slings")
    gm.fill("Left leg", 3)
    sling = Weapon(
        name="sling",
        ranged=True,
        range=18,
        reload=1,
        abilities=Skill("agility", "Slings"),
        damage_type="point",
    )
    assert gm.figure("Ada").sheet == Character(
        primaries={"agility": 14},
        secondaries={"athletics": 22, "Swimming": 9},
        weapons=(sling,),
        damage={"left_leg": 3},
    )
    gm.push("Remove the weapon")
    assert sheet_of(gm.figure("Ada")).weapons == ()
    gm.menu("undo")
    assert gm.control("Weapon").text() == "sling"


def test_a_number_being_typed_goes_to_its_own_figure(open_app):
    gm = open_app(with_a_name_alone())
    gm.click("Ada")
    gm.key("F2")
    gm.fill("Agility", 17, then=None)
    gm.click("J3")
    assert [sheet_of(figure).primaries["agility"] for figure in gm.mat.figures] == [17, 10]


def test_a_missing_number_is_asked_for_and_kept(open_app):
    gm = open_app(with_a_name_alone())
    gm.click("Ada")
    gm.push("Sprint")
    gm.fill("Ada: Agility", 12, then="Tab")
    gm.type("25")
    gm.key("Enter")
    gm.roll("986")
    assert "Ada has 8 PM this round" in gm.log()
    assert sheet_of(gm.figure("Ada")).bonus(Skill("agility", "athletics")) == 37


def test_settings_are_saved_with_the_scenario_and_can_be_kept_for_new_ones(open_app, tmp_path):
    gm = open_app(with_a_name_alone())
    gm.push("Rulings and the table for shots")
    assert not gm.control("Full defence adds").visibleRegion().isEmpty()
    gm.choose("A second diagonal", "adds 1 PM")
    gm.push("Lead rule")
    gm.fill("Full defence adds", 12)
    gm.fill("On the move", 7)
    gm.push("+ Range band")
    gm.fill("The band adds", 4)
    gm.push("Use all these for new scenarios")
    gm.reopen(tmp_path / "rulings.mystmat")
    settings = myst(gm.session.state).settings
    assert (settings.diagonal_rule, settings.lead_rule, settings.full_defence) == ("add", True, 12)
    assert (settings.factors, settings.bands) == ({"moving": 7}, (Band(15, 4),))
    assert gm.session.ui.new_rules().settings == settings


def test_a_number_being_typed_is_kept_when_a_box_is_ticked(open_app):
    gm = open_app(with_a_name_alone())
    gm.push("Rulings and the table for shots")
    gm.fill("Full defence adds", 12, then=None)
    gm.push("Lead rule")
    settings = myst(gm.session.state).settings
    assert (settings.full_defence, settings.lead_rule) == (12, True)


def test_the_panel_warns_of_another_scale_and_of_strays(open_app):
    state = with_a_name_alone()
    mat = replace(state.mat, scale=3.0).put(Zone(points=((0, 0), (4, 0), (4, 4), (0, 4)), side=2))
    said = (gm := open_app(replace(state, mat=mat, playing=False))).text_of(gm.window)
    assert "movement points do not" in said and "Outside their zone: <b>Orc & co." in said


def test_a_new_entry_takes_the_keyboard_and_starts_useful(open_app):
    gm = open_app(with_a_name_alone())
    gm.click("Ada")
    gm.key("F2")
    gm.fill("Agility", 12, then=None)
    gm.push("+ Melee weapon")
    gm.type("axe")
    gm.key("Tab")
    gm.type("2d6")
    gm.push("+ Wound limit")
    gm.type("25")
    gm.key("Tab")
    assert not gm.control("Condition").visibleRegion().isEmpty()
    assert gm.figure("Ada").sheet == Character(
        primaries={"agility": 12},
        weapons=(Weapon(name="axe", damage="2d6", damage_type="cut"),),
        wound_limits=(WoundLimit(damage=25, condition=OUT_OF_THE_FIGHT),),
    )
    gm.push("+ Wound limit")
    assert gm.figure("Ada").sheet.wound_limits[1].condition == ""


def three_thugs(open_app):
    state = state_with([("Ada", "B3", 1)])
    thugs = (Figure(name=f"Thug {n}", at=(n + 5.5, 5.5), side=2) for n in (1, 2, 3))
    return open_app(replace(state, playing=False, mat=state.mat.put(*thugs)))


def test_alike_figures_are_given_their_sheet_at_once_and_keep_their_wounds(open_app):
    gm = three_thugs(open_app)
    gm.click("Thug 1")
    gm.key("F2")
    gm.fill("Head", 4)
    gm.drag("F5", "K8")
    gm.key("F2")
    gm.type("13")
    gm.key("Tab")
    assert not gm.control("+ Wound limit").visibleRegion().isEmpty()
    sheets = [sheet_of(gm.figure(f"Thug {n}")) for n in (1, 2, 3)]
    assert [each.primaries for each in sheets] == [{"agility": 13}] * 3
    assert [each.damage for each in sheets] == [{"head": 4}, {}, {}]
    gm.menu("undo")
    assert not any(sheet_of(gm.figure(f"Thug {n}")).primaries for n in (1, 2, 3))


def test_one_sheet_is_given_to_blank_ones_and_never_over_another(open_app):
    gm = three_thugs(open_app)
    gm.click("Thug 2")
    gm.key("F2")
    gm.fill("Agility", 13)
    gm.drag("A1", "K8")
    assert "Give them all" not in gm.text_of(gm.window) and "Agility" not in gm.text_of(gm.window)
    gm.drag("F5", "K8")
    gm.push("Give them all Thug 2's sheet")
    assert gm.figure("Thug 3").sheet == gm.figure("Thug 2").sheet


def test_digits_typed_straight_after_tab_are_all_kept(open_app):
    gm = open_app(with_a_name_alone())
    gm.click("Ada")
    gm.key("F2")
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_2):
        # As when keys have queued up: no timer fires between them.
        press = QKeyEvent(QEvent.Type.KeyPress, key, NO_KEYS, "2" * (key == Qt.Key.Key_2))
        QApplication.sendEvent(QApplication.focusWidget(), press)
    gm.settle()
    gm.type("5")
    gm.key("Tab")
    assert gm.figure("Ada").sheet.secondaries == {"athletics": 25}
