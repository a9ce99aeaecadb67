import pytest

from engine.mat import Objective, Zone
from engine.play import Edit, Refused
from engine.play.overrule import Objection
from engine.play.sentences.clauses import Otherwise
from engine.trench import (
    Activate,
    BeginBattle,
    BeginSetUp,
    Deploy,
    EndActivation,
    Move,
    NextStep,
    Shoot,
    holdings,
    report_of,
)
from engine.trench.clauses.actions import AsAction
from engine.trench.clauses.conditions import AttackHas, AttackIs
from engine.trench.clauses.effects import AddMarkers, Injure
from engine.trench.clauses.gates import PickModels, RollsFor
from engine.trench.clauses.moments import Happens, InBattle
from engine.trench.scoring.clauses.arrivals import Leave, Reinforce
from engine.trench.scoring.clauses.at_markers import (
    ClaimIt,
    EachMarkerNear,
    EachModelNear,
    LetGo,
    MineGoesOff,
    PlaceMarkers,
    RemoveIt,
    TakeUp,
)
from engine.trench.scoring.clauses.choices import ChooseMarkers, IsSecret
from engine.trench.scoring.clauses.moments import (
    AtMarker,
    ComesNear,
    EachMarker,
    EachModel,
    Leaves,
    MarkerHit,
)
from engine.trench.scoring.clauses.places import Carries, IsClaimed, NearMarker, StandsIn
from engine.trench.scoring.clauses.points import Deed, NthTime, Score
from engine.trench.scoring.counting import skipped_rules
from engine.trench.scoring.handling import MAX_PLACED
from engine.trench.scoring.patterns import KILLS
from engine.trench.turn.deployment import to_deploy
from engine.trench.turn.sides import in_reserve
from tests.engine.trench.battle import FAIL, HIT, MISS, PASS, box, gun, model
from tests.engine.trench.scoring.scenarios import Scene, rule, rule_of, soldier, token

TUNE = rule(
    "Tune in",
    AtMarker(marker="Radio"),
    IsClaimed(so=False),
    *(RollsFor(risky=False), ClaimIt("turn"), Score(), NthTime(of="markers"), Deed(points=5)),
)
LIFT = rule_of(
    "Lift",
    (AtMarker(marker="Chest"), Carries(so=False), TakeUp()),
    (Happens("activation_ends"), Carries(), StandsIn(ground="edge"), Score(points=3), Leave()),
)
WEST = Zone(points=((0.0, 0.0), (6.0, 0.0), (6.0, 24.0), (0.0, 24.0)), side=1)
EAST = Zone(points=((30.0, 0.0), (36.0, 0.0), (36.0, 24.0), (30.0, 24.0)), side=2)


def test_an_action_at_a_marker_rolls_claims_and_is_free_again_next_turn():
    models = soldier("Ada", 9, 10), soldier("Bo", 9, 15), soldier("Rex", 11.4, 10)
    scene = Scene(token("Radio 1", 10, 10), *models, rules=[TUNE])
    assert not scene.offered("Bo", "Tune in")
    assert scene.take("Rex", "Tune in").roll(FAIL).score == (0, 0)
    assert scene.take("Ada", "Tune in").roll(PASS).score == (1, 0)
    assert not [each for each in scene.offered("Rex", "Tune in") if each.why_not is None]
    assert scene.end_turn().take("Ada", "Tune in").roll(PASS).score == (2, 0)
    scene.give(Edit((token("Radio 2", 9, 9), token("Radio 3", 30, 9)))).end_turn()
    assert scene.give(scene.offered("Ada", "Tune in")[1].command).roll(PASS).score == (8, 0)


def test_a_claim_can_be_the_way_that_an_objective_is_held():
    radio = token("Radio", 10, 10, objective=Objective(points=4, held="claim"))
    scene = Scene(radio, soldier("Ada", 9, 10), rules=[TUNE])
    assert holdings(scene.state)[0].sides == ()
    assert scene.take("Ada", "Tune in").roll(PASS).end_turn().score == (5, 0)


