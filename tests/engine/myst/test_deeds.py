import pytest

from engine.mat import make_piece
from engine.myst import Character, Skill
from engine.myst.deeds import Act
from engine.myst.items import Deed
from engine.myst.rounds import EndRound, SetSheet
from engine.play import Refused
from tests.engine.myst.referee import Referee
from tests.engine.myst.test_rolls import THROWS

FOG = {"name": "Fog", "pm": 4, "area": "circle", "size": "3,0 m", "casting": "1", "duration": "1d4"}


def caster():
    return Referee(("Ada", "B3", 1), ("Foe", "J3", 2))


def test_a_spell_brings_its_template_and_counter_and_is_remembered():
    gm = caster()
    gm.do(Act(gm.id("Ada")))
    gm.answer(values=FOG)
    gm.answer(point=gm.point("I3"))
    gm.total(50, difficulty=50)
    gm.answer(faces=(2,))
    (template,), (counter,) = gm.mat.templates, gm.mat.counters
    assert (template.size, template.origin) == (2, gm.point("I3"))
    assert (counter.on, counter.rounds, counter.then) == (template.id, 1, 2)
    assert "Fog covers Foe." in gm.log and gm.pm("Ada") == 2
    assert (gm.rules.deed("Fog").pm, gm.rules.deed("Fog").difficulty) == (4, 50)
    for _ in range(3):
        assert gm.mat.templates
        gm.do(EndRound())
    assert not gm.mat.templates


def test_a_failed_spell_costs_its_pm_and_leaves_nothing():
    gm = caster()
    gm.do(Act(gm.id("Ada"), Deed(name="Ward", pm=2, area="aura", size=3, duration="2")))
    gm.total(49, difficulty=50)
    assert (gm.mat.templates, gm.mat.counters, gm.pm("Ada")) == ((), (), 4)


@pytest.mark.parametrize("wrong", [{"size": "big"}, {"size": ""}, {"duration": "ages"}])
def test_an_impossible_entry_leaves_the_form_open(wrong):
    gm = caster()
    gm.do(Act(gm.id("Ada")))
    with pytest.raises(Refused):
        gm.answer(values=FOG | wrong)
    assert gm.asks == "deed"


def test_an_opposed_roll_with_abilities_that_are_new_to_both():
    gm = caster()
    gm.do(Act(gm.id("Ada"), Deed(name="Stare", test="opposed", skill=Skill("Will", ""))))
    gm.answer()
    assert len(gm.game.question.fields) == 2
    gm.answer()
    wins = sum(own[0] >= 0 and own > theirs for own in THROWS for theirs in THROWS)
    assert gm.odds()["Wins outright"] == pytest.approx(wins / 1e6)
    gm.total(30)
    gm.total(31)
    assert gm.log[-1] == "Ada: Stare fails."


def test_a_spell_needs_a_line_of_fire_unless_the_gm_allows_it():
    gm = Referee(("Ada", "B3", 1), ("Foe", "J3", 2), pieces=[make_piece("wall", [(5, 0), (5, 9)])])
    gm.do(Act(gm.id("Ada"), Deed(name="Fog", test="none", area="circle", size=3)))
    gm.answer()
    assert gm.notes == "J3 is out of sight. In the way: wall."
    gm.choose("again")
    gm.answer(point=gm.point("H3"))
    gm.choose("overrule")
    assert gm.mat.templates[0].origin == gm.point("H3")


def test_an_ability_known_by_its_other_name_is_not_asked_for():
    gm = caster()
    gm.do(SetSheet(gm.id("Ada"), Character(primaries={"Volontà": 15}, secondaries={"Ice": 20})))
    gm.do(Act(gm.id("Ada"), Deed(name="Stare", skill=Skill("Will", "ice"), difficulty=50)))
    assert gm.game.question.throw({"difficulty": 50, "modifier": 0}).bonus == 35
