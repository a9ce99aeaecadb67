import pytest

from engine.mat import make_piece
from engine.myst import Outlook, sheet_of
from engine.myst.deeds import Act
from engine.myst.items import Deed
from engine.myst.melee.engagement import Engage
from engine.myst.moving import Face, Look, Sprint
from engine.myst.order.declarations import BeginOrder, Declare
from engine.myst.order.ordering import Declaration
from engine.myst.rounds import Correct, EndRound
from engine.myst.shooting import Shoot
from engine.play import Place, Refused, SetPlaying
from tests.engine.myst.referee import EAST, NORTH, Referee


def test_the_log_gives_the_reasons():
    gm = Referee(("Ada", "C4", 1), ground=[("mud", "F7")])
    gm.move("Ada", "F7")
    assert gm.log == ["Ada C4 to F7: 5 PM = 3 steps, +1 second diagonal, +1 mud"]
    assert (gm.cell("Ada"), gm.pm("Ada")) == ("F7", 1)


@pytest.mark.parametrize("drags", [[["G7"]], [["G7", "D4", "F6"]], [["D4"], ["E5"], ["G7"]]])
def test_four_diagonals_cost_six_however_they_are_split(drags):
    gm = Referee(("Ada", "C3", 1))
    for drag in drags:
        gm.move("Ada", *drag)
    assert (gm.cell("Ada"), gm.pm("Ada")) == ("G7", 0)


@pytest.mark.parametrize(("rule", "left"), [("multiply", 1), ("add", 2)])
def test_an_even_diagonal_into_mud(rule, left):
    gm = Referee(("Ada", "C3", 1), ground=[("mud", "E5")], diagonal_rule=rule)
    gm.move("Ada", "D4")
    gm.change("Ada", facing=EAST)
    route = Outlook(gm.game.state, gm.figure("Ada"))
    assert 5 - route.footing.step(route.start, (4, 4)).pm == left


def test_a_person_and_a_low_wall_each_make_a_step_cost_two():
    wall = make_piece("low_wall", [(5, 0), (5, 14)])
    gm = Referee(("Ada", "C3", 1), ("Bo", "D3", 1), pieces=[wall])
    with pytest.raises(Refused, match="occupied"):
        gm.move("Ada", "D3")
    gm.move("Ada", "F3", "D3")
    assert gm.log == ["Ada C3 to F3: 5 PM = 3 steps, +1 past Bo, +1 low wall"]


def test_walking_backward_keeps_the_facing_and_costs_one_more_a_step():
    gm = Referee(("Ada", "F3", 1))
    gm.move("Ada", "D3", backward=True)
    assert (gm.pm("Ada"), gm.figure("Ada").facing) == (2, EAST)


def test_sides_turned_add_up_in_a_cell_and_start_afresh_each_round():
    gm = Referee(("Ada", "F3", 1))
    left = []
    for sides in (1, -1, -1, 1):
        gm.do(Face(gm.id("Ada"), sides))
        left.append(gm.pm("Ada"))
    assert left == [6, 5, 5, 4]
    gm.do(EndRound())
    gm.do(Face(gm.id("Ada"), -1))
    assert (gm.pm("Ada"), gm.figure("Ada").facing) == (6, NORTH)


@pytest.mark.parametrize("grid", ["square", "hex_pointy"])
@pytest.mark.parametrize(("glance", "left"), [("both_ways", 5), ("full_circle", 4)])
def test_the_two_looks(grid, glance, left):
    gm = Referee(("Ada", "F3", 1), grid=grid)
    gm.do(Look(gm.id("Ada"), glance))
    assert gm.pm("Ada") == left


def test_conditions():
    gm = Referee(("Ada", "C3", 1), ("Bo", "C6", 1))
    gm.change("Ada", conditions=("paralysed",))
    gm.change("Bo", conditions=("stunned",))
    with pytest.raises(Refused, match="held_fast"):
        gm.move("Ada", "D3")
    gm.move("Bo", "D6")
    assert [entry.kind for entry in gm.game.journal] == ["warning", "plain"]


def test_a_drag_of_seven_offers_the_sprint_with_exact_odds_for_the_worst_ground():
    gm = Referee(("Ada", "A3", 1), ground=[("mud", "G3")])
    gm.move("Ada", "G3")
    assert gm.game.question.defaults() == {"ground": "demanding", "modifier": 0}
    # With 30 before the dice, 7 PM takes a good triple in mud and a 20 on normal ground.
    assert gm.odds()["Gets there"] == pytest.approx(0.003)
    assert gm.odds(ground="open")["Gets there"] == pytest.approx(0.283)
    assert gm.odds(ground="open")["5 PM, fall possible"] == pytest.approx(0.083)


def test_a_short_sprint_proposes_the_furthest_free_cell_and_the_gm_rules_on_the_fall():
    gm = Referee(("Ada", "A3", 1), ("Bo", "E3", 1))
    gm.move("Ada", "G3", "E3")
    gm.answer(faces=(1, 2, 3))
    assert gm.game.question.spot.proposed == gm.point("D3")
    with pytest.raises(Refused):
        gm.answer(point=gm.point("H3"))
    gm.answer(point=gm.point("C5"))
    gm.choose("falls")
    assert (gm.cell("Ada"), gm.figure("Ada").conditions) == ("C5", ("prone",))


