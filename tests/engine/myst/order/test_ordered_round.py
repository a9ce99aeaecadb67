import pytest
from msgspec.structs import replace

from engine.mat import make_piece
from engine.mat.fog.known_ground import Fog
from engine.mat.geometry.outlines import rectangle
from engine.myst import Outlook
from engine.myst.deeds import Act
from engine.myst.items import Deed
from engine.myst.melee.engagement import Engage
from engine.myst.order.commands import Run, Wait
from engine.myst.order.declarations import BeginOrder, Declare, RollOrder
from engine.myst.order.order_roll import Reorder, SetOrder, chances_to_lead
from engine.myst.order.ordering import Declaration
from engine.myst.order.preview import Race
from engine.myst.order.ticks import timeline
from engine.myst.rounds import EndRound
from engine.myst.shooting import Shoot
from engine.play import Answer, Edit, Place, Refused, Table, edit_mat
from engine.play.players_view import players_view
from myst_desktop.i18n.wording import word
from tests.engine.myst.referee import BOW, TABLE, Referee

STILL_SHOT = Declaration(moves=False, intent="shoot", name="bow")


def pair(first="B3", second="H3", **scene):
    return Referee(("Ada", first, 1, BOW), ("Foe", second, 2), factors=TABLE, **scene)


def test_who_does_not_move_rolls_its_actions_abilities_and_ties_roll_again():
    gm = pair()
    gm.do(BeginOrder())
    gm.do(Declare(gm.id("Ada"), STILL_SHOT))
    gm.do(RollOrder({gm.id("Ada"): Answer(faces=(1, 2, 3))}))
    # Ada has 46, so the foe's 30 needs 17 on the dice: an even chance.
    assert chances_to_lead(gm.game.state)[gm.id("Foe")] == pytest.approx(0.5)
    gm.do(SetOrder())
    gm.answer(faces=(5, 5, 6))
    assert gm.notes == "Ada and Foe tie at 46, and roll again."
    for total in (50, 50, 40, 41):
        gm.total(total)
    gm.answer()
    assert gm.log[-1] == "Order: Foe, Ada."


def test_an_impossible_die_is_refused():
    gm = pair()
    gm.do(BeginOrder())
    with pytest.raises(Refused, match="no_such_face"):
        gm.do(RollOrder({gm.id("Ada"): Answer(faces=(11, 2, 3))}))


def test_the_lead_is_spent_first_and_lost_with_first_place():
    gm = pair(second="R9", lead_rule=True)
    gm.order("Ada", "Foe", gap=25)
    gm.move("Ada", "J3")
    assert [beat.tick for beat in timeline(gm.game.state)[:4]] == [-1, 0, 1, 1]
    gm.do(Reorder(gm.id("Ada"), 1))
    assert gm.pm("Ada") == 6 and gm.game.journal[-1].kind == "overruled"


def test_planning_before_the_order_is_set_declares():
    gm = pair()
    gm.do(BeginOrder())
    gm.do(Shoot(gm.id("Ada")))
    gm.move("Foe", "H10")
    gm.total(50)
    gm.answer()
    assert [each.intent for each in gm.rules.ordering.declarations.values()] == ["shoot", "sprint"]
    assert (gm.cell("Foe"), gm.pm("Foe")) == ("H3", 7)


def test_only_what_was_declared_and_only_once():
    gm = pair(second="C3")
    gm.order("Ada", "Foe", Ada=STILL_SHOT)
    gm.do(Engage(gm.id("Ada")))
    assert gm.notes.startswith("Ada declared shooting, not engaging.")
    gm.answer()
    gm.move("Ada", "A3")
    assert gm.notes == "Ada did not declare moving."
    gm.answer()
    with pytest.raises(Refused):
        gm.move("Foe", "J3")
    gm.do(Shoot(gm.id("Ada")))
    gm.do(Wait(gm.id("Foe")))
    gm.do(Run())
    gm.total(1)
    gm.do(Shoot(gm.id("Ada")))
    assert "already used" in gm.notes


@pytest.mark.parametrize(("start", "reached"), [("E3", True), ("F3", False)])
def test_only_someone_under_three_cells_off_reaches_the_archer_first(start, reached):
    gm = pair(second=start)
    gm.order("Ada", "Foe", Ada=STILL_SHOT)
    gm.do(Shoot(gm.id("Ada")))
    outlook = Outlook(gm.game.state, gm.figure("Foe"))
    foreseen = word(Race(gm.game.state, outlook).notes(outlook.trip((2, 2)))[-1])
    assert foreseen == ("Beside Ada before the shot." if reached else "Ada's shot leaves first.")
    gm.move("Foe", "C3")
    gm.do(Run())
    assert gm.asks == ("changed" if reached else "shot")


