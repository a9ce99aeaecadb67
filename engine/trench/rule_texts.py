"""Guessing from an ability's English text which rolls it speaks of.

Nothing is ever applied on such a guess. It only places reminders, and proposes what to teach.
"""

import re
from functools import lru_cache

from engine.trench.clauses.models import Nearby
from engine.trench.keywords import is_among
from engine.trench.modifiers_for import Context
from engine.trench.profiles import profile_of

_LONGEST = 260
_ROLLS = {
    "dash": r"\bdash",
    "climb": r"\bclimb",
    "jump": r"\bjump",
    "dive": r"\bdiv(e|ing)\b",
    "danger": r"dangerous",
    "charge": r"charge (bonus|roll|distance|die)",
    "morale": r"\bmorale",
}
_RANGED = r"\branged (attack|weapon)|\bshoot|\b(long|short) range"
_MELEE = r"\bmelee (attack|weapon)|\bfight"
_INJURY = r"\binjur|(?-i:\bDown\b)|out of action|bloodbath"
_EVERY_ROLL = r"\bsuccess rolls|\bdice (to|for|on) (all |any |its |their )?rolls\b"
_AN_ACTION_OF_ITS_OWN = r"\bcan (take|use) an? (?!dash|move|charge|shoot|fight)[^.]*\baction\b"
_AIMED_AT = (
    r"\b(that targets?|that hits?|targeting|against) (a|an|this|the|it|them)\b|\bsuffer"
    r"|\binjury rolls? (made |taken )?for (a|an|this|the|it)\b(?![^.,]{0,20}(attack|weapon))"
    r"|\bis taken down|\btreats?\b[^.]*\bresult"
)
_AS_ITS_OWN = (
    r"\bmade (by|with)\b|\b(can|would) (make|take)\b|\bmakes\b|\bthis weapon|\battacks? (gain|have)"
    r"|\b(its|their)( \w+)? (attack|weapon)"
)
_EXCEPTION = r"\b(unless|except|does not|do not|is not|doesn.t)\b.*"
_AURA = r"\b(friendl?y?|enem)[^.]*?\bwithin ([0-9]{1,2})"
_ELEMENTS = ("FIRE", "GAS", "SHRAPNEL")
_KEYWORDS: dict[tuple[bool, bool], str] = {
    (False, False): r"RISKY",
    (False, True): r"(?<!IGNORE )(?<!IGNORES )COVER",
    (
        True,
        False,
    ): r"CRITICAL|DEADLY|IGNORES? ARMOUR|PIERCING|(?<!NEGATE )(FIRE|GAS|SHRAPNEL|INFEC)",
    (True, True): r"TOUGH|GOLEM|IMPERVIOUS",
}
"""Those that a text may grant, by whether the roll is for an injury and the model is its target."""
_TO_HIT: dict[tuple[str, bool], str] = {
    ("shoot", False): r"IGNORES? (COVER|LONG|ELEVATED)",
    ("fight", False): r"IGNORES? (COVER|DEFENDED|OFF)|NEGATE FEAR",
    ("fight", True): r"(?<!NEGATE )FEAR|BLOCK",
}
"""Those that count on only one kind of attack."""


def says(text: str, pattern: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None


def exceptions_in(text: str) -> str:
    return " ".join(m[0] for each in _sentences(text) if (m := re.search(_EXCEPTION, each)))


def kind_of_attack(text: str) -> str | None:
    """None unless it speaks of just one."""
    ranged, melee = says(text, _RANGED), says(text, _MELEE)
    return None if ranged == melee else "shoot" if ranged else "fight"


def is_of_every_roll(text: str) -> bool:
    named = "|".join((*_ROLLS.values(), _INJURY, r"\battack"))
    return any(says(each, _EVERY_ROLL) and not says(each, named) for each in _sentences(text))


@lru_cache(maxsize=256)
def aura_in(text: str) -> Nearby | None:
    if says(text, _AN_ACTION_OF_ITS_OWN) or not (found := re.search(_AURA, text, re.IGNORECASE)):
        return None
    return Nearby("friend" if found[1].lower().startswith("f") else "enemy", float(found[2]))


def is_english(text: str) -> bool:
    return says(text, r"\b(the|its?|this|that|to|of|for|and|add|with)\b")


def passage(text: str, context: Context, *, as_target: bool) -> str | None:
    """The sentences that speak of this roll. None if there are none.

    With no text, or none in English, it may matter on any roll of its own or against it. Such a
    text is quoted on the roll to hit, and is empty on the rest, where its name will do.
    """
    english = is_english(text)
    if not (english or (text.strip() and "attack" in context.rolls and not context.injury)):
        return ""
    said = " ".join(
        each
        for each in _sentences(text)
        if not english or _speaks_of(each, text, context, as_target)
    )
    return (said if len(said) <= _LONGEST else f"{said[:_LONGEST].rstrip()}…") or None


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", " ".join(text.split()))


def _grants_a_keyword(sentence: str, context: Context, as_target: bool) -> bool:
    """One that can change this roll."""
    patterns, cause = [_KEYWORDS[context.injury, as_target]], context.cause
    if not context.injury:
        patterns += filter(None, (_TO_HIT.get((roll, as_target)) for roll in context.rolls))
    elif as_target:
        dealt = [*cause.keywords, *(cause.weapon.keywords if cause.weapon else ())]
        dealt += profile_of(context.roller).all_keywords if context.roller else ()
        patterns += (f"NEGATE {each}" for each in _ELEMENTS if is_among(each, tuple(dealt)))
    return re.search("|".join(patterns), sentence) is not None


def _speaks_of(sentence: str, text: str, context: Context, as_target: bool) -> bool:
    plain, attack = re.sub(_EXCEPTION, "", sentence), "attack" in context.rolls
    kind = kind_of_attack(plain)
    if kind is not None and kind not in context.rolls:
        return False
    if not (attack or context.injury):
        named = (pattern for roll, pattern in _ROLLS.items() if roll in context.rolls)
        every = "any" in context.rolls and is_of_every_roll(plain)
        return every or any(says(plain, pattern) for pattern in named)
    if not attack and says(plain, r"\battack"):
        return False
    if not says(plain, r"\bdice\b") and _grants_a_keyword(plain, context, as_target):
        return True
    # What follows an action of its own is about that action's rolls.
    if says(text, _AN_ACTION_OF_ITS_OWN):
        return False
    aimed, own = says(plain, _AIMED_AT), says(plain, _AS_ITS_OWN)
    if context.injury:
        return says(plain, _INJURY) and (
            not own if as_target else own or not (aimed or aura_in(text))
        )
    if says(plain, r"\binjury (dice|modifier|roll)") and not says(plain, "success roll"):
        return False
    of_attacks = kind is not None or says(plain, r"\battack") or is_of_every_roll(plain)
    return of_attacks and (aimed and not own if as_target else own or not aimed)
