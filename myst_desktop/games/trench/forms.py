"""Forms that edit a frozen Struct in place: each change is written back at once."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication, QFormLayout, QLineEdit, QSpinBox, QWidget

from engine.mat import Mat
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import Commit, Editor, Make, one_of, switch_editor, text_editor
from myst_desktop.widgets.basic import label, row

S = TypeVar("S", bound=Struct)


class Form(QWidget, Generic[S]):
    def __init__(self, write: Callable[[S], object]) -> None:
        super().__init__()
        self._write = write
        self._value: S | None = None
        self._editors: list[tuple[str, Editor]] = []
        self._conditions: list[tuple[QWidget, Callable[[S], bool]]] = []
        self._layout = QFormLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setVerticalSpacing(4)
        self._layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def control(self, field: str, name: str, make: Make) -> QWidget:
        """Bound to a field, for the caller to lay out."""
        editor = make(partial(self._commit, field))
        self._editors.append((field, editor))
        editor.widget.setAccessibleName(name)
        return editor.widget

    def add(self, field: str, title: str, make: Make) -> None:
        self._layout.addRow(label(title), self.control(field, title, make))

    def switch(self, field: str, title: str) -> QWidget:
        return self.control(field, title, partial(switch_editor, text=title))

    def add_switch(self, field: str, title: str) -> None:
        self.add_row(self.switch(field, title))

    def add_row(self, *parts: QWidget | None) -> None:
        self._layout.addRow(parts[0] if len(parts) == 1 and parts[0] else row(*parts))

    def enable_when(self, control: QWidget, matters: Callable[[S], bool]) -> None:
        self._conditions.append((control, matters))

    def show_value(self, value: S) -> None:
        self._value = value
        for control, matters in self._conditions:
            control.setEnabled(matters(value))
        for field, editor in self._editors:
            with QSignalBlocker(editor.widget):
                editor.show(getattr(value, field))

    def _commit(self, field: str, value: object) -> None:
        if self._value is not None and getattr(self._value, field) != value:
            self._write(replace(self._value, **{field: value}))


def whole(low: int, high: int, lowest_means: str = "") -> Make:
    def make(commit: Commit) -> Editor:
        box = QSpinBox()
        box.setRange(low, high)
        box.setSpecialValueText(lowest_means)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(commit)
        return Editor(box, box.setValue)

    return make


def a_side(mat: Mat, nobody: str) -> Make:
    return one_of([(None, nobody), *((side.id, side.name) for side in mat.sides)])


def moments() -> Make:
    return one_of(
        [
            ("before_battle", tr("Before the battle")),
            ("turn_start", tr("Start of each turn")),
            ("turn_end", tr("End of each turn")),
        ]
    )


def line(placeholder: str) -> Make:
    def make(commit: Commit) -> Editor:
        editor = text_editor(commit)

        def show(text: str) -> None:
            editor.show(text)
            if isinstance(editor.widget, QLineEdit):
                editor.widget.setPlaceholderText(placeholder)
                editor.widget.setCursorPosition(0)

        return Editor(editor.widget, show)

    return make


def finish_typing() -> None:
    """Buttons take no focus, so a field would otherwise lose what was just typed in it."""
    if (focused := QApplication.focusWidget()) is not None:
        focused.clearFocus()
