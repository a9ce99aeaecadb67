"""Where a blast may be aimed, where it scatters, and whom it reaches."""

import pytest

from engine.mat import make_piece
from engine.play import Refused
from engine.trench import Shoot
from tests.engine.trench.battle import EDITIONS, HIT, Battle, across, box, gun, model

MORTAR = model("Ada", 5, 10, gun("BLAST 1", "SCATTER"))


def caught(battle):
    return [name.values["text"] for said in battle.said("blast.catches") for name in said["names"]]


def scattering(*things, edition="final"):
    """By 4 inches."""
    return Battle(MORTAR, *things, edition=edition).do(Shoot, "Ada", target="Rex").roll("12")


def test_a_final_shot_scatters_only_within_sight_of_its_target():
    things = across("wall", 14), model("Rex", 12, 10), model("Bo", 16, 10)
    assert caught(scattering(*things, edition="playtest").answer(point=(16, 10))) == ["Bo"]
    battle = scattering(*things)
    with pytest.raises(Refused, match="unseen"):
        battle.answer(point=(16, 10))
    assert battle.answer(point=(12, 20)).said("scatter.lands")


def test_a_final_shot_does_not_scatter_off_the_table():
    with pytest.raises(Refused, match="off_table"):
        scattering(model("Rex", 12, 2)).answer(point=(12, 0))


def test_with_nowhere_to_scatter_to_it_misses():
    yard = make_piece("wall", [(4, 8), (9, 8), (9, 12), (4, 12), (4, 8)])
    battle = scattering(yard, model("Rex", 7.2, 10))
    assert battle.asking is None and battle.said("scatter.nowhere")


def test_the_ground_under_a_base_cannot_be_aimed_at():
    battle = Battle(MORTAR, model("Bo", 10, 14), model("Rex", 12, 10), edition="final")
    with pytest.raises(Refused, match="under_a_base"):
        battle.do(Shoot, "Ada").answer(point=(10.2, 14))
    assert battle.answer(point=(10.6, 14)).asking == "hit"


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_blast_reaches_over_a_low_wall_from_a_model_but_not_from_the_ground(edition):
    things = across("low_wall", 12.6, height=1.0), model("Ada", 5, 10, gun("BLAST 3"))
    battle = Battle(*things, model("Rex", 12, 10), model("Sam", 15, 10), edition=edition)
    assert caught(battle.do(Shoot, "Ada", target="Rex").roll(HIT)) == ["Rex", "Sam"]
    battle = Battle(*things, model("Sam", 15, 10), edition=edition)
    assert caught(battle.do(Shoot, "Ada").answer(point=(12, 10)).roll(HIT)) == []


def test_a_blast_on_the_lip_of_a_ledge_reaches_those_below_within_its_radius():
    things = box("building", 3, 5, 10, 15, height=2.0), model("Ada", 5, 10, gun("BLAST 3"))
    battle = Battle(*things, model("Rex", 11.5, 10), model("Sam", 13, 10), edition="final")
    assert caught(battle.do(Shoot, "Ada").answer(point=(9.99, 10)).roll(HIT)) == ["Rex"]
