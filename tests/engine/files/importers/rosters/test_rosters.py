"""Nothing in a roster is dropped or guessed in silence, and its edition is found or asked."""

import pytest

from engine.files import decode_scenario, encode_scenario, summary
from engine.files.importers import BringIn, Choices, opened_alone, read_foreign
from engine.files.library import Library, decode_library, encode_library, weapons_on
from engine.mat import Mat
from engine.play import Game, State
from engine.trench import Profile, TrenchRules, Weapon
from engine.trench.combat.injury_odds import Blow
from engine.trench.profiles import Kit, keywords_of
from engine.trench.reminders import reminders
from myst_desktop.i18n.wording import word
from tests.foreign import (
    as_json,
    as_xml,
    companion,
    companion_model,
    profile,
    roster,
    selection,
    unit,
)


def said(found):
    return " ".join(map(word, found.warnings))


def porter(*profiles, kit=(), **more):
    return roster(selection("Porter", "model", *kit, profiles=[unit(), *profiles], **more))


def armed(*kit, **more):
    return companion(companion_model("Porter", kit=kit, **more))


@pytest.mark.parametrize("written", [as_json, as_xml])
def test_armour_rules_and_upgrades_are_kept(written):
    suit = profile(
        "Battlekit",
        "Suit",
        Type="Armour",
        Keywords="-3 INJURY MODIFIER, SNUG",
        Rules="Never falls.",
    )
    pick = profile("Weapon", "Pick", Range="Melee", Keywords="ARMOUR PIERCING 2", Rules="Digs.")
    rules = [{"name": n} for n in ("Sure-footed", "Armour Piercing", "Negate [Keyword]", "Cleave")]
    found = read_foreign(
        written(porter(suit, pick, rules=rules, kit=[selection("Mule", "upgrade")]))
    )
    (model,) = found.mat.figures
    assert model.sheet.kit == (Kit(name="Suit", keywords=("SNUG",), armour=-3),)
    texts = {rule.name: rule.text for rule in model.sheet.abilities}
    assert texts == {"Sure-footed": "", "Suit": "Never falls.", "Pick": "Digs.", "Mule": ""}
    assert keywords_of(model, model.sheet.weapons[0]).count("ARMOUR PIERCING") == 2
    assert (found.left_out, model.sheet.keywords) == ((), ())


def test_what_cannot_be_kept_is_listed():
    scope = profile("Battlekit", "Scope", Keywords="IGNORE LONG RANGE")
    tree = porter(scope)
    tree["forces"][0]["selections"].append(selection("War Chest", "upgrade"))
    found = read_foreign(as_json(tree))
    assert "Porter: IGNORE LONG RANGE, which none" in said(found) and "War Chest" in said(found)
    found = read_foreign(companion({"name": "Bare", "stat-move": "6"}, {"stat-move": "6"}))
    assert "Bare: Melee is missing" in said(found) and "1 model with no name" in said(found)


def test_an_ability_is_not_mistaken_for_the_keyword_that_it_begins_with():
    found = read_foreign(armed(("Plate", "armour"), abilities=["Strong Stomach", "Tough"]))
    sheet = found.mat.figures[0].sheet
    assert (sheet.keywords, [r.name for r in sheet.abilities]) == (("TOUGH",), ["Strong Stomach"])


@pytest.mark.parametrize(
    ("name", "kind", "inches"),
    [
        ("Soot Grenades", "grenade", 8),
        ("Soot Grenades", "ranged weapon", 8),
        ("Grenade Thrower", "ranged weapon", 24),
        ("Pistol of Woe", "ranged weapon", 12),
        ("Pistol Butt", "melee weapon", 0),
    ],
)
def test_a_guess_fits_the_type(name, kind, inches):
    (weapon,) = read_foreign(armed((name, kind))).guessed.weapons
    assert (weapon.range, weapon.guessed) == (inches, True)


def test_a_weapon_with_no_range_is_a_guess():
    found = read_foreign(as_json(porter(profile("Battlekit", "Egg", Type="Grenade", Range="-"))))
    assert found.mat.figures[0].sheet.weapons == (Weapon(name="Egg", range=8, guessed=True),)
    assert "Egg has no range" in said(found)


def test_a_guess_stays_one_through_a_file_and_the_library():
    data = armed(("Eel Gun", "ranged weapon"))
    saved = decode_scenario(encode_scenario(opened_alone(read_foreign(data))))
    (model,) = saved.game.now.mat.figures
    to_hit = Blow(model, model.sheet.weapons[0], model).to_hit(saved.game.now)
    assert "Eel Gun are a guess" in word(reminders(saved.game.now, to_hit)[-1])
    kept = decode_library(encode_library(Library().having(weapons_on(model.sheet)))).armoury()
    assert read_foreign(data, Choices(armoury=kept)).guessed.weapons[0].name == "Eel Gun"
    known = Profile(weapons=(Weapon(name="Eel guns", range=7),))
    assert read_foreign(data, Choices(armoury=(known, *kept))).guessed is None


_OLD = profile("Weapon", "Gun", Range='24"', Modifiers="+1D to Hit")
_NEW = profile("Weapon", "Gun", Range='24"', Keywords="+1 INJURY DICE")
FINAL = armed(keywords=["NEGATE FIRE"])


@pytest.mark.parametrize(
    ("data", "edition", "remark"),
    [
        (FINAL, "final", "is Final 1.0.2, going by the wording “NEGATE FIRE”"),
        (as_json(porter(_NEW)), "final", "is Final"),
        (as_json(porter(_OLD)), "playtest", "is Playtest"),
        (as_json(porter(_OLD, _NEW)), None, "does not show which edition"),
        (armed(keywords=["TOUGH"]), None, "does not show which edition"),
    ],
)
def test_the_edition_is_told_from_the_wording(data, edition, remark):
    found = read_foreign(data)
    assert (found.edition, "edition" in found.offers) == (edition, edition is None)
    assert remark in said(found)
    assert summary(opened_alone(found).game.now)["edition"] == (edition or "playtest")


@pytest.mark.parametrize(("edition", "warnings"), [("playtest", 1), ("final", 0)])
def test_a_warband_of_the_other_edition_is_warned_of(edition, warnings):
    game = Game(state=State(mat=Mat(), rules=TrenchRules(edition=edition)))
    game = game.do(BringIn.of(read_foreign(FINAL), 1))
    assert sum(entry.kind == "warning" for entry in game.entries) == warnings
    assert game.now.rules.edition == edition


@pytest.mark.parametrize(("written", "doubtful"), [('6"-36"', True), ('999"', True), ('8"', False)])
def test_a_range_that_is_not_taken_as_written_is_a_guess(written, doubtful):
    profiles = [unit(), profile("Weapon", "Mortar", Range=written)]
    found = read_foreign(as_xml(roster(selection("A", "model", profiles=profiles))))
    assert found.mat.figures[0].sheet.weapons[0].guessed == doubtful
    assert any(f"Range is written “{written}”" in word(w) for w in found.warnings) == doubtful


def test_a_second_profile_is_named():
    profiles = [unit(), unit(Movement='10"') | {"name": "Mounted"}]
    found = read_foreign(as_xml(roster(selection("A", "model", profiles=profiles))))
    assert any("another profile, Mounted" in word(each) for each in found.warnings)
