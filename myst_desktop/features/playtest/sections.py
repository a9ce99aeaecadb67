"""The parts of the playtest's page that show a run's numbers."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.play import name_of
from engine.simulation import Rate, Tally
from engine.simulation.series import AS_PREPARED, manned_sides
from engine.simulation.verdict import verdict_of
from myst_desktop.features.game_part import game_part
from myst_desktop.features.playtest.charts import Bar, Bars, Column, Columns, Line, Lines
from myst_desktop.features.playtest.runner import ENOUGH_GAMES, Run
from myst_desktop.features.playtest.sentences import share, side_name, swap_findings
from myst_desktop.i18n.wording import noop, number, shortened, tr, word
from myst_desktop.widgets.basic import label
from myst_desktop.widgets.theme import theme

_MOST_COLUMNS = 8
_LONGEST_RULE = 120
_VARIATIONS = {
    AS_PREPARED: noop("As prepared"),
    "zones": noop("Zones swapped"),
    "first": noop("Other side first"),
}


class Section(QWidget):
    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 6)
        self.column.setSpacing(4)
        for part in parts:
            self.column.addWidget(part)

    def show_run(self, run: Run, last: Run | None) -> None:
        """Called as results come in, while it is open."""


def _rate_bar(name: str, rate: Rate, colour: str = "") -> Bar:
    low, high = (round(100 * end) for end in rate.interval)
    return Bar(name, (share(rate), f"({low}–{high})"), rate.share, colour, rate.interval)


class Wins(Section):
    def __init__(self) -> None:
        self.chart = Bars(tr("Wins"))
        super().__init__(self.chart)

    def show_run(self, run: Run, last: Run | None) -> None:
        now, then = run.tally, last.tally if last else None

        def bars(name: str, colour: str, rate: Callable[[Tally], Rate]) -> Iterator[Bar]:
            yield _rate_bar(name, rate(now), colour)
            if then is not None:
                yield replace(_rate_bar(tr("last time"), rate(then), colour), earlier=True)

        rows: list[Bar] = []
        if now.party:
            rows += bars(tr("The party wins"), theme().good, Tally.party_wins)
            rows += bars(tr("The party loses"), theme().error, Tally.party_loses)
            rows += bars(tr("A character falls"), theme().warning, Tally.character_falls)
        else:
            for side in manned_sides(now.start.mat):
                rows += bars(side.name, side.colour, partial(Tally.wins, side=side.id))
        if now.draws().count:
            rows.append(_rate_bar(tr("Undecided") if now.party else tr("A draw"), now.draws()))
        self.chart.show_items(rows)


class Swaps(Section):
    def __init__(self) -> None:
        self._whose, self._findings = label(role="quiet", wrap=True), label(wrap=True)
        self.chart = Bars(tr("Wins with each swap"))
        super().__init__(self._whose, self.chart, self._findings)

    def show_run(self, run: Run, last: Run | None) -> None:
        mat = run.series.start.mat
        side = mat.side(verdict_of(run.tallies).leader)
        self._whose.setText(tr("How often {side} wins", side=side_name(run.tally, side.id)))
        self.chart.show_items(
            [
                _rate_bar(tr(_VARIATIONS[name]), tally.wins(side.id), side.colour)
                for name, tally in run.tallies.items()
            ]
        )
        telling = run.tally.games >= ENOUGH_GAMES and len(manned_sides(mat)) == 2
        self._findings.setText(" ".join(swap_findings(run)) if telling else "")


class Course(Section):
    def __init__(self) -> None:
        self._titles = [label(role="quiet", wrap=True) for _ in range(3)]
        self.points, self.length = Lines(tr("Points")), Columns(tr("Length ## of a game"))
        self.losses = Bars(tr("Early losses"))
        first, second, third = self._titles
        super().__init__(first, self.points, second, self.length, third, self.losses)

    def show_run(self, run: Run, last: Run | None) -> None:
        tally, mat = run.tally, run.series.start.mat
        rounds, sides = game_part(tally.start.rules.key).rounds, manned_sides(mat)
        lines = [Line(side.name, side.colour, tally.points_by_round(side.id)) for side in sides]
        scored = any(any(line.values) for line in lines)
        self.points.show_items(lines if scored else ())
        for part in (self._titles[0], self.points):
            part.setVisible(scored)
        self.length.show_items(_lengths(tally))
        bars = []
        for side in sides:
            lost = tally.mean(tally.early_losses[side.id])
            size = sum(figure.side == side.id for figure in mat.figures)
            text = tr("{lost:.1} of {size}", lost=lost, size=size)
            bars.append(Bar(side.name, (text,), min(1.0, lost / size), side.colour))
        self.losses.show_items(bars)
        titles = (
            tr("Points after each {round}, on average", round=rounds(1)),
            tr("Length: {n:.1} {rounds} on average", n=tally.mean_length(), rounds=rounds(2)),
            tr("Figures lost in {round} 1, on average", round=rounds(1)),
        )
        for title, text in zip(self._titles, titles, strict=True):
            title.setText(text)


def _lengths(tally: Tally) -> list[Column]:
    """Long fights are counted a few rounds to a column."""
    shortest, longest = min(tally.lengths, default=1), max(tally.lengths, default=0)
    wide = max(1, math.ceil((longest - shortest + 1) / _MOST_COLUMNS))
    columns = []
    for first in range(shortest, longest + 1, wide):
        rate = Rate(sum(tally.lengths[first + more] for more in range(wide)), tally.finished)
        name = str(first) if wide == 1 else f"{first}–{first + wide - 1}"
        columns.append(Column(name, rate.share, share(rate)))
    return columns


class Figures(Section):
    def __init__(self) -> None:
        self.chart = Bars(tr("Survival and kills"))
        super().__init__(self.chart)

    def show_run(self, run: Run, last: Run | None) -> None:
        tally, mat = run.tally, run.series.start.mat
        bars = []
        for side in manned_sides(mat):
            bars.append(Bar(side.name, (tr("Survives"), tr("Kills"))))
            for figure in mat.figures:
                if figure.side == side.id and figure.id in tally.took_part:
                    lives, kills = tally.survival(figure.id), tally.mean(tally.kills[figure.id])
                    values = (share(lives), number(kills, 1))
                    bars.append(Bar(word(name_of(figure)), values, lives.share, side.colour))
        self.chart.show_items(bars)


class NotApplied(Section):
    def __init__(self) -> None:
        self._names = label(wrap=True)
        why = tr(
            "Only a GM can apply these, in whole or in part, so the games went without them. "
            "Objectives and sentences that a text only describes did count."
        )
        super().__init__(label(why, "quiet", wrap=True), self._names)

    def show_run(self, run: Run, last: Run | None) -> None:
        names = (shortened(" ".join(name.split()), _LONGEST_RULE) for name in run.not_applied)
        self._names.setText("\n".join(tr("• {rule}", rule=name) for name in names))
