"""How many games a playtest plays, and how well each side is played."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from engine.play.contest import SKILLS, Skill
from engine.simulation.series import manned_sides
from myst_desktop.core.session import Session
from myst_desktop.features.playtest.runner import SIZES, Runner
from myst_desktop.i18n.wording import noop, shortened, tr
from myst_desktop.widgets.basic import label, named
from myst_desktop.widgets.fields import StillCombo

_SKILLS: dict[Skill, str] = {
    "best": noop("As well as it can"),
    "plain": noop("Straight at the enemy"),
    "random": noop("At random"),
}


class Options(QWidget):
    def __init__(self, runner: Runner, session: Session) -> None:
        super().__init__()
        self._runner, self._session = runner, session
        self._sides: list[tuple[int, str]] = []
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 6)
        games = named(StillCombo(), tr("Games in a run"))
        games.addItems([str(size) for size in SIZES])
        games.setCurrentText(str(runner.games))
        games.activated.connect(lambda place: runner.set_games(SIZES[place]))
        self._form.addRow(label(tr("Games in a run")), games)
        runner.changed.connect(self._list_sides)
        self._list_sides()

    def _list_sides(self) -> None:
        run = self._runner.run
        mat = self._session.mat if run is None else run.series.start.mat
        sides = [(side.id, side.name) for side in manned_sides(mat)]
        if sides == self._sides:
            return
        self._sides = sides
        while self._form.rowCount() > 1:
            self._form.removeRow(1)
        for side, name in sides:
            skill = named(StillCombo(), tr("How {side} is played", side=name))
            skill.addItems([tr(_SKILLS[each]) for each in SKILLS])
            skill.setCurrentIndex(SKILLS.index(self._runner.skills.get(side, "best")))
            skill.activated.connect(partial(self._seat, side))
            self._form.addRow(label(shortened(name, 18)), skill)

    def _seat(self, side: int, place: int) -> None:
        self._runner.seat(side, SKILLS[place])
