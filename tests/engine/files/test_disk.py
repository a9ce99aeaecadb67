import errno
import os
import subprocess
import sys
import unicodedata
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.files import FileProblem, read_bytes, write_safely
from engine.files.errors import system_reason
from engine.files.names import file_stem, identity_of, same_file
from tests.disk_faults import FAULTS, each_operation_failing, posix_only


@pytest.mark.parametrize("fault", FAULTS, ids=errno.errorcode.get)
def test_whichever_operation_fails_the_file_is_the_whole_old_one_or_the_whole_new_one(
    tmp_path, fault
):
    path, refused = tmp_path / "città del re.mystmat", set()
    for saboteur in each_operation_failing(tmp_path, fault):
        path.write_bytes(b"old" * 1000)
        with saboteur:
            try:
                write_safely(path, b"new" * 1000)
                expected = b"new"
            except FileProblem:
                expected = b"old"
                refused.add(saboteur.broken)
        assert path.read_bytes() == expected * 1000
        assert list(tmp_path.iterdir()) == [path]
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


def test_a_new_file_does_not_take_the_read_only_mark_of_its_folder(tmp_path, monkeypatch):
    """Windows reports such a folder as 555, and lets anyone write in it."""
    real = os.stat

    def marked(path, **options):
        status = real(path, **options)
        return os.stat_result((0o40555, *status[1:])) if Path(path) == tmp_path else status

    monkeypatch.setattr(os, "stat", marked)
    for data in (b"first", b"second"):
        write_safely(tmp_path / "inn", data)
    assert (tmp_path / "inn").read_bytes() == b"second"


def test_the_next_save_clears_what_a_kill_left_but_not_anothers_save_under_way(tmp_path):
    killed = (
        "import os, pathlib, sys; from engine.files import write_safely;"
        "os.fsync = os.replace = lambda *_: os._exit(9);"
        "write_safely(pathlib.Path(sys.argv[1]), b'')"
    )
    for name in ("inn", "ford"):
        subprocess.run(
            [sys.executable, "-c", killed, tmp_path / name], cwd=Path(__file__).parents[3]
        )
    (tmp_path / ".myst-k3_x9qab.part").touch()  # As the first release named them.
    (tmp_path / "download.part").touch()
    write_safely(tmp_path / "inn", b"new")
    (other,) = tmp_path.glob(".myst-*")
    os.utime(other, (0, 0))
    write_safely(tmp_path / "inn", b"newer")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["download.part", "inn"]


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_read(tmp_path, monkeypatch):
    (tmp_path / "inn").write_bytes(b"old")
    real, refusals = Path.open, [PermissionError(errno.EACCES, "in use")]

    def locked_once(*arguments):
        if refusals:
            raise refusals.pop()
        return real(*arguments)

    monkeypatch.setattr(Path, "open", locked_once)
    assert read_bytes(tmp_path / "inn") == b"old"


@posix_only
def test_on_macos_the_drives_own_cache_is_flushed_for_the_file_and_its_folder(
    tmp_path, monkeypatch
):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "fcntl", fcntl)
        patch.setattr(sys, "platform", "darwin")
        write_safely(tmp_path / "inn", b"new")
    assert asked == [51, 51]


def test_a_drive_that_cannot_sync_still_takes_a_save(tmp_path, monkeypatch):
    def unsupported(_):
        raise OSError(errno.ENOTSUP, "not supported")

    monkeypatch.setattr(os, "fsync", unsupported)
    write_safely(tmp_path / "inn", b"new")
    assert (tmp_path / "inn").read_bytes() == b"new"


@pytest.mark.parametrize(
    ("number", "windows", "reason"),
    [
        (errno.EACCES, 19, "os.read_only"),
        (errno.EACCES, 21, "os.drive_gone"),
        (errno.EACCES, 32, "os.no_permission"),
        (errno.EINVAL, 123, "os.bad_name"),
        (errno.ENOENT, 206, "os.bad_name"),
    ],
)
def test_windows_own_reason_is_preferred_to_the_one_that_python_makes_of_it(
    number, windows, reason
):
    error = OSError(number, "")
    error.winerror = windows
    assert system_reason(error).key == reason


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Act 2: who goes there?", "Act 2 who goes there"),
        ("Con", "_Con"),
        ("nul.old", "_nul.old"),
        ("The end... ", "The end"),
        ("Two\tlines\nof it", "Two lines of it"),
        ("???", "_"),
        ("à" * 200, "à" * 50),
    ],
)
def test_a_proposed_name_is_one_that_windows_allows(title, stem):
    assert file_stem(title) == stem


def test_spellings_are_one_file_only_on_a_drive_that_takes_them_so(tmp_path, monkeypatch):
    first, second = tmp_path / "Città", tmp_path / unicodedata.normalize("NFD", "CITTÀ")
    monkeypatch.setattr(Path, "samefile", lambda *_: False)
    assert not same_file(first, second)
    monkeypatch.setattr(Path, "samefile", lambda *_: True)
    assert same_file(first, second) and identity_of(first) == identity_of(second)
