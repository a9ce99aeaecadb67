import pytest
from msgspec.structs import replace

from engine.myst import Armour, Cast, Deed, EndRound, SetSheet, Shoot, Skill, Sprint, WoundLimit
from engine.play import Refused
from tests.engine.myst.referee import BOW, TABLE, Referee, sheet

WAR_BOW = replace(BOW, damage="2d6", damage_type="point")
MAIL = Armour(name="mail", covers=("chest", "belly"), cut=5, point=3, penalty=2)
LIMITS = (
    WoundLimit(damage=5, penalty=3),
    WoundLimit(damage=10, penalty=8),
    WoundLimit(damage=15, condition="out_of_the_fight"),
)
HAIL = Deed(
    name="Hail",
    pm=3,
    difficulty=40,
    cost=4,
    range=18.0,
    area="circle",
    size=3.0,
    damage="2d6",
    damage_type="cut",
    condition="stunned",
    duration="2",
    cooldown="2",
)


def skirmish(spell=HAIL, **orc):
    gm = Referee(("Ada", "B3", 1), ("Orc", "H3", 2), ("Imp", "H4", 2), factors=TABLE)
    gm.change("Ada", sheet=replace(sheet(WAR_BOW), damage_bonus=1, spells=(spell,), spell_points=9))
    gm.change("Orc", sheet=replace(sheet(), armour=(MAIL,), wound_limits=LIMITS, **orc))
    return gm


def shot_that_hits(**orc):
    gm = skirmish(**orc)
    gm.do(Shoot(gm.id("Ada"), gm.id("Orc"), asks_pace=False))
    gm.total(62)
    return gm


@pytest.mark.parametrize(("d20", "taken"), [(15, {"chest": 6}), (1, {"head": 9})])
def test_damage_is_the_dice_plus_the_bonus_minus_the_armour_where_it_lands(d20, taken):
    gm = shot_that_hits()
    gm.reopen()
    gm.answer(faces=(3, 5), also=(d20,))
    assert (gm.asks, gm.figure("Orc").sheet.damage) == (None, taken)


def test_the_margin_earlier_wounds_and_odds_are_in_view_and_a_limit_takes_it_out():
    gm = shot_that_hits(damage={"head": 6})
    assert gm.notes == "It hits by 12. Orc's wounds: head 6."
    odds = gm.odds(location="chest")
    assert odds["Wounds Orc"] == pytest.approx(35 / 36)
    assert odds["wounds (in all: 15+): out of the fight"] == pytest.approx(3 / 36)
    gm.answer(faces=(4, 5), values={"location": "chest", "modifier": 2})
    assert gm.figure("Orc").is_out
    assert "dice 4 5 + damage bonus 1 + GM's modifier 2 + armour −3" in " ".join(gm.log)


def test_armour_the_highest_limit_and_the_gm_are_named_lines_of_a_roll():
    gm = skirmish(damage={"head": 4, "chest": 7})
    gm.do(Sprint(gm.id("Orc")))
    assert gm.odds(modifier=40)["8 PM"] > 0.99 > 0.01 > gm.odds()["8 PM"]
    gm.answer(faces=(1, 2, 3), values={"modifier": 4})
    lines = "30 = Agility 10 + Athletics 20 + armour −2 + wounds (in all: 10+) −8 + GM's modifier 4"
    assert lines in " ".join(gm.log)
    assert gm.figure("Orc").sheet.bonus(Skill("", "melee")) == 22


def cast_at(gm, cell):
    gm.do(Cast(gm.id("Ada")))
    gm.answer(point=gm.point(cell))
    gm.total(50)


def test_a_spell_hits_all_it_catches_and_its_counters_run_out():
    gm = skirmish()
    cast_at(gm, "H3")
    gm.answer(faces=(4, 4), also=(15, 15))
    assert [gm.figure(name).sheet.damage for name in ("Orc", "Imp")] == [{"chest": 3}, {"chest": 8}]
    assert gm.figure("Ada").sheet.spell_points == 5
    gm.do(EndRound())
    assert gm.figure("Imp").conditions == ("stunned",)
    gm.do(Cast(gm.id("Ada")))
    assert gm.notes == "Hail is on cooldown for 1 more round."
    gm.choose("accept")
    gm.do(EndRound())
    assert (gm.figure("Imp").conditions, gm.mat.counters, gm.mat.templates) == ((), (), ())


def test_with_a_casting_time_it_catches_who_is_there_when_it_goes_off():
    gm = skirmish(replace(HAIL, casting="1", damage=""))
    cast_at(gm, "H3")
    gm.move("Imp", "H9")
    assert gm.figure("Orc").conditions == ()
    gm.reopen()
    stunned = []
    for _ in range(3):
        gm.do(EndRound())
        stunned.append([each.name for each in gm.mat.figures if each.conditions])
    assert stunned == [["Orc"], ["Orc"], []]


def test_a_spell_with_no_area_takes_a_target_and_warns_beyond_its_range():
    gm = skirmish(replace(HAIL, area="none", range=3.0, damage="4", test="none"))
    gm.do(Cast(gm.id("Ada")))
    gm.answer(point=gm.point("H4"))
    assert gm.notes == "Imp is 9 m away, and the range is 3 m."
    gm.choose("overrule")
    gm.answer(faces=(2,))
    assert (gm.figure("Imp").sheet.damage, gm.figure("Orc").sheet.damage) == ({"head": 4}, {})


def test_dice_that_cannot_be_rolled_are_refused():
    gm = skirmish()
    with pytest.raises(Refused):
        gm.do(SetSheet(gm.id("Ada"), sheet(replace(BOW, damage="lots"))))
