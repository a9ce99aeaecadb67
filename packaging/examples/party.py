"""The travellers of the Myst examples, and their table for shots. Every number is our own."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from engine.mat import Figure, Grid, Side
from engine.myst import Armour, Character, MystRules, Settings, Skill, Weapon, WoundLimit
from engine.myst.items import Deed
from engine.myst.settings import Band
from engine.myst.state import OrderKind, StandingOrder, myst
from engine.myst.triggers.effects import SettleGoal
from engine.myst.triggers.moments import NoneLeft
from engine.myst.triggers.story import Story
from engine.play import State
from engine.play.sentences.clauses import NamedRule, Sentence
from examples.drawing import BLUE, RED

PARTY, FOES = 1, 2

SWORD = Weapon(name="sword", reach=5, damage="2d6", damage_type="cut")
SPEAR = Weapon(name="spear", reach=7, damage="1d10+1", damage_type="point")
MACE = Weapon(name="mace", reach=4, damage="2d6+1", damage_type="impact")
KNIFE = Weapon(name="knife", damage="1d6", damage_type="point")
BOW = Weapon(
    name="bow", ranged=True, range=45.0, damage="1d10", damage_type="point", adds_bonus=False
)
CROSSBOW = Weapon(
    name="crossbow",
    ranged=True,
    range=36.0,
    reload=2,
    damage="2d6+2",
    damage_type="point",
    adds_bonus=False,
)
MIST = Deed(
    name="River mist",
    pm=3,
    skill=Skill("Will", "Weather lore"),
    difficulty=55,
    area="circle",
    size=3.0,
    duration="1d4+1",
    cost=2,
    range=24.0,
)
HAIL = replace(
    MIST,
    name="Hailstorm",
    difficulty=58,
    duration="1",
    cooldown="3",
    cost=4,
    damage="2d6",
    damage_type="impact",
    condition="stunned",
)
LEATHER = Armour(name="leather", covers=("chest", "belly"), cut=2, impact=1, point=1)
MAIL = Armour(
    name="mail",
    covers=("right_arm", "left_arm", "chest", "belly"),
    cut=4,
    impact=1,
    point=2,
    penalty=2,
)
LIMITS = (
    WoundLimit(damage=8, penalty=3),
    WoundLimit(damage=14, penalty=8),
    WoundLimit(damage=20, condition="out_of_the_fight"),
    WoundLimit(damage=9, where="head", condition="stunned"),
)


def character(agility: int, athletics: int, melee: int, ranged: int, *arms: Weapon) -> Character:
    secondaries = {"athletics": athletics, "melee": melee, "ranged": ranged, "defence": melee - 2}
    in_mail = melee >= 35 and not {SWORD, MACE, SPEAR}.isdisjoint(arms)
    return Character(
        primaries={"agility": agility},
        secondaries=secondaries,
        weapons=arms,
        damage_bonus=(melee - 20) // 8,
        armour=(MAIL if in_mail else LEATHER,) if ranged else (),
        wound_limits=LIMITS,
    )


TRAVELLERS = {
    "Ada": character(15, 14, 32, 18, SWORD),
    "Bruno": character(11, 10, 36, 12, MACE),
    "Cora": character(17, 15, 22, 33, KNIFE, BOW),
    "Dario": Character(
        primaries={"agility": 11, "Will": 17},
        secondaries={"athletics": 7, "melee": 18, "defence": 22, "Weather lore": 28},
        weapons=(KNIFE,),
        wound_limits=LIMITS,
        spells=(HAIL, MIST),
        spell_points=14,
    ),
    "Elsa": character(14, 12, 29, 26, SPEAR, CROSSBOW),
}


def sides(foes: str) -> tuple[Side, Side]:
    return (
        Side(id=PARTY, name="Party", colour=BLUE, players=True),
        Side(id=FOES, name=foes, colour=RED),
    )


def person(
    grid: Grid, name: str, cell: str, facing: float, sheet: Character, side: int = FOES, **more: Any
) -> Figure:
    span = Figure(name=name, at=(0, 0), **more).span
    at, facing = grid.stand(grid.named(cell), span), grid.facing_angle(grid.side_facing(facing))
    return Figure(name=name, side=side, at=at, facing=facing, sheet=sheet, **more)


def travellers(grid: Grid, cells: str, facing: float) -> list[Figure]:
    """As many of them as there are cells."""
    places = zip(TRAVELLERS.items(), cells.split(), strict=False)
    return [person(grid, name, cell, facing, sheet, PARTY) for (name, sheet), cell in places]


def check(name: str, difficulty: int, pm: int = 3) -> Deed:
    """A roll of Agility and Athletics, ready to pick by its name."""
    return Deed(name=name, pm=pm, difficulty=difficulty)


def rules(deeds: Iterable[Deed] = (), *, dark: bool = False) -> MystRules:
    """The numbers for shots belong to these scenarios, not to the rules."""
    settings = Settings(
        factors={
            "base": 58,
            "cover": 10,
            "screen": 5,
            "people": 5,
            "moving": 5,
            "running": 15,
            "visibility": 10,
        },
        bands=(Band(9.0, 0), Band(24.0, 5), Band(45.0, 15)),
        poor_visibility=dark,
    )
    return MystRules(settings=settings, deeds=tuple(deeds))


def with_a_goal(state: State, name: str, *sentences: Sentence) -> State:
    """It is also lost once the whole party has fallen."""
    beaten = Sentence(when=NoneLeft("players"), effects=(SettleGoal("lost"),))
    once = tuple(replace(each, once_each="game") for each in (*sentences, beaten))
    story = Story(goal=NamedRule(name=name, sentences=once))
    return replace(state, rules=replace(myst(state), story=story))


def under_orders(state: State, kind: OrderKind, **others: OrderKind) -> State:
    """Every foe has that order, but for those with one of the `others` in their name."""

    def order(foe: Figure) -> StandingOrder:
        own = next((others[word] for word in foe.name.split() if word in others), kind)
        return StandingOrder(own, foe.at if own == "guard" else None)

    orders = {each.id: order(each) for each in state.mat.figures if each.side == FOES}
    return replace(state, rules=replace(myst(state), standing_orders=orders))
