from engine.mat import make_piece
from engine.myst import Weapon, sheet_of
from engine.myst.state import myst
from tests.engine.myst.referee import MACE, SWORD, state_with


def test_sword_and_mace(open_app, every_prompt):
    gm = open_app(state_with([("Ada", "C3", 1, SWORD), ("Orc", "F3", 2, MACE)]))
    gm.drag("Ada", "E3")
    gm.key("Shift+G", "Enter")
    gm.roll("566")
    gm.roll("768")
    assert "Ada attacks Orc: 62 = Agility 10 + Melee 30 + reach 5" in gm.log()
    assert "Ada defends against Orc's 65" in gm.prompt()
    gm.roll("=71")
    assert "Ada stops Orc's attack." in gm.log() and "Orc discards 6 PM" in gm.log()

    gm.key("N", "N", "Enter")
    assert gm.session.state.round == 2 and "Orc attacks Ada" in gm.prompt()
    gm.roll("998")
    gm.roll("121")
    gm.roll("16")
    gm.roll("9")
    assert sheet_of(gm.figure("Ada")).damage == {"chest": 9}
    assert "Priority: Orc" in gm.text_of(gm.window)


def test_flight_from_two_attackers(open_app, every_prompt):
    gm = open_app(state_with([("Ada", "C3", 1), ("Orc", "D3", 2), ("Imp", "D4", 2)]))
    gm.click("Orc")
    gm.push("Engage: 3 PM")
    gm.push("Ada: Flight")
    gm.push("Imp: Attack, contesting")
    gm.key("Enter")
    for total in (44, 50, 51):
        gm.roll(f"={total}")
    gm.click("B2")
    assert (gm.cell_of("Ada"), myst(gm.session.state).melees) == ("B2", ())


def test_a_shot_from_the_empty_table_to_the_reload(open_app):
    crossbow = Weapon(name="crossbow", ranged=True, reload=1)
    cast = [("Ada", "B3", 1, crossbow), ("Orc", "J3", 2), ("Imp", "B7", 2)]
    gm = open_app(state_with(cast, pieces=[make_piece("low_wall", [(9, 0), (9, 5)])]))
    gm.click("Ada")
    gm.key("Shift+F")
    gm.click("Orc")
    gm.fill("Base difficulty", 45)
    gm.fill("Partly behind cover", 10, then="Enter")
    assert "12 m, obstructed" in gm.prompt() and "In the way: low wall." in gm.prompt()
    gm.roll("455")
    assert "Difficulty 55" in gm.log() and "a miss" in gm.log()
    assert [counter.label for counter in gm.mat.counters] == ["crossbow"]
    gm.drag("Ada", "C3")
    assert "shot standing still" in gm.prompt()
    gm.key("2", "N")
    assert gm.cell_of("Ada") == "C3" and gm.mat.counters == ()


def test_a_miss_can_be_overruled_afterwards(open_app):
    gm = open_app(state_with([("Orc", "J3", 2)]))
    gm.click("Orc")
    gm.push("Rule a hit")
    gm.roll("1")
    gm.roll("4")
    assert sheet_of(gm.figure("Orc")).damage == {"head": 4}
    assert gm.session.game.journal[0].kind == "overruled"


def test_a_spell_is_described_once(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "J3", 2)]))
    gm.click("Ada")
    gm.key("Shift+C")
    gm.type("Fog")
    gm.fill("PM", 3)
    gm.choose("Template", "Circle")
    gm.fill("Size", "4.5")
    gm.fill("Duration", "soon", then="Enter")
    assert "neither a number nor dice" in gm.prompt()
    gm.fill("Duration", "2", then="Enter")
    gm.click("H3")
    gm.roll("565")
    assert "Fog covers Orc." in gm.log()

    gm.key("Shift+C")
    gm.choose("Name", "Fog")
    gm.key("Enter")
    gm.click("H9")
    gm.key("Enter")
    assert [(each.label, each.size) for each in gm.mat.templates] == [("Fog", 3)] * 2
    assert myst(gm.session.state).pm_left(gm.figure("Ada")) == 0
