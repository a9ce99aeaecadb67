import msgspec
import pytest
from msgspec.structs import replace

from engine.files import Scenario, open_scenario, save_scenario
from engine.mat import Zone
from engine.play import Edit, Refused
from engine.play.players_view import players_view
from engine.trench import (
    AddPoints,
    BeginBattle,
    BeginSetUp,
    ChangeAward,
    Report,
    SetStatus,
    SetWarband,
    Status,
    Tick,
    Warband,
    Weapon,
    report_of,
)
from engine.trench.clauses.conditions import AttackIs, ModelHas
from engine.trench.clauses.moments import InBattle
from engine.trench.scoring.clauses.choices import ChooseModels, IsSecret, SecretsOut
from engine.trench.scoring.clauses.conditions import RecordIs, RoleIs
from engine.trench.scoring.clauses.moments import EachModel, EachSide, Ticked
from engine.trench.scoring.clauses.places import StandsIn
from engine.trench.scoring.clauses.points import (
    Deed,
    EndBattle,
    NthTime,
    Score,
    ScoreCost,
    ScoreUpTo,
)
from engine.trench.scoring.patterns import ENEMY, KILLS
from engine.trench.scoring.scoreboard import scoreboard
from tests.engine.trench.battle import model
from tests.engine.trench.scoring.scenarios import Scene, rule, rule_of, soldier


def skirmish(*rules, more=(), **settings):
    ours = soldier("Ada", 5, 5), soldier("Bo", 5, 10)
    theirs = (
        soldier("Rex", 12, 5, "ELITE", ducats=51, glory=3),
        soldier("Sam", 12, 10),
        soldier("Tom", 12, 15),
    )
    return Scene(*ours, *theirs, *more, rules=rules, **settings)


def test_kills_score_flat_and_by_keyword():
    elite = rule("Officers", KILLS, ModelHas(whom="other", keyword="ELITE"), Score(points=2))
    scene = skirmish(rule("Kills", KILLS, ENEMY, Score()), elite)
    assert scene.attack("Ada", "Sam").score == (1, 0)
    assert scene.attack("Bo", "Rex").score == (4, 0)
    assert scene.attack("Tom", "Bo", injury=2).score == (4, 0)


def test_a_cost_is_rounded_up_in_each_currency():
    scene = skirmish(rule("Bounty", KILLS, ScoreCost(ducats=25, glory=2)))
    assert scene.attack("Ada", "Rex").score == (3 + 2, 0)


@pytest.mark.parametrize(("within", "later"), [("turn", 5), ("game", 3)])
def test_a_cap_holds_for_the_turn_or_the_battle(within, later):
    scene = skirmish(rule("Toll", KILLS, ScoreUpTo(points=2, most=3, within=within)))
    assert scene.attack("Ada", "Rex").attack("Bo", "Sam").score == (3, 0)
    assert scene.end_turn().attack("Ada", "Tom").score == (later, 0)


@pytest.mark.parametrize(("once", "score"), [("first", (1, 0)), ("each_side", (1, 1))])
def test_a_deed_is_done_once(once, score):
    scene = skirmish(rule("Opener", KILLS, AttackIs(fact="ranged"), Deed(once=once)))
    scene.attack("Ada", "Rex").attack("Bo", "Sam").attack("Tom", "Ada")
    assert (scene.score, scene.deeds[0]) == (score, ("Opener", 1, "Ada"))


@pytest.mark.parametrize(
    ("by", "within", "doer"),
    [("model", "game", ["Ada"]), ("side", "game", ["Bo"]), ("model", "turn", [])],
)
def test_the_nth_time_is_counted_by_model_or_side_and_for_a_time(by, within, doer):
    scene = skirmish(rule("Brace", KILLS, NthTime(count=2, by=by, within=within), Deed()))
    scene.attack("Ada", "Rex").attack("Bo", "Sam").end_turn().attack("Ada", "Tom")
    assert [name for _, _, name in scene.deeds] == doer


def test_a_deed_may_ask_what_the_models_have_been_through():
    payback = rule("Payback", KILLS, RecordIs(whom="other", fact="killer"), Deed())
    rising = rule("Rising", KILLS, RecordIs(fact="began_down"), Deed())
    scene = skirmish(payback, rising, statuses={"Ada": {"down": True}})
    assert scene.attack("Rex", "Bo").deeds == []
    assert scene.attack("Ada", "Rex").deeds == [("Payback", 1, "Ada"), ("Rising", 1, "Ada")]


def test_a_position_is_counted_for_each_model():
    theirs = Zone(points=((4.8, 0.0), (9.0, 0.0), (9.0, 7.0), (4.8, 7.0)), side=2)
    partly = rule("In", EachModel(), StandsIn(), Score())
    wholly = rule("Deep", EachModel(), StandsIn(ground="wholly_enemy_zone"), Score(points=10))
    assert skirmish(partly, wholly, more=[theirs]).end_turn().score == (1, 0)


@pytest.mark.parametrize(("result", "winner"), [("points", 1), ("draw", None), ("enemy", 2)])
def test_a_rule_ends_the_battle_and_the_last_count_is_made(result, winner):
    last = rule("Left", EachModel(moment="game_end", which="out"), Score(to="enemy"))
    scene = skirmish(rule("Alarm", KILLS, EndBattle(result)), last).attack("Ada", "Rex")
    assert (scene.rules.phase, scene.rules.winner, scene.score) == ("over", winner, (1, 0))
    assert scene.give(AddPoints(2, 9)).rules.winner == (2 if result == "points" else winner)


