"""The books' worked examples, and keywords in combination, played in both editions."""

import pytest

from engine.trench import Fight, Shoot
from tests.engine.trench.battle import CRITICAL, EDITIONS, HIT, Battle, across, blade, gun, model

pytestmark = pytest.mark.parametrize("edition", EDITIONS)


def shot(edition, weapon, *more, kit=(), armour=0, **status):
    ada, rex = model("Ada", 5, 10, weapon), model("Rex", 12, 10, *kit, armour=armour)
    battle = Battle(
        ada, rex, model("Zed", 34, 22), *more, edition=edition, statuses={"Rex": status}
    )
    return battle.do(Shoot, "Ada", target="Rex")


def test_cover_keeps_the_two_lowest(edition):
    """Final page 26, playtest page 6."""
    battle = shot(edition, gun(), across("low_wall", 11.5)).roll("551")
    assert (battle.asking, battle.status("Rex").blood) == (None, 0)


def test_a_spent_blood_marker_keeps_the_two_highest(edition):
    """Final page 27, playtest page 6."""
    assert shot(edition, gun(), blood=1).roll(HIT).roll("514", blood=1).status("Rex").out


def test_armour_comes_off_after_the_dice_are_kept(edition):
    """Final page 48."""
    rex = shot(edition, gun(), armour=-1, blood=2).roll(HIT).roll("2541", blood=2).status("Rex")
    assert (rex.down, rex.out, rex.blood) == (True, False, 1)


def test_a_deadly_critical_bloodbath_keeps_four_of_six(edition):
    battle = shot(edition, gun("DEADLY", "CRITICAL"), blood=6).roll(CRITICAL)
    assert battle.roll("112222", bloodbath=1).status("Rex").down


def test_fire_on_a_tough_model_that_is_already_down(edition):
    rex = shot(edition, gun("FIRE"), kit=["TOUGH"], down=True).roll(HIT).all_show(6).status("Rex")
    assert (rex.out, rex.blood) == (False, 3)


def test_each_model_in_a_blast_negates_for_itself(edition):
    sam = model("Sam", 12, 12, "NEGATE SHRAPNEL")
    battle = shot(edition, gun("BLAST 2", "SHRAPNEL"), sam).roll(HIT, "11", "11")
    assert [battle.status(name).blood for name in ("Rex", "Sam")] == [2, 1]


def test_the_targets_other_keywords_are_shown_before_the_roll_to_hit(edition):
    melee = Battle(model("Ada", 5, 10, blade()), model("Rex", 6, 10, "THICK HIDE"), edition=edition)
    for battle in shot(edition, gun(), kit=["THICK HIDE"]), melee.do(Fight, "Ada"):
        (note,) = battle.question.notes
        assert note.values["words"][0].values["text"] == "THICK HIDE"
