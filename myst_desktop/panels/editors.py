"""Controls that edit one property of one thing or of several."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QIcon
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QColorDialog,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from engine.mat import Mat
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import button, icon_button, row, stretched
from myst_desktop.widgets.fields import StillCombo, StillDecimal, StillSpin

MIXED: Any = object()
"""Shown when the selected things differ."""
Commit = Callable[[Any], None]


class Editor(Struct, frozen=True):
    widget: QWidget
    show: Callable[[Any], None]
    """Called with the widget's signals blocked."""


Make = Callable[[Commit], Editor]


def text_editor(commit: Commit, hint: str = "") -> Editor:
    field = QLineEdit()
    field.setMaxLength(200)

    def show(value: str) -> None:
        field.setPlaceholderText(tr("Mixed") if value is MIXED else hint)
        field.setText("" if value is MIXED else value)
        if not field.hasFocus():
            field.setCursorPosition(0)  # A long name shows its beginning.

    def finish() -> None:
        if field.isModified():
            field.setModified(False)
            commit(field.text())

    field.editingFinished.connect(finish)
    return Editor(field, show)


def line(hint: str) -> Make:
    return partial(text_editor, hint=hint)


class NotesBox(QPlainTextEdit):
    """Several lines of text, taken as one edit when the keyboard leaves."""

    finished = Signal(str)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified():
            self.document().setModified(False)
            self.finished.emit(self.toPlainText())


def notes_editor(commit: Commit) -> Editor:
    box = NotesBox()
    box.setTabChangesFocus(True)
    box.setFixedHeight(76)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    box.finished.connect(commit)

    def show(value: str) -> None:
        box.setPlaceholderText(tr("Mixed") if value is MIXED else "")
        box.setPlainText("" if value is MIXED else value)

    return Editor(box, show)


def number_editor(
    commit: Commit,
    limits: tuple[float, float],
    suffix: str = "",
    *,
    decimals: int = 2,
    step: float = 1,
) -> Editor:
    box = StillDecimal()
    box.setDecimals(decimals)
    box.setRange(*limits)
    box.setSuffix(suffix)
    box.setSingleStep(step)
    box.setKeyboardTracking(False)
    box.valueChanged.connect(commit)

    def show(value: float) -> None:
        box.setValue(box.minimum() if value is MIXED else value)
        box.setSpecialValueText(tr("Mixed") if value is MIXED else "")

    return Editor(box, show)


def whole(low: int, high: int, lowest_means: str = "") -> Make:
    def make(commit: Commit) -> Editor:
        box = StillSpin()
        box.setRange(low, high)
        box.setSpecialValueText(lowest_means)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(commit)
        return Editor(box, box.setValue)

    return make


def choice_editor(commit: Commit, choices: Iterable[tuple[Any, str]]) -> Editor:
    listed = list(choices)
    values = [value for value, _ in listed]
    box = StillCombo()
    box.addItems([text for _, text in listed])
    box.setMaxVisibleItems(32)
    box.setPlaceholderText(tr("Mixed"))
    box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.currentIndexChanged.connect(lambda index: commit(values[index]))
    return Editor(box, lambda v: box.setCurrentIndex(values.index(v) if v in values else -1))


def one_of(choices: Iterable[tuple[Any, str]]) -> Make:
    return partial(choice_editor, choices=list(choices))


def a_side(mat: Mat, nobody: str) -> Make:
    return one_of([(None, nobody), *((side.id, side.name) for side in mat.sides)])


def switch_editor(commit: Commit, text: str = "") -> Editor:
    box = QCheckBox(text)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.clicked.connect(lambda: commit(box.checkState() != Qt.CheckState.Unchecked))

    def show(value: bool) -> None:
        if value is MIXED:
            box.setCheckState(Qt.CheckState.PartiallyChecked)
        else:
            box.setTristate(False)
            box.setCheckState(Qt.CheckState.Checked if value else Qt.CheckState.Unchecked)

    return Editor(box, show)


def optional_editor(
    commit: Commit, choose: Callable[[], str | None], present: Callable[[str], QIcon], absent: str
) -> Editor:
    """A value picked in a dialog, such as a colour or a picture, that can be cleared again."""

    def pick() -> None:
        if (chosen := choose()) is not None:
            commit(chosen)

    picker = stretched(button("", pick))
    clear = icon_button("x", tr("Clear"), lambda: commit(None))

    def show(value: str | None) -> None:
        known = value is not None and value is not MIXED
        picker.setIcon(present(value) if value is not None and known else QIcon())
        picker.setText(tr("Change…") if known else tr("Mixed") if value is MIXED else absent)
        clear.setEnabled(value is not None)

    holder = row(picker, clear)
    holder.setFocusProxy(picker)
    return Editor(holder, show)


def choose_colour(current: str = "#808080") -> str | None:
    chosen = QColorDialog.getColor(QColor(current), QApplication.activeWindow(), tr("Colour"))
    return chosen.name() if chosen.isValid() else None
