"""The bar that takes the place of the game's own: a move, its reason, and the key that makes it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from engine.play.stand_in import computer_sides
from engine.play.suggestion import Suggestion
from myst_desktop.features.follow_mat.arrows import COLOUR
from myst_desktop.features.opponent.opponent import Opponent
from myst_desktop.i18n.wording import briefly, shortened, tr, word
from myst_desktop.panels.workspace import Workspace
from myst_desktop.tools.tool import ENTER_KEYS
from myst_desktop.widgets.basic import button, icon_button, named, no_mnemonic
from myst_desktop.widgets.one_line import OneLine
from myst_desktop.widgets.user_text import tooltip

_MOST_LINES = 3


class OpponentBar(QFrame):
    def __init__(self, workspace: Workspace, opponent: Opponent) -> None:
        super().__init__()
        self._workspace, self._opponent = workspace, opponent
        self.setStyleSheet(f"OpponentBar {{ border-top: 2px solid {COLOUR}; }}")
        self._what, self._why = OneLine("title"), OneLine()
        self._another = button(tr("Another move"), opponent.another)
        self._go = button("", opponent.go, primary=True)
        self._aside = icon_button("x", "", opponent.set_aside)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self._what)
        words.addWidget(self._why)
        words.addStretch()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 2, 8, 4)
        layout.setSpacing(4)
        layout.addLayout(words, 1)
        for part in (self._aside, self._another, self._go):
            layout.addWidget(part)
        workspace.add_bar(self)
        workspace.view.installEventFilter(self)
        opponent.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        opponent, found = self._opponent, self._opponent.suggestion
        self._workspace.replace_strip(self, opponent.leads)
        if opponent.side is None:
            return
        what = _what(found) if found else tr("thinking…")
        why = word(found.reason) if found and found.reason else ""
        if opponent.is_hint:
            what = " · ".join(filter(None, (tr("Hint"), what)))
        else:
            # The move needs its whole line.
            why = " · ".join(filter(None, (self._who(opponent.side), why)))
        self._what.setText(what)
        self._why.setText(why)
        self.setToolTip(tooltip(f"{self._what.text()}\n{self._why.text()}"))
        self._go.setText(no_mnemonic(tr("{action}  (N)", action=_verb(opponent))))
        self._another.setVisible(not (found and found.only_closes))
        aside = tr("Hide the hint (Esc)") if opponent.is_hint else tr("Make this move yourself")
        named(self._aside, aside)

    def _who(self, side: int) -> str:
        state = self._workspace.session.state
        name = shortened(state.mat.side(side).name, 20)
        several = len(computer_sides(state)) > 1
        return tr("{side} (computer)", side=name) if several else tr("Computer")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter carries on too, so that one key serves for its moves and for the prompts."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        opponent = self._opponent
        if not opponent.leads or self._workspace.toolbox.holding:
            return False
        if event.key() == Qt.Key.Key_Escape and opponent.is_hint:
            opponent.set_aside()
            return True
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            opponent.go()
        return event.key() in ENTER_KEYS


def _what(found: Suggestion) -> str:
    if found.only_closes:
        return tr("Nothing more to do")
    return "; ".join(map(briefly, found.what[:_MOST_LINES]))


def _verb(opponent: Opponent) -> str:
    found = opponent.suggestion
    if opponent.is_hint:
        return tr("Do it")
    if found and found.question is None and found.errands:
        return tr("Moved")
    return tr("Carry on")
