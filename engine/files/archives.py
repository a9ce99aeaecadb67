"""Reading zip archives that may be damaged or hostile. Nothing is ever unpacked to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from engine.files import FileProblem
from engine.play import msg


@contextmanager
def opened_archive(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise FileProblem.damaged(msg("file.bad_archive")) from None


def check_unpacked_size(size: int, most: int) -> None:
    if size > most:
        raise FileProblem("file.unpacks_too_large", megabytes=most // 2**20)


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(member.filename)
    with archive.open(member) as file:
        # Bounded, because the stated size may be a lie.
        return file.read(member.file_size + 1)
