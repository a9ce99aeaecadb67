"""Why a file could not be used."""

import errno

from engine.play import Message, Refused, Value, msg


class FileProblem(Refused):
    """A file could not be read or written. Nothing has changed."""

    @classmethod
    def damaged(cls, detail: Value) -> "FileProblem":
        return cls("file.damaged", detail=detail)


def system_reason(error: OSError) -> Message:
    """The operating system's complaint, in our own words where we know it."""
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return msg("os.not_found")
    if isinstance(error, IsADirectoryError):
        return msg("os.is_a_folder")
    if isinstance(error, PermissionError):
        return msg("os.no_permission")
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return msg("os.disk_full")
    if error.errno == errno.EROFS:
        return msg("os.read_only")
    if error.errno in (errno.EIO, errno.ENODEV, errno.ENXIO):
        return msg("os.drive_gone")
    return msg("os.other", detail=error.strerror or str(error))
