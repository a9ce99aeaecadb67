"""Disks that fail: one operation at a time, or full, or read-only."""

import errno
import os
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

# Every call that our file code makes to the operating system.
_CALLS = "open fdopen fsync chmod replace close stat mkdir unlink rmdir rename listdir scandir"
OPERATIONS = [*((os, name) for name in _CALLS.split()), (Path, "open"), (os.path, "realpath")]
FAULTS = [errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EIO, errno.ENOENT]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX limits and modes")


class Saboteur:
    """Lets file operations through, except that from the chosen one on, that kind fails.

    It spares paths outside `folder`, such as the app's own icons.
    """

    def __init__(self, folder, failing, fault):
        self.calls, self.failing, self.fault, self.broken = 0, failing, fault, None
        self._folder, self._patch = str(folder), pytest.MonkeyPatch()

    def __enter__(self):
        for owner, name in OPERATIONS:
            self._patch.setattr(owner, name, self.wrapped(name, getattr(owner, name)))
        self._patch.setattr("engine.files.disk._RETRY_SECONDS", (0,))
        return self

    def __exit__(self, *_):
        self._patch.undo()

    def step(self, name):
        self.calls += 1
        self.broken = name if self.calls == self.failing else self.broken
        if self.broken == name:
            raise OSError(self.fault, os.strerror(self.fault))

    def wrapped(self, name, real):
        def operation(target, *arguments, **options):
            if not os.path.isabs(str(target)) or str(target).startswith(self._folder):  # noqa: PTH117
                self.step(name)
            result = real(target, *arguments, **options)
            return HalfWriter(result, self) if name == "fdopen" else result

        return operation


class HalfWriter:
    def __init__(self, file, saboteur):
        self.file, self.saboteur, self.fileno = file, saboteur, file.fileno

    def __enter__(self):
        return self

    def write(self, data):
        self.file.write(data[: len(data) // 2])
        self.saboteur.step("write")
        self.file.write(data[len(data) // 2 :])

    def flush(self):
        self.saboteur.step("flush")
        self.file.flush()

    def __exit__(self, *_):
        self.file.close()
        self.saboteur.step("close the file")


def each_operation_failing(folder, fault=errno.EIO):
    """A saboteur for the first operation, one for the second, and so on until none fails."""
    for failing in count(1):
        yield (saboteur := Saboteur(folder, failing, fault))
        if saboteur.broken is None:
            return


@contextmanager
def full_disk():
    """Files can be made and removed but take no byte, for Qt's own code too."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Modes do not bind root, so root gives up its rights meanwhile."""
    paths, user = [folder, *folder.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755 if path.is_dir() else 0o644)
