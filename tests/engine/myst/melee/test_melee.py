import pytest
from msgspec.structs import replace

from engine.mat import make_piece
from engine.myst import sheet_of
from engine.myst.melee.engagement import Engage, Fight
from engine.myst.moving import Sprint
from engine.myst.rounds import EndRound
from engine.myst.state import Melee
from engine.myst.wounds import SetOut, Wound, location_of
from engine.play import Edit, Game, Place, Refused
from tests.engine.myst.referee import MACE, SWORD, Referee


def duel(*others, **scene):
    gm = Referee(("Ada", "C3", 1, SWORD), ("Foe", "D3", 2, MACE), *others, **scene)
    gm.do(Engage(gm.id("Ada"), gm.id("Foe")))
    return gm


def priority(gm):
    return [melee.priority and gm.mat.figure(melee.priority).name for melee in gm.rules.melees]


def test_the_mace_takes_priority_and_keeps_it_without_paying_again():
    gm = duel()
    gm.answer()
    gm.answer(faces=(5, 6, 6))
    gm.answer(faces=(7, 6, 8))
    assert "Foe attacks Ada: 65 = Agility 10 + Melee 30 + reach 4 + dice 7 6 8" in gm.log
    gm.total(71)
    assert (priority(gm), gm.pm("Ada"), gm.pm("Foe"), gm.asks) == (["Foe"], 0, 0, None)
    gm.do(EndRound())
    gm.do(Fight(gm.id("Ada")))
    gm.answer()
    gm.total(50)
    assert gm.asks == "defence" and "Foe attacks Ada: 50, typed as a total" in gm.log
    gm.total(50)
    assert gm.log[-1] == "Ada stops Foe's attack."


def test_a_hit_is_kept_by_location_and_can_end_the_fight():
    gm = duel()
    gm.tactics(Foe="yield")
    gm.total(60)
    gm.total(59)
    gm.answer(faces=(10,))
    gm.answer(values={"damage": 7, "out": 1})
    assert sheet_of(gm.figure("Foe")).damage == {"right_leg": 7}
    assert gm.figure("Foe").is_out and gm.rules.melees == ()


def test_the_hit_locations():
    arms, legs = ["left_arm", "right_arm"] * 3, ["left_leg", "right_leg"] * 3
    expected = ["head"] * 2 + arms + legs + ["chest"] * 3 + ["belly"] * 3
    assert [location_of(face) for face in range(1, 21)] == expected


def test_the_gm_settles_a_tie_for_priority():
    gm = duel()
    gm.answer()
    gm.total(60)
    gm.total(60)
    gm.choose(str(gm.id("Ada")))
    assert (priority(gm), gm.asks) == (["Ada"], "defence")


@pytest.mark.parametrize(
    ("faces", "options"),
    [((3, 3, 4), ["stay", "break"]), ((6, 7, 7), ["priority", "stay", "break"])],
)
def test_full_defence_adds_ten_and_by_ten_may_take_priority(faces, options):
    gm = duel()
    gm.tactics(Foe="defend")
    gm.total(60)
    gm.answer(faces=faces)
    assert gm.options == options
    gm.choose(options[0] if "priority" in options else "break")
    assert priority(gm) == (["Foe"] if "priority" in options else [])


@pytest.mark.parametrize(("flight", "escapes"), [(58, False), (59, True)])
def test_flight_must_beat_every_attack(flight, escapes):
    gm = duel(("Bo", "D2", 1))
    gm.tactics(Foe="flee", Bo="contest")
    gm.total(50)
    gm.total(58)
    gm.total(flight)
    if escapes:
        with pytest.raises(Refused, match="one_cell"):
            gm.answer(point=gm.point("F3"))
        gm.answer(point=gm.point("E4"))
        assert (gm.cell("Foe"), gm.rules.melees) == ("E4", ())
    else:
        gm.total(70)
        gm.total(70)
        assert priority(gm) == ["Ada", "Bo"]
    assert [gm.pm(name) for name in ("Ada", "Bo", "Foe")] == ([3, 3, 6] if escapes else [0, 0, 0])


def test_flight_from_a_newcomer_must_also_beat_this_rounds_earlier_attack():
    gm = duel(("Bo", "D2", 1))
    gm.tactics(Foe="yield")
    gm.total(70)
    gm.total(70)
    gm.do(Engage(gm.id("Bo")))
    gm.tactics(Foe="flee")
    gm.total(40)
    assert "Escapes (beats 70)" in gm.odds()


