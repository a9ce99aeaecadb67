import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.mat import make_piece
from engine.myst import BeginOrder, EndRound, FollowOrders, GiveOrder, Weapon, adjacent
from engine.myst.attacking import GoAndEngage
from engine.myst.items import Engagement, Opening, Shot
from engine.myst.measure import cells_between
from engine.myst.order.plans import after_plan
from engine.myst.order.round_flow import PlayOn
from engine.myst.standing_orders.proposals import proposals
from engine.myst.wounds import SetOut
from engine.play import Answer, Edit, Refused
from engine.play.players_view import players_view
from engine.play.unasked import Played
from tests.engine.myst.referee import BOW, TABLE, Referee

WALL = make_piece("wall", [(8, 0), (8, 14)])


def ordered(kind, *figures, free=False, **scene):
    """Every foe has that order."""
    gm = Referee(*figures, factors=TABLE, **scene)
    gm.do(GiveOrder(tuple(each.id for each in gm.mat.figures if each.side == 2), kind))
    if gm.asks:
        gm.answer()
    if not free:
        gm.do(BeginOrder())
    return gm


def plans(gm):
    return {gm.mat.figure(each.figure).name: each.plan for each in proposals(gm.game.state)}


def end_of(gm, name):
    return after_plan(gm.mat, gm.rules, gm.figure(name))


def cells_apart(gm, first, second):
    grid = gm.mat.grid
    return cells_between(grid, end_of(gm, first).anchor(grid), end_of(gm, second).anchor(grid))


def aim(gm, name):
    last = plans(gm)[name][-1]
    return type(last), gm.mat.figure(last.target).name


def test_the_nearest_is_by_the_way_there_and_the_fallen_do_not_count():
    wall = make_piece("wall", [(8, 0), (8, 9)])
    cast = ("Ada", "H3", 1), ("Bea", "M3", 1), ("Cora", "J9", 1), ("Orc", "I3", 2)
    gm = ordered("attack", *cast, pieces=[wall])
    assert aim(gm, "Orc") == (Engagement, "Bea")
    gm.do(SetOut(gm.id("Bea"), out=True))
    assert aim(gm, "Orc") == (Engagement, "Cora")


def test_what_is_accepted_is_what_was_proposed_and_nobody_shares_a_cell():
    orcs = [(f"Orc {n}", f"G{n}", 2) for n in range(2, 7)]
    gm = ordered("attack", ("Ada", "D4", 1), *orcs)
    proposed = plans(gm)
    gm.do(FollowOrders())
    assert {name: gm.rules.status(gm.id(name)).plan for name, *_ in orcs} == proposed
    assert len({end_of(gm, name).at for name, *_ in orcs}) == 5 and plans(gm) == {}
    assert all(adjacent(gm.mat, end_of(gm, name), gm.figure("Ada")) for name, *_ in orcs)


def test_they_follow_the_players_plans():
    gm = ordered("attack", ("Ada", "G3", 1), ("Bea", "J10", 1), ("Orc", "J3", 2))
    assert aim(gm, "Orc") == (Engagement, "Ada")
    gm.move("Ada", "B3")
    assert aim(gm, "Orc") == (Engagement, "Bea")


def test_it_waits_for_a_target_that_is_still_on_its_way():
    gm = ordered("attack", ("Ada", "D3", 1), ("Orc", "J3", 2))
    gm.move("Ada", "I3")
    gm.do(FollowOrders())
    gm.order("Orc", "Ada")
    gm.do(PlayOn())
    assert gm.asks == "tactics" and gm.cell("Ada") == "I3"


def test_a_plan_that_the_gm_gave_is_left_alone():
    gm = ordered("attack", ("Ada", "D3", 1), ("Orc", "J3", 2), ("Imp", "J5", 2))
    gm.move("Orc", "L3")
    assert list(plans(gm)) == ["Imp"]


@pytest.mark.parametrize("door_pm", [None, 1])
def test_a_shut_door_is_opened_only_at_the_gms_price(door_pm):
    pieces = [
        make_piece("wall", [(8, 0), (8, 2)]),
        make_piece("door", [(8, 2), (8, 3)]),
        make_piece("wall", [(8, 3), (8, 14)]),
    ]
    gm = ordered("attack", ("Ada", "F3", 1), ("Orc", "J3", 2), pieces=pieces, door_pm=door_pm)
    opens = any(isinstance(item, Opening) for item in plans(gm).get("Orc", ()))
    assert opens == bool(plans(gm)) == (door_pm is not None)


def test_an_archer_out_of_reach_shoots_standing_and_one_in_reach_backs_away():
    gm = ordered("shoot", ("Ada", "B3", 1), ("Far", "M3", 2, BOW), ("Near", "E6", 2, BOW))
    assert [type(item) for item in plans(gm)["Far"]] == [Shot]
    assert aim(gm, "Near") == (Shot, "Ada")
    gm.do(FollowOrders())
    assert cells_apart(gm, "Near", "Ada") == 5


