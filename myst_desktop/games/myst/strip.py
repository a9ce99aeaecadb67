"""The strip under the mat. It is empty and hidden until the order matters."""

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from engine.myst.state import is_ordered, myst
from engine.play import State
from myst_desktop.core.session import Session


def nothing_to_plan(state: State) -> bool:
    """Everyone is in melee, or has been this round, so there is no order to roll either."""
    rules, fighters = myst(state), state.mat.fighters()
    if not fighters or (rules.ordering and rules.ordering.declarations):
        return False
    return all(rules.opponents(each.id) or not rules.pm_left(each) for each in fighters)


class OrderStrip(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        shown = is_ordered(self._session.state) and not nothing_to_plan(self._session.state)
        if shown and not self._layout.count():
            from myst_desktop.games.myst.order_board import OrderBoard

            self._layout.addWidget(OrderBoard(self._session))
        # Showing a widget that has no parent yet would open it as a window of its own.
        if not shown or self.parentWidget() is not None:
            self.setVisible(shown)