def pylon(*conditions, kit=(), at=(9, 10)):
    falls = (Score(points=2), RemoveIt(), EachModelNear(reach=2), Injure(whom="other"))
    rules = (
        rule("Topple", MarkerHit(marker="Pylon"), *conditions, *falls),
        rule("Kill", KILLS, Score()),
    )
    ada = model("Ada", *at, *kit) if kit else soldier("Ada", *at)
    return Scene(token("Pylon", 10, 10), ada, rules=rules)


def test_a_marker_is_shot_and_its_blast_is_credited_to_the_shooter():
    scene = pylon(at=(1, 2), kit=[gun(inches=20.0)]).give(Edit((soldier("Rex", 11, 11),)))
    scene.take("Ada", "Pylon")
    assert scene.modifiers == {"long_range": -1}
    scene.all_show(4).all_show(6)
    assert (scene.score, scene.tokens, scene.why_not("Ada", "shoot")) == ((3, 0), [], "shot")


def test_a_miss_leaves_the_marker_and_uses_the_fight():
    scene = pylon(AttackIs(fact="melee")).take("Ada", "Pylon").roll(MISS)
    assert (scene.score, scene.tokens, scene.why_not("Ada", "fight")) == (
        (0, 0),
        ["Pylon"],
        "fought",
    )


def test_only_an_attack_that_the_rule_would_answer_is_offered():
    assert not pylon(AttackHas(keyword="HEAVY"), at=(2, 10)).offered("Ada", "Pylon")
    assert not pylon(AttackIs(fact="melee"), at=(2, 10)).offered("Ada", "Pylon")
    assert pylon(AttackHas(keyword="HEAVY"), at=(2, 10), kit=[gun("HEAVY")]).offered("Ada", "Pylon")


def test_a_blast_hits_the_markers_that_it_covers():
    scene = pylon(at=(2, 10), kit=[gun("BLAST 3")]).give(Edit((soldier("Rex", 12.8, 10),)))
    assert scene.act(Shoot, "Ada", target="Rex").roll(HIT, "11").tokens == []


def carrier():
    scene = Scene(
        token("Chest", 5, 10), soldier("Ada", 4, 10), soldier("Rex", 12, 10), rules=[LIFT]
    )
    return scene.take("Ada", "Lift")


def test_a_marker_is_carried_off_an_edge_and_its_carrier_is_no_casualty():
    scene = carrier()
    assert scene.tokens == []
    scene.act(Move, "Ada", (0.5, 10.0)).give(EndActivation())
    assert (scene.score, scene["Ada"].on_mat, in_reserve(scene.state)) == ((3, 0), False, [])
    assert (report_of(scene.state).casualties, skipped_rules(scene.state)) == ((), [])


@pytest.mark.parametrize(("injury", "lying"), [(2, []), (4, [(4.0, 7.0)]), (6, [(4.0, 7.0)])])
def test_it_is_dropped_where_its_carrier_falls(injury, lying):
    scene = carrier().act(Move, "Ada", (4.0, 7.0)).attack("Rex", "Ada", injury)
    assert [each.at for each in scene.state.mat.tokens] == lying


def test_deleting_the_carrier_does_not_lose_the_marker():
    scene = carrier()
    assert scene.give(Edit(remove=(scene.id("Ada"),))).act(Activate, "Rex").tokens == ["Chest"]


def test_a_new_battle_puts_the_markers_back():
    ruins = rule("Ruin", EachMarker(), PlaceMarkers(marker="Smoke"), RemoveIt())
    things = (
        box("mud", 20, 8, 24, 12, objective=Objective()),
        token("Mast", 9, 9, objective=Objective()),
    )
    scene = Scene(*things, token("Chest", 5, 10), soldier("Ada", 4, 10), rules=[LIFT, ruins])
    before = scene.state.mat
    scene.take("Ada", "Lift").end_turn()
    assert (scene.tokens, holdings(scene.state)) == (["Smoke", "Smoke"], [])
    after = scene.give(BeginSetUp()).state.mat
    assert (set(after.tokens), after.terrain) == (set(before.tokens), before.terrain)


