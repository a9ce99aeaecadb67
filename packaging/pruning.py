"""Leaving out of a build what PyInstaller collects and the app never uses."""

import re
import subprocess
import sys
from pathlib import Path

Entry = tuple[str, str, str]
"""PyInstaller's: the name in the build, the file it is copied from, and its kind."""

# Optional imports of the libraries. Without _hashlib, hashlib uses Python's own code, not OpenSSL.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "_hashlib", "_ssl", "ssl", "readline", "tkinter"),
    *("yaml", "pytest", "matplotlib", "setuptools"),
]
_UNUSED_FILES = re.compile(
    r"Qt6?(Quick|Qml|Network|OpenGL|Pdf|VirtualKeyboard|EglFS|EglFs|WlShell)|opengl32sw"
    r"|plugins/(tls|networkinformation|generic|egldeviceintegrations|xcbglintegrations"
    r"|wayland-graphics|wayland-shell-integration/libwl-shell|platformthemes/libqgtk|styles)"
    r"|platforms/(lib)?q(eglfs|linuxfb|minimal|vnc|vkkhr|direct2d)"
    r"|imageformats/(lib)?qpdf"
    r"|translations/qt(?!base_it)"
    # Printing must go through the system's own CUPS.
    r"|^libcups"
)


def pruned(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = (
        [entry for entry in entries if not _UNUSED_FILES.search(Path(entry[0]).as_posix())]
        for entries in (binaries, datas)
    )
    return _without_orphans(binaries) if sys.platform == "linux" else binaries, datas


def _without_orphans(binaries: list[Entry]) -> list[Entry]:
    """Without the system's libraries that only the dropped plugins needed."""
    orphans = {
        name: source
        for name, source, kind in binaries
        if kind == "BINARY" and "/" not in name and not name.startswith("libpython")
    }
    needing = [src for name, src, kind in binaries if kind != "SYMLINK" and name not in orphans]
    while needing:
        dump = subprocess.run(["objdump", "-p", *needing], capture_output=True, text=True).stdout
        needed = set(re.findall(r"NEEDED\s+(\S+)", dump))
        needing = [orphans.pop(name) for name in needed & orphans.keys()]
    return [entry for entry in binaries if entry[0] not in orphans]
