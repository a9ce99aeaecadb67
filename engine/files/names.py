"""File names that work on every system, and telling when two names mean one file."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

_FORBIDDEN = r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]'
_DEVICE = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?"
# It leaves room for a folder within the 260 letters that Windows allows a path by default.
_LONGEST_BYTES = 100


def file_stem(title: str) -> str:
    """A name to propose for a file. Windows is the strictest, and files travel."""
    allowed = re.sub(_FORBIDDEN, "", " ".join(title.split()))
    stem = allowed.encode()[:_LONGEST_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if not stem or re.fullmatch(_DEVICE, stem) else stem


def real_path(path: Path) -> Path:
    """As `Path.resolve`, which raises on a loop of links or a drive that does not answer."""
    try:
        return Path(os.path.realpath(path))
    except OSError:
        return path.absolute()


def composed(text: str) -> str:
    """macOS may hand over à as one letter, or as a and its accent."""
    return unicodedata.normalize("NFC", text)


def identity_of(path: Path) -> str:
    """The same for each spelling of a file, on drives that ignore case or how accents are made."""
    path = real_path(path)
    plain = _plain(path)
    with suppress(OSError):
        if path.samefile(plain):
            return plain
    return str(path)


def same_file(first: Path, second: Path) -> bool:
    """Of two real paths. Only alike ones are put to the disk, as an absent drive answers slowly."""
    return _plain(first) == _plain(second) and identity_of(first) == identity_of(second)


def _plain(path: Path) -> str:
    return composed(str(path)).lower()
