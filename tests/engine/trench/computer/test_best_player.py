"""Single decisions of the computer, in positions where a player would not hesitate."""

import math

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import Objective, make_piece
from engine.play import Game, Refused, verbatim
from engine.play.sentences.clauses import NamedRule
from engine.trench import Activate, Charge, ExtraAction, Move, Shoot
from engine.trench.actions.commands import UseAbility
from engine.trench.clauses.actions import AsAction
from engine.trench.clauses.effects import RemoveMarkers
from engine.trench.clauses.gates import PickModels
from engine.trench.clauses.modifiers import Dice
from engine.trench.clauses.weighed import Rolls
from engine.trench.computer import CONTEST
from engine.trench.scoring.clauses.at_markers import MineGoesOff
from engine.trench.scoring.clauses.choices import ChooseModels, IsSecret
from engine.trench.scoring.clauses.moments import ComesNear, EachSide, Ticked
from engine.trench.scoring.clauses.points import Score
from engine.trench.scoring.ledger import Ledger, Secret
from engine.trench.scoring.patterns import KILLS
from engine.trench.shots import weigh_shot
from engine.trench.state import Status
from myst_desktop.i18n.wording import word
from tests.engine.trench.abilities.rules import ability
from tests.engine.trench.battle import HIT, Battle, across, blade, box, gun, model, table
from tests.engine.trench.computer.tables import odd_table, played
from tests.engine.trench.scoring.scenarios import rule, rule_of, token


def best(side=1):
    return CONTEST.player("best", side, lambda: 0.5)


def take(battle, side=1):
    """Its first choice that the rules allow."""
    for choice in best(side).choices(battle.state):
        try:
            battle.game = battle.game.do(choice.command)
        except Refused:
            continue
        return choice.command
    raise AssertionError("it has no lawful choice")


def answer(battle):
    return CONTEST.answer(battle.state, battle.question, {1: best(1), 2: best(2)})


def first_shot(state):
    commands = (choice.command for choice in best().choices(state))
    return state.mat.figure(next(c for c in commands if isinstance(c, Shoot)).target).name


def test_it_goes_round_a_wall_to_an_objective():
    wall, flag = make_piece("wall", [(7, 11), (7, 13)]), token("Well", 9, 12, objective=Objective())
    battle = Battle(model("Ada", 5, 12), model("Rex", 35, 1), wall, flag)
    assert isinstance(take(battle), Move)
    assert math.dist(battle["Ada"].at, flag.at) <= 1.5


@pytest.mark.parametrize("mined", [False, True])
def test_it_keeps_clear_of_a_marker_that_would_blow_it_up(mined):
    rules = (rule("Mines", ComesNear(marker="Mine", reach=1), MineGoesOff()),) * mined
    things = token("Mine", 8, 12), token("Well", 16, 12, objective=Objective())
    battle = Battle(model("Ada", 5, 12), model("Rex", 35, 1), *things, rules=rules)
    way = shapely.LineString([(5, 12), take(battle).to])
    assert way.length > 4 and (way.distance(shapely.Point(8, 12)) > 1.5) == mined


def test_it_shoots_from_cover_rather_than_from_the_open():
    ada, rex = model("Ada", 15, 12, gun()), model("Rex", 30, 12, gun())
    battle = Battle(ada, rex, across("sandbags", 20))
    take(battle)
    shot = weigh_shot(battle.state, battle["Rex"], gun(), battle["Ada"])
    assert shot.cover is not None


def test_it_climbs_a_ladder_to_shoot_from_above():
    tower = box("building", 10, 10, 13, 13, height=3.0), box("ladder", 9.2, 11, 10.2, 12)
    battle = Battle(model("Ada", 9, 11.5, gun()), model("Rex", 22, 11.5, move=0), *tower)
    take(battle)
    assert battle["Ada"].z == 3


def test_a_swordsman_charges_a_rifleman():
    battle = Battle(model("Ada", 10, 12, blade(), melee=2), model("Rex", 16, 12, gun()))
    assert isinstance(take(battle), Charge)


def test_it_shoots_the_enemy_that_is_easier_to_injure():
    enemies = model("Rex", 20, 10, gun(), armour=-3), model("Sam", 20, 14, gun())
    assert first_shot(table(model("Ada", 10, 12, gun(), move=0), *enemies)) == "Sam"


