"""The games worth watching: a typical one, and the extremes."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.play import Message, msg
from engine.simulation.series import manned_sides
from engine.simulation.tally import Score, Tally


def highlights(tally: Tally) -> list[tuple[Message, int]]:
    """What is special about each, and its number. Among equals the earliest is taken."""
    scores = sorted(tally.scores, key=lambda score: score.number)
    found = []
    if scores:
        found.append((msg("playtest.game.typical"), _typical(scores, tally.sides).number))
        for side in manned_sides(tally.start.mat):
            best = max(scores, key=_success_of(side.id))
            found.append((msg("playtest.game.best", side=side.name), best.number))
    if len(tally.lengths) > 1:
        found.append((msg("playtest.game.shortest"), min(scores, key=_length).number))
        found.append((msg("playtest.game.longest"), max(scores, key=_length).number))
    if stuck := [number for number, error in tally.unfinished.items() if not error]:
        found.append((msg("playtest.game.unfinished"), min(stuck)))
    return found


def _length(score: Score) -> int:
    return score.rounds


def _success_of(side: int) -> Callable[[Score], tuple[int, ...]]:
    def success(score: Score) -> tuple[int, ...]:
        result = 0 if score.winner is None else 1 if score.winner == side else -1
        points = 2 * score.points[side] - sum(score.points.values())
        return result, points, score.losses.total() - 2 * score.losses[side]

    return success


def _typical(scores: Sequence[Score], sides: Sequence[int]) -> Score:
    """Of those with the commonest result, the nearest the middle in length, points and losses."""
    winners = [score.winner for score in scores]
    usual = max(dict.fromkeys(winners), key=winners.count)
    alike = [score for score in scores if score.winner == usual]
    rows = [(e.rounds, *e.points.values(), *(e.losses[side] for side in sides)) for e in alike]
    table = np.array(rows)
    distances = np.abs(table - np.median(table, axis=0)) / np.maximum(table.std(axis=0), 1e-9)
    return alike[int(distances.sum(axis=1).argmin())]
