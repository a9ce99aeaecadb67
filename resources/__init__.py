"""Fonts, icons, licences and example scenarios that ship with the app."""

from pathlib import Path

FOLDER = Path(__file__).parent


def examples() -> list[Path]:
    return sorted((FOLDER / "examples").glob("*.mystmat"))
