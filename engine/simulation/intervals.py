"""How far a count of games can be trusted. Every interval and test is at 95%."""

import math
from dataclasses import dataclass

Z = 1.959964
"""So many standard deviations either way hold 95% of a normal distribution."""


@dataclass(frozen=True)
class Rate:
    """Something happened in `count` of so many `games`."""

    count: int
    games: int

    @property
    def share(self) -> float:
        return self.count / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays sound for few games and near 0% or 100%."""
        count, games = self.count, self.games
        if not games:
            return 0.0, 1.0
        middle = (count + Z**2 / 2) / (games + Z**2)
        half = Z * math.sqrt(count * (games - count) / games + Z**2 / 4) / (games + Z**2)
        return middle - half if count else 0.0, middle + half if count < games else 1.0

    @property
    def give_or_take(self) -> float:
        """The longer arm of the interval."""
        low, high = self.interval
        return max(self.share - low, high - self.share)

    def minus(self, other: "Rate") -> tuple[float, float]:
        """Newcombe's interval for the difference from a rate in other games."""
        (low, high), (other_low, other_high) = self.interval, other.interval
        difference = self.share - other.share
        return (
            difference - math.hypot(self.share - low, other_high - other.share),
            difference + math.hypot(high - self.share, other.share - other_low),
        )

    def differs_from(self, other: "Rate") -> bool:
        """By more than chance."""
        low, high = self.minus(other)
        return low > 0 or high < 0


@dataclass(frozen=True)
class Lead:
    """One side's wins against another's, in the same games."""

    wins: int
    losses: int
    games: int

    @property
    def margin(self) -> float:
        """From -1 to 1."""
        return (self.wins - self.losses) / self.games if self.games else 0.0

    @property
    def is_clear(self) -> bool:
        """Whether it wins more than half of the games that one of the two wins, beyond chance."""
        return Rate(self.wins, self.wins + self.losses).interval[0] > 0.5

    def differs_from(self, other: "Lead") -> bool:
        """By more than chance. One more win and loss each keep a clean sweep from being certain."""
        ours, theirs = (Lead(e.wins + 1, e.losses + 1, e.games + 2) for e in (self, other))
        spread = math.sqrt(ours._variance() + theirs._variance())
        return abs(ours.margin - theirs.margin) > Z * spread

    def _variance(self) -> float:
        return ((self.wins + self.losses) / self.games - self.margin**2) / self.games
