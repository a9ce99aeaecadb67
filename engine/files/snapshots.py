"""The snapshot from which unsaved work comes back after a crash."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.files.codec import parse_json, to_json
from engine.files.disk import make_folder, read_bytes, write_safely
from engine.files.scenario import Scenario, document_of, pictures_shown, scenario_from

_GAME, _PICTURES, _OPENING, _NAME = "snapshot.json", "pictures", "opening", "name"
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Work:
    scenario: Scenario
    path: Path | None = None
    """The file that it belongs to."""
    fingerprint: str = ""
    """Of that file, when it was last opened or saved."""


class Snapshot:
    """A folder with the game as JSON and each picture written once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def exists(self) -> bool:
        return (self.folder / _GAME).is_file()

    def made(self) -> float:
        return (self.folder / _GAME).stat().st_mtime

    def name(self) -> str:
        """Of the scenario, if it has one. It is kept apart, so that asking opens nothing."""
        with suppress(OSError):
            return (self.folder / _NAME).read_bytes().decode(errors="replace")
        return ""

    def write(self, work: Work) -> None:
        """Raises FileProblem."""
        make_folder(self.folder / _PICTURES)
        for name, data in pictures_shown(work.scenario).items():
            if not (self.folder / _PICTURES / name).exists():
                write_safely(self.folder / _PICTURES / name, data)
        name = work.scenario.game.state.title or (work.path.stem if work.path else "")
        if name[:_LONGEST_NAME] != self.name():
            write_safely(self.folder / _NAME, name[:_LONGEST_NAME].encode(errors="replace"))
        origin = {"path": str(work.path or ""), "fingerprint": work.fingerprint}
        write_safely(self.folder / _GAME, to_json({**document_of(work.scenario.game), **origin}))

    def read(self) -> Work:
        """Raises FileProblem."""
        document = parse_json(read_bytes(self.folder / _GAME))
        pictures = {path.name: read_bytes(path) for path in self.folder.glob(f"{_PICTURES}/[!.]*")}
        scenario = scenario_from(document, pictures)
        path = str(document.get("path") or "")
        return Work(scenario, Path(path) if path else None, str(document.get("fingerprint") or ""))

    def forget_game(self) -> None:
        """There is nothing unsaved. The pictures stay, for the next change."""
        with suppress(OSError):
            (self.folder / _GAME).unlink()

    def remove(self) -> None:
        self.forget_game()
        shutil.rmtree(self.folder, ignore_errors=True)

    def mark_as_opening(self) -> None:
        """If the mark is still there at the next start, opening this snapshot crashed the app."""
        write_safely(self.folder / _OPENING, b"")

    def crashed_the_app(self) -> bool:
        return (self.folder / _OPENING).exists()
