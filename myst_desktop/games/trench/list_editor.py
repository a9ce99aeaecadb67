"""A form's list of Structs, such as a model's weapons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from myst_desktop.games.trench.forms import Form, S, finish_typing
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import Commit, Editor, Make
from myst_desktop.widgets.basic import button, clear_layout, icon_button, label, no_mnemonic, row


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
