"""Forms that edit a frozen Struct in place: each change is written back at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFormLayout,
    QLineEdit,
    QMenu,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from engine.mat import Mat
from myst_desktop.panels.editors import Commit, Editor, choice_editor, switch_editor, text_editor
from myst_desktop.widgets import button, clear_layout, icon_button, label, no_mnemonic, row
from myst_desktop.wording import tr

S = TypeVar("S", bound=Struct)
Make = Callable[[Commit], Editor]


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

    def add_switch(self, field: str, title: str) -> None:
        self.add_row(self.control(field, title, partial(switch_editor, text=title)))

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


def one_of(choices: Iterable[tuple[Any, str]]) -> Make:
    return partial(choice_editor, choices=list(choices))


def a_side(mat: Mat, nobody: str) -> Make:
    return one_of([(None, nobody), *((side.id, side.name) for side in mat.sides)])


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


def listing(
    title: str,
    fill: Callable[[Form[S], QWidget], None],
    add: str,
    choices: Sequence[tuple[str, S]],
) -> Make:
    """A list of Structs. `fill` lays out one of them with its remove button.

    With several `choices`, the add button opens a menu of them.
    """

    def make(commit: Commit) -> Editor:
        box = _Listing(title, fill, add, choices, commit)
        return Editor(box, box.show_items)

    return make


class _Listing(QWidget, Generic[S]):
    def __init__(
        self,
        title: str,
        fill: Callable[[Form[S], QWidget], None],
        add: str,
        choices: Sequence[tuple[str, S]],
        commit: Commit,
    ) -> None:
        super().__init__()
        self._title, self._fill, self._commit = title, fill, commit
        self._items: tuple[S, ...] = ()
        self._forms: list[Form[S]] = []
        more = button(add, partial(self._append, choices[0][1]))
        if len(choices) > 1:
            menu = QMenu(more)
            for text, item in choices:
                menu.addAction(no_mnemonic(text), partial(self._append, item))
            more.setMenu(menu)
        self._rows = QVBoxLayout()
        self._rows.setSpacing(10)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addWidget(row(label(title, "heading"), None, more))
        layout.addLayout(self._rows)

    def show_items(self, items: tuple[S, ...]) -> None:
        if len(items) != len(self._forms):
            clear_layout(self._rows)
            self._forms = [self._form(number) for number in range(len(items))]
        self._items = items
        for form, item in zip(self._forms, items, strict=True):
            form.show_value(item)

    def _form(self, number: int) -> Form[S]:
        form: Form[S] = Form(lambda item: self._splice(number, item))
        name = tr("{list}: remove number {number}", list=self._title, number=number + 1)
        self._fill(form, icon_button("trash-2", name, lambda: self._splice(number)))
        self._rows.addWidget(form)
        return form

    def _append(self, item: S) -> None:
        finish_typing()
        self._commit((*self._items, item))

    def _splice(self, number: int, *new: S) -> None:
        if not new:
            finish_typing()
        self._commit((*self._items[:number], *new, *self._items[number + 1 :]))


def finish_typing() -> None:
    """Buttons take no focus, so a field would otherwise lose what was just typed in it."""
    if (focused := QApplication.focusWidget()) is not None:
        focused.clearFocus()


def editor_dialog(title: str, body: QWidget, size: tuple[int, int]) -> QDialog:
    """Its edits are made as they are typed, and Undo takes them back, so it only closes."""
    dialog = QDialog(QApplication.activeWindow())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.finished.connect(finish_typing)
    layout = QVBoxLayout(dialog)
    layout.addWidget(body, 1)
    layout.addWidget(row(None, button(tr("Close"), dialog.accept, primary=True)))
    dialog.resize(*size)
    dialog.setModal(True)
    dialog.show()
    return dialog