def test_a_target_gone_out_of_sight_stops_the_shot():
    gm = pair(pieces=[make_piece("wall", [(7, 3), (7, 9)])])
    gm.order("Ada", "Foe", Ada=STILL_SHOT)
    gm.do(Shoot(gm.id("Ada")))
    gm.move("Foe", "H6")
    gm.do(Run())
    assert "out of sight" in gm.notes
    gm.choose("drop")
    assert (gm.pm("Ada"), gm.asks) == (3, None)


def test_two_for_one_cell():
    gm = pair()
    gm.order("Ada", "Foe")
    gm.move("Ada", "E3")
    gm.move("Foe", "E3")
    assert [(b.tick, word(b.trouble)) for b in timeline(gm.game.state) if b.trouble] == [
        (3, "Ada is in E3.")
    ]
    gm.do(Run())
    assert gm.options == ["stop", "wait", "overrule"]
    gm.choose("stop")
    assert (gm.cell("Ada"), gm.cell("Foe"), gm.pm("Foe")) == ("E3", "F3", 3)


def test_someone_steps_into_the_route():
    gm = pair(second="D4")
    gm.order("Foe", "Ada")
    gm.move("Ada", "F3")
    gm.move("Foe", "D3")
    gm.do(Run())
    gm.choose("push")
    assert "Ada C3 to F3: 4 PM = 3 steps, +1 past Foe" in gm.log


def test_a_way_barred_after_planning_offers_the_way_round():
    gm = pair(second="R9")
    gm.order("Ada", "Foe")
    gm.move("Ada", "D3")
    gm.do(Wait(gm.id("Foe")))
    gm.do(Edit(put=(make_piece("wall", [(2, 2.2), (2, 2.8)]),)))
    gm.do(Run())
    assert gm.notes == "The way into C3 is now barred."
    gm.choose("detour")
    assert gm.cell("Ada") == "D3"


def test_a_plan_may_count_on_a_cell_being_left():
    gm = pair(second="D3")
    gm.order("Foe", "Ada")
    gm.move("Foe", "D6")
    gm.move("Ada", "D3")
    gm.do(Run("tick"))
    gm.do(Run("tick"))
    assert gm.cell("Ada") == "D3"


@pytest.mark.parametrize("new_goal", ["B8", "G3"])
def test_pm_in_an_abandoned_step_are_lost_and_in_a_kept_one_are_not(new_goal):
    walls = [make_piece("wall", [(2, y), (9, y)]) for y in (2, 3)]
    gm = pair(second="R9", ground=[("mud", "C3")], pieces=walls)
    gm.order("Ada", "Foe")
    gm.move("Ada", "D3")
    gm.do(Run("figure"))
    with pytest.raises(Refused):
        gm.move("Ada", "B9")
    gm.move("Ada", new_goal)
    gm.do(Wait(gm.id("Foe")))
    gm.do(Run())
    assert gm.cell("Ada") == new_goal


def test_a_figure_with_no_plan_stops_the_run_and_a_declared_action_is_offered():
    gm = pair(second="E3")
    gm.order("Ada", "Foe", Foe="engage")
    gm.move("Foe", "C3")
    gm.do(Run())
    assert gm.asks == "no_plan"
    gm.choose("stay")
    assert gm.options[0] == "act"
    gm.answer()
    assert (gm.asks, gm.pm("Foe")) == ("tactics", 1)


def test_a_declared_sprint_is_rolled_apart_and_the_fall_is_ruled_on_after_the_run():
    gm = pair(second="R9")
    gm.order("Ada", "Foe", Ada="sprint")
    gm.move("Ada", "E3")
    gm.total(31)
    gm.answer()
    gm.do(Wait(gm.id("Foe")))
    gm.do(Run())
    assert (gm.asks, gm.cell("Ada")) == ("fall", "E3")


def test_another_action_takes_the_ticks_that_the_gm_gave_it():
    gm = pair()
    gm.do(BeginOrder())
    gm.do(Act(gm.id("Ada"), Deed(name="Open the door", pm=2, test="none")))
    gm.order("Ada", "Foe")
    gm.move("Foe", "H9")
    gm.do(Run())
    assert gm.log[-1] == "Ada: Open the door, 2 PM." and gm.cell("Foe") == "H4"