def test_a_sprinter_may_stay_and_can_do_nothing_else():
    gm = Referee(("Ada", "A3", 1), ("Foe", "A4", 2))
    gm.move("Ada", "I3")
    gm.total(25)
    gm.choose("stay")
    assert (gm.cell("Ada"), gm.pm("Ada"), gm.asks) == ("A3", 4, None)
    ada, before = gm.id("Ada"), gm.game
    for command in (Engage(ada), Shoot(ada), Look(ada, "both_ways"), Act(ada, Deed(name="Listen"))):
        gm.do(command)
        assert "is sprinting" in gm.notes
        gm.answer()
        assert gm.game == before


def test_the_gm_may_forbid_a_sprint_on_critical_ground():
    gm = Referee(("Ada", "A3", 1), ground=[("swamp", "F3")])
    gm.move("Ada", "F3")
    gm.choose("forbid")
    assert (gm.cell("Ada"), gm.pm("Ada"), gm.asks) == ("A3", 6, None)


def test_after_spending_it_is_too_late_to_sprint():
    gm = Referee(("Ada", "A3", 1))
    gm.move("Ada", "B3")
    with pytest.raises(Refused) as refusal:
        gm.move("Ada", "H3")
    assert refusal.value.message.values["second"].key == "myst.no.sprint_spent"
    gm.do(Sprint(gm.id("Ada")))
    gm.choose("overrule")
    gm.total(60)
    assert (gm.pm("Ada"), gm.game.journal[1].kind) == (7, "overruled")


def test_a_name_alone_is_enough_and_a_triple_is_flagged():
    gm = Referee(("Ada", "A3", 1))
    gm.change("Ada", sheet=None)
    gm.do(Sprint(gm.id("Ada")))
    keys = [field.key for field in gm.game.question.fields]
    gm.answer(values=dict(zip(keys, (12, 21), strict=True)))
    gm.answer(faces=(4, 4, 4))
    assert gm.game.question.defaults() == {"total": 45, "outcome": "total"}
    gm.answer(values={"total": 61})
    assert gm.pm("Ada") == 8
    assert gm.rules.numbers(gm.figure("Ada")) == {"agility": 12, "athletics": 21}
    assert sheet_of(gm.figure("Ada")).secondaries == {"athletics": 21}


def test_placing_by_hand_costs_nothing_and_pm_can_be_corrected():
    gm = Referee(("Ada", "A3", 1))
    gm.move("Ada", "E3")
    gm.do(Place(gm.id("Ada"), gm.point("P9")))
    assert gm.pm("Ada") == 2
    gm.do(Correct(gm.id("Ada")))
    gm.answer(values={"left": 9})
    assert (gm.pm("Ada"), gm.game.journal[-1].kind) == (9, "overruled")


def test_nothing_is_spent_while_preparing():
    gm = Referee(("Ada", "A3", 1))
    gm.do(SetPlaying(False))
    with pytest.raises(Refused, match="preparing"):
        gm.move("Ada", "B3")


def test_the_rounds_end_points_out_two_figures_in_one_cell():
    gm = Referee(("Ada", "A3", 1), ("Bo", "A3", 1))
    gm.do(EndRound())
    assert gm.log[0].startswith("Ada and Bo share a cell.")


LISTEN = Deed(name="Listen", pm=0, test="none")


def test_a_free_check_rules_out_the_sprint_however_it_is_begun():
    gm = Referee(("Ada", "A3", 1))
    gm.do(Act(gm.id("Ada"), LISTEN))
    with pytest.raises(Refused):
        gm.move("Ada", "H3")
    gm.do(Sprint(gm.id("Ada")))
    assert gm.notes == "Too late to sprint: Ada has already acted this round."
    gm.choose("accept")
    gm.do(BeginOrder())
    gm.do(Declare(gm.id("Ada"), Declaration(intent="sprint")))
    assert gm.asks == "objection"


@pytest.mark.parametrize("spot", [lambda key: Act(key, LISTEN), lambda key: Look(key, "both_ways")])
def test_a_declared_sprint_rules_out_spotting(spot):
    gm = Referee(("Ada", "A3", 1))
    gm.do(BeginOrder())
    gm.do(Declare(gm.id("Ada"), Declaration(intent="sprint")))
    gm.do(spot(gm.id("Ada")))
    assert gm.asks == "objection"


def test_one_who_has_fled_is_too_late_to_sprint():
    gm = Referee(("Ada", "B3", 1), ("Foe", "C3", 2))
    gm.do(Engage(gm.id("Ada")))
    gm.tactics(Foe="flee")
    gm.total(40)
    gm.total(41)
    gm.answer()
    gm.do(Sprint(gm.id("Foe")))
    assert (gm.pm("Foe"), gm.asks) == (6, "objection")


def test_the_gm_takes_back_a_free_check_to_allow_a_sprint():
    gm = Referee(("Ada", "A3", 1))
    gm.do(Act(gm.id("Ada"), LISTEN))
    gm.do(Correct(gm.id("Ada")))
    gm.answer(values={"acted": 0})
    gm.do(Sprint(gm.id("Ada")))
    assert gm.asks == "sprint"


def test_acting_while_stunned_gets_a_warning():
    gm = Referee(("Ada", "A3", 1))
    gm.change("Ada", conditions=("stunned",))
    gm.do(Act(gm.id("Ada"), LISTEN))
    assert gm.log[0] == "Ada is acting while stunned."
