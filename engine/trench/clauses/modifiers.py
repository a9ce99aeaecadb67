"""What a modifier does: to a roll, to a model's keywords and numbers, or to what is allowed."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from engine.mat import Figure
from engine.play import Message, Table, msg, name_of, verbatim
from engine.play.sentences.clauses import Act, Do, Occasion, Sentence, Use, When
from engine.trench.clauses.fitting import fits
from engine.trench.clauses.weighed import Always, Attacked, InjuryRoll
from engine.trench.dice import Injury
from engine.trench.keywords import SIGNED, read_keywords
from engine.trench.profiles import MAX_MOVE, MAX_RANGE, Bonus

KeywordChange = Literal["grant", "drop", "ignore", "negate"]
Stat = Literal[
    "move",
    "dash",
    "charge",
    "range",
    "ranged",
    "melee",
    "armour",
    "height",
    "bloodbath",
    "injury_kept",
]
Forbidden = Literal["move", "dash", "charge", "retreat", "shoot", "fight", "extra", "stand"]
Rerolled = Literal["failure", "success", "none", "up_to_minor", "up_to_down", "from_down", "out"]
BuiltIn = Literal[
    "cover",
    "long_range",
    "elevated",
    "obstacle",
    "off_hand",
    "unarmed",
    "dive",
    "fear",
    "block",
    "down",
    "target_down",
    "critical",
    "armour",
    "fall",
]
"""Each is the key of its line in a prompt."""


class Modifies(Do):
    __slots__ = ()

    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")

    def suits(self, sentence: Sentence) -> bool:
        return sentence.when.weighed and fits(self, sentence.when)


class Dice(Struct, Modifies, frozen=True, tag="trench.do.dice"):
    """On the roll that the sentence names. On the charge die, the best or the worst counts."""

    amount: Bonus = 1


class InjuryDice(Struct, Modifies, frozen=True, tag="trench.do.injury_dice"):
    amount: Bonus = 1


class InjuryPoints(Struct, Modifies, frozen=True, tag="trench.do.injury_points"):
    amount: Bonus = 1


def _rolls_nothing(clause: "Keyword | WeaponKeyword", when: When) -> bool:
    """Such keywords as -1 INJURY DICE act on a model's own attacks, and not on those it suffers."""
    injured = isinstance(when, InjuryRoll) and when.role == "suffers"
    signed = clause.change == "grant" and any(map(read_keywords((clause.keyword,)).count, SIGNED))
    return signed and (injured or isinstance(when, Attacked))


class Keyword(Struct, Modifies, frozen=True, tag="trench.do.keyword"):
    change: KeywordChange = "grant"
    keyword: str = ""
    holder: Literal["model", "ranged", "melee"] = "model"

    def suits(self, sentence: Sentence) -> bool:
        return Modifies.suits(self, sentence) and not _rolls_nothing(self, sentence.when)


class WeaponKeyword(Struct, Modifies, frozen=True, tag="trench.do.weapon_keyword"):
    change: KeywordChange = "grant"
    keyword: str = ""
    weapon: str = ""

    def suits(self, sentence: Sentence) -> bool:
        return Modifies.suits(self, sentence) and not _rolls_nothing(self, sentence.when)


class Characteristic(Struct, Modifies, frozen=True, tag="trench.do.characteristic"):
    stat: Stat = "move"
    how: Literal["by", "to"] = "by"
    amount: Annotated[int, Meta(ge=-MAX_MOVE, le=MAX_MOVE)] = 1

    def suits(self, sentence: Sentence) -> bool:
        """Distances are measured before any roll."""
        measured = self.stat in ("move", "dash", "charge", "range", "height")
        return isinstance(sentence.when, Always) if measured else sentence.when.weighed


class WeaponRange(Struct, Modifies, frozen=True, tag="trench.do.weapon_range"):
    weapon: str = ""
    amount: Annotated[int, Meta(ge=-MAX_RANGE, le=MAX_RANGE)] = 6


class NaturalWeapon(Struct, Modifies, frozen=True, tag="trench.do.natural_weapon"):
    name: str = ""
    range: Annotated[int, Meta(ge=0, le=MAX_RANGE)] = 0
    keywords: str = ""
    """With commas between."""


class TreatAs(Struct, Modifies, frozen=True, tag="trench.do.treat_as"):
    result: Injury = "down"
    instead: Injury = "minor"


class Ignore(Struct, Modifies, frozen=True, tag="trench.do.ignore"):
    modifier: BuiltIn = "cover"


class Forbid(Struct, Modifies, frozen=True, tag="trench.do.forbid"):
    action: Forbidden = "dash"


class Untargetable(Struct, Modifies, frozen=True, tag="trench.do.untargetable"):
    by: Literal["shoot", "fight", "attack", "charge"] = "shoot"


class Reroll(Struct, Modifies, frozen=True, tag="trench.do.reroll"):
    """No roll is made a third time."""

    result: Rerolled = "failure"


class Risk(Struct, Modifies, frozen=True, tag="trench.do.risk"):
    change: Literal["forgiven", "safe", "risky", "passed"] = "forgiven"


Exemption = Literal[
    "halving",
    "engaged",
    "charge_engaged",
    "into_melee",
    "each_weapon",
    "shoot_and_fight",
    "falling",
    "bleeding",
    "blood_spent",
    "morale",
]


class Allow(Struct, Modifies, frozen=True, tag="trench.do.allow"):
    """It is spared one of the game's own rules."""

    what: Exemption = "halving"

    def suits(self, sentence: Sentence) -> bool:
        on_a_roll = self.what == "blood_spent" and sentence.when.weighed
        return on_a_roll or isinstance(sentence.when, Always)


class Deploys(Struct, Modifies, frozen=True, tag="trench.do.deploys"):
    """Where it may be set up, besides its own zone."""

    where: Literal["edge", "beyond_zone", "by_a_friend"] = "edge"
    inches: Annotated[int, Meta(ge=0, le=MAX_RANGE)] = 1
    """From that edge, zone or friend."""
    apart: Annotated[int, Meta(ge=1, le=MAX_MOVE)] = 8
    """From every enemy."""


class Remind(Struct, Modifies, Act, frozen=True, tag="trench.do.remind"):
    """For what the app cannot do: the rule's own text is shown, there and nowhere else."""

    def suits(self, sentence: Sentence) -> bool:
        return True

    def apply(self, table: Table, occasion: Occasion) -> None:
        table.log(reminder_of(occasion.owner, occasion.rule.name, occasion.rule.text), "warning")


def reminder_of(owner: Figure | None, name: str, text: str) -> Message:
    rule = msg("trench.rule.of", rule=name, name=name_of(owner)) if owner else verbatim(name)
    return msg("trench.rule.reminder" if text else "trench.rule.remember", rule=rule, text=text)
