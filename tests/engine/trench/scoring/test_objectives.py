from pathlib import Path

import pytest
from msgspec.structs import replace

import tests
from engine.files import open_scenario
from engine.mat import Objective, Zone, make_piece
from engine.mat.model.groups import Group
from engine.play import Answer
from engine.play.players_view import players_view
from engine.trench import holdings, prospects
from engine.trench.scoring.clauses.conditions import RoleIs, TurnIs
from engine.trench.scoring.clauses.moments import SideHolds
from engine.trench.scoring.clauses.points import Deed, NthTime, Score
from engine.trench.scoring.objectives import holding
from engine.trench.turn.deployment import zones_of
from tests.engine.trench.battle import box, model
from tests.engine.trench.scoring.scenarios import Scene, rule, token

FIELD = ((10.0, 8.0), (16.0, 8.0), (16.0, 14.0), (10.0, 14.0))


def holders(scene):
    return [each.sides for each in holdings(scene.state)]


@pytest.mark.parametrize(
    ("held", "sides"), [("presence", (1, 2)), ("majority", (2,)), ("alone", ()), ("on_top", (1,))]
)
def test_one_on_a_hill_against_two_beside_it(held, sides):
    hill = box("hill", 10, 8, 16, 14, objective=Objective(held=held))
    ada = replace(model("Ada", 13, 11), z=2.0)
    assert holders(Scene(hill, ada, model("Rex", 9.4, 9), model("Sam", 9.4, 12))) == [sides]


def test_equal_numbers_hold_nothing():
    flag = token("Mast", 10, 10, objective=Objective())
    assert holders(Scene(flag, model("Ada", 9, 10), model("Rex", 11, 10))) == [()]


@pytest.mark.parametrize(
    ("x", "reach", "sides"), [(8.5, 1, (1,)), (8.4, 1, ()), (9.9, 0, ()), (10.1, 0, (1,))]
)
def test_reach_runs_from_the_base_and_with_none_its_centre_must_be_inside(x, reach, sides):
    field = Zone(points=FIELD, objective=Objective(reach=reach))
    assert holders(Scene(field, model("Ada", x, 10))) == [sides]


def test_a_zone_that_scores_is_no_deployment_zone():
    assert zones_of(Scene(Zone(points=FIELD, objective=Objective())).state.mat, 1) == []


def test_a_group_of_walls_is_one_objective_with_the_ground_inside():
    shared = {"group": Group(name="Mill"), "objective": Objective(points=2, reach=0)}
    walls = [make_piece("wall", ends, **shared) for ends in (FIELD[:3], (FIELD[3], FIELD[0]))]
    scene = Scene(*walls, model("Ada", 13, 11))
    assert holders(scene) == [(1,)]
    assert scene.end_turn().score == (2, 0)


def test_each_scores_its_own_value_at_its_own_time_with_no_prompt():
    each_turn = token("Well", 10, 10, objective=Objective(points=2))
    at_the_end = token("Gate", 20, 10, objective=Objective(points=5, scored="game_end"))
    scene = Scene(each_turn, at_the_end, model("Ada", 9, 10), model("Rex", 21, 10), turns=2)
    assert scene.end_turn().score == (2, 0)
    assert scene.end_turn().score == (4, 5)
    assert (scene.rules.phase, scene.rules.winner) == ("over", 2)
    assert [each.turn for each in scene.rules.ledger.awards] == [1, 2, 2]


def test_a_flag_with_no_value_is_still_proposed_beside_those_that_have_one():
    old, new = token("Old", 10, 10, kind="objective"), token("New", 10, 11, objective=Objective())
    scene = Scene(old, new, model("Ada", 9, 10.5), points_per_objective=3).end_turn()
    assert (scene.asking, scene.question.defaults()) == ("score", {"1": 3, "2": 0})
    assert scene.answer().score == (4, 0)


def test_attacker_and_defender_score_the_same_ground_differently():
    present = SideHolds(marker="Sap", held="presence", reach=0)
    rules = (
        rule("Foothold", present, RoleIs(), TurnIs(turn=2), Score(points=3)),
        rule("Garrison", present, RoleIs(role="defender"), Score(points=1)),
    )
    sap = box("trench", 10, 8, 16, 14, name="Sap 1")
    scene = Scene(sap, model("Ada", 11, 9), model("Rex", 15, 13), rules=rules, attacker=2)
    assert scene.end_turn().score == (1, 0)
    assert scene.end_turn().score == (2, 3)


def test_a_deed_done_by_both_at_one_count_is_rolled_off():
    rules = [rule("Footing", SideHolds(), Deed(points=2))]
    flags = (token("", x, 10, objective=Objective(points=0)) for x in (10, 20))
    scene = Scene(*flags, model("Ada", 9, 10), model("Rex", 21, 10), rules=rules).end_turn()
    assert scene.asking == "roll_off"
    assert (scene.roll("26").score, scene.deeds) == ((0, 2), [("Footing", 2, "")])


def test_turns_running_start_again_after_a_gap():
    rules = [
        rule(
            "Dug in",
            SideHolds(),
            TurnIs(so=False, turn=2, span="exactly"),
            NthTime(of="turns", by="side"),
            Deed(),
        )
    ]
    flag = token("", 10, 10, objective=Objective(points=0))
    scene = Scene(flag, model("Ada", 9, 10), rules=rules, turns=5)
    assert [scene.end_turn().score[0] for _ in range(4)] == [0, 0, 0, 1]


def test_a_player_can_ask_what_is_held_and_what_a_move_would_change():
    rules = [rule("Bonus", SideHolds(marker="Well"), Score(points=4))]
    scene = Scene(
        token("Well", 10, 10, objective=Objective(points=2)), model("Ada", 9, 10), rules=rules
    )
    assert [(each.side, each.points) for each in prospects(scene.state)] == [(1, 2), (1, 4)]
    assert prospects(scene.state, "game_end") == []
    (held,) = holdings(scene.state)
    supposed = [scene["Ada"], replace(scene["Zed"], at=(11.0, 10.0))]
    assert holding(scene.state, held.marker, held.objective, supposed).sides == ()


def test_the_players_view_does_not_give_a_hidden_holder_away():
    hill = box("mud", 10, 8, 16, 14, objective=Objective())
    state = Scene(hill, replace(model("Rex", 13, 11), hidden=True)).state
    assert [each.sides for each in (*holdings(state), *holdings(players_view(state)))] == [(2,), ()]


def test_a_released_file_saved_at_the_prompt_for_points_scores_as_it_did():
    saved = Path(tests.__file__).parent / "released/prompts/playtest-endturn-score.mystmat"
    rules = open_scenario(saved).game.answer(Answer()).now.rules
    assert [rules.warband(side).points for side in (1, 2)] == [2, 0]
