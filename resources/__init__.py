"""Fonts, icons, licences and example scenarios that ship with the app."""

from pathlib import Path

from msgspec import json

FOLDER = Path(__file__).parent
EXAMPLE_TITLES = FOLDER / "examples" / "titles.json"
"""By language and name, so that a menu need not open the files."""


def example(name: str, language: str = "en") -> Path:
    return FOLDER / "examples" / ("" if language == "en" else language) / f"{name}.mystmat"


def examples() -> list[Path]:
    return list(titled_examples("en"))


def titled_examples(language: str) -> dict[Path, str]:
    titles = json.decode(EXAMPLE_TITLES.read_bytes(), type=dict[str, dict[str, str]])[language]
    return {example(name, language): titles[name] for name in sorted(titles)}
