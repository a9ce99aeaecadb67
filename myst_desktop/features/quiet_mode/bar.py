"""The bar under the mat in quiet mode: a button and a key for each kind of damage."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from engine.mat import Figure
from myst_desktop.core.game_ui import Tally
from myst_desktop.i18n.wording import shortened, tr
from myst_desktop.painting.colours import SELECTED
from myst_desktop.panels.workspace import Workspace
from myst_desktop.tools.picking import figure_at
from myst_desktop.widgets.basic import button, clear_layout, label, row, spin, stretched

KEY = "P"
_FEW = 10
"""A tally that can go past this is marked by an amount, and not one at a time."""


class QuietBar(QFrame):
    def __init__(self, workspace: Workspace, leave: Callable[[], None]) -> None:
        super().__init__()
        self._session, self._toolbox = workspace.session, workspace.toolbox
        self.setStyleSheet(f"QuietBar {{ border-top: 3px solid {SELECTED}; }}")
        self._hint = label(role="quiet")
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._amount = spin(tr("Damage to mark"), 1, 999, 1)
        self._amounts = row(label(tr("Damage to mark")), self._amount)
        resume = button(tr("Back to the rules ({key})", key=KEY), leave)
        self._buttons = QHBoxLayout()
        self._buttons.setSpacing(4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 6)
        layout.setSpacing(4)
        title = label(tr("Quiet mode"), "title")
        layout.addWidget(row(title, stretched(self._hint), self._amounts, resume))
        layout.addLayout(self._buttons)
        # Its height must not change with the selection, or the mat would jump under the pointer.
        self.setFixedHeight(2 * resume.sizeHint().height() + 24)
        workspace.view.installEventFilter(self)
        self._session.changed.connect(self._refresh)
        self._session.selection_changed.connect(self._refresh)
        self._toolbox.acted.connect(self._give_the_keys_back)
        workspace.add_bar(self)
        self._refresh()

    def _give_the_keys_back(self) -> None:
        """Once the pointer is on the mat, a number marks a figure and is no more of the amount."""
        if self._amount.hasFocus() and self._toolbox.pointer is not None:
            self._toolbox.context.view.setFocus()

    def _tallies(self, figure: Figure | None) -> Sequence[Tally]:
        return self._session.ui.tallies(self._session.state, figure) if figure else ()

    def _refresh(self) -> None:
        self.setVisible(self._session.quiet)
        clear_layout(self._buttons)
        if not self._session.quiet:
            return
        figure = self._session.selected_figure
        tallies = self._tallies(figure)
        self._amounts.setVisible(any(tally.most > _FEW for tally in tallies))
        self._hint.setText(
            tr(
                "{name}: a click or its number marks it. Right-click or Alt takes it back.",
                name=shortened(figure.name, 20),
            )
            if figure and tallies
            else tr("Drag figures to where they stand. Click one to mark damage.")
        )
        for number, tally in enumerate(tallies):
            counted = tally.most > 1 and tally.value > 0
            name = (
                tr("{name}: {what}", name=tally.name, what=tally.value) if counted else tally.name
            )
            made = button(f"[{number + 1}] {name}", partial(self._mark, number, 1))
            made.setAccessibleName(tally.name)
            made.setCheckable(True)
            made.setChecked(tally.value > 0)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            made.setMinimumWidth(40)
            made.setStyleSheet("padding: 5px 6px;")
            made.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            made.customContextMenuRequested.connect(lambda _, n=number: self._mark(n, -1))
            self._buttons.addWidget(made)
        self._buttons.addStretch()

    def _mark(self, number: int, sign: int) -> None:
        for tally in self._tallies(self._session.selected_figure)[number : number + 1]:
            self._amount.interpretText()
            step = sign * (self._amount.value() if tally.most > _FEW else 1)
            value = 1 - tally.value if tally.most == 1 and sign > 0 else tally.value + step
            self._session.do(tally.set_to(max(0, min(tally.most, value))))
        self._toolbox.context.view.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A number marks the figure under the pointer or, failing that, the selected one."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        number, toolbox = event.key() - Qt.Key.Key_1, self._toolbox
        if not self._session.quiet or toolbox.active.busy or not 0 <= number < 9:
            return False
        if toolbox.pointer and (figure := figure_at(toolbox.context, toolbox.pointer.at)):
            self._session.select([figure.id])
        self._mark(number, -1 if event.modifiers() & Qt.KeyboardModifier.AltModifier else 1)
        return True
