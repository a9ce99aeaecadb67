"""The Myst tab: the round, the selected figure with its actions and their prices, and the cast."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from engine.mat import Figure
from engine.myst import MystRules, sheet_of
from engine.myst.items import ATTACK_PM
from engine.myst.measure import STANDARD_SCALE, outside_their_zones
from engine.myst.plans import declared, pm_unplanned, stance_of
from engine.myst.rounds import EndRound
from engine.myst.rules import myst
from engine.myst.sheet import LOCATIONS
from engine.myst.steps import look, turn_to
from engine.play import State, msg
from myst_desktop.games.myst.actions import acting_figure, next_step
from myst_desktop.games.myst.buttons import Buttons
from myst_desktop.games.myst.settings import SettingsEditor
from myst_desktop.shell.session import Session
from myst_desktop.widgets import button, label, no_mnemonic, row, swatch
from myst_desktop.wording import tr, word

_ROW_HEIGHT = 20
_FIGURE_ID = Qt.ItemDataRole.UserRole


class MystPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = Buttons(session)
        self.note = label(role="quiet", wrap=True)
        self.warning = label(role="warning", wrap=True)
        self.card = FigureCard(session)
        self.cast = CastList(session)
        self.settings = SettingsEditor(session)
        self.settings.hide()
        show_settings = button(tr("Rulings and the table for shots"), self._toggle_settings)
        show_settings.setObjectName("myst.settings")
        show_settings.setCheckable(True)
        go_on = self._buttons.add("next", primary=True)
        go_on.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        layout = QVBoxLayout(self)
        layout.setSpacing(6)
        layout.addWidget(go_on)
        layout.addWidget(row(self._buttons.add("ordered"), self._buttons.add("end_round")))
        for part in (self.note, self.warning, self.card, self.cast, show_settings, self.settings):
            layout.addWidget(part)
        layout.addStretch()
        session.changed.connect(self._refresh)
        self._refresh()

    def _toggle_settings(self) -> None:
        self.settings.setVisible(self.settings.isHidden())

    def _refresh(self) -> None:
        state = self._session.state
        text, command = next_step(state)
        self._buttons.refresh()
        self._buttons["next"].setText(no_mnemonic(tr("{action}  (F5)", action=text)))
        self._buttons["end_round"].setVisible(not isinstance(command, EndRound))
        self.note.setText(_what_now(state))
        self.warning.setText("\n".join(_warnings(state)))
        self.warning.setVisible(bool(self.warning.text()))


def _what_now(state: State) -> str:
    rules = myst(state)
    if not state.playing:
        return tr("Preparing: figures move freely. Switch to Play to spend PM and roll.")
    if rules.ordering is None:
        return tr("Round {round}, free order: drag anyone, each within its PM.", round=state.round)
    if not rules.ticking:
        return tr("Round {round}: declare and roll in the table under the mat.", round=state.round)
    return tr("Round {round}: drag a figure to give it a plan.", round=state.round)


def _warnings(state: State) -> list[str]:
    warnings = []
    if state.mat.scale != STANDARD_SCALE:
        warnings.append(word(msg("mat.scale_changed", metres=state.mat.scale)))
    if not state.playing and (strays := outside_their_zones(state.mat)):
        warnings.append(tr("Outside their zone: {names}.", names=[each.name for each in strays]))
    return warnings


class FigureCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = Buttons(session)
        self.name = label(role="title", wrap=True)
        self.facts = label(wrap=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 4, 0, 4)
        grid.setSpacing(4)
        grid.addWidget(self.name, 0, 0, 1, 2)
        grid.addWidget(self.facts, 1, 0, 1, 2)
        texts = {
            "engage": tr("Engage: {pm} PM", pm=ATTACK_PM),
            "shoot": tr("Shoot: {pm} PM", pm=ATTACK_PM),
            "act": tr("Check or spell"),
            "sprint": "",
            "left": "",
            "right": "",
            "look": "",
            "circle": "",
            "wait": "",
            "clear_plan": "",
            "fight": "",
            "leave": tr("Rule it free"),
            "wound": "",
            "correct": "",
        }
        for number, (key, text) in enumerate(texts.items()):
            made = self._buttons.add(key, text)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(made, 2 + number // 2, number % 2)
        session.changed.connect(self._refresh)
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, figure, buttons = self._session.state, acting_figure(self._session), self._buttons
        self.setVisible(figure is not None and state.playing)
        if figure is None:
            return
        rules, grid = myst(state), state.mat.grid
        self.name.setText(
            tr("{name}, {place}", name=figure.name, place=grid.name(figure.anchor(grid)))
        )
        self.facts.setText("\n".join(_facts(state, figure)))
        stance = stance_of(state.mat, rules, figure).after(rules.status(figure.id).plan)
        turn = turn_to(grid, stance, stance.facing + 1).pm
        buttons["left"].setText(tr("Turn left: {pm} PM", pm=turn))
        buttons["right"].setText(tr("Turn right: {pm} PM", pm=turn))
        buttons["look"].setText(tr("Look about: {pm} PM", pm=look(grid, stance, "both_ways").pm))
        buttons["circle"].setText(
            tr("Full circle: {pm} PM", pm=look(grid, stance, "full_circle").pm)
        )
        for key in ("wait", "clear_plan"):
            buttons[key].setVisible(rules.declaration(figure.id) is not None)
        for key in ("fight", "leave"):
            buttons[key].setVisible(bool(rules.opponents(figure.id)))
        buttons.refresh()


def _facts(state: State, figure: Figure) -> list[str]:
    rules = myst(state)
    status, left = rules.status(figure.id), rules.pm_left(figure)
    facts = [
        tr(
            "{left} of {pm} PM left. Diagonals: {count}, so the next costs {next}.",
            left=left,
            pm=status.pm + status.lead,
            count=status.diagonals,
            next=1 + status.diagonals % 2,
        )
        if state.mat.grid_kind == "square"
        else tr("{left} of {pm} PM left.", left=left, pm=status.pm + status.lead)
    ]
    if declaration := rules.declaration(figure.id):
        free = pm_unplanned(rules, figure)
        facts.append(tr("Declared {what}; {pm} PM unplanned.", what=declared(declaration), pm=free))
    for melee in rules.melees:
        if figure.id in melee.pair:
            other = state.mat.figure(melee.other(figure.id)).name
            holder = state.mat.figure(melee.priority).name if melee.priority else tr("nobody")
            facts.append(tr("In melee with {other}. Priority: {name}.", other=other, name=holder))
    damage = sheet_of(figure).damage
    if wounds := [
        f"{word(name)} {damage[key]}" for key, name in LOCATIONS.items() if damage.get(key)
    ]:
        facts.append(tr("Damage: {wounds}.", wounds=wounds))
    return facts


def standing_of(rules: MystRules, figure: Figure) -> str:
    """A word on its round, or nothing."""
    status = rules.status(figure.id)
    if rules.opponents(figure.id):
        return tr("melee")
    if status.sprinted:
        return tr("sprint")
    return tr("still") if status.holds_still else ""


class CastList(QTreeWidget):
    """Everyone in play, with the PM they have left. Choosing a row selects the figure."""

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
                item.setText(1, standing_of(rules, figure))
                item.setText(2, tr("{pm} PM", pm=rules.pm_left(figure)))
                item.setSelected(figure.id in self._session.selection)
        self.setFixedHeight(_ROW_HEIGHT * len(figures) + 2 * self.frameWidth())
        self.setVisible(bool(figures))
