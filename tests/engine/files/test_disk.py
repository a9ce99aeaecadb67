import errno
import os
from pathlib import Path

import pytest

from engine.files import FileProblem, write_safely

# Every call that a save makes to the operating system.
OPERATIONS = [(os, name) for name in ("open", "fdopen", "fsync", "chmod", "replace", "close")]
OPERATIONS += [(Path, "stat"), (Path, "resolve")]
FAULTS = [errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EIO, errno.ENOENT]


class Saboteur:
    """Lets file operations through, except that from the chosen one on, that kind fails."""

    def __init__(self, monkeypatch, failing, fault):
        self.calls, self.failing, self.fault, self.broken = 0, failing, fault, None
        for owner, name in OPERATIONS:
            monkeypatch.setattr(owner, name, self.wrapped(name, getattr(owner, name)))
        monkeypatch.setattr("time.sleep", lambda _: None)

    def step(self, name):
        self.calls += 1
        self.broken = name if self.calls == self.failing else self.broken
        if self.broken == name:
            raise OSError(self.fault, os.strerror(self.fault))

    def wrapped(self, name, real):
        def operation(*arguments, **options):
            self.step(name)
            result = real(*arguments, **options)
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


@pytest.mark.parametrize("fault", FAULTS, ids=errno.errorcode.get)
def test_whichever_operation_fails_the_file_is_the_whole_old_one_or_the_whole_new_one(
    tmp_path, fault
):
    path, refused = tmp_path / "città del re.mystmat", set()
    for failing in range(1, 100):
        path.write_bytes(b"old" * 1000)
        with pytest.MonkeyPatch.context() as patch:
            saboteur = Saboteur(patch, failing, fault)
            try:
                write_safely(path, b"new" * 1000)
                expected = b"new"
            except FileProblem:
                expected = b"old"
                refused.add(saboteur.broken)
        assert path.read_bytes() == expected * 1000
        assert list(tmp_path.iterdir()) == [path]
        if saboteur.broken is None:
            break
    assert refused >= {"open", "write", "flush", "fsync", "close the file", "replace"}


def test_a_file_marked_read_only_is_not_replaced(tmp_path):
    path = tmp_path / "master.mystmat"
    path.write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(FileProblem, match="no_permission"):
        write_safely(path, b"new")
    assert path.read_bytes() == b"old"


def test_a_lock_that_lasts_a_moment_is_waited_out(tmp_path, monkeypatch):
    real, refusals = os.replace, [PermissionError(errno.EACCES, "in use")]

    def locked_once(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, "replace", locked_once)
    write_safely(tmp_path / "synced", b"new")
    assert (tmp_path / "synced").read_bytes() == b"new"
