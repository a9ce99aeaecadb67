"""The strip under the mat. It is empty and hidden until the order matters."""

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from engine.myst.state import is_ordered, myst
from engine.play import State
from myst_desktop.core.session import Session


def all_in_melee(state: State) -> bool:
    """So that there is no plan to give and no order to roll."""
    rules = myst(state)
    if not rules.melees or (rules.ordering and rules.ordering.declarations):
        return False
    return all(rules.opponents(each.id) for each in state.mat.fighters())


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
        shown = is_ordered(self._session.state) and not all_in_melee(self._session.state)
        if shown and not self._layout.count():
            from myst_desktop.games.myst.order_board import OrderBoard

            self._layout.addWidget(OrderBoard(self._session))
        # Showing a widget that has no parent yet would open it as a window of its own.
        if not shown or self.parentWidget() is not None:
            self.setVisible(shown)
