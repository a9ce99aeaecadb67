import math

from engine.tag import Run
from msgspec.structs import replace

from myst_desktop.core.game_ui import Drag, GameUi
from myst_desktop.i18n.units import Unit
from myst_desktop.widgets.basic import label


class _Drag(Drag):
    def __init__(self, grid, figure):
        self._grid, self.figure = grid, figure

    def move_to(self, point):
        self.figure = replace(self.figure, at=self._grid.centre(self._grid.cell_at(point)))

    def add_waypoint(self):
        pass

    def remove_waypoint(self):
        pass

    def turn(self, sides):
        pass

    def label(self):
        return "Run"

    def command(self):
        return Run(self.figure.id, self.figure.at)


class _Ui(GameUi):
    key, title = "tag", "Tag"

    def pick_up(self, session, figure):
        return _Drag(session.mat.grid, figure)

    def panel(self, session):
        return label("Drag a runner.")

    def sheet_editor(self, session):
        return label("A runner has no numbers.")

    def actions(self, session):
        return []

    def distance(self, mat, shooter, target):
        return self.measure(mat, [shooter.at, target.at])

    def measure(self, mat, points):
        return f"{sum(map(math.dist, points, points[1:])):.0f} paces"

    def unit(self, mat):
        return Unit("paces", 1.0)


UI = _Ui()
