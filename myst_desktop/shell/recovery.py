"""Offering back the work that a crash left unsaved."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from engine.files import FileProblem, encode_scenario
from engine.files.backups import shelf_name, shelf_of
from engine.files.disk import make_folder
from engine.files.snapshots import Snapshot, Work
from myst_desktop.shell.safekeeping import claim, recovery_folder
from myst_desktop.shell.session import Session
from myst_desktop.shell.settings import home
from myst_desktop.widgets import ask, message_box
from myst_desktop.wording import moment, tr, word

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow


def offer_recovery(window: "MainWindow") -> bool:
    """True if the window now shows recovered work. Any other crash's work waits for next time."""
    for folder in sorted(recovery_folder().glob("*")):
        lock, snapshot = claim(folder.name), Snapshot(folder)
        if lock is None:
            continue
        if not snapshot.exists():
            snapshot.remove()
        elif snapshot.crashed_the_app():
            _set_aside(window, snapshot, tr("it stopped the app when it was last opened"))
        elif _offer(window, snapshot):
            return True
    return False


def _offer(window: "MainWindow", snapshot: Snapshot) -> bool:
    text = tr(
        "Myst Desktop did not close properly. There is unsaved work on {name} from {when}.",
        name=snapshot.name() or tr("Untitled"),
        when=moment(snapshot.made()),
    )
    choices = {"recover": tr("Recover it"), "backups": tr("Move it to the backups")}
    chosen = ask(window, text, choices, cancel=tr("Decide later"))
    if chosen is None or (chosen == "recover" and not window.documents.may_close()):
        return False
    with suppress(FileProblem):
        snapshot.mark_as_opening()
    try:
        work = snapshot.read()
        if chosen == "recover":
            _show(window, work)
        else:
            _back_up(window, work, snapshot.folder.name)
    except FileProblem as problem:
        _set_aside(window, snapshot, word(problem.message))
        return False
    snapshot.remove()
    return chosen == "recover"


def _show(window: "MainWindow", work: Work) -> None:
    window.show_session(Session(work.scenario, work.path, work.fingerprint, unsaved=True))
    # Painted, and in the new window's own snapshot, before the old one goes.
    window.grab()
    window.safekeeping.wait()


def _back_up(window: "MainWindow", work: Work, identity: str) -> None:
    title = work.scenario.game.state.title or tr("Untitled")
    shelf = shelf_of(work.path) if work.path else shelf_name(title, identity)
    window.safekeeping.backups.keep(shelf, encode_scenario(work.scenario), time.time())


def _set_aside(window: "MainWindow", snapshot: Snapshot, why: str) -> None:
    kept = snapshot.folder
    with suppress(FileProblem, OSError):
        make_folder(home() / "set-aside")
        kept = snapshot.folder.rename(home() / "set-aside" / snapshot.folder.name)
    text = tr("Unsaved work from a crash cannot be recovered, because {why}.", why=why)
    detail = tr(
        "It is kept in {folder}. File > Backups may hold an earlier copy.", folder=str(kept)
    )
    message_box(window, text, detail).exec()
