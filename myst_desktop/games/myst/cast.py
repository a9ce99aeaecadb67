"""Everyone in play, with the PM they have left."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
)

from engine.mat import Figure
from engine.myst import MystRules
from engine.myst.rules import myst
from myst_desktop.shell.session import Session
from myst_desktop.widgets import swatch
from myst_desktop.wording import tr

_ROW_HEIGHT = 20
_FIGURE_ID = Qt.ItemDataRole.UserRole


def _standing(rules: MystRules, figure: Figure) -> str:
    """A word on its round, or nothing."""
    status = rules.status(figure.id)
    if rules.opponents(figure.id):
        return tr("melee")
    if status.sprinted:
        return tr("sprint")
    return tr("still") if status.holds_still else ""


class CastList(QTreeWidget):
    """Choosing a row selects the figure."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(tr("Figures in play"))
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemSelectionChanged.connect(self._chosen)
        session.changed.connect(self._refresh)
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def _chosen(self) -> None:
        self._session.select(item.data(0, _FIGURE_ID) for item in self.selectedItems())

    def _refresh(self) -> None:
        mat, rules = self._session.mat, myst(self._session.state)
        figures = sorted(mat.figures_in_play(), key=lambda figure: figure.side)
        dots = {side.id: swatch(side.colour, 0.6) for side in mat.sides}
        with QSignalBlocker(self):
            while self.topLevelItemCount() > len(figures):
                self.takeTopLevelItem(0)
            for number, figure in enumerate(figures):
                item = self.topLevelItem(number) or QTreeWidgetItem(self)
                item.setData(0, _FIGURE_ID, figure.id)
                item.setIcon(0, dots[figure.side])
                item.setSizeHint(0, QSize(0, _ROW_HEIGHT))
                item.setText(0, figure.name)
                item.setText(1, _standing(rules, figure))
                item.setText(2, tr("{pm} PM", pm=rules.pm_left(figure)))
                item.setSelected(figure.id in self._session.selection)
        self.setFixedHeight(_ROW_HEIGHT * len(figures) + 2 * self.frameWidth())
