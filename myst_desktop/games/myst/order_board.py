"""The controls of an ordered round: first the declarations, then the timeline."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from engine.myst.order.commands import worth_running
from engine.myst.order.round_flow import has_plans
from engine.myst.order.ticks import next_up
from engine.myst.state import is_ordered, myst
from myst_desktop.core.session import Session
from myst_desktop.features.opponent.opponent import opponent_of
from myst_desktop.games.myst.actions import next_step
from myst_desktop.games.myst.buttons import Buttons
from myst_desktop.games.myst.declarations import DeclarationTable
from myst_desktop.games.myst.timeline import Timeline
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import label, no_mnemonic, scrolling

_TALLEST = 197
"""Twelve rows of the timeline. More figures scroll, so that the mat keeps most of the window."""


class OrderBoard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = Buttons(session)
        self.heading = label()
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.declarations = DeclarationTable(session)
        self.timeline = Timeline(session)
        self._declaring, self._ticking = scrolling(self.declarations), scrolling(self.timeline)
        top = QHBoxLayout()
        self._unfolded = QCheckBox(tr("Timeline"))
        self._unfolded.setAccessibleName(tr("Show the timeline"))
        self._unfolded.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._unfolded.setChecked(True)
        self._unfolded.clicked.connect(self._refresh)
        top.addWidget(self.heading, 1)
        top.addWidget(self._unfolded)
        top.addWidget(self._buttons.add("set_order", tr("Order only")))
        top.addWidget(self._buttons.add("one_pm", tr("One PM")))
        top.addWidget(self._buttons.add("tick", tr("One tick")))
        top.addWidget(self._buttons.add("next"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 4, 8, 2)
        layout.setSpacing(3)
        layout.addLayout(top)
        layout.addWidget(self._declaring)
        layout.addWidget(self._ticking)
        session.refereed.connect(self._refresh)
        opponent_of(session).changed.connect(self._refresh)
        session.selection_changed.connect(self.timeline.update)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._refresh()

    def _refresh(self) -> None:
        state, buttons = self._session.state, self._buttons
        rules = myst(state)
        if not is_ordered(state):
            return
        self._declaring.setVisible(not rules.ticking)
        self._unfolded.setVisible(rules.ticking)
        self._ticking.setVisible(rules.ticking and self._unfolded.isChecked())
        if rules.ticking:
            self._ticking.setFixedHeight(min(_TALLEST, self.timeline.refresh()))
        else:
            self._declaring.setFixedHeight(
                min(_TALLEST, self.declarations.refresh(self.width() - 30))
            )
        for key in ("one_pm", "tick"):
            buttons[key].setVisible(rules.ticking)
        buttons["set_order"].setVisible(not rules.ticking and has_plans(state))
        buttons["next"].setText(no_mnemonic(next_step(state)[0]))
        buttons["next"].setVisible(not opponent_of(self._session).leads)
        buttons.refresh()
        self.heading.setText(self._heading())

    def _heading(self) -> str:
        state = self._session.state
        if not myst(state).ticking:
            return tr(
                "Drag each one to give it a plan: on to an enemy to engage, with Shift to shoot."
            )
        if self._session.question is not None or (up := next_up(state)) is None:
            return ""
        if not worth_running(state):
            return tr("Everyone with PM left is waiting.")
        if trouble := min(self.timeline.troubles_ahead(), key=lambda bar: bar.last, default=None):
            name = getattr(state.mat.find(trouble.figure), "name", "")
            return tr(
                "Tick {tick}, {name}: {why}", tick=trouble.last, name=name, why=trouble.trouble
            )
        return tr("Next: {name}.", name=state.mat.figure(up[0]).name)
