"""Writes every example to resources/examples, in English and in Italian.

A text that examples/italian.ts lacks is added to it and printed: translate it, and run this again.
"""

import json
import sys
from pathlib import Path

from examples import ambush, boarding, dungeon, evening, inn, pump_house, toll, town
from examples.translating import texts_of, translated
from strings import read_catalogue, write_catalogue

import resources
from engine.files import Scenario, save_scenario

ITALIAN = Path(__file__).with_name("examples") / "italian.ts"


def scenarios() -> dict[str, Scenario]:
    """By the names of their files."""
    return {
        "ambush-at-crow-gap": ambush.scenario(),
        "boarding-the-marigold": boarding.scenario(),
        "crooked-lantern": evening.scenario(),
        "drowned-bell": dungeon.scenario(),
        "night-at-the-heron": inn.scenario(),
        "vesper-cross": town.scenario(),
        "pump-house-nine": pump_house.scenario(),
        "toll-at-wren-ford": toll.scenario(),
    }


def italian_for(english: dict[str, Scenario]) -> dict[str, str]:
    """Each of their texts with its translation, which is empty if there is none yet."""
    known = read_catalogue(ITALIAN)
    return {text: known.get(text, "") for each in english.values() for text in texts_of(each)}


def main() -> int:
    english = scenarios()
    write_catalogue(words := italian_for(english), ITALIAN)
    if missing := [text for text, italian in words.items() if not italian]:
        print(*map(repr, missing), f"{len(missing)} to translate in {ITALIAN}", sep="\n")
        return 1
    italian = {name: translated(each, words.__getitem__) for name, each in english.items()}
    titles: dict[str, dict[str, str]] = {}
    for language, examples in (("en", english), ("it", italian)):
        titles[language] = {name: each.title for name, each in examples.items()}
        for name, scenario in examples.items():
            save_scenario(resources.example(name, language), scenario)
    listed = json.dumps(titles, ensure_ascii=False, indent=2)
    resources.EXAMPLE_TITLES.write_text(f"{listed}\n", encoding="utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
