"""The chance of a playtest, which the engine may not make for itself."""

from random import Random

from engine.simulation.series import Chance


def seeded(seed: int) -> Chance:
    """A text seeds the same stream in every process, and `random()` in every Python."""
    return lambda name: Random(f"{seed} {name}").random
