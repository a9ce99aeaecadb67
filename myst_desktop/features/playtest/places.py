"""A playtest's heat maps: where figures fall, shoot from, and never go."""

import math
from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent

from engine.mat import Cell, Mat, Point
from engine.mat.derived import derived
from engine.play.analysis.spots import Spots
from engine.simulation import Tally
from engine.simulation.record import Place
from engine.simulation.series import manned_sides
from myst_desktop.features.analysis.heat_map import Heat, Shade
from myst_desktop.features.playtest.runner import Run
from myst_desktop.features.playtest.sections import Section
from myst_desktop.i18n.wording import tr, whole_percent
from myst_desktop.painting.colours import BAD, DARK, REACH
from myst_desktop.painting.tags import CellNumber
from myst_desktop.panels.workspace import Workspace
from myst_desktop.widgets.basic import label, named
from myst_desktop.widgets.fields import StillCombo

_EVERY_SIDE = -1
_SHADES = 8
_MOST_NUMBERS, _NUMBER_PIXELS = 40, 22


class _Hotspots(Heat):
    """Its cells are few and come hottest first, so that those keep their numbers in a crowd."""

    def numbers(self, zoom: float, shown: QRectF) -> Iterator[CellNumber]:
        written: list[Point] = []
        for cell, shade in self.cells.items():
            at = self.grid.centre(cell)
            if not shade.text or not shown.contains(*at) or len(written) == _MOST_NUMBERS:
                continue
            if all(math.dist(at, other) * zoom >= _NUMBER_PIXELS for other in written):
                written.append(at)
                yield CellNumber(shade.text, DARK, at=at)


class Places(Section):
    """The map lies on the mat for as long as this is in sight."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._run: Run | None = None
        self._subject: object = None
        self.heat: Heat | None = None
        self._kind = named(StillCombo(), tr("What the map shows"))
        self._kind.addItem(tr("Where figures fall"), "falls")
        self._kind.addItem(tr("Where figures shoot from"), "shots")
        self._kind.addItem(tr("Where figures never go"), "never")
        self._side = named(StillCombo(), tr("Whose figures"))
        self._key = label(role="quiet", wrap=True)
        super().__init__(self._kind, self._side, self._key)
        for choice in (self._kind, self._side):
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            choice.activated.connect(self._refresh)
        workspace.session.storey_changed.connect(self._refresh)

    def show_run(self, run: Run, last: Run | None) -> None:
        if run is not self._run:
            self._run, chosen = run, self._side.currentData()
            self._side.clear()
            self._side.addItem(tr("Every side"), _EVERY_SIDE)
            for side in manned_sides(run.series.start.mat):
                self._side.addItem(side.name, side.id)
            self._side.setCurrentIndex(max(0, self._side.findData(chosen)))
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._subject = None
            self._lay(None)

    def _refresh(self) -> None:
        if self._run is None or not self.isVisible():
            return
        tally, session = self._run.tally, self._workspace.session
        kind, side, grid = self._kind.currentData(), self._side.currentData(), session.mat.grid
        news = len(tally.went) if kind == "never" else tally.finished
        subject = (tally, news, kind, side, session.level, grid)
        if subject == self._subject:
            return
        self._subject = subject
        sides = tally.sides if side == _EVERY_SIDE else [side]
        shades: dict[Cell, Shade]
        if grid != tally.start.mat.grid:
            shades, key = {}, tr("The mat has another size or grid now.")
        elif kind == "never":
            shades = dict.fromkeys(
                _unvisited(tally, sides, session.level), Shade(DARK, 0.2, "", True)
            )
            key = tr("Hatched: no figure stood or passed there in any game.")
        else:
            counts, colour = (tally.fell_at, BAD) if kind == "falls" else (tally.shot_from, REACH)
            shades, key = _counted(tally, counts, sides, session.level, colour)
        self._key.setText(key)
        self._lay(_Hotspots(grid, shades))

    def _lay(self, heat: Heat | None) -> None:
        overlays = self._workspace.toolbox.extra_overlays
        overlays[:] = [*([heat] if heat else []), *(e for e in overlays if e is not self.heat)]
        self.heat = heat
        self._workspace.view.viewport().update()


def _counted(
    tally: Tally, counts: Counter[Place], sides: list[int], level: float, colour: str
) -> tuple[dict[Cell, Shade], str]:
    here, everywhere = Counter[Cell](), 0
    for place, count in counts.items():
        if place.side in sides:
            everywhere += count
            if place.level == level:
                here[place.cell] += count
    if not everywhere:
        return {}, tr("That has not happened in any game.")
    most, shades = max(here.values(), default=1), {}
    for cell, count in sorted(here.items(), key=lambda each: (-each[1], each[0])):
        often = round(100 * tally.mean(count))
        strength = 0.08 + 0.5 * round(_SHADES * (count / most) ** 0.5) / _SHADES
        shades[cell] = Shade(colour, strength, str(often) if often else "")
    key = tr("The numbers are how often, in 100 games.")
    if away := everywhere - here.total():
        elsewhere = tr(
            "{share}% of it is on other storeys.", share=whole_percent(away / everywhere)
        )
        key = f"{key} {elsewhere}"
    return shades, key


def _unvisited(tally: Tally, sides: list[int], level: float) -> list[Cell]:
    """Of the places where a figure could stand. A roof is seen from the storey below it too."""
    mat = tally.start.mat
    went = {(place.level, place.cell) for place in tally.went if place.side in sides}
    return [cell for storey, cell in _standing_room(mat, level) if (storey, cell) not in went]


@derived
def _standing_room(mat: Mat, level: float) -> list[tuple[float, Cell]]:
    spots = Spots(mat, level)
    storeys = (mat.storey_at(z).level for z in spots.levels.tolist())
    return list(zip(storeys, spots.cells, strict=True))
