"""A warband's battles, which it carries from one scene to the next.

Only what happened is kept. Experience, injuries and exploration come from the campaign's own
tables, and stay with the players.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.play import State
from engine.play.scenes.party import Record
from engine.trench.scoring.report import ModelReport, Report, report_of


class PastBattle(Struct, Record, frozen=True, tag="trench.past_battle"):
    report: Report
    models: dict[int, int]
    """Each model's id in the report, by its id in this scene."""

    def carried_by(self, ids: Mapping[int, int]) -> Self | None:
        models = {ids[now]: then for now, then in self.models.items() if now in ids}
        return replace(self, models=models) if models else None

    def part_of(self, model: int) -> ModelReport | None:
        then = self.models.get(model)
        return next((each for each in self.report.models if each.id == then), None)


class Service(NamedTuple):
    """What one model has done in all its battles."""

    model: Figure
    battles: int
    kills: tuple[str, ...]
    deeds: tuple[str, ...]
    times_out: int


def this_battle(state: State) -> PastBattle | None:
    """This scene's, once anything has come of it. Even those who were left out of it keep it."""
    report = report_of(state)
    if not (report.over or report.casualties or report.awards):
        return None
    return PastBattle(report, {each: each for each in state.party.members})


def battles_of(state: State) -> list[PastBattle]:
    """Of those of the party who are in this scene, the earliest first."""
    return [each for each in state.records() if isinstance(each, PastBattle)]


def service_of(state: State) -> Iterator[Service]:
    battles = battles_of(state)
    for model in state.party.figures(state.mat):
        parts = [part for battle in battles if (part := battle.part_of(model.id))]
        yield Service(
            model,
            battles=len(parts),
            kills=tuple(name for part in parts for name in part.kills),
            deeds=tuple(name for part in parts for name in part.deeds),
            times_out=sum(part.out for part in parts),
        )
