from msgspec.structs import replace

from engine.myst import Armour, Weapon, WoundLimit
from engine.myst.order.order_roll import order_total
from engine.myst.state import myst
from tests.engine.myst.test_damage_and_spells import skirmish


def party_and_foes():
    state = skirmish().game.state
    sides = tuple(replace(side, players=side.id == 1) for side in state.mat.sides)
    return replace(state, mat=replace(state.mat, sides=sides))


def test_a_hit_takes_one_entry_and_shows_on_the_figure(open_app):
    gm = open_app(party_and_foes())
    gm.click("Ada")
    gm.key("Shift+F")
    gm.click("Orc")
    gm.roll("985")
    gm.roll("3 5 15")
    assert (gm.session.question, gm.figure("Orc").sheet.damage) == (None, {"chest": 6})
    marks = gm.session.ui.status(gm.session.state, gm.figure("Orc")).marks
    assert [mark.count for mark in marks[:2]] == ["6", "-3"]


def test_a_spell_is_cast_with_no_form_and_undone_in_one_step(open_app):
    gm = open_app(party_and_foes())
    before = gm.session.state
    gm.click("Ada")
    gm.push("Hail: 3 PM")
    gm.click("H3")
    gm.roll("985")
    gm.roll("6 6")
    assert all("stunned" in gm.figure(name).conditions for name in ("Orc", "Imp"))
    assert gm.figure("Imp").sheet.damage_in("total") == 12
    gm.menu("undo")
    assert gm.session.state == before


def test_a_fighting_sheet_is_typed_in_and_bad_dice_are_named(open_app):
    gm = open_app(party_and_foes())
    gm.click("Imp")
    gm.key("F2")
    gm.push("+ Melee weapon")
    gm.fill("Damage dice", "lots")
    assert "lots" in gm.text_of(gm.window) and not gm.figure("Imp").sheet.weapons[0].damage
    gm.fill("Damage dice", "1d8")
    gm.choose("Damage type", "cut")
    gm.push("+ Armour")
    gm.fill("Against point", 3)
    gm.push("+ Wound limit")
    gm.fill("From this much damage", 12)
    gm.fill("Condition", "out of the fight")
    gm.push("+ Spell")
    gm.fill("Cooldown rounds", "2")
    sheet = gm.figure("Imp").sheet
    assert sheet.weapons == (Weapon(name="sword", damage="1d8", damage_type="cut"),)
    assert sheet.armour == (Armour(name="armour", point=3),)
    assert sheet.wound_limits == (WoundLimit(damage=12, condition="out_of_the_fight"),)
    assert sheet.spells[0].cooldown == "2"


def test_the_order_roll_takes_the_gms_modifier(open_app):
    gm = open_app(party_and_foes())
    gm.key("F6")
    gm.fill("GM's modifier for Ada", -4)
    gm.fill("Ada's dice", "1 2 4")
    assert order_total(myst(gm.session.state), gm.figure("Ada")) == 33
