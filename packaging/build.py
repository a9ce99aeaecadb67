"""Builds dist/myst-desktop and an archive to hand over, or with --onefile a single program."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

import resources
from myst_desktop import APP_NAME, __version__
from myst_desktop.app import application

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
EXTRAS = ROOT / "build" / "extras"
NAME = "myst-desktop"
MOST_MEGABYTES = 190

VERSION_RESOURCE = """VSVersionInfo(
  ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
  kids=[
    StringFileInfo([StringTable("040904B0", [
      StringStruct("ProductName", "{name}"), StringStruct("FileDescription", "{name}"),
      StringStruct("ProductVersion", "{version}"), StringStruct("FileVersion", "{version}"),
    ])]),
    VarFileInfo([VarStruct("Translation", [1033, 1200])]),
  ],
)"""


def write_extras() -> None:
    EXTRAS.mkdir(parents=True, exist_ok=True)
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    version = VERSION_RESOURCE.format(numbers=numbers, name=APP_NAME, version=__version__)
    (EXTRAS / "version.txt").write_text(version)
    application(headless=True)
    icon = QIcon(str(resources.FOLDER / "icons" / "app.svg"))
    for name, side in (("icon.ico", 256), ("icon.icns", 512)):
        if not icon.pixmap(QSize(side, side)).save(str(EXTRAS / name)):
            sys.exit(f"Qt could not write {name}.")


def freeze(*, one_file: bool) -> Path:
    place = DIST / "onefile" if one_file else DIST
    subprocess.run(
        [
            *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
            *("--distpath", place, "--workpath", ROOT / "build" / "pyinstaller"),
            HERE / f"{NAME}.spec",
        ],
        env={**os.environ, "MYST_ONE_FILE": str(int(one_file))},
        check=True,
    )
    return place / NAME


def finish_folder(folder: Path) -> None:
    shutil.copy(EXTRAS / "NOTICES.txt", folder)
    for path in (HERE / platform.system().lower()).glob("*"):
        shutil.copy(path, folder)
    if sys.platform == "linux":
        # Not the wheels' own patched libraries, which stripping breaks.
        inside = folder / "_internal"
        own = [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *own], check=True)
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    megabytes = sum(path.stat().st_size for path in files) / 1e6
    print(f"{folder}: {megabytes:.0f} MB")
    if megabytes > MOST_MEGABYTES:
        print(f"That is over the {MOST_MEGABYTES} MB aimed for.", file=sys.stderr)


def archive() -> str:
    stem = DIST / f"{NAME}-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        # A plain zip would lose the bundle's links.
        ditto = ["ditto", "-c", "-k", "--keepParent", f"{APP_NAME}.app", f"{stem}.zip"]
        subprocess.run(ditto, cwd=DIST, check=True)
        return f"{stem}.zip"
    return shutil.make_archive(str(stem), "zip" if os.name == "nt" else "gztar", DIST, NAME)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--onefile", action="store_true")
    one_file = parser.parse_args().onefile
    write_extras()
    built = freeze(one_file=one_file)
    if one_file:
        print(built)
    else:
        finish_folder(built)
        print(archive())


if __name__ == "__main__":
    main()
