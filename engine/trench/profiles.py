"""What a model is: its numbers, weapons, keywords and extra actions."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import MAX_BASE_MM, Figure, Sheet
from engine.play.sentences.clauses import NamedRule
from engine.trench.keywords import Keywords, is_of_a_model, read_keywords, tidied

MAX_MOVE = 30
MAX_RANGE = 300
MAX_BONUS = 9
MAX_TURNS = 99
MAX_COST = 9999
Bonus = Annotated[int, Meta(ge=-MAX_BONUS, le=MAX_BONUS)]
Cost = Annotated[int, Meta(ge=0, le=MAX_COST)]
Turn = Annotated[int, Meta(ge=1, le=MAX_TURNS)]
StandardAction = Literal["move", "dash", "shoot", "fight"]
Moment = Literal["before_battle", "turn_start", "turn_end"]


class Weapon(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    range: Annotated[float, Meta(ge=0, le=MAX_RANGE)] = 0.0
    """In inches; 0 for a weapon that only fights in melee."""
    melee: bool = False
    """Whether a weapon with a range fights in melee too. A PISTOL always does."""
    keywords: tuple[str, ...] = ()
    """Its dice are keywords too, such as "+1 DICE" and "-1 INJURY DICE"."""
    off_hand: bool = False
    guessed: bool = False
    """An import had to guess its numbers, and the GM has not confirmed them yet."""

    @property
    def shoots(self) -> bool:
        return self.range > 0

    @property
    def is_heavy(self) -> bool:
        return "HEAVY" in read_keywords(self.keywords)

    @property
    def fights(self) -> bool:
        return self.melee or not self.shoots or "PISTOL" in read_keywords(self.keywords)


class Kit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Armour or equipment. Its special rule is among the model's abilities, by the same name."""

    name: str
    keywords: tuple[str, ...] = ()
    """The model has those that a model can have, such as LEADER or NEGATE GAS."""
    armour: Annotated[int, Meta(ge=-MAX_BONUS, le=0)] = 0
    """Its share of the model's Armour, which already includes it."""


class ExtraAction(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The app rolls it and keeps count. What it does is for the GM to apply."""

    name: str
    dice: Bonus | None = 0
    """None for an action that needs no roll."""
    risky: bool = False
    repeatable: bool = False
    replaces: StandardAction | None = None


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something to remind the GM of, in its place in the turn."""

    when: Moment
    text: str


class Profile(
    Struct,
    Sheet,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    cache_hash=True,
    tag="trench.profile",
):
    move: Annotated[float, Meta(ge=0, le=MAX_MOVE)] = 6.0
    ranged: Bonus = 0
    melee: Bonus = 0
    armour: Annotated[int, Meta(ge=-MAX_BONUS, le=0)] = 0
    """With worn armour and shield included."""
    weapons: tuple[Weapon, ...] = ()
    keywords: tuple[str, ...] = ()
    """Those that the app does not apply are shown beside its rolls."""
    abilities: tuple[NamedRule, ...] = ()
    kit: tuple[Kit, ...] = ()
    ducats: Cost = 0
    """What it costs, with all that it carries."""
    glory: Cost = 0
    actions: tuple[ExtraAction, ...] = ()
    effects: tuple[Effect, ...] = ()
    fireteam: str = ""
    """Pairs FIRETEAM models when a warband has more than two."""
    arrives: Turn = 1
    arrives_when: str = ""
    """A condition for entering the battle, which the GM judges."""
    oval_mm: Annotated[int, Meta(ge=0, le=MAX_BASE_MM)] = 0
    """The short side of an oval base; 0 for a round one."""

    @property
    def arrives_late(self) -> bool:
        return self.arrives > 1 or bool(self.arrives_when)

    @property
    def all_keywords(self) -> tuple[str, ...]:
        """Its own, and those that its kit gives it."""
        return self.keywords + _given_by(self.kit) if self.kit else self.keywords

    def weapons_apart(self) -> dict[str, Sheet]:
        return {weapon.name: Profile(weapons=(weapon,)) for weapon in self.weapons}

    def arming(self, figure: Figure) -> Sheet:
        own = profile_of(figure)
        return replace(own, weapons=own.weapons + self.weapons)


@lru_cache(maxsize=256)
def _given_by(kit: tuple[Kit, ...]) -> tuple[str, ...]:
    written = (text for each in kit for text in each.keywords)
    # The rule of a shovel or the like says when its COVER counts.
    return tuple(text for text in written if is_of_a_model(text) and tidied(text) != "COVER")


def _weapon(name: str, inches: float = 0.0, keywords: str = "") -> Weapon:
    return Weapon(name=name, range=inches, keywords=tuple(filter(None, keywords.split(", "))))


COMMON_WEAPONS: dict[str, Weapon] = {
    "bolt_action_rifle": _weapon("Bolt-action rifle", 24.0),
    "semi_automatic_rifle": _weapon("Semi-automatic rifle", 24.0, "ASSAULT"),
    "automatic_rifle": _weapon("Automatic rifle", 24.0, "ASSAULT, AUTOMATIC 2, ONE TARGET"),
    "musket": _weapon("Musket", 18.0, "-1 INJURY DICE"),
    "pistol": _weapon("Pistol", 12.0, "PISTOL"),
    "shotgun": _weapon("Shotgun", 12.0, "+1 DICE, SHOTGUN"),
    "submachine_gun": _weapon("Submachine gun", 16.0, "ASSAULT, SHOOT TWICE"),
    "machine_gun": _weapon("Machine gun", 36.0, "AUTOMATIC 3, HEAVY, RELOAD"),
    "sniper_rifle": _weapon(
        "Sniper rifle", 48.0, "+1 DICE, CRITICAL, IGNORE ARMOUR ON CRITICAL, RISKY"
    ),
    "flamethrower": _weapon(
        "Flamethrower", 8.0, "-1 INJURY DICE, FIRE, FLAMETHROWER, IGNORE ARMOUR"
    ),
    "frag_grenade": _weapon(
        "Frag grenade", 8.0, "ASSAULT, BLAST 2, SHRAPNEL, IGNORE COVER, IGNORE LONG RANGE"
    ),
    "knife": _weapon("Knife", keywords="-1 DICE"),
    "club": _weapon("Club"),
    "bayonet": _weapon("Bayonet"),
    "sword": _weapon("Sword", keywords="CRITICAL"),
    "axe": _weapon("Axe", keywords="CRITICAL"),
    "great_sword": _weapon("Great sword", keywords="+1 INJURY DICE, CRITICAL, HEAVY"),
    "great_hammer": _weapon("Great hammer", keywords="+1 INJURY MODIFIER, HEAVY"),
    "polearm": _weapon("Polearm", keywords="BLOCK"),
}

_RIFLEMAN = Profile(weapons=(COMMON_WEAPONS["bolt_action_rifle"], COMMON_WEAPONS["bayonet"]))


def profile_of(model: Figure) -> Profile:
    """A model that was only placed has a rifle and a bayonet, so that it can fight at once."""
    return model.sheet if isinstance(model.sheet, Profile) else _RIFLEMAN


def keywords_of(model: Figure, weapon: Weapon | None = None) -> Keywords:
    """The model's own keywords, with those of the weapon that it is using."""
    return read_keywords(profile_of(model).all_keywords + (weapon.keywords if weapon else ()))


def carries(model: Figure, keyword: str) -> bool:
    """Whether the model or any of its weapons has the keyword."""
    return any(keyword in keywords_of(model, w) for w in (None, *profile_of(model).weapons))
