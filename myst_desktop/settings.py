"""What the app remembers between runs."""

import os
from functools import cache
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from engine.files.names import real_path, same_file

HOME_VARIABLE = "MYST_DESKTOP_HOME"
_MOST_RECENT = 10


def home() -> Path:
    """The folder for settings. The environment can name another, as on a USB stick."""
    chosen = os.environ.get(HOME_VARIABLE)
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(chosen) if chosen else Path(data) / "myst-desktop"


def settings() -> QSettings:
    """Games keep their own keys under their name, as in "myst/modifiers"."""
    return QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)


def recent_files() -> list[Path]:
    stored = settings().value("recent")
    names = stored if isinstance(stored, list) else [stored]
    return [Path(name) for name in names if isinstance(name, str) and name]


def usual_folder() -> Path:
    # Unlike Path.is_dir, this never raises for a folder that the system guards.
    return next(filter(os.path.isdir, (path.parent for path in recent_files())), Path.home())


def remember_file(path: Path) -> None:
    latest = real_path(path)
    paths = [latest, *(each for each in recent_files() if not same_file(each, latest))]
    settings().setValue("recent", [str(each) for each in paths][:_MOST_RECENT])


def preference(key: str) -> str:
    """Empty until the GM has chosen."""
    return _preferences(home()).setdefault(key, "")


def prefer(key: str, value: str) -> None:
    _preferences(home())[key] = value
    settings().setValue(f"preferences/{key}", value)


@cache
def _preferences(folder: Path) -> dict[str, str]:
    """Read once, since the menus ask after every change."""
    stored = settings()
    stored.beginGroup("preferences")
    return {key: str(stored.value(key)) for key in stored.childKeys()}
