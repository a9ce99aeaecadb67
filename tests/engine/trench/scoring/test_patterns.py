import pytest
from msgspec.structs import replace

from engine.mat import make_piece
from engine.play import Edit
from engine.trench import BeginBattle, BeginSetUp, Configure, Dash, EndTurn, Move
from engine.trench.routes.standing import moved, no_room
from engine.trench.scoring.counting import skipped_rules
from engine.trench.scoring.patterns import PATTERN_KINDS, StartFrom, patterns
from tests.engine.trench.battle import PASS, box
from tests.engine.trench.scoring.scenarios import Scene, soldier

READY = patterns(lambda message: message.key.removeprefix("trench.pattern."))


def start(kind):
    return StartFrom(READY[kind], tuple(READY.values()))


def begun(kind):
    """The zones are the strips to the west and the east, so the markers stand at y 6, 12 and 18."""
    models = (
        soldier(name, 3 + 30 * (name > "M"), 4 + n)
        for n, name in enumerate(("Ada", "Rex", "Bo", "Sam", "Cy"))
    )
    return (
        Scene(*models, turns=2, goes_first=1)
        .give(start(kind))
        .give(BeginSetUp())
        .give(BeginBattle())
    )


def stand(scene, name, number):
    x, y = scene.state.mat.tokens[number].at
    return scene.give(Edit((replace(scene[name], at=(x - 1, y)),)))


@pytest.mark.parametrize("kind", PATTERN_KINDS)
def test_it_brings_zones_and_markers_with_room_round_them(kind):
    scene = Scene(box("rock", 16, 10, 26, 14)).give(start(kind))
    mat = scene.state.mat
    assert sorted(zone.side for zone in mat.zones) == [1, 2]
    assert (len(mat.tokens), skipped_rules(scene.state)) == (0 if kind == "hunt" else 3, [])
    assert not any(no_room(mat, moved(mat, scene["Mule"], each.at)) for each in mat.tokens)
    assert scene.give(start(kind)).state.mat == mat


def test_another_takes_its_place_unless_it_has_been_changed():
    scene = Scene().give(start("hold_ground")).give(start("sabotage"))
    assert (scene.rules.scenario.rules, scene.tokens[0]) == (READY["sabotage"].rules, "dump 1")
    own = replace(scene.rules.scenario, rules=READY["sabotage"].rules[:1])
    scene.give(Configure("final", own)).give(start("carry_off"))
    assert (len(scene.rules.scenario.rules), len(scene.tokens)) == (4, 6)


def test_hold_ground():
    scene = begun("hold_ground")
    for number, name in enumerate(("Ada", "Bo", "Cy")):
        stand(scene, name, number)
    assert scene.end_turn().score == (3 + 2, 0)
    assert stand(
        scene.give(Edit((replace(scene["Ada"], at=(33.0, 15.0)),))), "Rex", 0
    ).end_turn().score == (5 + 2 + 1, 1)


def test_hunt():
    scene = begun("hunt")
    scene.answer(choice0=str(scene.id("Sam"))).answer()
    scene.attack("Ada", "Rex").attack("Bo", "Sam")
    assert scene.score == (1 + 1 + 4 + 1, 0)


@pytest.mark.parametrize("first", ["move", "end of the turn"])
def test_with_no_set_up_the_quarry_is_chosen_before_anything_happens(first):
    scene = Scene(soldier("Ada", 3, 4), soldier("Rex", 20, 4)).give(start("hunt"))
    if first == "move":
        scene.do(Move, "Ada", (5.0, 4.0))
    else:
        scene.give(EndTurn(overruled=True))
    scene.answer(choice0=str(scene.id("Rex"))).answer()
    assert [each.side for each in scene.rules.ledger.secrets] == [1, 2]
    if first == "move":
        assert scene["Ada"].at == (5.0, 4.0)
        assert scene.attack("Ada", "Rex").score == (1 + 4 + 1, 0)


def test_the_quarry_is_not_chosen_again_after_a_cancelled_first_action():
    scene = Scene(soldier("Ada", 3, 4), soldier("Rex", 20, 4)).give(start("hunt"))
    scene.do(Dash, "Ada").answer().answer()
    scene.game = scene.game.cancel()
    assert (len(scene.rules.ledger.secrets), scene.rules.activated) == (2, ())
    assert scene.do(Move, "Ada", (5.0, 4.0)).game.pending is None


def test_a_pattern_with_roles_says_who_attacks():
    assert Scene().give(start("sabotage")).said("pattern.attacker") == [{"side": "A"}]
    assert Scene().give(start("hunt")).said("pattern.attacker") == []


def test_sabotage():
    scene = stand(stand(begun("sabotage"), "Ada", 0), "Rex", 1)
    assert not scene.offered("Rex", "set_fire")
    assert scene.take("Ada", "set_fire").roll(PASS).end_turn().end_turn().score == (3, 4)


def test_sabotage_ends_with_the_last_dump():
    scene = begun("sabotage")
    for name in ("Ada", "Bo", "Cy"):
        stand(scene, name, 0).take(name, "set_fire").roll(PASS)
    assert (scene.end_turn().rules.winner, scene.state.round) == (1, 1)


def test_carry_off():
    scene = stand(stand(begun("carry_off"), "Ada", 0), "Rex", 2)
    scene.take("Rex", "lift").take("Ada", "lift")
    assert not scene.offered("Ada", "get_away")
    scene.give(Edit((replace(scene["Ada"], at=(3.0, 12.0)),))).act(Move, "Ada", (0.5, 12.0))
    assert scene.take("Ada", "get_away").end_turn().end_turn().score == (3, 1)


def test_a_post_with_no_room_stays_as_far_from_one_zone_as_from_the_other():
    walls = (make_piece("wall", [(17.8, y - 1), (17.8, y + 1)]) for y in (6, 18))
    tokens = Scene(*walls).give(start("hold_ground")).state.mat.tokens
    assert [each.at[0] for each in tokens] == [18, 18, 18]
    assert tokens[0].at[1] + tokens[2].at[1] == 24 and tokens[0].at[1] != 6
