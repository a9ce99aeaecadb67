"""Set-up, turns, morale and the winner."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from engine.files import Scenario, open_scenario, save_scenario
from engine.mat import Side, Token, Zone, make_piece
from engine.play import BackToTheStart, Game, Refused
from engine.trench import (
    Activate,
    BeginBattle,
    BeginSetUp,
    Deploy,
    Effect,
    EndTurn,
    Move,
    NextStep,
    ScenarioEffect,
    SetStatus,
    SetWarband,
    Status,
    SwapZones,
    TakePart,
    Warband,
)
from engine.trench.actions.offers import offers
from engine.trench.movement.reach import reach_of
from engine.trench.turn.deployment import to_deploy
from engine.trench.turn.initiative import effects_due
from tests.engine.trench.battle import EDITIONS, FAIL, PASS, Battle, box, model, table
from tests.engine.trench.random_player import RandomPlayer

ZONES = (
    Zone(points=((0, 0), (8, 0), (8, 24), (0, 24)), side=1),
    Zone(points=((28, 0), (36, 0), (36, 24), (28, 24)), side=2),
)
OURS = model("Ada", 5, 5), model("Bo", 5, 10)
THEIRS = model("Rex", 30, 5), model("Sam", 30, 10), model("Tom", 30, 15)
DOWN = {"down": True}


def set_up(*things, until="deployment", **settings):
    battle = Battle(*ZONES, *things, **settings).give(BeginSetUp())
    while battle.rules.phase != until:
        battle.give(NextStep(skip=True))
    return battle


def deploy_all(battle):
    order = []
    while due := to_deploy(battle.state):
        order.append(due[0].name)
        battle.give(Deploy(due[0].id)).answer()
    return order


def end_turn(battle):
    return battle.give(EndTurn(overruled=True))


def test_sides_alternate_and_the_larger_activates_the_rest():
    battle = Battle(*OURS, *THEIRS, model("Una", 30, 20)).do(Activate, "Ada")
    assert battle.refusal(Activate, "Bo") == "why.other_side"
    battle.do(Activate, "Rex")
    assert battle.refusal(Activate, "Ada") == "why.activated"
    battle.do(Activate, "Bo").do(Activate, "Sam").do(Activate, "Tom")
    with pytest.raises(Refused):
        battle.give(EndTurn())
    battle.do(Activate, "Una").give(EndTurn()).answer("2")
    assert (battle.state.round, battle.refusal(Activate, "Ada")) == (2, "why.other_side")


def test_equal_sides_roll_off_again_on_a_tie():
    battle = end_turn(Battle(*OURS, *THEIRS[:2])).roll("33", "25")
    assert battle.question.title.values["side"].values["text"] == "B"


def test_the_smaller_warband_tests_first_so_the_other_may_never_have_to():
    battle = end_turn(Battle(*OURS, *THEIRS, statuses={"Ada": DOWN, "Rex": DOWN, "Sam": DOWN}))
    assert "blood" not in battle.question.defaults()
    assert (battle.roll(FAIL).asking, battle.rules.winner) == (None, 2)


def test_a_scenario_may_drop_the_morale_test():
    battle = Battle(*OURS, *THEIRS, statuses={"Ada": DOWN}, morale_failure="nothing")
    assert end_turn(battle).asking == "initiative"


def test_points_the_extra_turn_and_the_winner():
    near, far = Token(at=(6.5, 5.0), kind="objective"), Token(at=(31.6, 5.0), kind="objective")
    battle = Battle(near, far, *OURS, *THEIRS, turns=1, extra_turn_on=5, points_per_objective=2)
    assert end_turn(battle).question.defaults() == {"1": 2, "2": 0}
    battle.answer().roll("5").answer()
    assert end_turn(battle).answer(**{"1": 0, "2": 3}).rules.winner == 2
    assert (battle.rules.phase, battle.state.round) == ("over", 2)


def test_equal_points_are_a_draw():
    rules = end_turn(Battle(*OURS, *THEIRS, turns=1, extra_turn_on=5)).roll("4").rules
    assert (rules.phase, rules.winner) == ("over", None)


def test_effects_alternate_from_the_first_player():
    def effects(*texts):
        return tuple(Effect(when="turn_start", text=text) for text in texts)

    things = (
        model("Ada", 5, 5, effects=effects("a1", "a2")),
        model("Rex", 30, 5, effects=effects("r1")),
    )
    battle = Battle(*things, effects=(ScenarioEffect(when="turn_start", text="rain"),))
    end_turn(battle).roll("61").answer("2")
    assert battle.asking == "effects"
    assert [m.values["text"] for m in effects_due(battle.state, "turn_start")] == [
        "rain",
        "r1",
        "a1",
        "a2",
    ]


def test_deployment_alternates_from_the_larger_warband_with_infiltrators_last():
    battle = set_up(model("Ivy", 5, 20, "INFILTRATOR"), *OURS, *THEIRS, model("Una", 30, 20))
    assert battle.refusal(Deploy, "Ada") == "deploy.other_side"
    assert deploy_all(battle) == ["Rex", "Ada", "Sam", "Bo", "Tom", "Una", "Ivy"]


def test_a_scenario_may_override_the_order_of_deployment_and_of_play():
    battle = set_up(*OURS, *THEIRS, deploys_first=1, deploys_all_at_once=True, goes_first=2)
    assert deploy_all(battle) == ["Ada", "Bo", "Rex", "Sam", "Tom"]
    assert battle.give(NextStep()).refusal(Activate, "Ada") == "why.other_side"


def test_a_base_deploys_wholly_inside_its_zone():
    battle = set_up(*OURS, *THEIRS)
    assert battle.refusal(Deploy, "Rex", (28.4, 5.0)) == "deploy.outside_zone"
    assert battle.do(Deploy, "Rex", (28.5, 5.0))["Rex"].on_mat


@pytest.mark.parametrize("allowed", [True, False])
def test_an_infiltrator_deploys_out_of_sight_and_eight_inches_off(allowed):
    things = make_piece("wall", [(24, 0), (24, 10)]), model("Ivy", 5, 20, "INFILTRATOR"), THEIRS[0]
    battle = set_up(*things, infiltrators=allowed, deploys_first=2).do(Deploy, "Rex", (30.0, 5.0))
    if not allowed:
        assert battle.refusal(Deploy, "Ivy", (21.0, 5.0)) == "deploy.outside_zone"
        return
    assert battle.refusal(Deploy, "Ivy", (21.1, 5.0)) == "deploy.too_near"
    assert battle.refusal(Deploy, "Ivy", (20.0, 22.0)) == "deploy.seen"
    assert battle.do(Deploy, "Ivy", (21.0, 5.0))["Ivy"].at == (21, 5)


def test_a_late_arrival_waits_for_its_turn():
    battle = set_up(model("Lou", 5, 20, arrives=2), *OURS, *THEIRS).give(BeginBattle())
    assert battle.refusal(Deploy, "Lou") == "deploy.later"
    assert end_turn(battle).answer().asking == "effects"
    assert battle.answer().do(Deploy, "Lou").answer().do(Activate, "Lou").is_active("Lou")


def test_the_limit_on_models_and_leaving_one_out():
    battle = set_up(*OURS, *THEIRS, until="models", most_models=2)
    with pytest.raises(Refused):
        battle.give(NextStep())
    battle.do(TakePart, "Tom", False).give(NextStep()).give(NextStep())
    assert battle.asking == "roll_off"
    battle.roll("61").answer().give(BeginBattle())
    assert [each.name for each in battle.state.mat.figures_in_play()] == ["Ada", "Bo", "Rex", "Sam"]


def test_skipping_deployment_leaves_models_where_they_were_prepared():
    battle = set_up(*OURS, *THEIRS).give(NextStep(skip=True))
    assert [each.at for each in battle.state.mat.figures_in_play()] == [
        m.at for m in (*OURS, *THEIRS)
    ]


def test_going_back_to_the_start_undoes_the_deployment():
    battle = set_up(*OURS, *THEIRS).do(Deploy, "Rex", (33.0, 20.0)).give(BackToTheStart())
    assert [each.at for each in battle.state.mat.figures_in_play()] == [
        m.at for m in (*OURS, *THEIRS)
    ]


@pytest.mark.parametrize(
    "things",
    [
        [model("Ada", 5, 5)],
        [model("Ada", 5, 5, move=0.0), model("Rex", 9, 5)],
        [model("Ada", -3, 40), model("Rex", 2, 23)],
        [model("Ada", 5, 5), model("Rex", 5, 5)],
        [model("Ada", 5, 5, base_mm=200), model("Rex", 14, 5, base_mm=1)],
        [box("rock", 0, 0, 12, 12), model("Ada", 5, 5), model("Rex", 14, 5)],
        [box("chasm", 4, 4, 6, 6), model("Ada", 5, 5), model("Rex", 9, 5)],
        [
            box("building", 7, 5, 7, 5),
            box("mud", 6, 1, 6, 9),
            make_piece("ruined_wall", [(8, 8), (8, 8)]),
            model("Ada", 5, 5),
            model("Rex", 12, 5),
        ],
        [
            make_piece("hill", [(6, 2), (10, 8), (10, 2), (6, 8)]),
            model("Ada", 5, 5),
            model("Rex", 12, 5),
        ],
    ],
)
def test_an_odd_table_gives_an_answer_or_a_reason_and_the_turn_can_end(things):
    battle = Battle(*things)
    state, ada = battle.state, battle["Ada"]
    assert all(area.is_valid for area in reach_of(state, ada).areas())
    commands = [Move(ada.id, (8.0, 7.0)), *(o.command for o in offers(state, ada) if o.command)]
    for command in commands:
        with suppress(Refused):
            battle.game.do(command)
    assert end_turn(battle.do(Activate, "Ada")).said("turn.ends")


def test_three_sides_take_turns_and_the_last_one_left_wins():
    battle = Battle(model("Ada", 5, 5), model("Rex", 20, 5))
    mat = battle.state.mat
    mat = replace(mat, sides=(*mat.sides, Side(id=3, name="C", colour="#008000")))
    battle.game = Game(state=replace(battle.state, mat=mat.put(model("Cy", 9, 9, side=3))))
    assert battle.do(Activate, "Ada").refusal(Activate, "Cy") == "why.other_side"
    assert battle.do(SetStatus, "Rex", Status(out=True)).do(Activate, "Cy").rules.phase == "battle"
    assert battle.do(SetStatus, "Ada", Status(out=True)).rules.winner == 3


def test_swapping_zones():
    battle = set_up(*OURS, *THEIRS, until="zones").give(SwapZones())
    assert [zone.side for zone in battle.state.mat.zones] == [2, 1]


def test_the_gm_can_take_back_the_injury_that_ended_the_battle():
    battle = Battle(OURS[0], THEIRS[0]).do(SetStatus, "Rex", Status(out=True))
    assert battle.rules.winner == 1
    battle.do(SetStatus, "Rex", Status(down=True))
    assert (battle.rules.phase, battle["Rex"].on_mat) == ("battle", True)
    assert end_turn(battle).roll(PASS).asking == "roll_off"


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_player_finishes_a_game_that_can_be_saved_at_any_prompt(edition, seed, tmp_path):
    saved = set()

    class SavingPlayer(RandomPlayer):
        def answer(self, question):
            if question.key not in saved:
                saved.add(question.key)
                save_scenario(tmp_path / "game.mystmat", Scenario(self.game, {}))
                reopened = open_scenario(tmp_path / "game.mystmat").game
                assert (reopened, reopened.question.key) == (self.game, question.key)
            super().answer(question)

    assert SavingPlayer(seed, edition).play().state.rules.phase == "over"


@pytest.mark.parametrize("seed", [0, 1, 2, 5])
def test_a_random_player_among_floors_leaves_nobody_in_the_air_or_inside_one(seed):
    assert RandomPlayer(seed, EDITIONS[seed % 2], floors=True).play().state.rules.phase == "over"


def test_correcting_victory_points_after_the_end_changes_the_winner():
    state = table(model("Ada", 2, 2), model("Zed", 30, 20))
    drawn = Game(state=replace(state, rules=replace(state.rules, phase="over")))
    rules = drawn.do(SetWarband(2, Warband(points=2))).state.rules
    assert (rules.phase, rules.winner) == ("over", 2)
