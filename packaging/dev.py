"""Sets up .venv, then runs, tests or builds the app. It needs only Python 3.11 or later.

python packaging/dev.py run [ARGS]
python packaging/dev.py test [PYTEST ARGS]
python packaging/dev.py check
python packaging/dev.py build [--onefile]
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
PINS = ROOT / "packaging" / "requirements.txt"

# What Qt needs on Linux: the library, then its package for apt, dnf and pacman.
LIBRARIES = """
libGL.so.1 libgl1 mesa-libGL libglvnd
libEGL.so.1 libegl1 mesa-libEGL libglvnd
libglib-2.0.so.0 libglib2.0-0 glib2 glib2
libdbus-1.so.3 libdbus-1-3 dbus-libs dbus
libfontconfig.so.1 libfontconfig1 fontconfig fontconfig
libxkbcommon.so.0 libxkbcommon0 libxkbcommon libxkbcommon
libxkbcommon-x11.so.0 libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11
libX11-xcb.so.1 libx11-xcb1 libX11-xcb libx11
libxcb-cursor.so.0 libxcb-cursor0 xcb-util-cursor xcb-util-cursor
libxcb-icccm.so.4 libxcb-icccm4 xcb-util-wm xcb-util-wm
libxcb-image.so.0 libxcb-image0 xcb-util-image xcb-util-image
libxcb-keysyms.so.1 libxcb-keysyms1 xcb-util-keysyms xcb-util-keysyms
libxcb-randr.so.0 libxcb-randr0 libxcb libxcb
libxcb-render-util.so.0 libxcb-render-util0 xcb-util-renderutil xcb-util-renderutil
libxcb-shape.so.0 libxcb-shape0 libxcb libxcb
libxcb-xkb.so.1 libxcb-xkb1 libxcb libxcb
"""
INSTALLERS = {
    "apt-get": ["apt-get update", "apt-get install -y"],
    "dnf": ["dnf install -y"],
    "pacman": ["pacman -S --needed --noconfirm"],
}


def call(*command: str | Path, folder: Path | None = ROOT, quiet: bool = False) -> None:
    """Ends the script if it fails. Set-up prints to stderr, leaving stdout to the app."""
    status = subprocess.call(command, cwd=folder, stdout=sys.stderr if quiet else None)
    if status:
        sys.exit(status)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_qt_libraries(*, building: bool) -> None:
    missing = [row.split() for row in LIBRARIES.strip().splitlines() if not loads(row.split()[0])]
    if building and not (shutil.which("objdump") and shutil.which("strip")):
        missing.append(["objdump", "binutils", "binutils", "binutils"])
    if not missing:
        return
    names = ", ".join(row[0] for row in missing)
    for column, (manager, steps) in enumerate(INSTALLERS.items(), start=1):
        if shutil.which(manager):
            packages = " ".join(dict.fromkeys(row[column] for row in missing))
            commands = [*steps[:-1], f"{steps[-1]} {packages}"]
            prefix = root_prefix()
            if (
                prefix is None
                or [
                    subprocess.call([*prefix, *each.split()], stdout=sys.stderr)
                    for each in commands
                ][-1]
            ):
                typed = " && ".join(f"sudo {each}" for each in commands)
                print(f"Qt needs {names}. Install them with:\n\n    {typed}\n", file=sys.stderr)
            return
    print(f"Qt needs {names}. Install them with your package manager.", file=sys.stderr)


def root_prefix() -> list[str] | None:
    """How to run a command as root without asking, if that is allowed."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    allowed = (
        shutil.which("sudo") and subprocess.call([*sudo, "true"], stderr=subprocess.DEVNULL) == 0
    )
    return sudo if allowed else None


def make_venv() -> None:
    """Installs again only when the pins, the project or its folder have changed."""
    wanted = hashlib.sha256(
        PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    )
    stamp = VENV / "installed.txt"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Setting up .venv. This takes a minute, once.", file=sys.stderr)
    call(sys.executable, "-m", "venv", VENV, quiet=True)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    call(*pip, "--requirement", PINS, quiet=True)
    call(
        *pip,
        "--no-deps",
        "--editable",
        ROOT,
        "--requirement",
        PINS.with_name("baselines.txt"),
        quiet=True,
    )
    stamp.write_text(wanted.hexdigest())


def main(task: str = "", *arguments: str) -> None:
    if task not in ("run", "test", "check", "build"):
        sys.exit(__doc__)
    if sys.hexversion < 0x030B0000:
        sys.exit("Myst Desktop needs Python 3.11 or later.")
    if sys.platform == "linux":
        install_qt_libraries(building=task == "build")
    make_venv()
    if task == "run":
        call(PYTHON, "-m", "myst_desktop", *arguments, folder=None)
    elif task == "test":
        call(PYTHON, "-m", "pytest", *(arguments or ["--numprocesses", "auto"]))
    elif task == "check":
        call(PYTHON, "-m", "ruff", "check", ".")
        call(PYTHON, "-m", "ruff", "format", "--check", ".")
        call(PYTHON, "-m", "mypy")
        call(SCRIPTS / "lint-imports")
    else:
        call(PYTHON, ROOT / "packaging" / "build.py", *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
