"""The sums over the games of one start. They are whole numbers, so the order never matters."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from engine.play import State
from engine.simulation.contests import contest_of
from engine.simulation.intervals import Lead, Rate
from engine.simulation.record import Place, Record


@dataclass(frozen=True)
class Score:
    """One finished game in brief."""

    number: int
    winner: int | None
    rounds: int
    points: dict[int, int]
    losses: Counter[int]
    """Figures that fell, by side."""


class Tally:
    """Shares of wins are of all the games. Means and the other shares are of the finished ones."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.sides = [side.id for side in start.mat.sides]
        self.party: Collection[int] = contest_of(start).party(start)
        self.scores: list[Score] = []
        self.unfinished: dict[int, str] = {}
        """By the number of the game: its error, if it had one."""
        self.winners = Counter[int | None]()
        self.lengths = Counter[int]()
        self.early_losses = Counter[int]()
        """Figures that fell in the first round, by side."""
        self.falls, self.kills = Counter[int](), Counter[int]()
        """By figure."""
        self.took_part: set[int] = set()
        self.fell_at, self.shot_from = Counter[Place](), Counter[Place]()
        self.went: set[Place] = set()
        self._gains = Counter[tuple[int, int]]()
        """Points, by side and round."""
        self._bloodied = 0

    def add(self, number: int, record: Record) -> None:
        if not record.finished:
            self.unfinished[number] = record.error
            return
        falls = record.falls.values()
        losses = Counter(fall.place.side for fall in falls)
        points = dict.fromkeys(self.sides, 0)
        for round_number, totals in enumerate(record.points, start=1):
            for side, total in zip(self.sides, totals, strict=True):
                self._gains[side, round_number] += total - points[side]
                points[side] = total
        self.scores.append(Score(number, record.winner, record.rounds, points, losses))
        self.winners[record.winner] += 1
        self.lengths[record.rounds] += 1
        self.early_losses.update(fall.place.side for fall in falls if fall.round == 1)
        self.falls.update(record.falls.keys())
        self.kills.update(record.kills)
        self.fell_at.update(fall.place for fall in falls)
        self.shot_from.update(record.shot_from)
        self.took_part |= record.took_part
        self.went |= record.went
        self._bloodied += any(side in self.party for side in losses)

    @property
    def finished(self) -> int:
        return len(self.scores)

    @property
    def games(self) -> int:
        return self.finished + len(self.unfinished)

    def wins(self, side: int) -> Rate:
        return Rate(self.winners[side], self.games)

    def draws(self) -> Rate:
        return Rate(self.winners[None], self.games)

    def lead(self, side: int, over: int) -> Lead:
        return Lead(self.winners[side], self.winners[over], self.games)

    def party_wins(self) -> Rate:
        return Rate(sum(self.winners[side] for side in self.party), self.games)

    def party_loses(self) -> Rate:
        return Rate(self.finished - self.winners[None] - self.party_wins().count, self.games)

    def character_falls(self) -> Rate:
        """At least one of the party."""
        return Rate(self._bloodied, self.finished)

    def survival(self, figure_id: int) -> Rate:
        return Rate(self.finished - self.falls[figure_id], self.finished)

    def mean(self, total: int) -> float:
        """A game."""
        return total / self.finished if self.finished else 0.0

    def mean_length(self) -> float:
        return self.mean(sum(rounds * games for rounds, games in self.lengths.items()))

    def points_by_round(self, side: int) -> list[float]:
        """The mean after each round. A game that has ended keeps its last score."""
        means, total = [], 0
        for number in range(1, max(self.lengths, default=0) + 1):
            total += self._gains[side, number]
            means.append(self.mean(total))
        return means

    def points(self, side: int) -> float:
        return (self.points_by_round(side) or [0.0])[-1]
