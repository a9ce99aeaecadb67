"""Writes every example to resources/examples."""

from examples import ambush, boarding, dungeon, evening, inn, pump_house, toll, town

import resources
from engine.files import SUFFIX, Scenario, save_scenario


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


if __name__ == "__main__":
    for name, scenario in scenarios().items():
        save_scenario(resources.FOLDER / "examples" / f"{name}{SUFFIX}", scenario)
