"""Message boxes, the file picker, and what other dialogs share.

PySide builds a class when it is first named, so the large ones here are named only when used.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from myst_desktop import APP_NAME
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import no_mnemonic
from myst_desktop.widgets.user_text import breakable

# Not a path, which the GM may copy, and which wraps at its slashes.
_TOO_LONG = re.compile(r"[^\s/\\]{60,}")


def message_box(parent: QWidget | None, text: str, detail: str = "") -> QtWidgets.QMessageBox:
    box = QtWidgets.QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(APP_NAME)
    box.setIcon(QtWidgets.QMessageBox.Icon.Warning)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(breakable(f"{text}\n\n{detail}" if detail else text, _TOO_LONG))
    return box


def ask(
    parent: QWidget, text: str, choices: Mapping[str, str], detail: str = "", cancel: str = ""
) -> str | None:
    """The key of the button pressed, or None for Cancel. The first is the default."""
    box = message_box(parent, text, detail)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    buttons = {
        key: box.addButton(no_mnemonic(name), QtWidgets.QMessageBox.ButtonRole.AcceptRole)
        for key, name in choices.items()
    }
    leave = box.addButton(QtWidgets.QMessageBox.StandardButton.Cancel)
    leave.setText(cancel or leave.text())
    box.setDefaultButton(next(iter(buttons.values())))
    run_dialog(box)
    return next((key for key, made in buttons.items() if made is box.clickedButton()), None)


def run_dialog(dialog: QDialog) -> bool:
    """True if it was accepted. It can still be read, until the event loop runs again."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def dialog_buttons(dialog: QDialog, verb: str) -> tuple[QtWidgets.QDialogButtonBox, QPushButton]:
    """Cancel and the button that accepts, in the system's order; and that button by itself."""
    box = QtWidgets.QDialogButtonBox(QtWidgets.QDialogButtonBox.StandardButton.Cancel)
    accept = box.addButton(verb, QtWidgets.QDialogButtonBox.ButtonRole.AcceptRole)
    accept.setProperty("role", "primary")
    accept.setDefault(True)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box, accept


def choose_file(parent: QWidget | None, title: str, folder: Path | str, *kinds: str) -> Path | None:
    """Each kind is a filter, such as "Pictures (*.png)"."""
    chosen, _ = QtWidgets.QFileDialog.getOpenFileName(parent, title, str(folder), _filters(kinds))
    return Path(chosen) if chosen else None


def choose_files(parent: QWidget | None, title: str, folder: Path | str, *kinds: str) -> list[Path]:
    chosen, _ = QtWidgets.QFileDialog.getOpenFileNames(parent, title, str(folder), _filters(kinds))
    return [Path(each) for each in chosen]


def choose_folder(parent: QWidget | None, title: str, folder: Path | str) -> Path | None:
    chosen = QtWidgets.QFileDialog.getExistingDirectory(parent, title, str(folder))
    return Path(chosen) if chosen else None


def _filters(kinds: tuple[str, ...]) -> str:
    return ";;".join([*kinds, f"{tr('All files')} (*)"])
