"""A character's sheet. Any number may be missing: it is asked for when first needed."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Figure, Sheet
from engine.mat.model.figures import NAMED_CONDITIONS
from engine.mat.model.tokens import Rounds
from engine.play import Message, msg, read_formula, verbatim

MAX_PRIMARY = 20
MAX_SECONDARY = 200
MAX_MODIFIER = 200
MAX_DAMAGE = 9999
MAX_METRES = 10_000
MAX_PM = 99

Modifier = Annotated[int, Meta(ge=-MAX_MODIFIER, le=MAX_MODIFIER)]
Metres = Annotated[float, Meta(ge=0, le=MAX_METRES)]
PM = Annotated[int, Meta(ge=0, le=MAX_PM)]
Points = Annotated[int, Meta(ge=0, le=MAX_DAMAGE)]
Penalty = Annotated[int, Meta(ge=0, le=MAX_MODIFIER)]
Location = Literal["head", "right_arm", "left_arm", "right_leg", "left_leg", "chest", "belly"]
Extent = Literal["total", "any", Location]
DamageType = Literal["cut", "impact", "point"]
Test = Literal["none", "difficulty", "opposed"]
Area = Literal["none", "circle", "aura", "cone", "line", "rectangle"]
Term = tuple[Message, int]
"""A named line of a sum."""

LOCATIONS: dict[Location, Message] = {
    "head": msg("myst.body.head"),
    "right_arm": msg("myst.body.right_arm"),
    "left_arm": msg("myst.body.left_arm"),
    "right_leg": msg("myst.body.right_leg"),
    "left_leg": msg("myst.body.left_leg"),
    "chest": msg("myst.body.chest"),
    "belly": msg("myst.body.belly"),
}
EXTENTS: dict[Extent, Message] = {
    "total": msg("myst.body.total"),
    "any": msg("myst.body.any"),
    **dict(LOCATIONS.items()),
}
DAMAGE_TYPES: dict[DamageType, Message] = {
    "cut": msg("myst.damage.cut"),
    "impact": msg("myst.damage.impact"),
    "point": msg("myst.damage.point"),
}
TESTS: dict[Test, Message] = {
    "difficulty": msg("myst.deed.against_difficulty"),
    "opposed": msg("myst.deed.opposed"),
    "none": msg("myst.deed.no_roll"),
}
AREAS: dict[Area, Message] = {
    "none": msg("myst.deed.no_area"),
    "circle": msg("myst.deed.circle"),
    "aura": msg("myst.deed.aura"),
    "cone": msg("myst.deed.cone"),
    "line": msg("myst.deed.line"),
    "rectangle": msg("myst.deed.rectangle"),
}
_HINDERED_BY_ARMOUR = ("agility", "dexterity")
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
PRIMARIES = {
    "agility": (),
    "intelligence": ("intelligenza",),
    "will": ("willpower", "volontà", "volonta", "volonta'"),
    "dexterity": ("destrezza",),
    "constitution": ("costituzione",),
    "appearance": ("aspetto",),
    "luck": ("fortuna",),
}
"""The seven that the rules list, with their other names. A sheet keeps the name it was given."""
_SYNONYMS = {other: key for key, others in PRIMARIES.items() for other in others}


def ability_key(name: str) -> str:
    """What a typed name is stored as, so that "Agility" and "Agilità" are one ability."""
    folded = name.strip().casefold()
    return folded if folded in ABILITIES else _SPELLINGS.get(folded, name.strip())


def ability_meaning(name: str) -> str:
    """The same for every name of one ability, such as "Will", "WILL" and "Volontà"."""
    folded = ability_key(name).casefold()
    return _SYNONYMS.get(folded, folded)


def name_among(known: Collection[str], name: str) -> str:
    """What an ability is called among those known. Its own name, if it is not there."""
    if name in known:
        return name
    meaning = ability_meaning(name)
    return next((each for each in known if ability_meaning(each) == meaning), name)


def ability_name(key: str) -> Message:
    return ABILITIES.get(key) or (verbatim(key) if key else msg("myst.ability.none"))


def condition_label(condition: str) -> Message:
    return msg(f"condition.{condition}") if condition in NAMED_CONDITIONS else verbatim(condition)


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
    damage: str = ""
    """Dice, such as "2d6+1". With none, the GM types the damage of each hit."""
    damage_type: DamageType | None = None
    adds_bonus: bool = True
    """Whether its bearer's damage bonus counts."""

    @property
    def skill(self) -> Skill:
        return self.abilities or Skill("agility", "ranged" if self.ranged else "melee")

    def carries(self, metres: float) -> bool:
        return not self.range or metres <= self.range

    @property
    def label(self) -> Message:
        return verbatim(self.name) if self.name else msg("myst.weapon.unnamed")


