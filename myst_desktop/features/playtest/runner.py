"""The playtests of the open scenario: starting them, hearing from the workers, and stopping."""

import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import ref

from msgspec.structs import replace
from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from engine.files import FileProblem
from engine.play import Message, Refused
from engine.play.contest import Skill
from engine.simulation import Series, Tally
from engine.simulation.series import AS_PREPARED
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.features.host import Host
from myst_desktop.features.playtest.pool import Pool, usual_jobs
from myst_desktop.features.playtest.stand_ins import arrivals, coming, with_the_party
from myst_desktop.i18n.wording import tr
from myst_desktop.settings import prefer, preference

ENOUGH_GAMES = 20
"""With fewer, nothing is said of who is ahead."""
_PACE_GAMES = 200
SIZES = (100, 200, 1000, 5000)
_SIZE = "playtest_games"
_LISTENING_MS, _NEWS_MS = 30, 500


@dataclass
class Run:
    series: Series
    seed: int
    subject: object
    """All that the result depends on, to tell when it is out of date."""
    stand_ins: bool
    not_applied: Sequence[str]
    remarks: Sequence[Message]
    tallies: dict[str, Tally]
    wanted: int = 0
    played: set[int] = field(default_factory=set)

    @property
    def tally(self) -> Tally:
        return self.tallies[AS_PREPARED]


class Runner(QObject):
    """Each scene keeps its latest run and the one before. Only the scene in view is played."""

    changed = Signal()
    finished = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._host = host
        self._scenes, self._scene = ref(host.session.scenes), host.session.scene_id
        self._runs: dict[int, list[Run]] = {}
        self.pool: Pool | None = None
        self.problem: Message | None = None
        """Why the last attempt did not start, or did not finish."""
        self.games = next((size for size in SIZES if str(size) == preference(_SIZE)), 1000)
        self.skills: dict[int, Skill] = {}
        self._listening = QTimer(self, interval=_LISTENING_MS)
        self._listening.timeout.connect(self._listen)
        self._since_news = QElapsedTimer()
        self._endings = deque[float](maxlen=_PACE_GAMES)
        """When the latest games ended."""
        host.frame.installEventFilter(self)

    @property
    def run(self) -> Run | None:
        return next(iter(self._runs.get(self._scene, ())), None)

    @property
    def last(self) -> Run | None:
        return next(iter(self._runs.get(self._scene, [])[1:]), None)

    @property
    def is_stale(self) -> bool:
        """Whether the scenario or the players have changed since the run began."""
        return self.run is not None and self.run.subject != self._subject()

    def _subject(self) -> object:
        state, party = self._host.session.game.state, []
        with suppress(FileProblem):
            party = coming(arrivals(self._host.session.scenes))
        skills = {side: skill for side, skill in self.skills.items() if skill != "best"}
        return replace(state.start or state, playing=False).refereed(), party, skills

    def seconds_left(self) -> float | None:
        if self.run is None or len(self._endings) < ENOUGH_GAMES:
            return None
        pace = (self._endings[-1] - self._endings[0]) / (len(self._endings) - 1)
        return pace * (self.run.wanted - len(self.run.played))

    def seat(self, side: int, skill: Skill) -> None:
        self.skills[side] = skill
        self.changed.emit()

    def set_games(self, games: int) -> None:
        """It applies at once to a run that is not over."""
        run, running, before = self.run, self.pool is not None, self.games
        self.games = games
        prefer(_SIZE, str(games))
        if run is not None and len(run.played) < run.wanted:
            self._halt()
            run.wanted = max(run.wanted - before + games, *run.played, 0)
            if running and len(run.played) < run.wanted and not self.is_stale:
                self.play()
        self.changed.emit()

    def follow(self) -> None:
        """The window has a new session, which may be of another scene or another file."""
        session = self._host.session
        if session.scenes is not self._scenes():
            self._runs.clear()
        elif session.scene_id == self._scene:
            return
        self._halt()
        self._scenes, self._scene = ref(session.scenes), session.scene_id
        self.problem, self.skills = None, dict(self.run.series.skills) if self.run else {}

    def play(self) -> None:
        """A new run after a change. Otherwise the rest of this one, or as many games again."""
        self._halt()
        self.problem = None
        try:
            with suppress(Cancelled):
                self._start(self.run if self.run and not self.is_stale else self._new_run())
        except (Refused, FileProblem) as refusal:
            self.problem = refusal.message
        self.changed.emit()

    def _new_run(self) -> Run:
        scenes, subject = self._host.session.scenes, self._subject()
        earlier = self._runs.get(self._scene, [])
        # Other dice than last time, or the two results would not be independent.
        seed = earlier[0].seed + 1 if earlier else 1

        def prepared() -> Run:
            start = with_the_party(scenes)
            players = [self.skills.get(side.id, "best") for side in start.mat.sides]
            series = Series.of(start, players, swaps=True)
            tallies = {name: Tally(each) for name, each in series.starts.items()}
            said = series.not_applied(), tuple(series.contest.remarks(series.start))
            return Run(series, seed, subject, bool(arrivals(scenes)), *said, tallies)

        run = patiently(tr("Working it out…"), prepared)
        worth_keeping = [each for each in earlier if each.tally.games >= ENOUGH_GAMES]
        self._runs[self._scene] = [run, *worth_keeping[:1]]
        return run

    def _start(self, run: Run) -> None:
        if len(run.played) == run.wanted:
            run.wanted += self.games
        numbers = [number for number in range(1, run.wanted + 1) if number not in run.played]
        self.pool = Pool(run.series, run.seed, numbers, usual_jobs(), in_background=True)
        self._listening.start()
        self._since_news.start()
        self._endings.clear()

    def cancel(self) -> None:
        self._halt()
        self.changed.emit()

    def _halt(self) -> None:
        self._listening.stop()
        if self.pool is not None:
            self.pool.stop()
            self.pool = None

    def _listen(self) -> None:
        pool, run = self.pool, self.run
        if pool is None or run is None:
            return
        try:
            for number, record in pool.collect():
                run.played.add(number)
                self._endings.append(time.monotonic())
                run.tallies[run.series.variation(number)].add(number, record)
        except Refused as refusal:
            self.problem = refusal.message
        if QApplication.activeModalWidget() is not None:
            # Behind a progress box another thread may be running the rules.
            return
        if not pool.running:
            self.cancel()
            self.finished.emit()
        elif self._since_news.hasExpired(_NEWS_MS):
            self._since_news.start()
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A window that is minimised is hidden too, but by the system."""
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._halt()
        return False
