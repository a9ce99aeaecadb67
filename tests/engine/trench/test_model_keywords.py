"""Keywords that a model bears. Pages are the final edition's unless they say otherwise."""

import pytest

from engine.files.importers.rosters.spellings import sorted_words, weapon_keywords
from engine.play import Chance, msg
from engine.play.sentences.clauses import NamedRule
from engine.trench import Activate, BeginBattle, BeginSetUp, Dash, Deploy, EndTurn, Fight, Shoot
from engine.trench.keywords import read_keywords
from engine.trench.movement.charge_routes import charges_of
from tests.engine.trench.battle import EDITIONS, HIT, Battle, blade, box, gun, model

FAR_OFF = model("Zed", 34, 22)


def shot(weapon, *kit, edition="final", **status):
    things = model("Ada", 5, 10, weapon), model("Rex", 12, 10, *kit), FAR_OFF
    battle = Battle(*things, edition=edition, statuses={"Rex": status})
    return battle.do(Shoot, "Ada", target="Rex")


def blow(ours, theirs):
    battle = Battle(model("Ada", 5, 10, *ours), model("Rex", 6, 10, *theirs), edition="final")
    return battle.do(Fight, "Ada")


@pytest.mark.parametrize("edition", EDITIONS)
def test_only_a_bloodbath_takes_a_golem_out(edition):
    """Page 55, and the playtest's 13."""
    battle = shot(gun("GAS"), "GOLEM", "TOUGH", edition=edition).roll(HIT)
    assert battle.throw().odds[-1] == Chance(msg("trench.injury.out"), 0)
    status = battle.roll("66").status("Rex")
    assert (status.down, status.out, status.blood, status.tough_used) == (True, False, 1, False)
    battle = shot(gun(), "GOLEM", edition=edition, blood=6).roll(HIT)
    assert battle.roll("333", bloodbath=1).status("Rex").out


def test_a_golem_knows_no_fear():
    assert blow([blade(), "GOLEM"], ["FEAR"]).modifiers == {}


def test_a_demon_negates_fire_in_the_final_edition_only():
    """Page 54, and the playtest's 12."""
    battles = (shot(gun("FIRE"), "DEMONIC", edition=each).roll(HIT, "11") for each in EDITIONS)
    assert [battle.status("Rex").blood for battle in battles] == [2, 1]


def test_the_keyword_cover_gives_cover_and_a_defended_obstacle():
    """Page 54."""
    assert shot(gun(), "COVER").modifiers == {"cover": -1}
    assert shot(gun("IGNORE COVER"), "COVER").modifiers == {}
    assert blow([blade()], ["COVER"]).modifiers == {"obstacle": -1}


@pytest.mark.parametrize(
    ("kit", "left"),
    [(["REGENERATE (2)"], 1), (["REGENERATE 5"], 0), (["REGENERATE 1", "GOLEM"], 3)],
)
def test_regenerate_takes_blood_off_on_activating(kit, left):
    """Pages 55 and 56."""
    battle = Battle(model("Ada", 5, 10, *kit), FAR_OFF, statuses={"Ada": {"blood": 3}})
    assert battle.do(Activate, "Ada").status("Ada").blood == left


def test_a_blessed_model_has_its_markers_when_it_joins_the_battle():
    """Page 53."""
    models = model("Ada", 5, 10, "BLESSED 2"), model("Bo", 5, 14, "BLESSED 9", arrives=2), FAR_OFF
    battle = Battle(*models, edition="final").give(BeginSetUp()).give(BeginBattle())
    assert [battle.status(name).blessings for name in ("Ada", "Bo")] == [2, 0]
    assert battle.do(Deploy, "Bo", (5.0, 14.0), overruled=True).status("Bo").blessings == 6


def test_a_weapons_fear_and_leader_are_its_bearers():
    """Page 52."""
    assert blow([blade()], [gun("FEAR")]).modifiers == {"fear": -1}
    assert blow([blade(), gun("FEAR")], ["FEAR"]).modifiers == {}
    models = model("Ada", 5, 10, blade("LEADER")), model("Bo", 5, 14), FAR_OFF
    battle = Battle(*models, statuses={"Bo": {"down": True}}, edition="final")
    assert battle.give(EndTurn(overruled=True)).modifiers == {"leader": 1}


def test_a_models_own_dice_go_on_every_roll_once():
    """Pages 25 and 52. Three dice, the best two, pass 174 times in 216."""
    things = box("fire", 7, 0, 8, 24), model("Ada", 5, 10, gun(), "+1 DICE"), model("Rex", 11, 10)
    assert Battle(*things).do(Dash, "Ada").modifiers == {"keyword": 1}
    assert sum(Battle(things[1], things[2]).do(Shoot, "Ada").modifiers.values()) == 1
    battle = Battle(*things)
    approach = charges_of(battle.state, battle["Ada"]).approach([battle["Rex"]])
    assert approach.chance == pytest.approx(174 / 216)


def test_the_changelogs_spellings_are_read():
    """Its pages 11 and 13."""
    assert "DEADLY" in read_keywords(("DEADLY 1",))
    assert weapon_keywords("Deadly 1, Demonic aura", shoots=False) == ["DEADLY", "Demonic aura"]
    words = ["Regenerate (1)", "NEGATE DIFFICULT TERRAIN", "Golem", "Blessed Stigmata"]
    kept = ["REGENERATE 1", "NEGATE DIFFICULT TERRAIN", "GOLEM"]
    rules = [NamedRule(name=word) for word in words]
    assert sorted_words("Ada", rules, (), pytest.fail) == (kept, rules[-1:])
