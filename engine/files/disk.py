"""Reading files, and writing them so that a failure leaves the old file whole."""

import errno
import hashlib
import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from engine.files.errors import FileProblem, system_reason

MAX_FILE_BYTES = 200 * 2**20
# A sync client or a virus scanner often holds a file for a moment.
_RETRY_SECONDS = (0.05, 0.15, 0.4)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > MAX_FILE_BYTES
            data = b"" if too_large else file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileProblem("file.unreadable", why=system_reason(error)) from None
    if too_large or len(data) > MAX_FILE_BYTES:
        raise FileProblem("file.too_large", megabytes=MAX_FILE_BYTES // 2**20)
    return data


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileProblem("file.unwritable", why=system_reason(error)) from None


def write_safely(path: Path, data: bytes) -> None:
    """Writes a sibling, syncs it and swaps it in. It never writes into `path` itself."""
    try:
        _write_and_swap(path.resolve(), data)
    except OSError as error:
        raise FileProblem("file.unwritable", why=system_reason(error)) from None


def _write_and_swap(path: Path, data: bytes) -> None:
    if path.exists() and not path.stat().st_mode & 0o222:
        # Swapping would get round the GM's own read-only mark.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".myst-", suffix=".part")
    sibling = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Some drives have no permissions to set.
        with suppress(OSError):
            if path.exists():
                shutil.copymode(path, sibling)
            else:
                sibling.chmod(path.parent.stat().st_mode & 0o666)
        _swap(sibling, path)
    except BaseException:
        with suppress(OSError):
            sibling.unlink()
        raise
    # So that the new name survives a power cut. Windows cannot open a folder, and need not.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _swap(sibling: Path, path: Path) -> None:
    for seconds in _RETRY_SECONDS:
        try:
            sibling.replace(path)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    sibling.replace(path)
