"""Why a file could not be used."""

import errno

from engine.play import Message, Refused, Value, msg


class FileProblem(Refused):
    """A file could not be read or written. Nothing has changed."""

    @classmethod
    def damaged(cls, detail: Value) -> "FileProblem":
        return cls("file.damaged", detail=detail)


_BY_ERRNO = {
    "os.not_found": (errno.ENOENT, errno.ENOTDIR),
    "os.is_a_folder": (errno.EISDIR,),
    "os.no_permission": (errno.EACCES, errno.EPERM, errno.EBUSY),
    "os.disk_full": (errno.ENOSPC, errno.EDQUOT),
    "os.read_only": (errno.EROFS,),
    "os.drive_gone": (errno.EIO, errno.ENODEV, errno.ENXIO, errno.ESTALE, errno.ETIMEDOUT),
    "os.bad_name": (errno.ENAMETOOLONG, errno.EILSEQ),
}
# Python turns these into "permission denied", "not found" or "invalid argument".
_BY_WINDOWS_ERROR = {
    "os.disk_full": (39, 1295),
    "os.read_only": (19,),
    "os.drive_gone": (21, 53, 59, 64, 67, 121, 1167),
    "os.bad_name": (123, 206),
}


def system_reason(error: OSError) -> Message:
    """The operating system's complaint, in our own words where we know it."""
    windows_error = getattr(error, "winerror", None)
    for code, reasons in ((windows_error, _BY_WINDOWS_ERROR), (error.errno, _BY_ERRNO)):
        for key, codes in reasons.items():
            if code in codes:
                return msg(key)
    return msg("os.other", detail=error.strerror or str(error))
