"""The games that the app referees. A new game is registered here and nowhere else."""

import importlib
from collections.abc import Iterator, Mapping

from engine.play import Rules

_RULES = {"myst": "MystRules", "trench": "TrenchRules"}
"""By the name of each game's package in `engine`."""


class _Games(Mapping[str, type[Rules]]):
    """A game is imported when it is first asked for, so the app starts with only one."""

    def __getitem__(self, key: str) -> type[Rules]:
        name = _RULES[key]
        rules: type[Rules] = getattr(importlib.import_module(f"engine.{key}"), name)
        return rules

    def __contains__(self, key: object) -> bool:
        return key in _RULES

    def __iter__(self) -> Iterator[str]:
        return iter(_RULES)

    def __len__(self) -> int:
        return len(_RULES)


GAMES: Mapping[str, type[Rules]] = _Games()
