"""Offering back the work that a crash left unsaved."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

from engine.files import FileProblem
from engine.files.backups import series_name, series_of
from engine.files.disk import files_in, make_folder
from engine.files.scenario import encode_and_check
from engine.files.snapshots import Snapshot, UnsavedWork
from myst_desktop.core.locks import claim, other_computer
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import moment, tr, word
from myst_desktop.settings import home
from myst_desktop.shell.autosave import recovery_folder
from myst_desktop.widgets.dialogs import ask, message_box

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow


def offer_recovery(window: "MainWindow") -> bool:
    """True if the window now shows recovered work. Any other crash's work waits for next time."""
    try:
        snapshots = [Snapshot(folder) for folder in files_in(recovery_folder())]
    except FileProblem as problem:
        text = tr(
            "Cannot look for unsaved work in {folder}: {why}.",
            folder=str(home()),
            why=problem.message,
        )
        window.session.notify(text)
        return False
    for snapshot in sorted(snapshots, key=Snapshot.made, reverse=True):
        lock = claim(snapshot.folder.name)
        if lock is None:
            _mention_other_computer(window, snapshot)
        elif not snapshot.exists():
            snapshot.remove()
        elif snapshot.crashed_the_app():
            _set_aside(window, snapshot, tr("it stopped the app when it was last opened"))
        elif _offer(window, snapshot, lock):
            return True
    return False


def _mention_other_computer(window: "MainWindow", snapshot: Snapshot) -> None:
    if snapshot.exists() and (host := other_computer(snapshot.folder.name)):
        window.session.notify(
            tr(
                "Unsaved work on {name} is not offered, because {computer} still has it open.",
                name=snapshot.name() or tr("Untitled"),
                computer=host,
            )
        )


def _offer(window: "MainWindow", snapshot: Snapshot, lock: QLockFile) -> bool:
    text = tr(
        "Myst Desktop did not close properly. There is unsaved work on {name} from {when}.",
        name=snapshot.name() or tr("Untitled"),
        when=moment(snapshot.made()),
    )
    choices = {"recover": tr("Recover it"), "backups": tr("Move it to the backups")}
    chosen = ask(window, text, choices, cancel=tr("Decide later"))
    if chosen is None or (chosen == "recover" and not window.documents.may_close()):
        return False
    snapshot.mark_as_opening()
    try:
        work = snapshot.read()
    except FileProblem as problem:
        # A lock or a loose cable may be gone next time. Damage will not.
        if problem.message.key in ("file.unreadable", "file.newer"):
            text = tr("The unsaved work cannot be opened: {why}.", why=problem.message)
            _leave(window, snapshot, text)
        else:
            _set_aside(window, snapshot, word(problem.message))
        return False
    if chosen == "recover":
        _show(window, work, snapshot, lock)
    else:
        _back_up(window, work, snapshot)
    return chosen == "recover"


def _show(window: "MainWindow", work: UnsavedWork, snapshot: Snapshot, lock: QLockFile) -> None:
    window.show_session(Session(work.scenario, work.path, work.fingerprint, unsaved=True))
    # Painting is the last thing that could crash.
    window.grab()
    snapshot.mark_as_harmless()
    if (problem := window.autosave.take_over(snapshot, lock)) is not None:
        text = tr(
            "The work is recovered, but no new copy can be kept in {folder}: {why}.",
            folder=str(home()),
            why=problem.message,
        )
        detail = tr("The copy from the crash stays until there is another. Save your work often.")
        message_box(window, text, detail).exec()


def _back_up(window: "MainWindow", work: UnsavedWork, snapshot: Snapshot) -> None:
    title = work.scenario.title or tr("Untitled")
    series = series_of(work.path) if work.path else series_name(title, snapshot.folder.name)
    try:
        window.autosave.backups.keep(series, encode_and_check(work.scenario), time.time())
    except FileProblem as problem:
        text = tr(
            "No backup can be made in {folder}: {why}.", folder=str(home()), why=problem.message
        )
        _leave(window, snapshot, text)
    else:
        snapshot.mark_as_harmless()
        snapshot.remove()


def _leave(window: "MainWindow", snapshot: Snapshot, complaint: str) -> None:
    snapshot.mark_as_harmless()
    detail = tr("The work stays where it is, and is offered again at the next start.")
    message_box(window, complaint, detail).exec()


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
