"""Choosing the computer's sides, and whose dice it rolls."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from myst_desktop.core.computer import REAL_DICE, contest_in
from myst_desktop.core.session import Session
from myst_desktop.features.opponent.opponent import Opponent
from myst_desktop.i18n.wording import shortened, tr, word
from myst_desktop.settings import prefer, preference
from myst_desktop.widgets.basic import combo, label, no_mnemonic, scrolling, swatch

_MOST_UNSCROLLED = 8


class OpponentDialog(QDialog):
    """Each change is made at once, as in the dialog of sides. Raises Refused."""

    def __init__(self, parent: QWidget, session: Session, opponent: Opponent) -> None:
        why_not = contest_in(session.state).why_not(session.state)
        super().__init__(parent)
        self.setWindowTitle(tr("Play against the computer"))
        self.setMinimumWidth(400)
        sides = QWidget()
        rows = QVBoxLayout(sides)
        rows.setContentsMargins(0, 0, 0, 6)
        for side in session.mat.sides:
            box = QCheckBox(no_mnemonic(shortened(side.name, 40)))
            box.setIcon(swatch(side.colour, 1))
            box.setChecked(side.computer)
            box.toggled.connect(partial(opponent.give, side.id))
            rows.addWidget(box)
        ways = (("", tr("The app rolls its dice")), ("yes", tr("I roll real dice for it")))
        dice = combo(tr("The computer's dice"), ways, preference(REAL_DICE))
        dice.currentIndexChanged.connect(lambda: prefer(REAL_DICE, dice.currentData()))
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        how = tr("In Play it shows each move under the mat, and makes it when you press N.")
        layout = QVBoxLayout(self)
        layout.addWidget(label(tr("The computer plays"), "heading"))
        layout.addWidget(sides if rows.count() <= _MOST_UNSCROLLED else scrolling(sides))
        layout.addWidget(dice)
        layout.addWidget(label(how, "quiet", wrap=True))
        if why_not is not None:
            layout.addWidget(label(word(why_not), "warning", wrap=True))
        layout.addWidget(close)
