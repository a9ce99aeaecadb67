"""The licence notices of everything that a build bundles, worked out from its list of files."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import resources

_LICENCES = Path(__file__).resolve().parent / "licences"
_QT = ("pyside6_essentials", "shiboken6")
_QT_NOTICE = """\
Qt and PySide6 {version}, copyright The Qt Company Ltd. and other contributors, are used
unmodified under the GNU Lesser General Public License version 3, which follows with the GPL that
it builds on. They are separate shared libraries, which you may replace. Their source, and the
notices of the code that Qt itself contains (ICU, FreeType, HarfBuzz, libpng, libjpeg-turbo,
libwebp, zlib and others), are at https://download.qt.io/official_releases/ and
https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""
_RULE = "=" * 79


def notices(modules: Iterable[Path], libraries: Iterable[Path]) -> str:
    """Takes the paths that the bundled Python modules and shared libraries were copied from."""
    libraries = {path.resolve() for path in libraries}
    texts = {"Qt": _QT_NOTICE.format(version=metadata.version("PySide6-Essentials"))}
    for folder in (_LICENCES, resources.FOLDER / "licences"):
        texts |= {path.stem: _read(path) for path in sorted(folder.glob("*.txt"))}
    texts[f"Python {sys.version.split()[0]}"] = _python_licence()
    bundled = {path.resolve() for path in modules} | libraries
    for wheel in sorted(metadata.distributions(), key=lambda each: each.name):
        files = {Path(str(wheel.locate_file(each))).resolve() for each in wheel.files or ()}
        # PyInstaller's own part is the program that starts Python.
        if files & bundled or wheel.name == "pyinstaller":
            libraries -= files
            if wheel.name.lower().replace("-", "_") not in _QT:
                own = sorted(filter(_is_a_licence, files))
                texts[f"{wheel.name} {wheel.version}"] = "\n".join(map(_read, own))
    texts |= _system_notices(sorted(path for path in libraries if not _is_pythons(path)))
    sharing: dict[str, list[str]] = {}
    for name, text in texts.items():
        sharing.setdefault(text, []).append(name)
    return "\n\n".join("\n".join((_RULE, *names, _RULE, text)) for text, names in sharing.items())


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _is_a_licence(path: Path) -> bool:
    in_metadata = any(part.endswith(".dist-info") for part in path.parts)
    return in_metadata and path.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))


def _python_licence() -> str:
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = next((path for place in places for path in Path(place).glob("LICENSE*")), None)
    return _read(found) if found else "https://docs.python.org/3/license.html"


def _is_pythons(library: Path) -> bool:
    module = library.parent.name == "lib-dynload" or library.suffix == ".pyd"
    return module or library.name.lower().removeprefix("lib").startswith("python")


def _system_notices(libraries: list[Path]) -> dict[str, str]:
    """A library that no package manager accounts for is at least named."""
    texts: dict[str, str] = {}
    unaccounted = []
    for library in libraries:
        licences = [path for path in _package_licences(library) if path.is_file()]
        texts |= {f"{path.parent.name}: {path.name}": _read(path) for path in licences}
        if not licences:
            unaccounted.append(library.name)
    # Debian's notices point to these instead of repeating them.
    for common in sorted(Path("/usr/share/common-licenses").glob("*")):
        if any(str(common) in text for text in texts.values()):
            texts[str(common)] = _read(common)
    if unaccounted:
        texts["Libraries that came with Python or the system"] = "\n".join(unaccounted)
    return texts


def _package_licences(library: Path) -> list[Path]:
    if shutil.which("dpkg-query"):
        # Debian may know /usr/lib/x by its older name, /lib/x.
        names = {str(library), str(library).removeprefix("/usr")}
        owners = _lines("dpkg-query", "--search", *names)
        return [Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in owners]
    if shutil.which("rpm"):
        return [*map(Path, _lines("rpm", "--query", "--licensefiles", "--file", str(library)))]
    return []


def _lines(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
