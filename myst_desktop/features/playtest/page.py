"""Prepare > Playtest: one sentence and the wins, with everything else folded away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from myst_desktop.core.game_ui import Gap
from myst_desktop.features.host import Host
from myst_desktop.features.playtest import sections
from myst_desktop.features.playtest.options import Options
from myst_desktop.features.playtest.places import Places
from myst_desktop.features.playtest.replay import Highlights
from myst_desktop.features.playtest.runner import Run, Runner
from myst_desktop.features.playtest.sections import Section
from myst_desktop.features.playtest.sentences import comparison, headline, troubles
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import (
    button,
    label,
    named,
    no_mnemonic,
    restyle,
    row,
    scrolling,
    stretched,
)
from myst_desktop.widgets.fold import Fold

_PAUSE_MS = 150
_HEADLINE_PIXELS = 40


class PlaytestPage(SidePage):
    def __init__(self, host: Host, runner: Runner) -> None:
        super().__init__(host, tr("Playtest"))
        self.runner = runner
        self._headline, self._beside = label(role="title", wrap=True), label(wrap=True)
        self._warning, self._count = (
            label(role="warning", wrap=True),
            label(role="quiet", wrap=True),
        )
        # Room for two lines, so that what is below stays put as the sentence grows.
        self._headline.setMinimumHeight(_HEADLINE_PIXELS)
        self._bar = named(QProgressBar(), tr("Progress"))
        self._progress = row(stretched(self._bar), button(tr("Cancel ## a run"), runner.cancel))
        self._play = button("", runner.play)
        self._fill_in = button("", self._go_to_the_gap, primary=True)
        self._wins = sections.Wins()
        self._sections: list[Section] = [self._wins]
        self._swaps = self._fold(tr("The table or the warbands?"), sections.Swaps)
        self._left_out = self._fold("", sections.NotApplied)
        self._details = [
            self._fold(tr("How the games went"), sections.Course),
            self._fold(tr("Each figure"), sections.Figures),
            self._fold(tr("On the mat"), partial(Places, self.workspace)),
            self._fold(tr("Watch a game"), partial(Highlights, self)),
        ]
        caveat = tr("The computer plays less well than good players do. Take this as a guide.")
        parts = (
            *(self._headline, self._beside, self._warning, self._wins, self._count),
            *(self._swaps, *self._details, self._left_out),
            Fold(tr("Games and players"), partial(Options, runner, self.session)),
            label(caveat, "quiet", wrap=True),
        )
        column = QVBoxLayout(inner := QWidget())
        column.setContentsMargins(0, 0, 4, 0)
        column.setSpacing(3)
        for part in parts:
            column.addWidget(part)
        column.addStretch()
        self._scroll = scrolling(inner)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body.addWidget(self._scroll, 1)
        self.body.addWidget(self._progress)
        self.body.addWidget(self._fill_in)
        self.body.addWidget(self._play)
        self._after_a_pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._after_a_pause.timeout.connect(self._refresh)
        self._once_painted = QTimer(self, singleShot=True)
        self._once_painted.timeout.connect(self._play_unless_begun)
        self.session.changed.connect(self._after_a_pause.start)
        runner.changed.connect(self._refresh)
        runner.finished.connect(self._announce)

    def _fold(self, title: str, make: Callable[[], Section]) -> Fold:
        def build() -> Section:
            self._sections.append(make())
            return self._sections[-1]

        def on_toggle(is_open: bool) -> None:
            if is_open:
                self._refresh()
                QTimer.singleShot(50, fold, partial(self._bring_into_sight, fold))

        fold = Fold(title, build)
        fold.toggled.connect(on_toggle)
        return fold

    def _bring_into_sight(self, fold: Fold) -> None:
        """As much of it as fits, from its top."""
        for y in (fold.geometry().bottom(), fold.y()):
            self._scroll.ensureVisible(0, y, 0, 0)

    def enter(self) -> None:
        super().enter()
        # The page is painted before the games are got ready.
        self._once_painted.start()

    def _play_unless_begun(self) -> None:
        if self.runner.run is None:
            self.runner.play()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _announce(self) -> None:
        """To a GM who has turned to something else meanwhile."""
        run, problem = self.runner.run, self.runner.problem
        if run is not None and not self.isVisible() and not self.session.state.playing:
            self.session.notify(tr("Playtest: {result}", result=problem or headline(run)))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        runner, run, last = self.runner, self.runner.run, self.runner.last
        running, stale = runner.pool is not None, runner.is_stale
        warnings = [word(runner.problem)] if runner.problem else []
        if stale:
            warnings.append(tr("This result is from before your latest change."))
        state = self.session.state
        if runner.problem and run is None and state.start is not None:
            warnings.append(
                tr(
                    "It plays from the prepared start, without what has changed since. "
                    "To change that, go back to the start, or make this the start."
                )
            )
        under_way = state.start is not None and not state.playing
        for text, part in (
            (headline(run) if run else "", self._headline),
            (comparison(run, last) if run and last else "", self._beside),
            (" ".join([*warnings, *(troubles(run) if run else ())]), self._warning),
            (_count(run, under_way) if run else "", self._count),
        ):
            part.setText(text)
            part.setVisible(bool(text))
        self._fill_in.setVisible((gap := self._gap()) is not None)
        self._fill_in.setText(no_mnemonic(gap.button) if gap else "")
        self._progress.setVisible(running)
        self._play.setVisible(stale or not running)
        self._play.setText(self._next_step(run, stale))
        restyle(self._play, role="primary" if (stale or run is None) and not runner.problem else "")
        self._show_results(run, last)

    def _gap(self) -> Gap | None:
        """A game under way is played from its prepared start, which the panels do not edit."""
        state = self.session.state
        refused = self.runner.problem is not None and state.start is None
        return self.session.ui.playtest_gap(state) if refused else None

    def _go_to_the_gap(self) -> None:
        if (gap := self._gap()) is not None:
            self.session.select([] if gap.figure is None else [gap.figure])
            self.workspace.side.show_page(gap.page)
            self.workspace.view.setFocus()
            gap.point_out(self.workspace.side.pages[gap.page])
            back = tr("Shift+F9 goes back to the playtest.")
            self.session.notify(f"{gap.reminder} {back}".strip())

    def _next_step(self, run: Run | None, stale: bool) -> str:
        if self.runner.problem:
            return tr("Try again")
        if run is None or stale:
            return tr("Play it as it is now")
        if len(run.played) < run.wanted:
            return tr("Carry on")
        return tr("Play {n} more games", n=self.runner.games)

    def _show_results(self, run: Run | None, last: Run | None) -> None:
        has_results = run is not None and run.tally.games > 0
        for part in (self._wins, *self._details):
            part.setVisible(has_results)
        self._swaps.setVisible(has_results and run is not None and len(run.tallies) > 1)
        self._left_out.setVisible(run is not None and bool(run.not_applied))
        if run is not None:
            self._bar.setMaximum(run.wanted)
            self._bar.setValue(len(run.played))
            self._bar.setFormat(_progress(run, self.runner.seconds_left()))
            self._left_out.set_title(tr("Not applied: {n} {n:rule|rules}", n=len(run.not_applied)))
            for section in self._sections:
                if section.isVisibleTo(self):
                    section.show_run(run, last)


def _count(run: Run, under_way: bool) -> str:
    games, swapped = run.tally.games, len(run.played) - run.tally.games
    text = tr("{n} {n:game|games} from the prepared start.", n=games)
    if swapped:
        text = tr(
            "{n} {n:game|games} as prepared, and {swapped} with a swap.", n=games, swapped=swapped
        )
    if run.stand_ins:
        text += " " + tr("Stand-ins play the party as it is now.")
    if under_way:
        text += " " + tr("What has changed in the game under way is left out.")
    return " ".join([text, *map(word, run.remarks)])


def _progress(run: Run, seconds_left: float | None) -> str:
    values = {"played": len(run.played), "games": run.wanted}
    if seconds_left is None or seconds_left < 45:
        return tr("{played} of {games} {games:game|games}", **values)
    return tr("{played} of {games}, about {n} min left", n=round(seconds_left / 60), **values)
