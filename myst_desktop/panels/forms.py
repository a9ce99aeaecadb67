"""Forms that edit a frozen Struct in place: each change is written back at once."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFormLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import Commit, Editor, Make, switch_editor
from myst_desktop.widgets.basic import button, clear_layout, icon_button, label, no_mnemonic, row
from myst_desktop.widgets.fields import finish_typing

S = TypeVar("S", bound=Struct)
T = TypeVar("T")
_ABOVE_AND_BELOW = 32


class Bound(QWidget, Generic[S]):
    """Controls bound to the fields of one value. It has no layout of its own."""

    def __init__(self, write: Callable[[S], object]) -> None:
        super().__init__()
        self._write = write
        self._value: S | None = None
        self._watchers: list[Callable[[S], object]] = []

    def control(
        self, field: str, name: str, make: Make, shown: Callable[[S], object] | None = None
    ) -> QWidget:
        """Bound to a field, for the caller to lay out. It may be `shown` as something else."""
        editor = make(lambda value: self.change(**{field: value}))
        return self._bound(editor, name, shown or attrgetter(field))

    def entry(
        self, field: str, key: object, name: str, make: Make, absent: object = None
    ) -> QWidget:
        """Bound to one key of a field's dictionary, which is left out while it is `absent`."""

        def commit(value: object) -> None:
            entries = {**getattr(self._value, field), key: value}
            self.change(**{field: {k: v for k, v in entries.items() if k != key or v != absent}})

        return self._bound(make(commit), name, lambda now: getattr(now, field).get(key, absent))

    def _bound(self, editor: Editor, name: str, read: Callable[[S], object]) -> QWidget:
        def show(value: S) -> None:
            with QSignalBlocker(editor.widget):
                editor.show(read(value))

        editor.widget.setAccessibleName(name)
        self.watch(show)
        return editor.widget

    @property
    def value(self) -> S:
        """The one last shown."""
        assert self._value is not None
        return self._value

    def switch(self, field: str, title: str) -> QWidget:
        box = self.control(field, title, partial(switch_editor, text=title))
        if isinstance(box, QCheckBox):
            box.pressed.connect(finish_typing)
        return box

    def watch(self, show: Callable[[S], object]) -> None:
        """It is called with each value that is shown."""
        self._watchers.append(show)

    def enable_when(self, control: QWidget, matters: Callable[[S], bool]) -> None:
        self.watch(lambda value: control.setEnabled(matters(value)))

    def show_value(self, value: S) -> None:
        self._value = value
        for show in self._watchers:
            show(value)

    def change(self, **fields: Any) -> None:
        if self._value is not None and (new := replace(self._value, **fields)) != self._value:
            self._write(new)


class Form(Bound[S]):
    """Laid out in rows, each with its title."""

    def __init__(self, write: Callable[[S], object], titles: int | None = None) -> None:
        """With a width for its `titles` they wrap, as a narrow panel needs."""
        super().__init__(write)
        self._titles = titles
        self._layout = QFormLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setVerticalSpacing(4)
        self._layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(self, field: str, title: str, make: Make) -> QWidget:
        return self.add_titled(self.control(field, title, make))

    def add_titled(self, control: QWidget) -> QWidget:
        title = label(control.accessibleName(), wrap=self._titles is not None)
        title.setMinimumWidth(self._titles or 0)
        self._layout.addRow(title, control)
        return control

    def show_when(self, control: QWidget, matters: Callable[[S], object]) -> None:
        """Its whole row is hidden otherwise."""
        self.watch(lambda value: self._layout.setRowVisible(control, bool(matters(value))))

    def add_switch(self, field: str, title: str) -> QWidget:
        self.add_row(switch := self.switch(field, title))
        return switch

    def add_row(self, *parts: QWidget | None) -> None:
        self._layout.addRow(parts[0] if len(parts) == 1 and parts[0] else row(*parts))


def type_in(field: QWidget, showing: QWidget | None = None) -> None:
    """Typing replaces what it holds. It scrolls into view, with as much of `showing` as fits."""

    def scroll() -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        area: QWidget | None = field
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None:
            for part in (showing or field, field):
                area.ensureWidgetVisible(part, 0, _ABOVE_AND_BELOW)

    field.show()
    field.setFocus(Qt.FocusReason.TabFocusReason)
    # A new field has its place only once it has been laid out.
    QTimer.singleShot(0, field, scroll)


def spliced(items: tuple[T, ...], number: int, *new: T) -> tuple[T, ...]:
    """With `new` in place of that item."""
    return (*items[:number], *new, *items[number + 1 :])


def add_button(
    text: str, choices: Sequence[tuple[str, T]], add: Callable[[T], None]
) -> QPushButton:
    """With several `choices`, it opens a menu of them."""
    made = button(text, partial(add, choices[0][1]))
    if len(choices) > 1:
        menu = QMenu(made)
        for name, item in choices:
            menu.addAction(no_mnemonic(name), partial(add, item))
        made.setMenu(menu)
    return made


def listing(
    title: str,
    fill: Callable[[Form[S], QWidget], None],
    add: str,
    choices: Sequence[tuple[str, S]],
) -> Make:
    """A list of Structs under a heading. `fill` lays out one of them with its remove button."""

    def removal(number: int) -> str:
        return tr("{list}: remove number {number}", list=title, number=number + 1)

    def make(commit: Commit) -> Editor:
        box = Rows(commit, fill, removal, spacing=10)
        more = add_button(add, choices, box.append)
        box.column.insertWidget(0, row(label(title, "heading"), None, more))
        box.column.setContentsMargins(0, 6, 0, 0)
        return Editor(box, box.show_items)

    return make


class Rows(QWidget, Generic[S]):
    """A form for each item of a tuple."""

    def __init__(
        self,
        commit: Commit,
        fill: Callable[[Form[S], QWidget], None],
        removal: Callable[[int], str],
        spacing: int,
    ) -> None:
        super().__init__()
        self._commit, self._fill, self._removal = commit, fill, removal
        self._items: tuple[S, ...] = ()
        self._forms: list[Form[S]] = []
        self._rows = QVBoxLayout()
        self._rows.setSpacing(spacing)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addLayout(self._rows)

    def show_items(self, items: tuple[S, ...]) -> None:
        if len(items) != len(self._forms):
            clear_layout(self._rows)
            self._forms = [self._form(number) for number in range(len(items))]
        self._items = items
        for form, item in zip(self._forms, items, strict=True):
            form.show_value(item)

    def _form(self, number: int) -> Form[S]:
        form: Form[S] = Form(lambda item: self._splice(number, item))
        name = self._removal(number)
        self._fill(form, icon_button("trash-2", name, lambda: self._splice(number)))
        self._rows.addWidget(form)
        return form

    def append(self, item: S) -> None:
        finish_typing()
        self._commit((*self._items, item))

    def _splice(self, number: int, *new: S) -> None:
        if not new:
            finish_typing()
        self._commit(spliced(self._items, number, *new))
