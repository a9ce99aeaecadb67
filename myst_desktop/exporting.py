"""Writing a scenario out in the format that a file's extension names."""

from collections.abc import Callable
from pathlib import Path

from engine.files import SUFFIX, FileProblem, Scenario, save_scenario, write_safely
from myst_desktop.canvas.pictures import Pictures, encode_picture
from myst_desktop.canvas.snapshot import snapshot


def _write_png(path: Path, scenario: Scenario) -> None:
    write_safely(path, encode_picture(snapshot(scenario.game.now, Pictures(scenario.pictures))))


_WRITERS: dict[str, Callable[[Path, Scenario], None]] = {SUFFIX: save_scenario, ".png": _write_png}


def export(scenario: Scenario, path: Path, paper: str = "a4") -> None:
    """Raises FileProblem."""
    writer = _WRITERS.get(path.suffix.lower())
    if writer is None:
        raise FileProblem("file.unknown_extension", known=", ".join(_WRITERS))
    writer(path, scenario)
