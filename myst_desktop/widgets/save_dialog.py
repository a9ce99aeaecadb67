"""Asking where to write a file."""

from pathlib import Path

from PySide6 import QtWidgets

from engine.files.disk import is_absent
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.dialogs import ask, run_dialog


def choose_target(parent: QtWidgets.QWidget, title: str, kind: str, start: Path) -> Path | None:
    """The file will have the suffix of `start`."""
    suffix = start.suffix
    dialog = QtWidgets.QFileDialog(parent, title, str(start.parent), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix.lstrip("."))
    dialog.selectFile(start.name)
    if not run_dialog(dialog):
        return None
    path = Path(dialog.selectedFiles()[0])
    if path.suffix.lower() == suffix:
        return path
    # Qt takes "Act 1.2" for a name with an extension, and has not asked about this one.
    path = path.with_name(path.name + suffix)
    question = tr("{file} already exists. Replace it?", file=path.name)
    free = is_absent(path) or ask(parent, question, {"replace": tr("Replace it")})
    return path if free else None
