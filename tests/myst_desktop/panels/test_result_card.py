"""The GM's figures roll with no prompt, and the result can be opened, changed and undone."""

import pytest
from msgspec.structs import replace

from engine.myst import SetSheet
from engine.myst.state import Melee, myst
from engine.play import Edit
from tests.engine.myst.referee import MACE, SWORD, state_with


def in_melee(open_app, *dice, priority="Orc", weapons=(SWORD,)):
    """The app's dice fall as given. Ada adds 40 to her defence, and Orc 44 to his attack."""
    state = state_with([("Ada", "C3", 1, *weapons), ("Orc", "D3", 2, MACE)])
    ids = {figure.name: figure.id for figure in state.mat.figures}
    melee = Melee(pair=(ids["Ada"], ids["Orc"]), priority=ids.get(priority))
    gm = open_app(replace(state, rules=replace(state.rules, melees=(melee,))))
    faces = iter(dice)
    gm.session.dice.randint = lambda *_: next(faces, 1)
    return gm


def card(gm):
    return gm.text_of(gm.window.workspace.result)


def test_only_the_players_defence_is_asked_for(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    gm.key("N")
    assert "Ada defends against Orc's 62" in gm.prompt()
    assert "Orc attacks Ada: 62" in card(gm)
    gm.roll("9 9 8")
    assert gm.prompt() == "" and "Ada stops Orc's attack." in card(gm)


def test_the_setting_brings_the_prompts_back(open_app):
    gm = in_melee(open_app)
    gm.menu("ask_everything")
    gm.key("N")
    assert "Melee: Ada, Orc" in gm.prompt()
    gm.key("Enter")
    assert "Orc attacks Ada" in gm.prompt() and card(gm) == ""


def test_undo_takes_the_rolls_back_in_one_step_and_redo_keeps_them(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    before = gm.session.game
    gm.key("N")
    gm.roll("9 9 8")
    after = gm.session.game
    gm.push("Undo these rolls")
    assert gm.session.game == before and card(gm) == ""
    gm.key("Ctrl+Y", "Ctrl+Y")
    assert gm.session.game == after and "Ada stops Orc's attack." in card(gm)


def test_escape_drops_them_with_the_action(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    before = gm.session.game
    gm.key("N", "Esc")
    assert gm.session.game == before and card(gm) == ""


def test_a_retyped_die_works_out_what_follows_and_keeps_the_players_dice(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    before = gm.session.game
    gm.key("N")
    gm.roll("9 9 8")
    gm.push("Details")
    gm.fill("Dice: Orc attacks Ada", "10 10 9", then="Enter")
    assert "Orc attacks Ada: 73" in gm.log() and "Orc's 73: 66" in gm.log()
    assert "Ada stops" not in gm.log() and "62" not in gm.log()
    gm.fill("Dice: Orc attacks Ada", "1 2 3", then="Enter")
    assert "Ada stops Orc's attack." in gm.log() and gm.prompt() == ""
    gm.push("Undo these rolls")
    assert gm.session.game == before


def test_enter_in_the_result_changes_a_modifier_and_does_not_roll_for_the_player(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    gm.key("N")
    gm.push("Details")
    gm.push("Change: Orc attacks Ada")
    gm.fill("Reach of the mace", 9, then="Enter")
    assert "Ada defends against Orc's 67" in gm.prompt()


def test_impossible_dice_are_refused_in_place(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    gm.key("N")
    before = gm.session.game
    gm.push("Details")
    gm.fill("Dice: Orc attacks Ada", "5 6 17", then="Enter")
    assert gm.session.game is before and "17" in card(gm)


def test_saved_in_the_prompt_it_keeps_its_dice_and_undoes_as_one(open_app, tmp_path):
    gm = in_melee(open_app, 5, 6, 7)
    before = gm.session.game
    gm.key("N")
    gm.reopen(tmp_path / "melee.mystmat")
    assert "Orc's 62" in gm.prompt() and "Orc attacks Ada: 62" in card(gm)
    gm.key("Ctrl+Z")
    assert gm.session.game == before


def test_a_missing_number_is_still_asked_for(open_app):
    state = state_with([("Orc", "C3", 2)])
    gm = open_app(replace(state, mat=state.mat.put(replace(state.mat.figures[0], sheet=None))))
    gm.click("Orc")
    gm.menu("myst.sprint")
    assert gm.session.question.key == "myst.abilities"
    gm.key("Enter")
    assert gm.prompt() == "" and myst(gm.session.state).status(gm.figure("Orc").id).sprinted


def test_the_tactic_is_changed_on_the_roll_and_proposed_next_time(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    gm.key("N")
    gm.push("Ada: Full defence")
    assert "Orc's 62" in gm.prompt()
    gm.roll("5 5 4")
    assert "Orc's 62: 64" in gm.log()
    gm.key("Enter", "N", "N")
    assert gm.control("Ada: Full defence").isChecked()


@pytest.mark.parametrize(("weapon", "total"), [("sword", 51), ("mace", 50)])
def test_the_weapon_is_changed_on_the_roll(open_app, weapon, total):
    gm = in_melee(open_app, priority="Ada", weapons=(SWORD, MACE))
    gm.key("N")
    gm.choose("Ada", weapon)
    gm.roll("1 2 3")
    assert f"Ada attacks Orc: {total}" in gm.log()


def test_an_enemys_blow_takes_one_key_and_the_players_defence(open_app):
    gm = in_melee(open_app, 9, 9, 8, 3, 4, 16)
    orc = gm.figure("Orc")
    armed = replace(orc.sheet, weapons=(replace(MACE, damage="2d6"),))
    gm.session.do(SetSheet(orc.id, armed))
    gm.key("N")
    gm.roll("1 2 3")
    assert gm.prompt() == "" and gm.figure("Ada").sheet.damage == {"chest": 7}
    gm.push("Details")
    gm.fill("Dice: Damage to Ada", "6 6", then="Enter")
    assert gm.figure("Ada").sheet.damage == {"chest": 12}


def test_the_players_own_rolls_are_not_shown_as_made_for_the_gm(open_app):
    cast = [("Orc", "J3", 2), ("Ada", "B3", 1), ("Bo", "B6", 1)]
    gm = open_app(state_with(cast))
    gm.key("F6", "N")
    assert "Orc's order roll" in card(gm)
    gm.roll("=99")
    assert "1 roll made for you" in card(gm) and "99" not in card(gm)
    assert "Orc's order roll" in card(gm)
    gm.push("Details")
    assert "99" in card(gm)


def test_with_everyone_in_melee_the_round_shows_no_table_of_plans(open_app):
    gm = in_melee(open_app)
    gm.key("F6")
    shown = gm.text_of(gm.window)
    assert "Round 1: everyone is in melee." in shown and "Drag each one" not in shown


def test_a_players_blow_stays_on_the_card_while_the_next_melee_begins(open_app):
    cast = [("Ada", "C3", 1, replace(SWORD, damage="2d6")), ("Orc", "D3", 2, MACE)]
    state = state_with([*cast, ("Bo", "C7", 1, SWORD), ("Imp", "D7", 2, MACE)])
    ada, orc, bo, imp = (each.id for each in state.mat.figures)
    melees = (Melee(pair=(ada, orc), priority=ada), Melee(pair=(bo, imp), priority=bo))
    gm = open_app(replace(state, rules=replace(state.rules, melees=melees)))
    gm.key("F6", "N")
    gm.roll("=99")
    assert "Orc defends" in card(gm) and "discards" not in card(gm)
    gm.roll("6514")
    assert "Bo attacks Imp" in gm.prompt() and "Orc takes 11" in card(gm)
    assert "contesting" not in gm.log()


def test_a_players_blow_stays_on_the_card_though_others_walk_on(open_app):
    cast = [("Ada", "C3", 1, replace(SWORD, damage="2d6")), ("Orc", "D3", 2), ("Imp", "C9", 2)]
    gm = open_app(state_with([*cast, ("Elf", "C11", 2)]))
    gm.key("F6")
    for name, goal in (("Ada", "Orc"), ("Imp", "H9"), ("Elf", "H11")):
        gm.drag(name, goal)
    gm.key("N")
    gm.roll("=99")
    gm.key("Enter")
    gm.roll("=99")
    gm.roll("6514")
    assert gm.prompt() == "" and gm.cell_of("Elf") == "H11" and "Orc takes 11" in card(gm)


def test_the_table_of_plans_stays_away_when_the_last_melee_is_won(open_app):
    gm = in_melee(open_app, 1, 2, 3, priority="Ada")
    gm.key("F6", "N")
    gm.roll("=99")
    gm.roll("5")
    gm.push("Out of the fight")
    gm.key("Enter")
    shown = gm.text_of(gm.window)
    assert gm.figure("Orc").is_out
    assert "Everyone's PM are spent." in shown and "Drag each one" not in shown


def test_the_card_says_who_took_priority_from_the_players_roll(open_app):
    gm = in_melee(open_app, 5, 6, 7, priority=None)
    gm.click("Orc")
    gm.menu("myst.fight")
    gm.roll("=1")
    assert "Ada defends" in gm.prompt() and "Orc takes priority." in card(gm)


def test_dice_that_a_player_typed_are_not_said_to_be_rolled_for_the_gm(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    gm.key("N")
    assert "1 roll made for you" in card(gm)
    gm.roll("9 9 8")
    assert "made for you" not in card(gm) and "Ada stops Orc's attack." in card(gm)


def test_whoever_rolls_in_a_melee_is_the_one_that_acts(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    gm.menu("ask_everything")
    gm.key("N", "Enter")
    assert myst(gm.session.state).acting == gm.figure("Orc").id
    gm.roll("5 6 7")
    assert myst(gm.session.state).acting == gm.figure("Ada").id


def test_a_stunned_figure_that_strikes_in_a_melee_gets_its_warning(open_app):
    gm = in_melee(open_app, 5, 6, 7)
    gm.session.do(Edit((replace(gm.figure("Orc"), conditions=("stunned",)),)))
    gm.key("N")
    assert "Orc is acting while stunned." in gm.log()
