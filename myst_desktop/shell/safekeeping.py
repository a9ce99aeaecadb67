"""Snapshots after every input, and backups every few minutes, written off the interface thread."""

import hashlib
import time
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from engine.files import FileProblem, Scenario, encode_scenario
from engine.files.backups import Backups, shelf_name, shelf_of
from engine.files.disk import make_folder
from engine.files.snapshots import Snapshot, Work
from myst_desktop.shell.session import Session
from myst_desktop.shell.settings import home
from myst_desktop.wording import tr, word

BACKUP_MINUTES = 5


def recovery_folder() -> Path:
    return home() / "recovery"


def backups_folder() -> Path:
    return home() / "backups"


def claim(name: str) -> QLockFile | None:
    """A lock that lasts as long as the object, or this process. None if it is taken."""
    folder = home() / "locks"
    with suppress(FileProblem):
        make_folder(folder)
    lock = QLockFile(str(folder / hashlib.sha256(name.encode(errors="replace")).hexdigest()[:24]))
    # Never stale by age, only when its owner has gone.
    lock.setStaleLockTime(0)
    taken = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
    return None if taken else lock


class Safekeeping(QObject):
    """Looks after whichever session a window shows."""

    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.backups = Backups(backups_folder())
        self._session: Session | None = None
        self._writer = ThreadPoolExecutor(1, "safekeeping")
        self._writing: Future[None] | None = None
        self._snapshot = Snapshot(recovery_folder() / uuid.uuid4().hex)
        self._lock = claim(self._snapshot.folder.name)
        self._file_lock: tuple[Path, QLockFile | None] | None = None
        self._untitled = ""
        self._snapped: object = None
        self._backed_up: object = None
        self._complained = False
        self.failed.connect(self._complain)
        self.timer = QTimer(self, singleShot=True, interval=BACKUP_MINUTES * 60_000)
        self.timer.timeout.connect(self.back_up)

    def watch(self, session: Session) -> None:
        self.back_up()
        self._session, self._untitled, self._snapped = session, uuid.uuid4().hex, None
        session.changed.connect(self._on_change)
        session.saved.connect(self._on_saved)
        if session.path is not None and self.open_elsewhere(session.path):
            text = tr(
                "{file} is open in another window, so this is a copy.", file=session.path.name
            )
            session.path = None
            QTimer.singleShot(0, session, lambda: session.notify(text))
        self._on_saved()

    def open_elsewhere(self, path: Path) -> bool:
        """Whether another window has this file open."""
        own = self._file_lock is not None and self._file_lock[0] == path.resolve()
        return not own and claim(str(path.resolve())) is None

    def shelf(self) -> str:
        session = self._session
        if session is not None and session.path is not None:
            return shelf_of(session.path)
        return shelf_name((session and session.state.title) or tr("Untitled"), self._untitled)

    def back_up(self) -> None:
        """Unsaved work, even if it is about to be discarded."""
        session = self._session
        if session is not None and session.modified and session.game is not self._backed_up:
            self._backed_up, scenario, shelf = session.game, _frozen(session), self.shelf()
            self._write(lambda: self.backups.keep(shelf, encode_scenario(scenario), time.time()))

    def keep_copy(self, path: Path, data: bytes) -> None:
        """Of a file as it was before a save, or as it is after. It is on disk when this returns."""
        self._write(lambda: self.backups.keep(shelf_of(path), data, time.time()))
        self.wait()

    def wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing is not None:
            writing.result()

    def close(self) -> None:
        """The GM has saved, or chosen not to."""
        self.back_up()
        self.timer.stop()
        self.wait()
        self._snapshot.remove()
        self._session = self._file_lock = self._lock = None

    def _on_saved(self) -> None:
        path = self._session.path.resolve() if self._session and self._session.path else None
        if path != (self._file_lock and self._file_lock[0]):
            self._file_lock = None if path is None else (path, claim(str(path)))
        self._snapped = None
        self._on_change()

    def _on_change(self) -> None:
        session = self._session
        if session is None or session.game is self._snapped:
            return
        self._snapped = session.game
        if not session.modified:
            self._write(self._snapshot.forget_game)
            return
        work = Work(_frozen(session), session.path, session.fingerprint)
        self._write(lambda: self._snapshot.write(work))
        if not self.timer.isActive():
            self.timer.start()

    def _write(self, job: Callable[[], None]) -> None:
        """Waits for the write before, so that the disk is never more than one input behind."""

        def guarded() -> None:
            try:
                job()
            except FileProblem as problem:
                # The window may have gone meanwhile.
                with suppress(RuntimeError):
                    self.failed.emit(problem)

        self.wait()
        self._writing = self._writer.submit(guarded)

    def _complain(self, problem: FileProblem) -> None:
        if self._session is not None and not self._complained:
            self._complained = True
            self._session.notify(
                tr(
                    "No backups or crash recovery in {folder}: {why}. Save your work often.",
                    folder=str(home()),
                    why=word(problem.message),
                )
            )


def _frozen(session: Session) -> Scenario:
    """Safe to read on another thread."""
    return Scenario(session.game, dict(session.pictures.data))
