import pytest
from msgspec.structs import replace

from engine.trench import Activate, BeginBattle, BeginSetUp, Fight, Shoot, Weapon
from engine.trench.keywords import read_keywords
from engine.trench.kit import kit_used
from engine.trench.profiles import Kit
from myst_desktop.i18n.wording import word
from tests.engine.trench.battle import HIT, MISS, Battle, blade, box, gun, model

ZED = model("Zed", 34, 22)


def hit(weapon, rex, **settings):
    battle = Battle(model("Ada", 5, 10, weapon), rex, ZED, **settings)
    return battle.do(Shoot, "Ada", target="Rex").roll(HIT)


@pytest.mark.parametrize(
    "keyword, armour", [("ASSAULT", -3), ("ARMOUR PIERCING 2", -2), ("IGNORE ARMOUR", -2)]
)
def test_only_the_impervious_piece_is_proof(keyword, armour):
    kit = Kit(name="Plate", armour=-2, keywords=("IMPERVIOUS",)), Kit(name="Shield", armour=-1)
    rex = model("Rex", 10, 10, armour=-3)
    rex = replace(rex, sheet=replace(rex.sheet, kit=kit))
    assert hit(gun(keyword), rex).throw().bonus == armour


def equipped(name, x, weapons, *kit):
    figure = model(name, x, 10, *weapons)
    return replace(figure, sheet=replace(figure.sheet, kit=kit))


def test_kit_gives_a_model_its_keywords_but_not_its_armour_as_a_bonus():
    mask = Kit(name="Mask", keywords=("NEGATE GAS", "-1 INJURY MODIFIER"))
    assert hit(gun("GAS"), equipped("Rex", 10, [], mask)).roll("22").status("Rex").blood == 1
    battle = Battle(equipped("Ada", 5, [gun()], mask), model("Rex", 10, 10))
    assert battle.do(Shoot, "Ada").roll(HIT).throw().bonus == 0


TRACERS = Kit(name="Tracers", keywords=("AMMUNITION (+1 DICE)", "CONSUMABLE"))
PISTOL = Weapon(name="Pistol", range=12.0)


def test_ammunition_goes_in_the_only_weapon_that_can_take_it():
    ada = equipped("Ada", 5, [gun("FIRE"), PISTOL], TRACERS)
    dice = [Battle(ada, model("Rex", 9, 10)).do(Shoot, "Ada", n).throw().count for n in (0, 1)]
    assert dice == [2, 3]


def test_ammunition_is_chosen_at_deployment_and_is_used_up():
    battle = Battle(equipped("Ada", 5, [gun(), PISTOL], TRACERS), model("Rex", 9, 10))
    battle.give(BeginSetUp()).give(BeginBattle())
    assert battle.asking == "ammunition"
    battle.answer("Pistol")
    while battle.question:
        battle.all_show(6) if battle.question.throw else battle.answer()
    assert battle.do(Shoot, "Ada", 1, overruled=True).throw().count == 3
    assert kit_used(battle.state, battle["Ada"]) == ["Tracers"]


def test_a_consumable_weapon_is_used_up_only_if_it_attacks():
    battle = Battle(model("Ada", 5, 10, gun("CONSUMABLE")), model("Rex", 9, 10))
    assert not kit_used(battle.state, battle["Ada"])
    assert kit_used(battle.do(Shoot, "Ada").roll(MISS).state, battle["Ada"]) == ["Gun"]


def test_a_minor_hit_of_an_infected_weapon_names_its_own_marker():
    battle = hit(gun("INFECTION MARKERS"), model("Rex", 10, 10)).roll("23")
    told = " ".join(word(each.message) for each in battle.game.entries)
    assert "Infection marker" in told and "Blood marker" not in told


def test_an_infected_weapon_leaves_infection_in_place_of_blood():
    status = hit(gun("INFECTION MARKERS", "GAS"), model("Rex", 10, 10)).roll("44").status("Rex")
    assert (status.blood, status.infection, status.down) == (0, 2, True)


@pytest.mark.parametrize("held, then", [(0, 0), (2, 3), (6, 6)])
def test_infection_grows_on_activating(held, then):
    battle = Battle(model("Ada", 5, 10), ZED, statuses={"Ada": {"infection": held}})
    assert battle.do(Activate, "Ada").status("Ada").infection == then


def test_infection_is_spent_like_blood_and_joins_a_bloodbath():
    battle = hit(gun(), model("Rex", 10, 10), statuses={"Rex": {"blood": 4, "infection": 3}})
    throw = battle.throw(bloodbath=1, infection=3)
    assert (throw.count, throw.keep) == (4, 3)
    status = battle.roll("1111", bloodbath=1, infection=3).status("Rex")
    assert (status.blood, status.infection) == (1, 0)


@pytest.mark.parametrize("keyword", ["NEGATE BARBED WIRE", "Ignore barbed wire"])
def test_a_kind_of_terrain_is_negated(keyword):
    ground = box("barbed_wire", 6, 0, 9, 24), box("mud", 0, 12, 5.9, 24)
    battle = Battle(model("Ada", 5, 10, keyword), ZED, *ground)
    assert not battle.plan("Ada", (11, 10)).rolls
    assert battle.plan("Ada", (2, 14)).route.cost > 5


def test_ignore_and_negate_are_one():
    rex = model("Rex", 6.5, 10, "FEAR")
    assert not Battle(model("Ada", 5, 10, blade(), "IGNORE FEAR"), rex).do(Fight, "Ada").modifiers
    assert "IGNORE OFF HAND WEAPON" in read_keywords(("Negate off-hand weapon",))


def test_tags_are_never_reminders():
    assert not read_keywords(("Elite", "CUMBERSOME", "HELD", "CONSUMABLE", "Heretic")).reminders