def test_the_winners_deed_follows_a_recount():
    laurels = rule("Laurels", EachSide(moment="victory"), Deed(points=0))
    scene = skirmish(laurels, turns=1).give(AddPoints(1, 1)).end_turn()
    assert scene.deeds == [("Laurels", 1, "")]
    assert scene.give(AddPoints(2, 2)).deeds == [("Laurels", 2, "")]


def hunted():
    secret = rule_of(
        "Price",
        (InBattle("after_deployment"), ChooseModels(side="attacker", count=2, title="Prey")),
        (KILLS, IsSecret(title="prey"), Score(points=3)),
    )
    clean = rule("All of them", KILLS, SecretsOut(title="Prey"), Deed())
    scene = skirmish(secret, clean, attacker=1).give(BeginSetUp()).give(BeginBattle())
    return scene.answer(choice0=str(scene.id("Sam")), choice1=str(scene.id("Tom")))


def test_a_secret_is_in_neither_the_log_nor_the_players_view_until_it_scores():
    scene = hunted()
    assert "Sam" not in repr(scene.game.entries)
    assert players_view(scene.state).rules.ledger.secrets == ()
    assert scene.attack("Ada", "Rex").score == (0, 0)
    assert scene.attack("Bo", "Sam").score == (3, 0)
    assert [each.chosen for each in players_view(scene.state).rules.ledger.secrets] == [
        scene.id("Sam")
    ]
    assert "Tom" not in repr(scene.game.entries)
    assert scene.attack("Ada", "Tom").deeds == [("All of them", 1, "Ada")]


def test_the_end_of_the_battle_reveals_every_secret():
    scene = hunted()
    scene.give(SetWarband(2, Warband(fled=True)))
    assert len(scene.said("secret.revealed")[0]["names"]) == 2


def test_the_ledger_and_the_rules_are_saved(tmp_path):
    game = hunted().attack("Bo", "Sam").game
    save_scenario(tmp_path / "hunt.mystmat", Scenario(game))
    assert open_scenario(tmp_path / "hunt.mystmat").game == game


def test_the_gm_changes_strikes_out_and_adds_points():
    scene = skirmish(rule("Opener", KILLS, Deed(points=2))).attack("Ada", "Rex")
    assert scene.give(ChangeAward(0, 5)).give(AddPoints(2, -1, "Late")).score == (5, -1)
    assert scene.give(ChangeAward(0, None)).score == (0, -1)
    assert [each.kind for each in scene.game.entries[-3:]] == ["overruled"] * 3
    assert scene.attack("Sam", "Bo").deeds == [("Opener", 2, "Sam")]
    with pytest.raises(Refused):
        scene.give(ChangeAward(7, 1))


def test_a_total_typed_over_has_a_line_of_its_own():
    scene = skirmish().give(AddPoints(1, 2)).give(SetWarband(1, Warband(points=7)))
    assert [each.points for each in scoreboard(scene.state)] == [2, 5]


def test_a_tick_box_gives_its_points_and_takes_them_back():
    scene = skirmish(rule("Song", Ticked(), RoleIs(), Score(points=2)), attacker=1)
    assert scene.give(Tick("Song", 1)).score == (2, 0)
    with pytest.raises(Refused, match="not_for_them"):
        scene.give(Tick("Song", 2))
    assert scene.give(Tick("Song", 1, ticked=False)).score == (0, 0)


def test_ticking_a_deed_takes_it_from_the_side_that_had_it():
    scene = skirmish(rule("Opener", KILLS, Deed(points=2))).attack("Ada", "Rex")
    scene.give(Tick("Opener", 2, model=scene.id("Sam")))
    assert (scene.score, scene.deeds) == ((0, 2), [("Opener", 2, "Sam")])


def test_the_report_has_kills_deeds_casualties_and_kit():
    rocket = Weapon(name="Rocket", range=30.0, keywords=("CONSUMABLE",))
    scene = skirmish(rule("Opener", KILLS, Deed()), more=[model("Cy", 5, 15, rocket)], turns=1)
    scene.attack("Cy", "Tom").attack("Rex", "Cy")
    report = report_of(scene.give(SetStatus(scene.id("Sam"), Status(out=True))).end_turn().state)
    cy = next(each for each in report.models if each.name == "Cy")
    assert (cy.out, cy.kills, cy.deeds, cy.used_kit) == (True, ("Tom",), ("Opener",), ("Rocket",))
    fallen = [(each.name, each.by_name) for each in report.casualties]
    assert fallen == [("Tom", "Cy"), ("Cy", "Rex"), ("Sam", "")]
    assert (report.over, report.winner, report.sides[0].points) == (True, 1, 1)
    assert msgspec.json.decode(msgspec.json.encode(report), type=Report) == report


def test_the_report_forgets_one_brought_back_and_remembers_one_deleted():
    scene = skirmish().attack("Ada", "Rex").attack("Bo", "Sam")
    scene.give(SetStatus(scene.id("Rex"), replace(scene.status("Rex"), out=False)))
    scene.give(Edit(remove=(scene.id("Sam"), scene.id("Bo"))))
    assert [(each.name, each.by_name) for each in report_of(scene.state).casualties] == [
        ("Sam", "Bo")
    ]
