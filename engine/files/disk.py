"""Reading files, and writing them so that a failure leaves the old file whole."""

import errno
import hashlib
import os
import re
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from engine.files.errors import FileProblem, system_reason
from engine.files.names import real_path

T = TypeVar("T")

MAX_FILE_BYTES = 200 * 2**20
# A sync client or a virus scanner often holds a file for a moment.
_RETRY_SECONDS = (0.05, 0.15, 0.4, 0.9)
_PART = re.compile(r"\.myst-([0-9a-f]{6})-[0-9a-f]{8}\.part")
_LONGEST_WRITE_SECONDS = 120
_CANNOT_SYNC = (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS)


def read_bytes(path: Path) -> bytes:
    try:
        # Waiting helps with another program's lock, but not with a lack of permission.
        lockable = os.access(path, os.R_OK)
        return _when_free(partial(_read, path)) if lockable else _read(path)
    except OSError as error:
        raise FileProblem("file.unreadable", why=system_reason(error)) from None


def _read(path: Path) -> bytes:
    _refuse_a_folder(path)
    with path.open("rb") as file:
        check_file_size(os.fstat(file.fileno()).st_size)
        data = file.read(MAX_FILE_BYTES + 1)
    check_file_size(len(data))
    return data


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FileProblem("file.too_large", megabytes=MAX_FILE_BYTES // 2**20)


def is_absent(path: Path) -> bool:
    """Known not to be there. `Path.exists` also says so of some files that it cannot reach."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def is_file(path: Path) -> bool:
    """`Path.is_file` raises for a folder that macOS guards, or a share that wants a password."""
    return os.path.isfile(path)  # noqa: PTH113


def files_in(folder: Path) -> list[Path]:
    return [folder / name for name in sorted(names_in(folder))]


def names_in(folder: Path) -> set[str]:
    """Without hidden ones, and none if there is no such folder. Raises FileProblem."""
    try:
        found = [] if is_absent(folder) else os.listdir(folder)  # noqa: PTH208
    except OSError as error:
        raise FileProblem("file.unreadable", why=system_reason(error)) from None
    return {name for name in found if not name.startswith(".")}


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileProblem("file.unwritable", why=system_reason(error)) from None


def remove_file(path: Path) -> None:
    """If it can be done. It is for files whose staying does no harm."""
    with suppress(OSError):
        if os.access(path.parent, os.W_OK):
            _when_free(path.unlink)


def write_safely(path: Path, data: bytes) -> None:
    """Writes a sibling, syncs it and swaps it in. It never writes into `path` itself."""
    try:
        _write_and_swap(real_path(path), data)
    except OSError as error:
        raise FileProblem("file.unwritable", why=system_reason(error)) from None


def _write_and_swap(path: Path, data: bytes) -> None:
    _refuse_a_folder(path)
    mode = None if is_absent(path) else stat.S_IMODE(path.stat().st_mode)
    if mode is not None and not mode & 0o222:
        # Swapping would get round the GM's own read-only mark.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target = fingerprint(os.fsencode(path.name))[:6]
    sibling = path.with_name(f".myst-{target}-{os.urandom(4).hex()}.part")
    # Not mkstemp: on Windows it takes a refusal for a clash of names, and tries for hours.
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    handle = os.open(sibling, flags, 0o666 if mode is None else mode)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if mode is not None:
            # Some drives have no permissions to set.
            with suppress(OSError):
                sibling.chmod(mode)
        _when_free(partial(sibling.replace, path))
    except BaseException:
        remove_file(sibling)
        raise
    # So that the new name survives a power cut. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)
    with suppress(OSError):
        _clear_parts(path.parent, target)


def _refuse_a_folder(path: Path) -> None:
    """Windows would report it as a lack of permission."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))


def _sync(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's own cache. Network drives refuse this call.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    try:
        os.fsync(handle)
    except OSError as error:
        # Some network and cloud drives cannot sync at all, yet must take a save.
        if error.errno not in _CANNOT_SYNC:
            raise


def _when_free(operation: Callable[[], T]) -> T:
    for seconds in _RETRY_SECONDS:
        try:
            return operation()
        except OSError as error:
            if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
                raise
        time.sleep(seconds)
    return operation()


def _clear_parts(folder: Path, target: str) -> None:
    """What killed saves left. A fresh part of another file may be a save that is under way."""
    for part in folder.glob(".myst-*.part"):
        match = _PART.fullmatch(part.name)
        with suppress(OSError):
            age = abs(time.time() - part.stat().st_mtime)
            if match is None or match[1] == target or age > _LONGEST_WRITE_SECONDS:
                part.unlink()
