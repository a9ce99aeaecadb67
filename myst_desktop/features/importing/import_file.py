"""Bringing another program's file into the window, by way of the preview."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from engine.files import SUFFIX, FileProblem, Scenario, read_bytes
from engine.files.importers import BringIn, Found
from engine.files.importers.rosters.catalogue_files import MAX_BOOKS, SUFFIXES, is_catalogue
from engine.files.importers.rosters.updating import newcomers
from engine.files.importers.text import PICTURE
from engine.files.library import LIBRARY_SUFFIX, is_library, weapons_on
from engine.files.scenario import is_a_scenario
from engine.mat import Mat, Point
from engine.play import Game
from myst_desktop.core.file_problems import problems_shown
from myst_desktop.core.picture_formats import is_picture_file
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.session import Session
from myst_desktop.features.host import Host
from myst_desktop.features.importing.catalogue_preview import import_catalogues
from myst_desktop.features.importing.place_picture import use_picture
from myst_desktop.features.importing.preview import ImportPreview
from myst_desktop.features.importing.read_with_progress import take_pictures
from myst_desktop.features.importing.updates import make_updates
from myst_desktop.features.library.library_file import edit_library, take_in_library
from myst_desktop.i18n.wording import cannot_use, tr
from myst_desktop.panels.mat_dialog import blank_state
from myst_desktop.settings import settings
from myst_desktop.widgets.dialogs import choose_files, choose_folder, run_dialog

PATTERNS = "*.dd2vtt *.df2vtt *.uvtt *.json *.ros *.rosz *.csv *.tsv *.txt *.zip " + " ".join(
    f"*{suffix}" for suffix in (*SUFFIXES, LIBRARY_SUFFIX)
)
_FOLDER = "import/folder"


def choose_and_import(host: Host) -> None:
    kind = f"{tr('Maps, warbands, catalogues and cast lists')} ({PATTERNS})"
    if chosen := choose_files(host.frame, tr("Import"), _usual_folder(), kind):
        settings().setValue(_FOLDER, str(chosen[0].parent))
        import_files(host, chosen)


def choose_and_import_folder(host: Host) -> None:
    if chosen := choose_folder(host.frame, tr("The catalogue's folder"), _usual_folder()):
        import_files(host, [chosen])


def _usual_folder() -> str:
    return str(settings().value(_FOLDER) or Path.home())


def import_files(host: Host, paths: Sequence[Path], at: Point | None = None) -> None:
    """Catalogues and folders of them go first and together, so that the rosters can use them."""
    catalogues: list[Path] = []
    others = []
    for path in paths:
        with problems_shown(host.frame, cannot_use, path):
            if _is_a_folder(path):
                catalogues += _catalogues_in(path)
            elif len(paths) > 1 and _is_a_catalogue(path):
                catalogues.append(path)
            else:
                others.append(path)
    if catalogues:
        with problems_shown(host.frame, cannot_use, catalogues[0].parent):
            import_catalogues(host, catalogues)
    for path in others:
        import_file(host, path, at)


def _is_a_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False


def _is_a_catalogue(path: Path) -> bool:
    with suppress(FileProblem):
        return is_catalogue(read_bytes(path))
    return False


def _catalogues_in(folder: Path) -> list[Path]:
    """Or else in the folders directly under it, as unpacking a download leaves them."""
    for pattern in ("[!.]*", "[!.]*/[!.]*"):
        named = (path for path in folder.glob(pattern) if path.suffix.lower() in SUFFIXES)
        with suppress(OSError):
            if found := sorted(islice(named, MAX_BOOKS + 1)):
                return found
    raise FileProblem("import.no_catalogues")


def import_file(host: Host, path: Path, at: Point | None = None) -> None:
    """A file that cannot be used is reported, and changes nothing."""
    with problems_shown(host.frame, cannot_use, path):
        data = read_bytes(path)
        if is_a_scenario(data) or path.suffix.lower() == SUFFIX:
            host.documents.open(path)
        else:
            open_foreign(host, path, data, at, alone=False)


def open_foreign(
    host: Host, path: Path, data: bytes, at: Point | None = None, *, alone: bool
) -> None:
    """`alone` proposes a new scenario. Raises FileProblem or Cancelled.

    It asks about unsaved work itself, and only if the scenario is about to be replaced.
    """
    if is_picture_file(path) or PICTURE.match(data):
        use_picture(host.workspace, path, at)
        return
    if is_library(data):
        take_in_library(host.frame, data, host.session)
        return
    if is_catalogue(data):
        import_catalogues(host, [path])
        return
    preview = ImportPreview(host.frame, host.session, path, data, alone=alone)
    if not run_dialog(preview):
        return
    found, learnt = preview.outcome(), preview.weapons_to_keep()
    game, side, edition = preview.new_game(), preview.side(), preview.edition()
    if game is None:
        session = host.session
        if not host.workspace.toolbox.context.can_draw():
            return
        found = take_pictures(found, session.pictures)
        updates = preview.updates(found)
        found = newcomers(found, updates)
        bring = BringIn.of(found, session.layer, side, at, session.level)
        bring = replace(bring, play_in=edition) if preview.sets_edition() else bring
        if not make_updates(session, updates, bring):
            return
        if found.mat.figures:
            brought = session.mat.figures[-len(found.mat.figures) :]
            # One side is usually moved as a body. Dragging friend and foe together is never meant.
            session.select(f.id for f in brought if len({each.side for each in brought}) == 1)
    elif host.documents.may_close():
        host.show_session(session_of(found, path, game, preview.pictures, edition))
    else:
        return
    if learnt is not None:
        edit_library(host.frame, lambda library: library.having(weapons_on(learnt)))


def session_of(
    found: Found, path: Path, game: str, decoded: Pictures | None = None, edition: str = ""
) -> Session:
    """A new scenario whose first step is the import. It has no file, so saving asks for one."""
    mat = Mat(width=found.mat.width, height=found.mat.height)
    # A battle is not called after the first of its warbands.
    title = "" if found.is_warband else found.title or path.stem
    state = blank_state(game, mat, title, edition or found.edition or "")
    session = Session(Scenario(Game(state=state), found.pictures))
    session.pictures = decoded or session.pictures
    session.do(BringIn.of(found, session.layer))
    return session
