"""Locks by which windows keep out of each other's files."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo

from engine.files import FileProblem
from engine.files.disk import fingerprint, make_folder
from myst_desktop.settings import home


def claim(name: str) -> QLockFile | None:
    """As `take`, for anything that has a name."""
    return take(_lock_path(name))


def other_computer(name: str) -> str:
    """The computer that has claimed a name. Empty if it is this one."""
    with suppress(OSError, IndexError):
        # Qt writes the process, the program and the host, a line each.
        host = _lock_path(name).read_text(encoding="utf-8", errors="replace").splitlines()[2]
        return "" if host.lower() == QSysInfo.machineHostName().lower() else host
    return ""


def take(path: Path, wait_ms: int = 0) -> QLockFile | None:
    """A lock that lasts as long as the object, or this process. None if a living window has it.

    On a full or read-only drive it is returned unlocked, because that must not stop the work.
    """
    with suppress(FileProblem):
        make_folder(path.parent)
    lock = QLockFile(str(path))
    # Never stale by age, only when its owner has gone.
    lock.setStaleLockTime(0)
    if not _is_taken(lock, 0):
        return lock
    # Qt keeps a dead owner's lock if it names another computer, is empty, or lies on a full
    # disk. The system refuses this removal for as long as the owner lives.
    lock.removeStaleLockFile()
    return lock if _is_read_only(path.parent) or not _is_taken(lock, wait_ms) else None


def _lock_path(name: str) -> Path:
    return home() / "locks" / fingerprint(name.encode(errors="replace"))[:24]


def _is_taken(lock: QLockFile, wait_ms: int) -> bool:
    return not lock.tryLock(wait_ms) and lock.error() == QLockFile.LockError.LockFailedError


def _is_read_only(folder: Path) -> bool:
    """By trying, since Windows reports every folder as writable."""
    trial = QLockFile(str(folder / f"trial-{os.getpid()}"))
    return not trial.tryLock(0) and trial.error() == QLockFile.LockError.PermissionError
