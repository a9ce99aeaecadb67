"""Triples decide the outcome of every roll, and the odds say so."""

from itertools import product

import pytest

from engine.myst.deeds import Act
from engine.myst.items import Deed
from engine.myst.melee.engagement import Engage
from engine.myst.moving import Sprint
from engine.myst.order.declarations import BeginOrder, RollOrder
from engine.myst.order.order_roll import SetOrder, chances_to_lead
from engine.myst.sheet import RUNNING
from engine.myst.shooting import Shoot
from engine.play import Answer
from tests.engine.myst.referee import BOW, TABLE, Referee

DECIDES = {(2, 2, 2): -1, (5, 5, 5): -1, (8, 8, 8): 1, (9, 9, 9): 1, (10, 10, 10): 1}
THROWS = [(DECIDES.get(faces, 0), sum(faces)) for faces in product(range(1, 11), repeat=3)]


def triple(gm, face, **values):
    gm.answer(faces=(face,) * 3, values=values)
    assert gm.asks == "triple"
    gm.answer()


def aiming():
    gm = Referee(("Ada", "B3", 1, BOW), ("Foe", "J3", 2), factors=TABLE)
    gm.do(Shoot(gm.id("Ada"), gm.id("Foe")))
    gm.choose("still")
    return gm


def duel(**tactics):
    gm = Referee(("Ada", "B3", 1), ("Foe", "C3", 2))
    gm.do(Engage(gm.id("Ada")))
    gm.tactics(**tactics)
    return gm


@pytest.mark.parametrize("face", range(1, 11))
def test_a_known_triple_decides_a_shot_whatever_the_difficulty(face):
    for base, by_total in ((30, True), (75, False)):
        gm = aiming()
        triple(gm, face, base=base)
        hits = {2: False, 5: False, 8: True, 9: True, 10: True}.get(face, by_total)
        assert (gm.asks == "location") == hits


def test_no_shot_is_certain_or_hopeless():
    gm = aiming()
    assert gm.odds(base=30)["Misses"] == pytest.approx(0.002)
    assert gm.odds(base=75)["Misses"] == pytest.approx(0.997)


def test_the_gm_changes_the_outcome_and_extra_dice_do_not():
    gm = aiming()
    gm.answer(faces=(8, 8, 8), values={"base": 75})
    assert gm.game.question.defaults() == {"total": 64, "outcome": "success"}
    gm.answer(values={"outcome": "total"})
    assert gm.asks is None and "overruled" in [entry.kind for entry in gm.game.journal]
    gm = aiming()
    gm.answer(faces=(2, 2, 2, 9), values={"base": 30})
    assert gm.asks is None and any("something breaks" in line for line in gm.log)


def test_an_attack_that_fails_loses_priority_and_needs_no_defence():
    gm = duel()
    triple(gm, 5)
    gm.total(43)
    assert (gm.asks, gm.rules.melees[0].priority) == ("defence", gm.id("Foe"))
    gm = duel(Foe="yield")
    triple(gm, 2)
    assert gm.asks is None and gm.log[-1] == "Ada's attack fails, and needs no defence."


def test_only_a_triple_stops_an_attack_that_succeeds_by_one():
    gm = duel(Foe="yield")
    triple(gm, 9)
    assert gm.odds()["Stops it"] == pytest.approx(0.002)
    gm.total(99)
    assert gm.asks == "location"


def test_a_defence_by_a_triple_holds_and_its_margin_is_its_totals():
    gm = duel(Foe="defend")
    gm.total(90)
    assert (gm.odds()["Stops it"], gm.odds()["By 10 or more"]) == pytest.approx((0.003, 0))
    triple(gm, 8)
    assert gm.options == ["stay", "break"]


def test_triples_decide_a_flight_from_either_side():
    gm = duel(Foe="flee")
    stops = sum(a >= 0 and (a, 40 + x) >= (b, 30 + y) for a, x in THROWS for b, y in THROWS)
    assert gm.odds()["Stops the flight"] == pytest.approx(stops / 1e6)
    gm.total(90)
    triple(gm, 8)
    assert gm.asks == "escape"
    gm = duel(Foe="flee")
    triple(gm, 5)
    assert gm.asks == "escape"
    gm = duel(Foe="flee")
    triple(gm, 8)
    gm.total(99)
    assert gm.asks == "defence"


@pytest.mark.parametrize("test", ["difficulty", "opposed"])
def test_a_triple_decides_a_check(test):
    gm = Referee(("Ada", "B3", 1), ("Foe", "J3", 2))
    gm.do(Act(gm.id("Ada"), Deed(name="Leap", test=test, skill=RUNNING, difficulty=30)))
    if test == "opposed":
        gm.answer()
    triple(gm, 5)
    assert gm.log[-1] == "Ada: Leap fails."


@pytest.mark.parametrize(("face", "pm"), [(5, 4), (8, 8), (4, 6)])
def test_a_triple_reads_the_worst_or_best_row_of_a_sprint(face, pm):
    gm = Referee(("Ada", "B3", 1))
    gm.do(Sprint(gm.id("Ada")))
    assert (gm.odds()["8 PM"], gm.odds()["4 PM, fall likely"]) == pytest.approx((0.003, 0.002))
    triple(gm, face)
    assert gm.pm("Ada") == pm


def test_a_triple_ranks_first_or_last_and_the_lead_goes_by_totals():
    gm = Referee(("Ada", "B3", 1), ("Bo", "B5", 1), ("Orc", "J3", 2), lead_rule=True)
    gm.do(BeginOrder())
    ada, bo, orc = map(gm.id, ("Ada", "Bo", "Orc"))
    gm.do(RollOrder({ada: Answer(faces=(5, 5, 5)), bo: Answer(total=90)}))
    assert chances_to_lead(gm.game.now) == pytest.approx({ada: 0, bo: 0.997, orc: 0.003})
    gm.do(SetOrder())
    triple(gm, 8)
    gm.answer()
    assert (gm.rules.ordering.places, gm.pm("Orc")) == ((orc, bo, ada), 6)
