"""New, open, save and export, with the dialogs that they need."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

import resources
from engine.files import SUFFIX, FileProblem, Scenario, open_scenario, save_scenario
from engine.play import Game
from myst_desktop.shell.mat_dialog import NewScenarioDialog
from myst_desktop.shell.session import Session
from myst_desktop.shell.settings import recent_files, remember_file
from myst_desktop.widgets import message_box, run_dialog
from myst_desktop.wording import cannot_use, cannot_write, tr


def document_name(session: Session) -> str:
    return session.state.title or (session.path.stem if session.path else tr("Untitled"))


def session_for(scenario: Scenario, path: Path) -> Session:
    """An example opens as a copy, so that saving never changes it."""
    if path.resolve().is_relative_to(resources.FOLDER.resolve()):
        return Session(scenario)
    remember_file(path)
    return Session(scenario, path)


class Documents:
    def __init__(
        self, window: QWidget, current: Callable[[], Session], show: Callable[[Session], None]
    ) -> None:
        self._window, self._current, self._show = window, current, show

    def new(self) -> None:
        dialog = NewScenarioDialog(self._window, self._current().state.rules.key)
        if run_dialog(dialog):
            session = Session(Scenario(Game(state=dialog.state())))
            if self.may_close():
                self._show(session)

    def choose_and_open(self) -> None:
        kinds = f"{tr('Scenarios')} (*{SUFFIX});;{tr('All files')} (*)"
        chosen, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), str(_folder()), kinds)
        if chosen:
            self.open(Path(chosen))

    def open(self, path: Path) -> None:
        """A file that cannot be used changes nothing."""
        if not self.may_close():
            return
        try:
            self._show(session_for(open_scenario(path), path))
        except FileProblem as problem:
            message_box(self._window, cannot_use(path, problem.message)).exec()

    def save(self) -> bool:
        path = self._current().path
        return self._save_to(path) if path else self.save_as()

    def save_as(self) -> bool:
        path = self.choose_target(tr("Save as"), tr("Scenarios"), SUFFIX)
        return path is not None and self._save_to(path)

    def choose_target(self, title: str, kind: str, suffix: str) -> Path | None:
        session = self._current()
        stem = "".join(c for c in document_name(session) if c not in '<>:"/\\|?*').strip(". ")
        start = session.path.with_suffix(suffix) if session.path else _folder() / (stem + suffix)
        dialog = QFileDialog(self._window, title, str(start.parent), f"{kind} (*{suffix})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix.lstrip("."))
        dialog.selectFile(start.name)
        if not run_dialog(dialog):
            return None
        path = Path(dialog.selectedFiles()[0])
        if path.suffix.lower() == suffix:
            return path
        # Qt takes "Act 1.2" for a name with an extension, and has not asked about this one.
        path = path.with_name(path.name + suffix)
        return path if not path.exists() or self._may_replace(path) else None

    def _may_replace(self, path: Path) -> bool:
        box = message_box(self._window, tr("{file} already exists. Replace it?", file=path.name))
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.No)
        return box.exec() == QMessageBox.StandardButton.Yes

    def _save_to(self, path: Path) -> bool:
        _finish_typing()
        session = self._current()
        try:
            save_scenario(path, session.scenario())
        except FileProblem as problem:
            return self._offer_another_place(cannot_write(path, problem.message)) and self.save_as()
        remember_file(path)
        session.mark_saved(path)
        return True

    def _offer_another_place(self, complaint: str) -> bool:
        box = message_box(self._window, complaint, tr("Your work is still open, and unchanged."))
        box.setStandardButtons(QMessageBox.StandardButton.Save | QMessageBox.StandardButton.Cancel)
        box.button(QMessageBox.StandardButton.Save).setText(tr("Save somewhere else…"))
        return box.exec() == QMessageBox.StandardButton.Save

    def may_close(self) -> bool:
        """Asks first if there is unsaved work."""
        _finish_typing()
        session = self._current()
        if not session.modified:
            return True
        choices = QMessageBox.StandardButton
        box = message_box(
            self._window, tr("Save the changes to {name}?", name=document_name(session))
        )
        box.setStandardButtons(choices.Save | choices.Discard | choices.Cancel)
        box.setDefaultButton(choices.Save)
        chosen = box.exec()
        return self.save() if chosen == choices.Save else chosen == choices.Discard


def _finish_typing() -> None:
    """Text fields hand in their text when the keyboard leaves them."""
    if (typing := QApplication.focusWidget()) is not None:
        typing.clearFocus()
        typing.setFocus()


def _folder() -> Path:
    return next((path.parent for path in recent_files() if path.parent.is_dir()), Path.home())