def test_a_blast_goes_where_it_catches_enemies_and_no_friend():
    ada, bea = model("Ada", 10, 12, gun("BLAST 3"), move=0), model("Bea", 20, 2.5, move=0)
    enemies = model("Rex", 20, 5), model("Sam", 20, 19), model("Tom", 20, 21)
    assert first_shot(table(ada, bea, *enemies)) in ("Sam", "Tom")


def test_the_opponent_spends_blood_and_the_owner_blessings():
    hurt = {"Rex": {"blood": 2, "blessings": 1}}
    battle = Battle(model("Ada", 10, 12, gun()), model("Rex", 20, 12), statuses=hurt)
    battle.do(Shoot, "Ada", target="Rex").roll(HIT)
    assert answer(battle).values == {"blood": 2, "blessings": 1}
    assert CONTEST.answer(battle.state, battle.question, {1: best()}).values == {"blood": 2}
    assert set(CONTEST.sides_asked(battle.state, battle.question)) == {1, 2}


def test_it_pays_for_a_bloodbath_on_an_armoured_model_that_is_down():
    hurt = {"Rex": {"blood": 3, "down": True}}
    battle = Battle(model("Ada", 10, 12, gun()), model("Rex", 20, 12, armour=-3), statuses=hurt)
    battle.do(Shoot, "Ada", target="Rex").roll(HIT)
    assert answer(battle).values == {"bloodbath": 1, "blood": 0}


def test_it_ticks_an_optional_line_that_helps():
    aim = ability("Aim", Rolls("shoot"), Dice(1), optional=True)
    battle = Battle(model("Ada", 10, 12, gun(), abilities=(aim,)), model("Rex", 20, 12))
    battle.do(Shoot, "Ada", target="Rex")
    assert list(answer(battle).values.values()) == [1]


def test_a_medic_tends_the_friend_that_bleeds():
    tend = ability("Tend", AsAction(), PickModels(), RemoveMarkers(whom="other", count="2"))
    friends = model("Bea", 11.5, 12, move=0), model("Cat", 10, 14.5, move=0)
    ada = model("Ada", 10, 12, abilities=(tend,))
    battle = Battle(ada, *friends, model("Rex", 35, 1), statuses={"Cat": {"blood": 2}})
    battle.give(Activate(battle.id("Ada")))
    assert isinstance(take(battle), UseAbility)
    assert answer(battle).option == str(battle.id("Cat"))


@pytest.mark.parametrize(("side", "targets"), [(1, {"Rex", "Sam"}), (2, {"Rex"})])
def test_it_acts_on_its_own_secret_and_not_on_the_other_sides(side, targets):
    quarry = rule_of(
        "Quarry",
        (EachSide(moment="after_deployment"), ChooseModels(title="Q")),
        (KILLS, IsSecret(title="Q", of="anyone"), Score(points=4)),
    )
    enemies = model("Rex", 20, 10), model("Sam", 20, 14)
    start, shot = table(model("Ada", 10, 12, gun(), move=0), *enemies, rules=(quarry,)), set()
    for chosen in start.mat.figures[1:]:
        secret = Secret(title="Q", side=side, chosen=chosen.id, name=verbatim(""))
        rules = replace(start.rules, ledger=Ledger(secrets=(secret,)))
        shot.add(first_shot(replace(start, rules=rules)))
    assert shot == targets


def test_where_a_hidden_enemy_lurks_makes_no_difference():
    def choices(y, hidden):
        lurker = replace(model("Rex", 22, y, blade()), hidden=hidden)
        state = table(model("Ada", 10, 12, gun()), lurker, make_piece("wall", [(18, 4), (18, 20)]))
        return list(best().choices(state))

    assert choices(7, hidden=True) == choices(17, hidden=True)
    assert choices(7, hidden=False) != choices(17, hidden=False)


def test_every_choice_has_a_reason_in_words():
    match, said = played(odd_table(1), ("best", "best"), 1), set()
    game = Game(state=match.start)
    for step in match.steps:
        if (side := CONTEST.to_act(game.state)) is not None:
            said.add(word(next(iter(best(side).choices(game.state))).reason))
        game = game.advanced(step)
    assert len(said) > 5 and not any("trench." in each or "{" in each for each in said)


