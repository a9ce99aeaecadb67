"""Reading files, and writing them so that a failure leaves the old file whole."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from engine.files.errors import FileProblem, system_reason

MAX_FILE_BYTES = 300 * 2**20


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


def write_safely(path: Path, data: bytes) -> None:
    """Writes a sibling, syncs it and swaps it in. It never writes into `path` itself."""
    try:
        _write_and_swap(path.resolve(), data)
    except OSError as error:
        raise FileProblem("file.unwritable", why=system_reason(error)) from None


def _write_and_swap(path: Path, data: bytes) -> None:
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
        sibling.replace(path)
    except BaseException:
        with suppress(OSError):
            sibling.unlink()
        raise
