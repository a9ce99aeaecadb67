"""What is kept of one simulated game."""

from msgspec import Struct

from engine.mat import Figure
from engine.simulation.match import Match

Place = tuple[int, float, float, float]
"""A figure's side, and its x, y and z."""


class Record(Struct, frozen=True, kw_only=True):
    finished: bool
    winner: int | None
    rounds: int
    points: tuple[tuple[int, ...], ...]
    """After each round, in the order of the mat's sides."""
    fallen: dict[int, int]
    """The round in which each figure fell, of those that ended so."""
    kills: dict[int, int]
    fell_at: tuple[Place, ...]
    shot_from: tuple[Place, ...]
    stood_at: tuple[Place, ...]


def _place(figure: Figure) -> Place:
    return figure.side, *figure.at, figure.z


def played_out(match: Match) -> Record:
    contest, points = match.contest, list[tuple[int, ...]]()
    fallen: dict[int, int] = {}
    stood: dict[Place, None] = {}
    going = True
    while going:
        before, going = match.state, match.step()
        state = match.state
        stood |= dict.fromkeys(map(_place, state.mat.figures_in_play()))
        now_fallen = (each.id for each in state.mat.figures if contest.has_fallen(state, each))
        fallen = {figure: fallen.get(figure, before.round) for figure in now_fallen}
        if state.round != before.round or not going:
            points.append(tuple(contest.points(state, side.id) for side in state.mat.sides))
    outcome = contest.outcome(state)
    return Record(
        finished=outcome is not None,
        winner=outcome.winner if outcome else None,
        rounds=state.round,
        points=tuple(points),
        fallen=fallen,
        kills=dict(contest.kills(state)),
        fell_at=tuple(_place(state.mat.figure(each)) for each in fallen),
        shot_from=tuple(map(_place, match.shooters)),
        stood_at=tuple(stood),
    )