def test_what_only_a_gm_can_apply_is_named_once():
    taught, untaught = ability("Aim", Rolls("shoot"), Dice(1)), NamedRule(name="Omen", text="?")
    kit = {"abilities": (taught, untaught), "actions": (ExtraAction(name="Pray"),)}
    start = table(
        model("Ada", 5, 5, gun("WHISTLES"), "TOUGH", "ELITE", **kit),
        model("Rex", 30, 5, **kit),
        rules=(rule("Bravado", Ticked(), Score()),),
        special_rules="It rains.",
    )
    assert CONTEST.not_applied(start) == ["Omen", "WHISTLES", "Pray", "Bravado", "It rains."]


def test_a_battle_with_one_side_left_cannot_be_played():
    start = table(model("Ada", 5, 5), model("Rex", 30, 5))
    assert CONTEST.why_not(start) is None
    benched = {start.mat.figures[1].id: Status(benched=True)}
    alone = replace(start, rules=replace(start.rules, models=benched))
    assert word(CONTEST.why_not(alone)) == "A battle needs models on at least two sides."


def test_a_blast_spares_a_friend_that_is_engaged_with_a_bystander():
    ada, bea = model("Ada", 10, 12, gun("BLAST 2"), move=0), model("Bea", 23.9, 19, move=0)
    enemies = model("Rex", 20, 5, armour=-1), model("Sam", 20, 19), model("Tom", 22, 19, armour=-3)
    assert first_shot(table(ada, bea, *enemies, edition="final")) == "Rex"


@pytest.mark.parametrize("acted", ["Rex", "Sam"])
def test_it_shoots_one_that_would_stay_down_until_morale_is_counted(acted):
    enemies = model("Rex", 20, 10, gun()), model("Sam", 20, 14, gun())
    start = table(model("Ada", 10, 12, gun(), move=0), *enemies)
    done = tuple(each.id for each in start.mat.figures if each.name == acted)
    assert first_shot(replace(start, rules=replace(start.rules, activated=done))) == acted


@pytest.mark.parametrize(("points", "spent"), [(True, 1), (False, 0)])
def test_where_only_a_rout_wins_it_keeps_blood_for_injuries(points, spent):
    flags = [token("Well", 30, 2, objective=Objective())] * points
    models = model("Ada", 10, 12, gun()), model("Rex", 20, 12, gun())
    battle = Battle(*models, *flags, statuses={"Ada": {"blood": 1}})
    battle.do(Shoot, "Ada", target="Rex")
    assert answer(battle).values == {"blood": spent}


@pytest.mark.parametrize(("x", "first"), [(34, "2"), (12, "1")])
def test_it_lets_a_distant_enemy_begin_the_first_turn(x, first):
    start = table(model("Ada", 2, 12, gun()), model("Rex", x, 10), model("Sam", x, 14))
    match = played(replace(start, rules=replace(start.rules, first=None)), ("best", "plain"), 0)
    assert next(a.option for step in match.steps for a in step.answers if a.option) == first


def test_the_model_that_is_about_to_be_charged_acts_first():
    ours = model("Ada", 2, 2, gun()), model("Bea", 20, 12, gun())
    start = table(*ours, model("Rex", 26, 12, blade(), melee=2))
    assert start.mat.figure(next(iter(best().choices(start))).command.model).name == "Bea"


@pytest.mark.parametrize(("ladder", "way"), [(False, "dive"), (True, "run")])
def test_it_dives_only_where_that_is_likelier_to_arrive(ladder, way):
    roof = [box("building", 3, 8, 6, 12, height=6.0), *[box("ladder", 5.8, 9, 6.8, 10)] * ladder]
    models = model("Ada", 5.4, 10, blade(), move=4), model("Rex", 7.9, 11)
    battle = Battle(*roof, *models, ladders_cost_height=not ladder).do(Charge, "Ada", target="Rex")
    assert battle.asking == "declare" and answer(battle).option == way


def test_a_model_that_holds_an_objective_is_not_said_to_be_reaching_it():
    well = token("Well", 17, 12, objective=Objective(reach=4))
    battle = Battle(
        model("Ada", 15, 12, gun()), model("Rex", 30, 12, gun()), across("sandbags", 20), well
    )
    moves = (each for each in best().choices(battle.state) if isinstance(each.command, Move))
    assert word(next(moves).reason) == "Moves to hold Well from a better place."
