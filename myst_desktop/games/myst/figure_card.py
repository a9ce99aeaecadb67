"""The selected figure: its round so far, and its actions with their prices."""

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from engine.mat import Figure
from engine.myst import sheet_of
from engine.myst.items import ATTACK_PM
from engine.myst.order.plans import declared, pm_unplanned, stance_of
from engine.myst.routes.step_costs import look, turn_to
from engine.myst.sheet import LOCATIONS
from engine.myst.state import myst
from engine.play import State
from myst_desktop.core.session import Session
from myst_desktop.games.myst.actions import acting_figure, fallen_figure
from myst_desktop.games.myst.buttons import Buttons
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import label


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
            "look": tr("Look about"),
            "circle": tr("Full circle"),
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
        # They take the place of the first two, so that the list below does not jump.
        for column, key in enumerate(("out", "off")):
            made = self._buttons.add(key)
            made.setCheckable(False)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(made, 2, column)
        session.refereed.connect(self._refresh)
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, figure, buttons = self._session.state, acting_figure(self._session), self._buttons
        buttons.refresh()
        for key in ("wait", "clear_plan"):
            buttons[key].setVisible(myst(state).ordering is not None)
        for key in ("fight", "leave"):
            buttons[key].setVisible(bool(myst(state).melees))
        fallen = fallen_figure(self._session)
        for key in ("engage", "shoot", "out", "off"):
            buttons[key].setVisible((key in ("out", "off")) == (fallen is not None))
        if fallen is not None:
            self._show_fallen(fallen)
            return
        if figure is None:
            # The buttons stay, so that the list below does not jump when a row is chosen.
            self.name.setText(tr("Nobody selected"))
            self.facts.setText(tr("Click a figure on the mat or in the list."))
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

    def _show_fallen(self, figure: Figure) -> None:
        out, off = self._buttons["out"], self._buttons["off"]
        out.setText(tr("Back in the fight") if figure.is_out else tr("Out of the fight"))
        off.setText(tr("Take off the mat") if figure.on_mat else tr("Put back on the mat"))
        where = (
            tr("Out of the fight. Drag it to carry it.") if figure.on_mat else tr("Off the mat.")
        )
        self.name.setText(figure.name)
        self.facts.setText("\n".join((where, *_wounds(figure))))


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
    return [*facts, *_wounds(figure)]


def _wounds(figure: Figure) -> list[str]:
    damage = sheet_of(figure).damage
    wounds = [f"{word(name)} {damage[key]}" for key, name in LOCATIONS.items() if damage.get(key)]
    return [tr("Damage: {wounds}.", wounds=wounds)] if wounds else []