def minefield():
    near, dud = (
        ComesNear(marker="Mine", reach=2),
        {"title": "Dud", "what": "marker", "of": "anyone"},
    )
    mines = rule_of(
        "Mines",
        (InBattle("after_deployment"), ChooseMarkers(side="defender", marker="Mine", title="Dud")),
        (near, IsSecret(so=False, **dud), MineGoesOff()),
        (near, RemoveIt()),
    )
    things = token("Mine", 10, 5), token("Mine", 10, 15), soldier("Ada", 5, 5), soldier("Bo", 5, 15)
    return Scene(*things, rules=[mines], attacker=1).act(Activate, "Mule").answer()


def test_a_dud_lets_a_move_go_on():
    scene = minefield().act(Move, "Ada", (10.5, 5.0))
    assert (scene.asking, scene["Ada"].at, scene.tokens) == (None, (10.5, 5.0), ["Mine"])


@pytest.mark.parametrize(("injury", "ends"), [(2, 10.5), (4, 7.5)])
def test_a_live_mine_halts_the_move_at_its_reach(injury, ends):
    scene = minefield().act(Move, "Bo", (10.5, 15.0))
    assert (scene.asking, scene["Bo"].at[0]) == ("injury", pytest.approx(7.5, abs=0.05))
    assert scene.all_show(injury)["Bo"].at[0] == pytest.approx(ends, abs=0.05)
    assert scene.tokens == ["Mine"]


def test_a_hazard_bleeds_those_activated_near_it():
    fumes = rule("Fumes", Happens(), NearMarker(marker="Vent", reach=4), AddMarkers())
    scene = Scene(
        token("Vent", 10, 10), soldier("Ada", 5.5, 10), soldier("Bo", 5.4, 12), rules=[fumes]
    )
    scene.act(Activate, "Ada").act(Activate, "Bo")
    assert (scene.status("Ada").blood, scene.status("Bo").blood) == (1, 0)


def outnumbered():
    relief = rule("Relief", InBattle("turn_start"), Reinforce(amount="D3", apart=8))
    ours = (soldier(name, 3, 3 * n + 3) for n, name in enumerate(("Ada", "Bo", "Cy")))
    scene = Scene(
        WEST, EAST, *ours, soldier("Rex", 33, 5), rules=[relief], deployed_first=1, goes_first=1
    )
    return scene.give(BeginSetUp())


def test_deployment_stops_at_the_limit():
    scene = outnumbered()
    while scene.rules.phase != "deployment":
        scene.give(NextStep(skip=True))
    scene.do(Deploy, "Bo", (3.0, 6.0)).do(Deploy, "Rex", (33.0, 5.0))
    assert to_deploy(scene.state) == []
    assert scene.refusal(Deploy, "Ada", (3.0, 3.0)) == "deploy.enough"
    assert scene.give(NextStep()).asking == "roll_off"
    assert [each.name for each in scene.state.mat.figures_in_play()] == ["Bo", "Rex"]


def test_reinforcements_take_turns_at_the_edge_and_away_from_the_enemy():
    scene = outnumbered().give(BeginBattle()).roll("26", "3")
    assert scene.question.by.name == "Zed"
    scene.answer()
    with pytest.raises(Objection, match="off_the_edge"):
        scene.answer(point=(4.0, 12.0))
    scene.answer(point=(1.2, 12.0)).answer(str(scene.id("Mule"))).answer()
    assert scene["Bo"].at == pytest.approx((0.5, 12.0), abs=0.02)
    assert (scene.asking, [each.name for each in in_reserve(scene.state)]) == (None, ["Cy"])


