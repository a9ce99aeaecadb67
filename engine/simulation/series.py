"""A numbered run of games from one prepared start. Any of them can be played again, alone."""

from collections.abc import Callable, Sequence
from typing import Self

from msgspec import Struct

from engine.mat import Mat, Side
from engine.mat.derived import derived
from engine.play import Refused, State
from engine.play.contest import SKILLS, Contest, Draw, Skill
from engine.simulation.contests import contest_of, prepared_start
from engine.simulation.match import Match

Chance = Callable[[str], Draw]
"""A stream of numbers for each name. The same name always begins the same stream."""
AS_PREPARED = ""


class Series(Struct, frozen=True, dict=True):
    starts: dict[str, State]
    """The prepared start, and then each of `Contest.variations` that is played too."""
    skills: dict[int, Skill]
    """For each side."""

    @classmethod
    def of(cls, state: State, players: Sequence[str] = ("best",), *, swaps: bool = False) -> Self:
        """`players` are in the order of the sides. Raises Refused if it cannot be played out."""
        start = prepared_start(state)
        variations = contest_of(start).variations(start) if swaps else {}
        series = cls({AS_PREPARED: start, **variations}, _seated(start.mat, players))
        # If the rules refuse to begin, that is said once, and not for every game.
        _begun(series, AS_PREPARED)
        return series

    @property
    def start(self) -> State:
        return self.starts[AS_PREPARED]

    @property
    def contest(self) -> Contest:
        return contest_of(self.start)

    def not_applied(self) -> list[str]:
        return list(self.contest.not_applied(self.start))

    def variation(self, number: int) -> str:
        """Games are numbered from 1. Every second one goes to the swaps, in turn."""
        swaps = list(self.starts)[1:]
        return AS_PREPARED if number % 2 or not swaps else swaps[(number // 2 - 1) % len(swaps)]

    def match(self, number: int, chance: Chance) -> Match:
        """The dice and each player have their own stream, so no whim changes a die."""
        contest, die = self.contest, chance(f"{number} dice")

        def roll(count: int, sides: int) -> tuple[int, ...]:
            return tuple([int(die() * sides) + 1 for _ in range(count)])

        players = {
            side: contest.player(skill, side, chance(f"{number} side {side}"))
            for side, skill in self.skills.items()
        }
        return Match(contest, _begun(self, self.variation(number)), players, roll)


@derived
def _begun(series: Series, variation: str) -> State:
    """One value for all its games, since the tables of routes and sight hang on it."""
    return series.contest.begun(series.starts[variation])


def manned_sides(mat: Mat) -> list[Side]:
    manned = {figure.side for figure in mat.figures}
    return [side for side in mat.sides if side.id in manned]


def skills_named(names: Sequence[str]) -> list[Skill]:
    """Raises Refused."""
    known = {str(skill): skill for skill in SKILLS}
    for name in names:
        if name not in known:
            raise Refused("playtest.no_such_player", name=name, known=", ".join(SKILLS))
    return [known[name] for name in names]


def _seated(mat: Mat, names: Sequence[str]) -> dict[int, Skill]:
    """One skill plays every side. A side with no figures may be left out of a list."""
    skills, sides = skills_named(names), [side.id for side in mat.sides]
    manned = [side.id for side in manned_sides(mat)]
    if len(set(skills)) > 1 and len(skills) == len(sides):
        return dict(zip(sides, skills, strict=True))
    if len(skills) == len(manned) or (len(set(skills)) == 1 and len(skills) <= len(sides)):
        return dict.fromkeys(sides, skills[0]) | dict(zip(manned, skills, strict=False))
    raise Refused("playtest.players_and_sides", players=len(skills), sides=len(sides))
