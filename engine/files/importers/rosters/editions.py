"""Telling from its wording which edition of Trench Crusade a roster was written for."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from engine.play import Message, Rules, msg
from engine.trench import TrenchRules
from engine.trench.editions import EditionName

# No roster states its edition. Each of these is in one edition's books and not in the other's.
_WORDING: dict[EditionName, re.Pattern[str]] = {
    "final": re.compile(r"\b(NEGATE \w+|BATTLEKIT|INJURY (DICE|MODIFIER)|CLEAVE [0-9]|IMPERVIOUS)"),
    "playtest": re.compile(r"^MODIFIERS$|[+-] ?[0-9] ?D (TO )?(HIT|INJUR\w+)"),
}


def edition_of(wording: Iterable[str]) -> tuple[EditionName | None, Message]:
    """None where the wording shows neither edition, or both. With a remark that says so."""
    texts = dict.fromkeys(text.upper() for text in wording)
    signs = {
        edition: sign[0]
        for edition, pattern in _WORDING.items()
        if (sign := next(filter(None, map(pattern.search, texts)), None))
    }
    if len(signs) != 1:
        return None, msg("import.edition_unknown")
    ((edition, written),) = signs.items()
    return edition, msg("import.edition_found", edition=edition_name(edition), written=written)


def edition_clash(edition: str | None, rules: Rules) -> list[Message]:
    """A warning if a roster of that edition joins a scenario of the other."""
    if edition is None or not isinstance(rules, TrenchRules) or edition == rules.edition:
        return []
    roster, scenario = edition_name(edition), edition_name(rules.edition)
    return [msg("import.edition_clash", roster=roster, scenario=scenario)]


def in_edition(rules: Rules, edition: str) -> Rules:
    return replace(rules, edition=edition) if isinstance(rules, TrenchRules) else rules


def edition_name(edition: str) -> Message:
    return msg(f"import.edition.{edition}")
