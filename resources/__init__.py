"""Fonts, icons, licences and example scenarios that ship with the app."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
EXAMPLE_TITLES = FOLDER / "examples" / "titles.json"
"""By language and name, so that a menu need not open the files."""


def example(name: str, language: str = "en") -> Path:
    return FOLDER / "examples" / ("" if language == "en" else language) / f"{name}.mystmat"


def examples() -> list[Path]:
    return list(titled_examples("en"))


def titled_examples(language: str) -> dict[Path, str]:
    titles: dict[str, str] = json.loads(EXAMPLE_TITLES.read_bytes())[language]
    return {example(name, language): titles[name] for name in sorted(titles)}
