import pytest

from engine.mat import make_piece
from engine.myst import Weapon
from engine.myst.rounds import EndRound
from engine.myst.settings import Band
from engine.myst.shooting import Shoot
from tests.engine.myst.referee import BOW, TABLE, Referee


def archery(*others, weapon=BOW, **scene):
    scene.setdefault("factors", TABLE)
    return Referee(("Ada", "B3", 1, weapon), ("Foe", "J3", 2), *others, **scene)


def shoot(gm):
    gm.do(Shoot(gm.id("Ada"), gm.id("Foe")))


def test_each_factor_that_applies_is_a_line_that_can_be_changed():
    pieces = [make_piece("low_wall", [(9, 0), (9, 9)])]
    bands = (Band(9, 0), Band(12, 6), Band(30, 20))
    gm = archery(("Bo", "D3", 1), ground=[("fire", "F3")], pieces=pieces, bands=bands)
    shoot(gm)
    gm.choose("moving")
    lines = {"base": 50, "range": 6, "cover": 10, "screen": 4, "people": 3, "moving": 5, "other": 0}
    assert gm.game.question.defaults() == lines
    assert gm.notes.startswith("12 m, obstructed") and "low wall" in gm.notes
    assert gm.odds(base=29)["Hits (needs 57)"] == pytest.approx(0.5)
    gm.total(57, base=29)
    assert gm.asks == "location" and gm.rules.settings.factors == TABLE


def test_missing_values_are_asked_for_once():
    gm = archery(factors={}, poor_visibility=True)
    shoot(gm)
    gm.choose("still")
    assert gm.game.question.defaults() == {"base": 0, "visibility": 0}
    gm.answer(values={"base": 45, "visibility": 8})
    gm.total(52)
    assert gm.log[-1].endswith("a miss.")
    shoot(gm)
    assert gm.asks == "shot" and "Hits (needs 53)" in gm.odds()


def test_a_shooter_is_held_to_standing_still():
    gm = archery()
    shoot(gm)
    gm.choose("still")
    gm.total(1)
    gm.move("Ada", "C3")
    assert "shot standing still" in gm.notes


def test_the_diagonal_count_runs_on_across_a_shot():
    gm = archery()
    gm.move("Ada", "C4")
    shoot(gm)
    assert gm.options == ["moving", "running"]
    gm.answer()
    gm.total(1)
    gm.move("Ada", "D5")
    assert gm.pm("Ada") == 0


@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        ({"pieces": [make_piece("wall", [(5, 0), (5, 9)])]}, "out of sight, behind: wall"),
        ({"weapon": Weapon(name="knife", ranged=True, range=9)}, "12 m away"),
    ],
)
def test_a_shot_that_is_ruled_out_can_be_allowed(scene, reason):
    gm = archery(**scene)
    shoot(gm)
    assert reason in gm.notes
    gm.choose("overrule")
    assert gm.asks == "pace" and gm.game.entries[0].kind == "overruled"


def test_a_reload_runs_down_with_the_rounds():
    gm = archery(weapon=Weapon(name="crossbow", ranged=True, reload=2))
    shoot(gm)
    gm.answer()
    gm.total(1)
    gm.do(EndRound())
    shoot(gm)
    assert gm.notes == "The crossbow is reloading for 1 more round."
    gm.answer()
    gm.do(EndRound())
    shoot(gm)
    assert gm.asks == "pace"


def test_the_nearest_enemy_in_sight_is_proposed():
    gm = archery(("Near", "B6", 2), pieces=[make_piece("wall", [(0, 4), (4, 4)])])
    gm.do(Shoot(gm.id("Ada")))
    assert gm.game.question.spot.proposed == gm.point("J3")
