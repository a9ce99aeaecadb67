"""Enter always leads on when a planned attack has lost its target."""

from engine.mat import make_piece
from engine.myst import Engage, PlayOn, Shoot, Weapon
from tests.engine.myst.referee import BOW, TABLE, Referee

WALL = [make_piece("wall", [(8, 0), (8, 14)])]


def shooting_at_the_orc(*cast, pieces=WALL):
    gm = Referee(*cast, pieces=pieces, factors=TABLE)
    gm.order(*(name for name, *_ in cast), Ada="shoot")
    gm.do(Shoot(gm.id("Ada"), gm.id("Orc")))
    return run(gm)


def run(gm):
    gm.do(PlayOn())
    while gm.asks == "no_plan":
        gm.choose("all")
    return gm


def test_with_everyone_out_of_sight_the_shot_is_dropped():
    gm = shooting_at_the_orc(("Ada", "B3", 1, BOW), ("Orc", "J3", 2), ("Imp", "J6", 2))
    assert gm.options == ["drop", "retarget", "anyway"]
    gm.answer()
    assert gm.asks is None and "Ada drops the action." in gm.log


def test_one_in_range_is_proposed_before_a_clearer_one_that_is_not():
    knife = Weapon(name="knife", ranged=True, range=6.0)
    cast = [("Ada", "B3", 1, knife), ("Orc", "R3", 2), ("Imp", "B7", 2), ("Bo", "B5", 1)]
    gm = shooting_at_the_orc(*cast, pieces=())
    assert gm.options[0] == "retarget"
    gm.answer()
    gm.answer()
    assert gm.asks == "shot"
    beats = [beat for beat in gm.rules.ordering.past if beat.figure == gm.id("Ada")]
    assert {(beat.item.target, beat.trouble) for beat in beats} == {(gm.id("Imp"), None)}


def test_an_engagement_turns_on_the_foe_who_is_there_not_one_who_plans_to_be():
    gm = Referee(("Ada", "B3", 1), ("Orc", "H3", 2), ("Imp", "B4", 2))
    gm.order("Ada", "Orc", "Imp", Ada="engage")
    gm.move("Orc", "C3")
    gm.do(Engage(gm.id("Ada"), gm.id("Orc")))
    run(gm).answer()
    assert "Ada engages Imp: 3 PM" in gm.log
