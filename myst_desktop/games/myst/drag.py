"""A Myst figure in the GM's hand."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from engine.mat import Cell, Figure
from engine.mat.geometry.sites import (
    Site,
    site_level,
    site_of,
)
from engine.myst import Outlook, sheet_of
from engine.myst.items import Movement, Step, reasons
from engine.myst.measure import site_name
from engine.myst.moving import Move
from engine.myst.order.plans import stance_of, standing
from engine.myst.order.preview import Race
from engine.myst.routes.move_options import Trip
from engine.myst.sheet import RUNNING
from engine.myst.sprint import chance_of_fall_risk, chance_to_get_there
from engine.play import Command, Refused, State
from myst_desktop.games.myst.attack_drag import AttackDrag, Preview, door_note
from myst_desktop.games.myst.overlay import paint_plans
from myst_desktop.games.myst.shading import paint_reach, reach_numbers
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.colours import REACH, RISKY
from myst_desktop.painting.tags import CellNumber


def warm_up(state: State, figure: Figure) -> Iterator[None]:
    """The ground that a search has surveyed is kept until the terrain changes."""
    Outlook(state, figure)
    yield


class MystDrag(AttackDrag):
    def __init__(self, state: State, figure: Figure) -> None:
        self.outlook = Outlook(state, figure)
        self._race = Race(state, self.outlook) if state.playing else None
        # A figure with a plan is taken up where the plan ends, so that keys adjust the plan.
        rules = self.outlook.rules
        self._plan = rules.status(figure.id).plan
        super().__init__(state, figure, stance_of(state.mat, rules, figure).after(self._plan).cell)

    def _meant(self, cell: Cell) -> Site:
        return self.outlook.meant(cell, self.level, self._waypoints)

    def _on_the_ground(self) -> Preview:
        outlook = self.outlook
        self.trip: Trip = outlook.trip(self._cell, self._waypoints, self._facing, doors=True)
        trip, figure = self.trip, outlook.figure
        stance = outlook.start.after(trip.route)._replace(cell=self._cell)
        if self._facing is not None:
            stance = stance._replace(facing=self._facing)
        earlier = [item.site for item in outlook.kept if isinstance(item, Step)]
        start = [site_of(outlook.mat, figure), *earlier[:-1]] if earlier else []
        path = [*start, *outlook.cells_of(trip.route)]
        colour = RISKY if trip.needs_sprint else REACH
        there = standing(outlook.mat, figure, stance)
        return Preview(there, self._lines(), path, self._outcome(), colour)

    def _outcome(self) -> Command | Refused | None:
        trip, outlook = self.trip, self.outlook
        if trip.refusal:
            return Refused(trip.refusal.key, **trip.refusal.values)
        if (*outlook.kept, *trip.route, *outlook.closing) == self._plan:
            return None
        (waypoints, levels), level = self._route(), site_level(trip.cell)
        how = (trip.cell[:2], waypoints, self._facing, outlook.backward)
        return Move(outlook.figure.id, *how, opens_doors=True, level=level, waypoint_levels=levels)

    def press_key(self, key: Qt.Key) -> bool:
        if key != Qt.Key.Key_B:
            return super().press_key(key)
        backward = not self.outlook.backward
        self.outlook = Outlook(self._state, self.outlook.figure, backward=backward)
        self._solve()
        return True

    def hint(self) -> str:
        way = tr("B: walk forward.") if self.outlook.backward else tr("B: walk backward.")
        return f"{super().hint()}  {way}".strip()

    def _lines(self) -> list[str]:
        trip, outlook = self.trip, self.outlook
        if trip.refusal:
            return [word(trip.refusal)]
        place = site_name(outlook.mat, trip.cell)
        if trip.needs_sprint:
            lines = [tr("Sprint to {place}: {pm} PM", place=place, pm=trip.pm), self._sprint_odds()]
        else:
            left = max(0, outlook.pm - trip.pm)
            lines = [tr("{place}: {pm} PM, {left} left", place=place, pm=trip.pm, left=left)]
            lines.append(", ".join(map(word, reasons(trip.route))))
        return [*lines, door_note(self._state, trip.route), *self._notes_on(trip.route)]

    def _notes_on(self, route: tuple[Movement, ...]) -> list[str]:
        trip = Trip(self.outlook.start.after(route).cell, route)
        race = " ".join(map(word, self._race.notes(trip))) if self._race else ""
        return [race, self._warning(route)]

    def _sprint_odds(self) -> str:
        outlook = self.outlook
        bonus = sheet_of(outlook.figure).bonus(RUNNING)
        if bonus is None:
            return tr("The odds need Agility and Athletics")
        ground = outlook.worst_ground(self.trip.route)
        needed = self.trip.pm - outlook.rules.status(outlook.figure.id).lead
        return tr(
            "{there:%} to get there, {fall:%} to risk a fall",
            there=chance_to_get_there(bonus, ground, needed),
            fall=chance_of_fall_risk(bonus, ground),
        )

    def _warning(self, route: tuple[Movement, ...]) -> str:
        rules, figure = self.outlook.rules, self.outlook.figure
        declaration = rules.declaration(figure.id)
        if not any(isinstance(item, Step) for item in route):
            return ""
        if rules.opponents(figure.id):
            return tr("In melee: leaving needs a flight roll")
        if rules.status(figure.id).holds_still:
            return tr("It shot standing still")
        if rules.ticking and declaration and not declaration.moves:
            return tr("It did not declare moving")
        return tr("Stunned") if "stunned" in figure.conditions else ""

    @property
    def _aims(self) -> bool:
        """A shot leaves from where the plan ends, so the reach would only be clutter."""
        return self._shooting and self._target is not None

    def ground_key(self) -> object:
        return (self.outlook, tuple(self._waypoints), self._aims, self.level)

    def paint_for_players(self, painter: QPainter) -> None:
        if not self._aims:
            paint_reach(painter, self.outlook, self._waypoints, self.level)

    def numbers(self, zoom: float, shown: QRectF) -> Iterator[CellNumber]:
        if not self._aims:
            yield from reach_numbers(self.outlook, zoom, self._waypoints, self.level)

    def paint_ground(self, painter: QPainter) -> None:
        self.paint_for_players(painter)
        if self._state.playing:
            paint_plans(painter, self._state, self.level, besides=self.outlook.figure.id)