def test_an_archer_steps_round_a_wall_to_shoot_and_never_shoots_through_one():
    short = make_piece("wall", [(8, 0), (8, 4)])
    cast = ("Ada", "B3", 1), ("Orc", "J4", 2, BOW)
    assert len(plans(gm := ordered("shoot", *cast, pieces=[short]))["Orc"]) > 1
    assert aim(gm, "Orc") == (Shot, "Ada")
    assert plans(ordered("shoot", *cast, pieces=[WALL])) == {}


def test_it_does_not_shoot_while_it_reloads():
    crossbow = Weapon(name="crossbow", ranged=True, reload=2)
    gm = ordered("shoot", ("Ada", "B3", 1), ("Orc", "M3", 2, crossbow), free=True)
    gm.do(FollowOrders())
    gm.total(3)
    gm.do(EndRound())
    assert gm.mat.counters and plans(gm) == {}


def test_a_guard_strikes_only_near_its_post_and_goes_back_to_it():
    gm = ordered("guard", ("Ada", "B3", 1), ("Orc", "J3", 2), free=True)
    assert plans(gm) == {}
    gm.move("Orc", "M3")
    gm.do(EndRound())
    gm.do(FollowOrders())
    assert gm.cell("Orc") == "J3"
    gm.do(EndRound())
    gm.move("Ada", "F3")
    assert aim(gm, "Orc") == (Engagement, "Ada")


def test_guards_gather_at_a_chosen_place_and_a_post_goes_with_a_lifted_guard():
    gm = ordered("guard", ("Orc", "J3", 2), ("Imp", "J5", 2), free=True)
    gm.do(Edit((replace(gm.figure("Orc"), at=gm.point("K3")),)))
    assert plans(gm) == {}
    gm.do(GiveOrder((gm.id("Orc"), gm.id("Imp")), "guard"))
    gm.answer(point=gm.point("M4"))
    gm.do(FollowOrders())
    assert "M4" in (gm.cell("Orc"), gm.cell("Imp")) and cells_apart(gm, "Orc", "Imp") == 1


def test_one_who_flees_runs_and_tries_to_leave_a_melee():
    gm = ordered("flee", ("Ada", "C3", 1), ("Orc", "F3", 2), ("Imp", "D3", 2), free=True)
    gm.do(GoAndEngage(gm.id("Ada"), gm.id("Imp")))
    assert gm.game.question.defaults()[f"tactic.{gm.id('Imp')}"] == "flee"
    gm.game = gm.game.cancel()
    gm.do(FollowOrders())
    assert cells_apart(gm, "Ada", "Orc") == 9


def test_orders_are_saved_kept_from_the_players_and_go_with_the_figure():
    gm = ordered("guard", ("Ada", "C3", 1), ("Orc", "F3", 2))
    orders = gm.rules.standing_orders
    gm.reopen()
    assert gm.rules.standing_orders == orders != {}
    assert players_view(gm.game.state).rules.standing_orders == {}
    with pytest.raises(Refused, match="players_figure"):
        gm.do(GiveOrder((gm.id("Ada"),), "flee"))
    gm.do(Edit(remove=(gm.id("Orc"),)))
    assert gm.rules.standing_orders == {}


CELLS = st.builds("{}{}".format, st.sampled_from("CDEFGHIJKLM"), st.integers(2, 10))


@settings(max_examples=15)
@given(
    cells=st.lists(CELLS, min_size=6, max_size=6, unique=True),
    kinds=st.lists(st.sampled_from(["attack", "shoot", "guard", "flee"]), min_size=4, max_size=4),
    grid=st.sampled_from(["square", "hex_flat"]),
    free=st.booleans(),
    dice=st.integers(0, 999),
)
def test_rounds_under_any_orders_ask_only_for_the_players_rolls(cells, kinds, grid, free, dice):
    axe, bow = Weapon(name="axe", damage="1d6"), replace(BOW, damage="1d6")
    cast = [(f"F{n}", cell, 1 + (n > 1), axe, bow) for n, cell in enumerate(cells)]
    wall = make_piece("wall", [(7, 3), (7, 7)])
    gm = ordered(None, *cast, free=free, grid=grid, pieces=[wall])
    for number, kind in enumerate(kinds, start=2):
        gm.do(GiveOrder((gm.id(f"F{number}"),), kind))
        if gm.asks:
            gm.answer()
    rolls = random.Random(dice)

    def roll(count, sides):
        return tuple(rolls.randint(1, sides) for _ in range(count))

    def play(command):
        played = Played.begun(gm.game, command).carried_on(roll)
        while question := played.game.question:
            theirs = question.by and question.by.side == 1
            assert theirs or question.key in ("myst.places", "myst.priority_tie"), question
            throw = question.throw and question.throw(question.defaults())
            answer = Answer(faces=roll(throw.count, throw.sides)) if throw else Answer()
            played = played.answered(answer).carried_on(roll)
        gm.game = played.game

    for _ in range(2):
        if plans(gm):
            play(FollowOrders())
        play(PlayOn())
        assert len({each.at for each in gm.mat.figures}) == 6
        assert all(entry.kind != "overruled" for entry in gm.game.journal)
        gm.do(EndRound(afresh=True))
        if gm.asks:
            return
