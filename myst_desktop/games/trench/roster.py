"""The list of models, side by side. Choosing a row selects the model."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem

from engine.mat import Figure
from engine.play import State
from engine.trench import TakePart, profile_of
from engine.trench.measure import engaged_with
from engine.trench.rules import rules_of
from myst_desktop.shell.session import Session
from myst_desktop.shell.theme import theme
from myst_desktop.widgets import swatch
from myst_desktop.wording import tr

_ROW_HEIGHT = 20
_MODEL = Qt.ItemDataRole.UserRole


def standing_of(state: State, model: Figure) -> str:
    rules = rules_of(state)
    status, profile = rules.status(model.id), profile_of(model)
    if status.out:
        return tr("Out of Action")
    if status.benched:
        return tr("left out")
    if not model.on_mat:
        return (
            tr("turn {turn}", turn=profile.arrives)
            if profile.arrives > state.round
            else tr("waiting")
        )
    words = [
        tr("active") if rules.acting_of(model.id) else tr("done") * (model.id in rules.activated),
        tr("Down") * status.down,
        tr("melee") * bool(engaged_with(state.mat, model)),
        tr("{count} blood", count=status.blood) * bool(status.blood),
    ]
    return ", ".join(filter(None, words))


class Roster(QTreeWidget):
    """While the warbands are being chosen, each row has a box for taking part."""

    def __init__(self, session: Session, name: str, *, fitted: bool) -> None:
        """A `fitted` one is as tall as its rows, for a panel that scrolls as a whole."""
        super().__init__()
        self._session, self._fitted = session, fitted
        self.setAccessibleName(name)
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        if fitted:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.itemSelectionChanged.connect(self._chosen)
        self.itemChanged.connect(self._ticked)
        session.changed.connect(self._refresh)
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def on_click(self, run: Callable[[int], None]) -> None:
        self.itemClicked.connect(lambda item: run(item.data(0, _MODEL)))

    def _chosen(self) -> None:
        self._session.select(item.data(0, _MODEL) for item in self.selectedItems())

    def _ticked(self, item: QTreeWidgetItem) -> None:
        self._session.do(
            TakePart(item.data(0, _MODEL), item.checkState(0) == Qt.CheckState.Checked)
        )
        self._refresh()

    def _refresh(self) -> None:
        state, rules = self._session.state, rules_of(self._session.state)
        models = sorted(state.mat.figures, key=lambda model: model.side)
        dots = {side.id: swatch(side.colour, 0.6) for side in state.mat.sides}
        with QSignalBlocker(self):
            while self.topLevelItemCount() > len(models):
                self.takeTopLevelItem(0)
            for number, model in enumerate(models):
                item = self.topLevelItem(number) or QTreeWidgetItem(self)
                item.setData(0, _MODEL, model.id)
                item.setIcon(0, dots[model.side])
                item.setSizeHint(0, QSize(0, _ROW_HEIGHT))
                item.setText(0, model.name)
                item.setText(1, standing_of(state, model))
                status = rules.status(model.id)
                spent = model.id in rules.activated and not rules.acting_of(model.id)
                dim = spent or status.out or status.benched
                item.setForeground(0, QColor(theme().quiet if dim else theme().text))
                item.setForeground(1, QColor(theme().quiet))
                box = Qt.CheckState.Unchecked if status.benched else Qt.CheckState.Checked
                item.setData(
                    0, Qt.ItemDataRole.CheckStateRole, box if rules.phase == "models" else None
                )
                item.setSelected(model.id in self._session.selection)
        if self._fitted:
            self.setFixedHeight(_ROW_HEIGHT * len(models) + 2 * self.frameWidth())
            self.setHidden(not models)
