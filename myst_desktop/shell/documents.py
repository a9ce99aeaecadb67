"""New, open and save, with the dialogs that they need."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import resources
from engine.files import (
    SUFFIX,
    FileProblem,
    Scenario,
    decode_scenario,
    open_scenario,
    read_bytes,
    write_safely,
)
from engine.files.backups import series_of
from engine.files.disk import fingerprint, is_absent
from engine.files.names import file_stem, real_path
from engine.files.scenario import encode_and_check, is_a_scenario, is_of_an_older_format
from engine.play import Game
from myst_desktop.canvas.scene import prepare_scene
from myst_desktop.core.file_problems import problems_shown
from myst_desktop.core.picture_files import picture_filter
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled, meanwhile, patiently
from myst_desktop.i18n.wording import cannot_use, cannot_write, moment, tr
from myst_desktop.settings import remember_file, usual_folder
from myst_desktop.widgets.dialogs import ask, choose_file, message_box, run_dialog
from myst_desktop.widgets.fields import finish_typing
from myst_desktop.widgets.save_dialog import choose_target

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow

_OTHER_PATTERNS = "*.dd2vtt *.df2vtt *.uvtt *.json *.ros *.rosz *.csv *.cat *.gst *.catz *.gstz"


def document_name(session: Session) -> str:
    if len(session.scenes) > 1 and session.path is not None:
        return session.path.stem
    title = session.scenes.scene(session.scenes.order[0]).card.title
    return title or (session.path.stem if session.path else tr("Untitled"))


def session_for(path: Path, its_fingerprint: str, scenario: Scenario) -> Session:
    """An example opens as a copy, so that saving never changes it."""
    if real_path(path).is_relative_to(resources.FOLDER.resolve()):
        return Session(scenario)
    remember_file(path)
    return Session(scenario, path, its_fingerprint)


class Documents:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._told_of = ""

    def new(self) -> None:
        from myst_desktop.panels.mat_dialog import NewScenarioDialog

        dialog = NewScenarioDialog(self._window, self._window.session.state.rules.key)
        if run_dialog(dialog):
            session = Session(Scenario(Game(state=dialog.state())))
            if self.may_close():
                self._window.show_session(session)

    def show_scene(self, scene_id: int) -> bool:
        finish_typing(then_go_on=True)
        session = self._window.session
        self._window.workspace.toolbox.active.cancel()
        try:
            if scene_id != session.scene_id:
                patiently(tr("Opening…"), lambda: prepare_scene(session.scenes.game(scene_id).now))
            session.scenes.show(scene_id)
        except Cancelled:
            return False
        except FileProblem as problem:
            complaint = tr("This scene cannot be shown: {why}.", why=problem.message)
            advice = tr("The other scenes are not harmed. File > Backups may hold a good copy.")
            message_box(self._window, complaint, advice).exec()
            return False
        self.follow_scenes()
        return True

    def follow_scenes(self) -> None:
        session = self._window.session
        if session.scenes.in_view == session.scene_id:
            session.scenes_changed.emit()
        else:
            self._window.show_session(session.successor())
            self._window.host.scene_changed.emit()

    def choose_and_open(self) -> None:
        kind = f"{tr('Scenarios, maps and rosters')} (*{SUFFIX} {_OTHER_PATTERNS})"
        title = tr("Open a scenario")
        if chosen := choose_file(self._window, title, usual_folder(), kind, picture_filter()):
            self.open(chosen)

    def open(self, path: Path) -> None:
        """Any file that the app knows. One that cannot be used changes nothing."""
        try:
            data = read_bytes(path)
            if not is_a_scenario(data) and path.suffix.lower() != SUFFIX:
                from myst_desktop.features.importing.import_file import open_foreign

                open_foreign(self._window.host, path, data, alone=True)
                return
            summed = meanwhile(partial(fingerprint, data))
            scenario = patiently(tr("Opening…"), partial(_ready_to_show, data))
            finish_typing(then_go_on=True)
            may_save = self._window.session.modified
            if self.may_close():
                # The GM may just have saved over this very file.
                if may_save and (latest := read_bytes(path)) != data:
                    summed = meanwhile(partial(fingerprint, latest))
                    scenario = decode_scenario(latest)
                self._window.show_session(session_for(path, summed.result(), scenario))
        except Cancelled:
            return
        except FileProblem as problem:
            self._offer_backup(path, problem)

    def _offer_backup(self, path: Path, problem: FileProblem) -> None:
        complaint = cannot_use(path, problem.message)
        good = self._window.autosave.backups.newest_good(series_of(path))
        if good is None:
            message_box(self._window, complaint).exec()
            return
        offer = tr("There is a good backup from {when}.", when=moment(good[0].made))
        if ask(self._window, f"{complaint}\n\n{offer}", {"open": tr("Open a copy of the backup")}):
            self._show_copy(good[1])

    def restore_backup(self) -> None:
        from myst_desktop.shell.backups_dialog import BackupsDialog

        autosave = self._window.autosave
        autosave.wait()
        dialog = BackupsDialog(self._window, autosave.backups, autosave.series())
        if run_dialog(dialog):
            path = dialog.chosen().path
            with problems_shown(self._window, cannot_use, path):
                self._show_copy(open_scenario(path))

    def _show_copy(self, scenario: Scenario) -> None:
        if self.may_close():
            self._window.show_session(Session(scenario, unsaved=True))

    def save(self) -> bool:
        session = self._window.session
        if session.path is None:
            return self.save_as()
        if not self._changed_elsewhere():
            return self._save_to(session.path)
        text = tr("Another program has changed {file} since you opened it.", file=session.path.name)
        choices = {"copy": tr("Save mine as a copy…"), "replace": tr("Replace it")}
        chosen = ask(self._window, text, choices, tr("If you replace it, a backup of it is kept."))
        return self.save_as() if chosen == "copy" else bool(chosen) and self._save_to(session.path)

    def _changed_elsewhere(self) -> str:
        """The file's new fingerprint, if it has one."""
        session = self._window.session
        with suppress(FileProblem):
            if session.path is not None and session.fingerprint:
                now = fingerprint(read_bytes(session.path))
                return now if now != session.fingerprint else ""
        return ""

    def mention_outside_changes(self) -> None:
        """Once for each change, as the GM comes back to the window."""
        session = self._window.session
        with suppress(OSError):
            if session.path is not None and (stamp := _stamp(session.path)) != self._told_of:
                self._told_of = stamp
                if self._changed_elsewhere():
                    session.notify(
                        tr(
                            "Another program has changed {file} since you opened it.",
                            file=session.path.name,
                        )
                    )

    def save_as(self) -> bool:
        path = self.choose_target(tr("Save as"), tr("Scenarios"), SUFFIX)
        if path is not None and self._window.autosave.open_elsewhere(path):
            return self._save_elsewhere(tr("{file} is open in another window.", file=path.name))
        return path is not None and self._save_to(path)

    def choose_target(self, title: str, kind: str, suffix: str, name: str = "") -> Path | None:
        session = self._window.session
        stem = file_stem(document_name(session))
        start = (
            session.path.with_suffix(suffix) if session.path else usual_folder() / (stem + suffix)
        )
        start = start.with_name(file_stem(name) + suffix) if name else start
        return choose_target(self._window, title, kind, start)

    def _save_to(self, path: Path) -> bool:
        finish_typing(then_go_on=True)
        session, autosave = self._window.session, self._window.autosave
        try:
            data = patiently(tr("Saving…"), partial(encode_and_check, session.scenario()))
            if (chosen := self._back_up_what_is_at(path)) != "replace":
                return chosen == "copy" and self.save_as()
            write_safely(path, data)
        except Cancelled:
            return False
        except FileProblem as problem:
            return self._save_elsewhere(cannot_write(path, problem.message))
        autosave.keep_copy(path, data, whole=True)
        remember_file(path)
        session.mark_saved(path, fingerprint(data))
        return True

    def write_copy(self, path: Path, scenario: Scenario) -> None:
        """Raises FileProblem or Cancelled."""
        if self._window.autosave.open_elsewhere(path):
            message_box(
                self._window, tr("{file} is open in another window.", file=path.name)
            ).exec()
            return
        data = patiently(tr("Saving…"), partial(encode_and_check, scenario))
        if self._back_up_what_is_at(path) == "replace":
            write_safely(path, data)
            self._window.session.notify(tr("Exported {file}.", file=path.name))

    def _back_up_what_is_at(self, path: Path) -> str | None:
        """If that fails, the GM chooses, unless it is only this release's own earlier save."""
        session, problem = self._window.session, None
        try:
            if not is_absent(path):
                old = read_bytes(path)
                problem = self._window.autosave.keep_copy(path, old, whole=False)
                own = fingerprint(old) == session.fingerprint
                if own and not (problem and is_of_an_older_format(old)):
                    return "replace"
        except FileProblem as unreadable:
            problem = unreadable
        if problem is None:
            return "replace"
        text = tr("No backup of {file} can be kept: {why}.", file=path.name, why=problem.message)
        choices = {"copy": tr("Save mine as a copy…"), "replace": tr("Replace it")}
        return ask(self._window, text, choices)

    def _save_elsewhere(self, complaint: str) -> bool:
        detail = tr("Your work is still open, and no file has changed.")
        wanted = ask(self._window, complaint, {"other": tr("Save somewhere else…")}, detail)
        return bool(wanted) and self.save_as()

    def may_close(self) -> bool:
        """Asks first if there is unsaved work."""
        finish_typing(then_go_on=True)
        session = self._window.session
        if not session.modified:
            return True
        question = tr("Save the changes to {name}?", name=document_name(session))
        chosen = ask(self._window, question, {"save": tr("Save"), "discard": tr("Discard")})
        return self.save() if chosen == "save" else chosen == "discard"


def _stamp(path: Path) -> str:
    """A USB stick keeps times only to two seconds, so the time alone can miss a change."""
    status = path.stat()
    return f"{status.st_mtime_ns} {status.st_size} {status.st_ino}"


def _ready_to_show(data: bytes) -> Scenario:
    scenario = decode_scenario(data)
    prepare_scene(scenario.game.now)
    return scenario