def test_a_reinforcement_may_not_arrive_near_an_enemy():
    scene = outnumbered().give(Edit((soldier("Nox", 9.4, 18),)))
    scene.give(Edit(remove=(scene.id("Rex"), scene.id("Zed")))).give(BeginBattle()).roll("1")
    with pytest.raises(Refused, match="too_near"):
        scene.answer(point=(0.5, 18.0))


def test_a_rule_that_names_a_deleted_marker_is_skipped_and_kept():
    far = rule("Far off", KILLS, NearMarker(so=False, marker="Mast"), Score())
    models = soldier("Ada", 5, 5), soldier("Rex", 12, 5), soldier("Sam", 12, 9)
    scene = Scene(token("Mast", 20, 20), *models, rules=[far])
    (mast,) = scene.state.mat.tokens
    scene.give(Edit(remove=(mast.id,))).attack("Ada", "Rex").end_turn()
    (skipped,) = scene.said("score.skipped")
    assert (scene.score, skipped["rule"]) == ((0, 0), "Far off")
    assert "Mast" in repr(skipped["clause"])
    assert scene.give(Edit((mast,))).attack("Ada", "Sam").score == (1, 0)


def test_markers_that_breed_are_stopped():
    breed = rule("Spores", EachMarker(marker="Spore"), PlaceMarkers(amount="6", marker="Spore"))
    scene = Scene(token("Spore", 10, 10), rules=[breed], turns=9)
    scene.end_turn().end_turn().end_turn()
    assert len(scene.tokens) == MAX_PLACED + 1 and scene.said("marker.too_many")


def test_a_mine_that_answers_its_own_wound_is_stopped():
    scene = Scene(
        soldier("Ada", 5, 5),
        soldier("Rex", 12, 5),
        rules=[rule("Again", Happens("is_wounded"), MineGoesOff())],
    )
    scene.attack("Ada", "Rex", injury=2).all_show(2)
    assert scene.asking is None
    assert "rule.feeds_itself" in [each.message.key for each in scene.game.entries]


def test_leaving_is_a_moment_of_its_own_and_a_deed_may_have_its_own_name():
    home = rule("Home", Leaves(), Carries(marker="Chest"), Deed(title="Courier"))
    scene = Scene(token("Chest", 1.5, 10), soldier("Ada", 0.5, 10), rules=[LIFT, home])
    assert scene.take("Ada", "Lift").give(EndActivation()).deeds == [("Courier", 1, "Ada")]


def test_what_is_carried_is_handed_on():
    passes = PickModels(kin="other_friend", inches=1), LetGo("hands")
    rules = LIFT, rule("Pass", AsAction(), Carries(), *passes)
    scene = Scene(token("Chest", 5, 10), soldier("Ada", 4, 10), soldier("Bo", 4, 11.5), rules=rules)
    scene.take("Ada", "Lift").take("Ada", "Pass")
    assert [each.model for each in scene.rules.ledger.loads] == [scene.id("Bo")]


def test_ground_is_taken_as_soon_as_an_activation_clears_it():
    clear = (EachMarkerNear("Sap", 0), EachModelNear(kin="enemy", reach=1), Otherwise(), Deed())
    rules = [rule("Cleared", EachModel(moment="activation_end"), *clear)]
    models = soldier("Ada", 11, 10), soldier("Bo", 5, 5), soldier("Rex", 15, 10)
    scene = Scene(box("trench", 10, 8, 14, 12, name="Sap"), *models, rules=rules)
    assert scene.act(Activate, "Ada").attack("Bo", "Rex").deeds == []
    assert scene.give(EndActivation()).deeds == [("Cleared", 1, "Ada")]


def test_a_marker_that_stays_answers_once_as_a_move_passes_it():
    rules = [rule("Wire", ComesNear(marker="Bell", reach=1), Score(to="enemy"))]
    scene = Scene(token("Bell", 8, 10), soldier("Ada", 5, 10), rules=rules)
    assert scene.act(Move, "Ada", (8.0, 10.0)).act(Move, "Ada", (10.5, 10.0)).score == (0, 1)
