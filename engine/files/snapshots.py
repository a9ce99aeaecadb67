"""The snapshot from which unsaved work comes back after a crash."""

import shutil
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from engine.files.codec import from_plain, parse_json, to_json
from engine.files.disk import (
    files_in,
    fingerprint,
    is_absent,
    make_folder,
    names_in,
    read_bytes,
    remove_file,
    write_safely,
)
from engine.files.errors import FileProblem
from engine.files.scenario import Scenario, main_document, pictures_shown, reopened, scenario_from
from engine.play import msg

_GAME, _PICTURES, _OPENING, _NAME = "snapshot.json", "pictures", "opening", "name"
_SCENES = "scenes"
_LONGEST_NAME = 80


class UnsavedWork(Struct, frozen=True):
    scenario: Scenario
    path: Path | None = None
    """The file that it belongs to."""
    fingerprint: str = ""
    """Of that file, when it was last opened or saved."""


class Snapshot:
    """A folder with the scene in view as JSON. Each picture and other scene is written once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def exists(self) -> bool:
        """Also if that cannot be told, so that it is never removed for being out of reach."""
        return not is_absent(self.folder / _GAME)

    def made(self) -> float:
        """0 if that cannot be told."""
        with suppress(OSError):
            return max(0, (self.folder / _GAME).stat().st_mtime)
        return 0

    def name(self) -> str:
        """Of the scenario, if it has one. It is kept apart, so that asking opens nothing."""
        with suppress(OSError):
            return (self.folder / _NAME).read_bytes().decode(errors="replace")
        return ""

    def write(self, work: UnsavedWork) -> None:
        """Raises FileProblem, and the snapshot is then the one before."""
        surplus = self.write_parts(work.scenario)
        # The next start may be in another working folder.
        path = str(work.path.absolute()) if work.path else ""
        origin = {"path": path, "fingerprint": work.fingerprint}
        files = {str(scene.id): scene.fingerprint for scene in work.scenario.others}
        document = {**main_document(work.scenario), **origin, "scene_files": files}
        write_safely(self.folder / _GAME, to_json(document))
        for unused in surplus:
            remove_file(unused)
        title, stem = work.scenario.title, work.path.stem if work.path else ""
        name = (stem or title) if work.scenario.others else (title or stem)
        label = name[:_LONGEST_NAME].encode(errors="replace")
        if label != self.name().encode():
            with suppress(FileProblem):
                write_safely(self.folder / _NAME, label)

    def write_parts(self, scenario: Scenario) -> list[Path]:
        """Those that it lacks. Returns the files that this scenario has no use for."""
        surplus = []
        scenes = {scene.fingerprint: scene.packed for scene in scenario.others}
        for folder, parts in (
            (self.folder / _PICTURES, pictures_shown(scenario)),
            (self.folder / _SCENES, scenes),
        ):
            make_folder(folder)
            written = names_in(folder)
            for name in sorted(parts.keys() - written):
                write_safely(folder / name, parts[name])
            surplus += [folder / name for name in written - parts.keys()]
        return surplus

    def read(self) -> UnsavedWork:
        """Raises FileProblem."""
        document = parse_json(read_bytes(self.folder / _GAME))
        pictures = {path.name: read_bytes(path) for path in files_in(self.folder / _PICTURES)}
        scenes = {path.name: read_bytes(path) for path in files_in(self.folder / _SCENES)}

        def scene_data(scene_id: int) -> bytes:
            files = from_plain(document.get("scene_files", {}), dict[int, str])
            if (data := scenes.get(name := files.get(scene_id, ""))) is None:
                raise FileProblem.damaged(msg("scene.missing"))
            if fingerprint(data) != name:
                raise FileProblem.damaged(msg("scene.altered"))
            return data

        scenario = reopened(scenario_from(document, pictures, scene_data))
        path = Path(str(document.get("path") or ""))
        if not path.is_absolute():
            # It has no file, or comes from a system whose paths mean nothing here.
            return UnsavedWork(scenario)
        return UnsavedWork(scenario, path, str(document.get("fingerprint") or ""))

    def forget_game(self) -> None:
        """There is nothing unsaved. The pictures stay, for the next change."""
        remove_file(self.folder / _GAME)

    def remove(self) -> None:
        self.forget_game()
        # A game that could not be removed will be offered again, and needs its pictures.
        if not self.exists():
            with suppress(OSError):
                shutil.rmtree(self.folder, ignore_errors=True)

    def mark_as_opening(self) -> None:
        """If the mark is still there at the next start, opening this snapshot crashed the app."""
        with suppress(FileProblem):
            write_safely(self.folder / _OPENING, b"")

    def mark_as_harmless(self) -> None:
        remove_file(self.folder / _OPENING)

    def crashed_the_app(self) -> bool:
        with suppress(OSError):
            return (self.folder / _OPENING).exists()
        return False
