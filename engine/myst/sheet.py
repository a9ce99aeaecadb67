"""A character's sheet. Any number may be missing: it is asked for when first needed."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Figure, Sheet
from engine.mat.model.tokens import Rounds
from engine.play import Message, msg, verbatim

MAX_PRIMARY = 20
MAX_SECONDARY = 200
MAX_MODIFIER = 200
MAX_DAMAGE = 9999
MAX_METRES = 10_000

Modifier = Annotated[int, Meta(ge=-MAX_MODIFIER, le=MAX_MODIFIER)]
Metres = Annotated[float, Meta(ge=0, le=MAX_METRES)]
Location = Literal["head", "right_arm", "left_arm", "right_leg", "left_leg", "chest", "belly"]

LOCATIONS: dict[Location, Message] = {
    "head": msg("myst.body.head"),
    "right_arm": msg("myst.body.right_arm"),
    "left_arm": msg("myst.body.left_arm"),
    "right_leg": msg("myst.body.right_leg"),
    "left_leg": msg("myst.body.left_leg"),
    "chest": msg("myst.body.chest"),
    "belly": msg("myst.body.belly"),
}
ABILITIES = {
    "agility": msg("myst.ability.agility"),
    "athletics": msg("myst.ability.athletics"),
    "melee": msg("myst.ability.melee"),
    "ranged": msg("myst.ability.ranged"),
    "defence": msg("myst.ability.defence"),
}
"""The abilities that the app asks for by itself. Any other name is the GM's own text."""
_SPELLINGS = {
    "agilità": "agility",
    "agilita": "agility",
    "atletica": "athletics",
    "mischia": "melee",
    "a distanza": "ranged",
    "difesa": "defence",
    "defense": "defence",
}


def ability_key(name: str) -> str:
    """What a typed name is stored as, so that "Agility" and "Agilità" are one ability."""
    folded = name.strip().casefold()
    return folded if folded in ABILITIES else _SPELLINGS.get(folded, name.strip())


def ability_name(key: str) -> Message:
    return ABILITIES.get(key) or (verbatim(key) if key else msg("myst.ability.none"))


class Skill(Struct, frozen=True):
    """The two abilities that a roll adds to its dice. An empty name adds nothing."""

    primary: str
    secondary: str


RUNNING = Skill("agility", "athletics")


class Weapon(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str = ""
    ranged: bool = False
    reach: Modifier = 0
    """A bonus to the attack roll, not a distance."""
    range: Metres = 0.0
    """0 for no limit."""
    reload: Rounds = 0
    abilities: Skill | None = None

    @property
    def skill(self) -> Skill:
        return self.abilities or Skill("agility", "ranged" if self.ranged else "melee")

    def carries(self, metres: float) -> bool:
        return not self.range or metres <= self.range

    @property
    def label(self) -> Message:
        return verbatim(self.name) if self.name else msg("myst.weapon.unnamed")


class Character(Struct, Sheet, frozen=True, kw_only=True, omit_defaults=True, tag="myst.character"):
    primaries: dict[str, Annotated[int, Meta(ge=1, le=MAX_PRIMARY)]] = {}
    secondaries: dict[str, Annotated[int, Meta(ge=0, le=MAX_SECONDARY)]] = {}
    weapons: tuple[Weapon, ...] = ()
    defence: Skill = Skill("agility", "defence")
    damage: dict[Location, Annotated[int, Meta(ge=0, le=MAX_DAMAGE)]] = {}

    def bonus(self, skill: Skill) -> int | None:
        """None while one of the two numbers is unknown."""
        primary = self.primaries.get(skill.primary) if skill.primary else 0
        secondary = self.secondaries.get(skill.secondary) if skill.secondary else 0
        return None if primary is None or secondary is None else primary + secondary

    def arms(self, *, ranged: bool) -> tuple[Weapon, ...]:
        """Its weapons of one kind. With none listed it has a nameless one."""
        listed = tuple(weapon for weapon in self.weapons if weapon.ranged == ranged)
        return listed or (Weapon(ranged=ranged),)

    def weapon(self, name: str, *, ranged: bool) -> Weapon:
        """The weapon of that name, or else the first of its kind."""
        arms = self.arms(ranged=ranged)
        return next((weapon for weapon in arms if weapon.name == name), arms[0])

    def wounded(self, location: Location, damage: int) -> Self:
        total = min(MAX_DAMAGE, self.damage.get(location, 0) + damage)
        return replace(self, damage={**self.damage, location: total})

    def weapons_apart(self) -> dict[str, Sheet]:
        return {weapon.name: Character(weapons=(weapon,)) for weapon in self.weapons}

    def arming(self, figure: Figure) -> Sheet:
        own = sheet_of(figure)
        return replace(own, weapons=own.weapons + self.weapons)


def sheet_of(figure: Figure) -> Character:
    return figure.sheet if isinstance(figure.sheet, Character) else Character()
