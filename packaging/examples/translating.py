"""Putting a finished example into another language, so that each has only one source."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, structs

from engine.files import Scenario

Translate = Callable[[str], str]

_CODES = frozenset(
    ("colour", "condition", "cooldown", "damage", "duration", "factors", "keywords", "preset")
)
"""Fields that the rules read. Any other free text is for people, and so needs translating."""
_ABILITIES = frozenset(("primaries", "secondaries", "primary", "secondary"))


def translated(scenario: Scenario, translate: Translate) -> Scenario:
    """What names a thing changes with it, since both go through `translate`."""
    games = [_changed(game, "", translate) for game in scenario.games().values()]
    return Scenario.of_scenes(games, scenario.pictures)


def texts_of(scenario: Scenario) -> list[str]:
    """Without the numbers that end them."""
    found: list[str] = []

    def noted(text: str) -> str:
        found.append(text)
        return text

    translated(scenario, noted)
    return found


def _changed(value: Any, field: str, translate: Translate) -> Any:
    if isinstance(value, Struct):
        free = (each for each in structs.fields(value) if _may_be_text(each, value))
        changes = {f.name: _changed(getattr(value, f.name), f.name, translate) for f in free}
        return structs.replace(value, **changes)
    if isinstance(value, tuple):
        return tuple(_changed(each, field, translate) for each in value)
    if isinstance(value, dict):
        return dict(_changed(item, field, translate) for item in value.items())
    if not isinstance(value, str) or (field in _ABILITIES and value.islower()):
        return value  # The app words the abilities that every sheet has.
    words = value.rstrip(" 0123456789")
    return translate(words) + value[len(words) :] if words else value


def _may_be_text(field: structs.FieldInfo, owner: Struct) -> bool:
    value = getattr(owner, field.name)
    is_a_choice = "Literal" in str(field.type) and not isinstance(value, Struct)
    return field.name not in _CODES and not is_a_choice