class Armour(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One piece. Pieces that cover the same location add up, and so do all their penalties."""

    name: str = ""
    covers: tuple[Location, ...] = tuple(LOCATIONS)
    cut: Points = 0
    impact: Points = 0
    point: Points = 0
    penalty: Penalty = 0
    """Taken from Agility and Dexterity rolls."""


class WoundLimit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What follows from this much damage: in all, in any one location, or in a given one."""

    damage: Annotated[int, Meta(ge=1, le=MAX_DAMAGE)]
    where: Extent = "total"
    penalty: Penalty = 0
    """Taken from every roll."""
    condition: str = ""
    """Given by the hit that reaches the limit."""

    @property
    def label(self) -> Message:
        return msg("myst.wound.limit", where=EXTENTS[self.where], damage=self.damage)

    @property
    def effect(self) -> Message:
        effects = [msg("myst.wound.penalty", penalty=self.penalty)] if self.penalty else []
        effects += [condition_label(self.condition)] if self.condition else []
        if not effects:
            return self.label
        return msg("myst.wound.effect", limit=self.label, effects=tuple(effects))


class Deed(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="deed"):
    """Any other action, check or spell, as the GM described it."""

    name: str = ""
    pm: PM = 0
    test: Test = "difficulty"
    skill: Skill = RUNNING
    difficulty: Modifier | None = None
    area: Area = "none"
    size: Metres = 0.0
    width: Metres = 0.0
    """Of a line or a rectangle; for a cone, its opening in degrees."""
    casting: str = ""
    duration: str = ""
    cooldown: str = ""
    """These three are rounds, as a number or as dice."""
    cost: Points = 0
    """In spell points."""
    range: Metres = 0.0
    """0 for no limit."""
    damage: str = ""
    damage_type: DamageType | None = None
    """None for damage that armour does not stop."""
    condition: str = ""
    """Given to those it catches, for its duration."""
    on_self: bool = False
    """With no area, it affects the caster instead of a target."""

    @property
    def formulas(self) -> tuple[str, ...]:
        return (self.casting, self.duration, self.cooldown, self.damage)

    @property
    def has_effect(self) -> bool:
        return bool(self.damage or self.condition)

    @property
    def label(self) -> Message:
        return verbatim(self.name) if self.name else msg("myst.deed.unnamed")


class Character(Struct, Sheet, frozen=True, kw_only=True, omit_defaults=True, tag="myst.character"):
    primaries: dict[str, Annotated[int, Meta(ge=1, le=MAX_PRIMARY)]] = {}
    secondaries: dict[str, Annotated[int, Meta(ge=0, le=MAX_SECONDARY)]] = {}
    weapons: tuple[Weapon, ...] = ()
    defence: Skill = Skill("agility", "defence")
    damage: dict[Location, Points] = {}
    damage_bonus: Modifier = 0
    armour: tuple[Armour, ...] = ()
    wound_limits: tuple[WoundLimit, ...] = ()
    spells: tuple[Deed, ...] = ()
    spell_points: Points | None = None
    """What it has left to pay for spells with. None if the GM does not count them."""

    def in_own_words(self, skill: Skill) -> Skill:
        """With its abilities named as this sheet names them."""
        return Skill(
            name_among(self.primaries, skill.primary), name_among(self.secondaries, skill.secondary)
        )

    def bonus(self, skill: Skill) -> int | None:
        """All that it adds to the dice. None while one of the two abilities is unknown."""
        skill = self.in_own_words(skill)
        primary = self.primaries.get(skill.primary) if skill.primary else 0
        secondary = self.secondaries.get(skill.secondary) if skill.secondary else 0
        if primary is None or secondary is None:
            return None
        return primary + secondary + sum(value for _, value in self.penalties(skill))

    def penalties(self, skill: Skill) -> list[Term]:
        """Those of its armour and its wounds. Of one place's limits, the highest reached counts."""
        hindered = ability_meaning(skill.primary) in _HINDERED_BY_ARMOUR
        armour = sum(piece.penalty for piece in self.armour) if hindered else 0
        highest = {limit.where: limit for limit in self.limits_reached() if limit.penalty}
        wounds = [(limit.label, -limit.penalty) for limit in highest.values()]
        return [(msg("myst.armour"), -armour), *wounds] if armour else wounds

    def damage_in(self, where: Extent) -> int:
        if where == "total":
            return sum(self.damage.values())
        if where == "any":
            return max(self.damage.values(), default=0)
        return self.damage.get(where, 0)

    def limits_reached(self) -> list[WoundLimit]:
        """The lowest first."""
        reached = (each for each in self.wound_limits if self.damage_in(each.where) >= each.damage)
        return sorted(reached, key=lambda limit: limit.damage)

    def protection(self, location: Location, against: DamageType | None) -> int:
        pieces = (piece for piece in self.armour if location in piece.covers)
        return sum(getattr(piece, against) for piece in pieces) if against else 0

    def check_dice(self) -> None:
        """Raises Refused for a formula that cannot be rolled."""
        formulas = [weapon.damage for weapon in self.weapons]
        for formula in filter(None, (*formulas, *(f for s in self.spells for f in s.formulas))):
            read_formula(formula)

    def spell(self, name: str) -> Deed | None:
        return next((spell for spell in self.spells if spell.name == name), None)

    def arms(self, *, ranged: bool) -> tuple[Weapon, ...]:
        """Its weapons of one kind. With none listed it has a nameless one."""
        listed = tuple(weapon for weapon in self.weapons if weapon.ranged == ranged)
        return listed or (Weapon(ranged=ranged),)

    @property
    def may_have_a_ranged_weapon(self) -> bool:
        """A sheet that lists no weapon at all leaves that open."""
        return not self.weapons or any(weapon.ranged for weapon in self.weapons)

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
