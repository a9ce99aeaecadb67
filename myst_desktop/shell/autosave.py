"""Snapshots after every input, and backups every few minutes, written off the interface thread."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from engine.files import FileProblem, Scenario
from engine.files.backups import Backups, series_name, series_of
from engine.files.names import identity_of
from engine.files.scenario import encode_and_check
from engine.files.snapshots import Snapshot, UnsavedWork
from myst_desktop.core.locks import claim, other_computer
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Writer
from myst_desktop.i18n.wording import tr
from myst_desktop.settings import home

BACKUP_MINUTES = 5

_LARGE = 2_000
_REDRAW_MS = 50
_AHEAD_MS = 300


def recovery_folder() -> Path:
    return home() / "recovery"


def backups_folder() -> Path:
    return home() / "backups"


class Autosave(QObject):
    """Looks after whichever session a window shows."""

    failed = Signal(object)
    _snapshot: Snapshot
    _lock: QLockFile | None

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.backups = Backups(backups_folder())
        self._session: Session | None = None
        self._writer: Writer[FileProblem | None] = Writer()
        self._start_a_snapshot()
        self._file_lock: tuple[str, QLockFile | None] | None = None
        self._untitled = ""
        self._snapped: object = None
        self._backed_up: object = None
        self._complained = False
        self.failed.connect(self._complain)
        self.timer = QTimer(self, singleShot=True, interval=BACKUP_MINUTES * 60_000)
        self.timer.timeout.connect(self._on_timer)
        self._after_redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._after_redraw.timeout.connect(self._on_change)
        self._ahead = QTimer(self, singleShot=True, interval=_AHEAD_MS)
        self._ahead.timeout.connect(self._write_ahead)

    def watch(self, session: Session) -> None:
        if self._session is None or self._session.scenes is not session.scenes:
            if not self._backed_up_for_good():
                self._start_a_snapshot()
            self._untitled, self._complained = os.urandom(16).hex(), False
            if len(session.scenes) > 1:
                self._ahead.start()
        self._session = session
        session.changed.connect(self._on_edit)
        session.scenes_changed.connect(self._on_edit)
        session.saved.connect(self._on_saved)
        if session.path is not None and self.open_elsewhere(session.path):
            name = session.path.name
            if host := other_computer(identity_of(session.path)):
                text = tr(
                    "{file} is open on {computer}, so this is a copy.", file=name, computer=host
                )
            else:
                text = tr("{file} is open in another window, so this is a copy.", file=name)
            session.path = None
            QTimer.singleShot(0, session, lambda: session.notify(text))
        self._hold_the_file()
        self._on_edit()

    def take_over(self, snapshot: Snapshot, lock: QLockFile) -> FileProblem | None:
        """Of the snapshot that the session was recovered from. Returns why it has no copy.

        It then becomes this window's own, so it stays until the work is saved or backed up.
        """
        self._snapped = None
        self._on_change()
        if (problem := self.wait()) is None:
            snapshot.remove()
        else:
            self._snapshot.remove()
            self._snapshot, self._lock, self._complained = snapshot, lock, True
        return problem

    def open_elsewhere(self, path: Path) -> bool:
        """Whether another window has this file open."""
        identity = identity_of(path)
        own = self._file_lock is not None and self._file_lock[0] == identity
        return not own and claim(identity) is None

    def series(self) -> str:
        session = self._session
        if session is not None and session.path is not None:
            return series_of(session.path)
        return series_name((session and session.scenario().title) or tr("Untitled"), self._untitled)

    def back_up(self) -> None:
        """Unsaved work, even if it is about to be discarded."""
        self.wait()
        if (session := self._lacking_a_backup()) is not None:
            scenario, series, stamp = _frozen(session), self.series(), _stamp(session)

            def keep() -> None:
                # Checked, because each new backup may push an older one out.
                self.backups.keep(series, encode_and_check(scenario), time.time())
                self._backed_up = stamp

            self._write(keep)

    def keep_copy(self, path: Path, data: bytes, *, whole: bool) -> FileProblem | None:
        """Of a file as it was before a save, or as it is after. Returns why that failed."""
        self._write(lambda: self.backups.keep(series_of(path), data, time.time(), whole=whole))
        return self.wait()

    def wait(self) -> FileProblem | None:
        """For the write that is under way, if there is one. Returns why it failed."""
        if self._after_redraw.isActive():
            self._on_change()
        return self._writer.wait()

    def close(self) -> None:
        """The GM has saved, or chosen not to."""
        self.timer.stop()
        if self._backed_up_for_good():
            self._snapshot.remove()
        self._session = self._file_lock = self._lock = None

    def _start_a_snapshot(self) -> None:
        """Any earlier one is left for the next start to offer."""
        self._snapshot = Snapshot(recovery_folder() / os.urandom(16).hex())
        self._lock = claim(self._snapshot.folder.name)

    def _lacking_a_backup(self) -> Session | None:
        session = self._session
        lacks = session is not None and session.modified and _stamp(session) != self._backed_up
        return session if lacks else None

    def _backed_up_for_good(self) -> bool:
        """For work that is being left. Only then may its snapshot go."""
        self.back_up()
        return self.wait() is None

    def _write_ahead(self) -> None:
        """The scenes out of view, so that the first input's snapshot is as quick as any other."""
        if self._session is not None and not self._session.modified:
            scenario, snapshot = _frozen(self._session), self._snapshot

            def write() -> None:
                # The first input tries again, and tells the GM.
                with suppress(FileProblem):
                    snapshot.write_parts(scenario)

            self._write(write)

    def _on_timer(self) -> None:
        self._complained = False
        self.back_up()

    def _on_saved(self) -> None:
        self._hold_the_file()
        self._on_change()

    def _hold_the_file(self) -> None:
        """Against other windows. The next snapshot names it, even if nothing else has changed."""
        identity = identity_of(self._session.path) if self._session and self._session.path else None
        if identity != (self._file_lock and self._file_lock[0]):
            self._file_lock = None if identity is None else (identity, claim(identity))
        self._snapped = None

    def _on_edit(self) -> None:
        """Encoding a large scenario keeps Python to itself, so the window is redrawn first."""
        if self._session is None or sum(map(len, self._session.mat.shelves())) < _LARGE:
            self._on_change()
        elif not self._after_redraw.isActive():
            self._after_redraw.start()

    def _on_change(self) -> None:
        self._after_redraw.stop()
        session, snapshot = self._session, self._snapshot
        if session is None or _stamp(session) == self._snapped:
            return
        self._snapped = _stamp(session)
        if not session.modified:
            self._write(snapshot.forget_game)
            return
        if self._lock is None or not self._lock.isLocked():
            # The disk was full. Unclaimed, living work would be offered to another window.
            self._lock = claim(snapshot.folder.name)
        work = UnsavedWork(_frozen(session), session.path, session.fingerprint)
        self._write(lambda: snapshot.write(work))
        if not self.timer.isActive():
            self.timer.start()

    def _write(self, job: Callable[[], None]) -> None:
        def guarded() -> FileProblem | None:
            try:
                job()
            except FileProblem as problem:
                # The window may have gone meanwhile.
                with suppress(RuntimeError):
                    self.failed.emit(problem)
                return problem
            return None

        self._writer.start(guarded)

    def _complain(self, problem: FileProblem) -> None:
        """At most once between two timed backups."""
        if self._session is not None and not self._complained:
            self._complained = True
            self._session.notify(
                tr(
                    "No backups or crash recovery in {folder}: {why}. Save your work often.",
                    folder=str(home()),
                    why=problem.message,
                )
            )


def _frozen(session: Session) -> Scenario:
    """Safe to read on another thread."""
    return session.scenes.scenario(dict(session.pictures.data))


def _stamp(session: Session) -> object:
    """It changes with anything that would be saved."""
    scenes = session.scenes
    return scenes.in_view, [scenes.scene(each).stamp for each in scenes.order]
