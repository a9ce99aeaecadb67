"""The four analyses: what each calculates, and how its result reads."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from engine.mat import Point
from engine.play import State, name_of
from engine.play.analysis import (
    Contact,
    Exposure,
    Finding,
    Journey,
    Threat,
    Work,
    camps_of,
    check_layout,
    exposure,
    time_to_contact,
)
from engine.play.analysis.analyst import Menace
from engine.play.analysis.exposure import centre_of
from myst_desktop.core.game_ui import game_ui
from myst_desktop.features.analysis.heat_map import Heat, Shade
from myst_desktop.features.game_part import game_part
from myst_desktop.i18n.wording import noop, tr, whole_percent, word
from myst_desktop.painting.colours import BAD, REACH, RISKY

T = TypeVar("T")
_NO_CAMPS = noop("Draw a deployment zone, or place a figure, to start from.")


@dataclass(frozen=True)
class Line:
    cells: Sequence[str]
    at: Point | None = None
    thing: int | None = None
    alarming: bool = False
    level: float | None = None


@dataclass(frozen=True)
class Reading:
    heat: Heat
    headline: str
    headings: Sequence[str] = ()
    lines: Sequence[Line] = ()
    small_print: str = ""


class Page(ABC, Generic[T]):
    title: ClassVar[str]

    def choices(self, state: State) -> list[str]:
        """What the overlay can show. The GM picks one."""
        return [tr("From {camp}", camp=camp.name) for camp in camps_of(state.mat)]

    def subject(self, choice: int) -> int:
        """Choices with the same subject share one calculation."""
        return 0

    @abstractmethod
    def work(self, state: State, choice: int, level: float) -> Work[T]: ...

    @abstractmethod
    def reading(self, state: State, result: T, choice: int) -> Reading: ...


def _percent(share: float) -> str:
    return tr("{share}%", share=whole_percent(share))


class ThreatPage(Page[Threat]):
    title = noop("Threat")

    def choices(self, state: State) -> list[str]:
        return [
            text
            for side in state.mat.sides
            for text in (
                tr("Where {side} can engage", side=side.name),
                tr("Where {side} can shoot", side=side.name),
            )
        ]

    def subject(self, choice: int) -> int:
        return choice // 2

    def work(self, state: State, choice: int, level: float) -> Work[Threat]:
        return game_part(state.rules.key).analyst.threat(
            state, state.mat.sides[choice // 2].id, level
        )

    def reading(self, state: State, result: Threat, choice: int) -> Reading:
        mat, side = state.mat, state.mat.sides[choice // 2]
        if all(figure.side != side.id for figure in mat.fighters()):
            return Reading(Heat(mat.grid), tr("{side} has no figure on the mat.", side=side.name))
        shades = {
            cell: Shade(BAD, 0.28)
            if menace.chance >= 1
            else Shade(RISKY, 0.4 * menace.chance, str(whole_percent(menace.chance)), True)
            for cell, menace in (result.shoot if choice % 2 else result.engage).items()
        }
        enemies = [figure for figure in mat.fighters() if figure.side != side.id]
        lines = [
            Line(
                [
                    word(name_of(f)),
                    *(_menace(by.get(f.id)) for by in (result.engaged, result.shot)),
                ],
                f.at,
                f.id,
            )
            for f in enemies
        ]
        say = game_ui(state.rules.key).say
        headline = say(noop("Next round. Red needs no roll; hatched amber shows the chance in %."))
        if not shades:
            headline = say(noop("{side} cannot do that anywhere next round."), side=side.name)
        headings = [tr("Enemy"), tr("Engaged"), tr("Shot")]
        return Reading(Heat(mat.grid, shades), headline, headings, lines, word(result.basis))


def _menace(menace: Menace | None) -> str:
    if menace is None:
        return "–"
    chance = _percent(menace.chance) if menace.chance < 1 else tr("Yes")
    return f"{chance}\n{word(name_of(menace.by))}"


class ExposurePage(Page[list[Exposure]]):
    title = noop("Exposure")

    def work(self, state: State, choice: int, level: float) -> Work[list[Exposure]]:
        return exposure(state.mat, camps_of(state.mat), level)

    def reading(self, state: State, result: list[Exposure], choice: int) -> Reading:
        mat = state.mat
        if not result:
            return Reading(Heat(mat.grid), tr(_NO_CAMPS))
        shown, measure = result[choice], game_ui(state.rules.key).measure
        looks = {
            share: Shade(RISKY, 0.05 + 0.36 * share, str(whole_percent(share)))
            for share in set(shown.shares.values())
        } | {0.0: Shade(REACH, 0.32)}
        shades = {cell: looks[share] for cell, share in shown.shares.items()}
        lanes = [(start, end, measure(mat, (start, end))) for start, end in shown.lanes]
        lines = [
            Line(
                [
                    word(each.camp.name),
                    "–" if each.safe_centre is None else _percent(each.safe_centre),
                    measure(mat, each.lanes[0]) if each.lanes else "–",
                ],
                each.camp.at,
            )
            for each in result
        ]
        return Reading(
            Heat(mat.grid, shades, lanes, (centre_of(mat), tr("Centre"))),
            tr(
                "Amber: the % of {camp} that sees each spot. Blue: out of its sight.",
                camp=shown.camp.name,
            ),
            [tr("Seen from"), tr("Safe centre"), tr("Longest lane")],
            lines,
            tr(
                "The centre is the middle half of the mat each way. Roofs and floors in a zone "
                "count as places to look from. Range is not counted."
            ),
        )


class ContactPage(Page[Contact]):
    title = noop("Contact")

    def work(self, state: State, choice: int, level: float) -> Work[Contact]:
        return time_to_contact(state, game_part(state.rules.key).analyst, level)

    def reading(self, state: State, result: Contact, choice: int) -> Reading:
        mat = state.mat
        if not result.camps:
            return Reading(Heat(mat.grid), tr(_NO_CAMPS))
        shades = {
            cell: Shade(REACH, 0.3 if rounds % 2 else 0.1, str(rounds))
            for cell, rounds in result.rounds[choice].items()
            if rounds
        }
        say, journey = game_ui(state.rules.key).say, partial(_journey, state.rules.key)
        lines = [
            Line([word(goal.name), *map(journey, goal.journeys)], goal.at, alarming=goal.uneven)
            for goal in result.goals
        ]
        sentences = [say(noop("The mat shows the rounds to each spot."))]
        if result.meeting is not None:
            sentences.append(say(noop("The sides can meet in round {n}."), n=result.meeting))
        if any(goal.uneven for goal in result.goals):
            sentences.append(tr("A marked row favours one side."))
        headings = [tr("To"), *(word(camp.name) for camp in result.camps)]
        paces = " ".join(map(word, result.paces))
        return Reading(Heat(mat.grid, shades), " ".join(sentences), headings, lines, paces)


def _journey(game: str, journey: Journey | None) -> str:
    if journey is None:
        return tr("No way")
    return f"{journey.rounds} {game_part(game).rounds(journey.rounds)}\n{word(journey.length)}"


class ChecksPage(Page[list[Finding]]):
    title = noop("Checks")

    def choices(self, state: State) -> list[str]:
        return []

    def work(self, state: State, choice: int, level: float) -> Work[list[Finding]]:
        return check_layout(state, game_part(state.rules.key).analyst)

    def reading(self, state: State, result: list[Finding], choice: int) -> Reading:
        mat = state.mat
        numbered = list(enumerate(result, start=1))
        headline = tr("{n} {n:thing|things} to look at. Click one to go there.", n=len(result))
        if not result:
            headline = tr("Nothing is wrong.") if camps_of(mat) else tr(_NO_CAMPS)
        return Reading(
            Heat(mat.grid, flags=[(each.at, str(n)) for n, each in numbered]),
            headline,
            lines=[
                Line([f"{n}. {word(each.what)}"], each.at, each.thing, level=each.level)
                for n, each in numbered
            ],
            small_print=tr(
                "Checked: figures in terrain or on each other, rooms and objectives that cannot "
                "be reached even with the doors open, and zones too small for their side."
            ),
        )


PAGES: dict[str, Page[Any]] = {
    "threat": ThreatPage(),
    "exposure": ExposurePage(),
    "contact": ContactPage(),
    "checks": ChecksPage(),
}