def test_a_sprinter_may_only_defend():
    gm = Referee(("Ada", "C3", 1), ("Foe", "D3", 2))
    gm.do(Sprint(gm.id("Foe")))
    gm.total(45)
    gm.do(Engage(gm.id("Ada")))
    with pytest.raises(Refused):
        gm.tactics(Foe="contest")
    assert gm.game.question.defaults()[f"tactic.{gm.id('Foe')}"] == "defend"


def test_nobody_engages_through_a_wall_but_a_low_one_is_no_bar():
    assert "wall is between" in duel(pieces=[make_piece("wall", [(3, 0), (3, 9)])]).notes
    assert duel(pieces=[make_piece("low_wall", [(3, 0), (3, 9)])]).asks == "tactics"


def test_a_melee_holds_its_fighters_until_the_gm_says_otherwise():
    gm = duel()
    gm.tactics(Ada="other", Foe="other")
    gm.do(EndRound())
    gm.do(EndRound())
    assert "have not fought this round" in gm.notes
    gm.answer()
    gm.move("Ada", "A3")
    assert "needs a flight roll" in gm.notes
    gm.answer()
    assert (gm.cell("Ada"), len(gm.rules.melees)) == ("C3", 1)
    gm.do(Place(gm.id("Ada"), gm.point("C4")))
    assert len(gm.rules.melees) == 1
    gm.do(Place(gm.id("Ada"), gm.point("A3")))
    assert gm.rules.melees == ()


def test_a_fighter_keeps_the_weapon_it_last_used():
    gm = Referee(("Ada", "C3", 1, SWORD, MACE), ("Foe", "D3", 2))
    ada, foe = gm.id("Ada"), gm.id("Foe")
    gm.do(Engage(ada))
    gm.answer(values={f"weapon.{ada}": "1", f"tactic.{ada}": "yield", f"tactic.{foe}": "yield"})
    gm.do(EndRound())
    gm.do(Fight(foe))
    gm.answer()
    assert gm.game.question.defaults() == {"reach": 4, "modifier": 0}


def test_a_door_shut_between_two_fighters_ends_their_melee():
    gm = duel()
    gm.tactics(Ada="other", Foe="other")
    gm.do(Edit(put=(make_piece("door", [(3, 2), (3, 3)]),)))
    assert gm.rules.melees == ()


def test_an_aimed_blow_skips_the_d20():
    gm = Referee(("Ada", "B3", 1))
    gm.do(Wound(gm.id("Ada")))
    gm.choose("aimed")
    gm.answer(values={"damage": 4, "location": "head"})
    assert gm.log[-1] == "Ada takes 4 in the head (aimed)."
    assert sheet_of(gm.figure("Ada")).damage == {"head": 4}


def test_the_fallen_are_neither_engaged_nor_proposed_and_spoil_a_planned_attack():
    gm = Referee(("Ada", "B3", 1), ("Foe", "C3", 2), ("Imp", "C4", 2))
    gm.order("Ada", "Foe", "Imp", Ada="engage")
    gm.do(Engage(gm.id("Ada"), gm.id("Foe")))
    gm.do(SetOut(gm.id("Foe"), True))
    assert gm.rules.status(gm.id("Ada")).plan == () and gm.pm("Foe") == 0
    with pytest.raises(Refused):
        gm.do(Engage(gm.id("Ada"), gm.id("Foe")))
    gm.do(Engage(gm.id("Ada")))
    assert gm.rules.status(gm.id("Ada")).plan[0].target == gm.id("Imp")


def between_two():
    """Foe has priority over Ada, and Ada over Oaf."""
    gm = Referee(("Ada", "C3", 1, SWORD), ("Foe", "D3", 2, MACE), ("Oaf", "B3", 2, MACE))
    ada, foe, oaf = map(gm.id, ("Ada", "Foe", "Oaf"))
    melees = (Melee(pair=(foe, ada), priority=foe), Melee(pair=(oaf, ada), priority=ada))
    gm.game = Game(state=replace(gm.game.state, rules=replace(gm.rules, melees=melees)))
    gm.do(Fight(ada))
    return gm


def test_a_fighter_between_two_is_proposed_the_one_that_it_may_attack():
    gm = between_two()
    gm.answer()
    gm.total(60)
    gm.total(60)
    attacks = sorted(line.partition(":")[0] for line in gm.log if " attacks " in line)
    assert attacks == ["Ada attacks Oaf", "Foe attacks Ada"]


def test_the_log_tells_of_priority_that_is_lost_by_turning_to_another():
    gm = between_two()
    gm.answer(values={f"aim.{gm.id('Ada')}": str(gm.id("Foe"))})
    gm.total(60)
    gm.total(60)
    assert any("Oaf" in line and "priority" in line for line in gm.log)