def test_corrections_leave_no_plan_dangling():
    gm = pair()
    gm.order("Ada", "Foe", Ada="shoot")
    gm.move("Ada", "C3")
    gm.do(Shoot(gm.id("Ada")))
    gm.do(Edit(remove=(gm.id("Foe"),)))
    assert len(gm.rules.status(gm.id("Ada")).plan) == 1
    gm.do(Place(gm.id("Ada"), gm.point("K9")))
    assert gm.rules.status(gm.id("Ada")).plan == ()
    gm.do(EndRound())
    assert list(gm.rules.ordering.declarations) == [gm.id("Ada")]


def test_a_figure_engaged_on_its_way_past_does_not_stay_in_that_cell():
    gm = pair(second="D3")
    gm.order("Ada", "Foe", Foe="engage")
    gm.move("Ada", "F3", "D3")
    gm.do(Engage(gm.id("Foe")))
    gm.do(Run())
    gm.tactics(Ada="other", Foe="other")
    assert (gm.asks, gm.cell("Ada")) == ("aside", "D3")
    gm.answer()
    assert (gm.cell("Ada"), len(gm.rules.melees)) == ("C3", 1)


def test_turning_the_mat_over_drops_the_plans_and_the_round_goes_on():
    gm = pair()
    gm.order("Ada", "Foe")
    gm.move("Ada", "E3")
    gm.do(Run("figure"))
    table = Table(gm.game.state)
    edit_mat(table, replace(gm.mat, grid_kind="hex_flat"))
    gm.game = replace(gm.game, state=table.state)
    assert (gm.rules.status(gm.id("Ada")).plan, gm.pm("Ada")) == ((), 5)
    gm.do(Run())
    gm.choose("all")
    assert gm.log[-1] == "Everyone's PM are spent."


def test_a_deleted_figure_is_named_by_no_plan_and_no_past_beat():
    gm = Referee(("Ada", "B3", 1, BOW), ("Orc", "J3", 2), ("Imp", "B4", 2), factors=TABLE)
    ada, orc, imp = map(gm.id, ("Ada", "Orc", "Imp"))
    gm.order("Ada", "Orc", "Imp", Ada="shoot")
    gm.do(Shoot(ada, orc))
    gm.do(Run("figure"))
    assert gm.rules.references() == ({ada, orc, imp}, set())
    gm.do(Edit(remove=(imp,)))
    assert gm.rules.references()[0] == {ada, orc} and gm.rules.status(ada).paid == 1
    gm.do(Edit(remove=(orc,)))
    assert gm.rules.references()[0] == {ada}


def test_a_sprint_declared_after_its_route_proposes_that_ground_and_can_be_forbidden():
    gm = Referee(("Ada", "B3", 1), ground=[("swamp", "C3")])
    gm.do(BeginOrder())
    gm.move("Ada", "C3")
    gm.order("Ada", Ada="sprint")
    gm.do(Run())
    assert gm.game.question.defaults() == {"ground": "critical", "modifier": 0}
    gm.choose("forbid")
    assert (gm.asks, gm.cell("Ada")) == (None, "C3")
    assert not gm.rules.sprints(gm.id("Ada"))


def test_under_fog_the_foes_of_an_undiscovered_room_are_involved_only_once_ticked():
    figures = ("Ada", "B3", 1), ("Lurker", "E9", 2), ("Lich", "H3", 2)
    gm = Referee(*figures, pieces=[make_piece("wall", [(6, 0), (6, 14)])])
    fog = Fog(on=True, by_sight=False, revealed=((rectangle((0, 0), (6, 5)),),))
    gm.game = replace(gm.game, state=replace(gm.game.state, fog=fog))
    gm.do(BeginOrder())
    assert list(gm.rules.ordering.declarations) == [gm.id("Ada"), gm.id("Lurker")]
    gm.do(Declare(gm.id("Lich"), Declaration()))
    gm.do(EndRound())
    assert gm.id("Lich") in gm.rules.ordering.declarations


def test_the_fog_lifts_from_a_foe_before_the_melee_that_a_run_leads_to():
    gm = Referee(("Ada", "B3", 1), ("Foe", "E3", 2))
    gm.game = replace(gm.game, state=replace(gm.game.state, fog=Fog(on=True, sight_range=2)))
    gm.do(BeginOrder())
    gm.do(Declare(gm.id("Foe"), Declaration(moves=False)))
    gm.order("Ada", "Foe", Ada="engage")
    gm.move("Ada", "D3")
    gm.do(Engage(gm.id("Ada"), gm.id("Foe")))
    gm.do(Run())
    assert gm.asks is not None
    assert [figure.name for figure in players_view(gm.game.now).mat.figures] == ["Ada", "Foe"]
