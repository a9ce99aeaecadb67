"""What every Myst drag does over an enemy: it goes to engage, or with Shift it shoots."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from engine.mat import Cell, Figure, Point, line_of_fire
from engine.mat.geometry.cell_stack import sites_of
from engine.mat.geometry.sites import (
    Site,
    set_down,
    site_level,
)
from engine.myst import GoAndEngage, Outlook, Shoot, metres_between, sheet_of
from engine.myst.attacking import weapons_for
from engine.myst.items import ATTACK_PM, Movement, Opening, price
from engine.myst.order.plans import after_plan, pm_for_action, pursuit, standing, unplanned
from engine.myst.routes.approach import approach
from engine.myst.shooting import chance_to_hit, no_shot, reloading
from engine.myst.state import myst, start_rounds
from engine.play import Command, Refused, State, Table, msg, name_of, storey_name
from myst_desktop.canvas.sprite_factory import is_shown
from myst_desktop.core.game_ui import Drag
from myst_desktop.games.myst.shading import faintly, is_in_view, paint_route
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.colours import BAD, REACH, RISKY
from myst_desktop.painting.paint import DOTTED, draw_line, draw_ring


class Preview(Struct, frozen=True):
    """What dropping the figure now would do."""

    figure: Figure
    lines: list[str]
    path: list[Site]
    outcome: Command | Refused | None
    colour: str = REACH


class AttackDrag(Drag):
    """A subclass says what a drop on the ground does."""

    def __init__(self, state: State, figure: Figure, cell: Site) -> None:
        self._state, self._lifted, self._grid = state, figure, state.mat.grid
        self._cell = cell
        self._pointed: tuple[Cell, Cell, float | None] | None = None
        self._waypoints: list[Site] = []
        self._facing: int | None = None
        self._target: Figure | None = None
        self._shooting, self._weapon = False, 0
        enemies = state.mat.enemies_of(figure) if state.playing else ()
        self._enemies = {
            site: enemy
            for enemy in enemies
            if is_shown(state.mat, enemy)
            for site in sites_of(state.mat, enemy)
        }
        # An attack ends the exploring, so it is judged as in a fresh round.
        table = Table(state)
        start_rounds(table)
        self._in_a_round = table.state
        self._solve()

    @abstractmethod
    def _on_the_ground(self) -> Preview: ...

    @abstractmethod
    def _meant(self, cell: Cell) -> Site:
        """Where it would stand in the cell that is pointed at."""

    def _route(self) -> tuple[tuple[Cell, ...], tuple[float, ...]]:
        """The waypoints, and their levels, as a command takes them."""
        levels = tuple(map(site_level, self._waypoints))
        return tuple(site[:2] for site in self._waypoints), levels

    def _notes_on(self, route: tuple[Movement, ...]) -> list[str]:
        return []

    def _solve(self) -> None:
        if self._pointed:
            anchor, cell, _ = self._pointed
            self._cell, self._target = self._meant(anchor), self._enemy_in(cell)
        attack: Callable[[Figure], Preview] = self._shot if self._shooting else self._engagement
        self.preview = attack(self._target) if self._target else self._on_the_ground()
        if self._pointed and not self._target and (foes := self._column(self._pointed[1])):
            foe = next(iter(foes.values()))
            storey = storey_name(self._state.mat, foe.z)
            self.preview.lines.append(
                tr("{name} is on another storey: {storey}", name=foe.name, storey=storey)
            )
        if self._target and myst(self._state).exploring:
            self.preview.lines.append(tr("This starts a round."))
        self.figure, self.risky = self.preview.figure, self.preview.colour == RISKY
        self._label = "\n".join(filter(None, self.preview.lines))

    @cached_property
    def _with_no_plan(self) -> Outlook:
        return Outlook(unplanned(self._in_a_round, self._lifted.id), self._lifted)

    def _engagement(self, target: Figure) -> Preview:
        state, figure, name = self._in_a_round, self._lifted, target.name
        command = GoAndEngage(figure.id, target.id, *self._route())
        shoot = tr("Hold Shift to shoot instead") * sheet_of(figure).may_have_a_ranged_weapon
        if target.id in myst(state).opponents(figure.id):
            return Preview(figure, [tr("Fight {name}", name=name)], [], command)
        outlook = self._with_no_plan
        trip = approach(outlook, target, self._waypoints, doors=True)
        if why := trip.refusal:
            return Preview(figure, [word(why), shoot], [], Refused(why.key, **why.values))
        stance, pm = outlook.start.after(trip.route), price(trip.route)
        if trip.arrives and pm + ATTACK_PM <= outlook.pm:
            lines = [tr("Engage {name}: {pm} + {attack} PM", name=name, pm=pm, attack=ATTACK_PM)]
        else:
            lines = [tr("Close on {name}: {pm} PM", name=name, pm=pm)]
            planned = myst(state).declaration(figure.id)
            lines.append(
                tr("It engages if they meet in time") if planned else tr("Too few PM to engage")
            )
        lines += [door_note(state, trip.route), *self._notes_on(trip.route), shoot]
        path = outlook.cells_of(trip.route)
        return Preview(standing(state.mat, figure, stance), lines, path, command)

    def _shot(self, target: Figure) -> Preview:
        state, figure = self._in_a_round, self._lifted
        mat, rules = state.mat, myst(state)
        shooter = (
            figure if pursuit(rules.status(figure.id).plan) else after_plan(mat, rules, figure)
        )
        arms = weapons_for(mat, shooter, target)
        weapon, left = arms[self._weapon % len(arms)], pm_for_action(rules, figure)
        short = msg("myst.no.short_of_pm", name=name_of(figure), pm=ATTACK_PM, left=left)
        why = short if left < ATTACK_PM else reloading(mat, figure, weapon)
        why = why or no_shot(mat, shooter, target, weapon)
        sight = tr(
            "{metres} m, {verdict}",
            metres=metres_between(mat, shooter, target),
            verdict=msg(f"sight.{line_of_fire(mat, shooter, target).verdict}"),
        )
        if (chance := chance_to_hit(rules, mat, shooter, target, weapon)) is not None:
            sight = tr("{sight}, {chance:%} to hit", sight=sight, chance=chance)
        title = tr("Shoot {name}: {pm} PM", name=target.name, pm=ATTACK_PM)
        lines = [f"{title}, {weapon.name}" if weapon.name else title, word(why) if why else sight]
        lines += [tr("X: another weapon")] if arms[1:] else []
        if not sheet_of(figure).may_have_a_ranged_weapon:
            lines.append(tr("Its sheet has no ranged weapon"))
        if self._waypoints:
            lines.append(tr("It does not move: to shoot from the waypoint, drop it there first"))
        return Preview(shooter, lines, [], Shoot(figure.id, target.id, weapon.name, False))

    def move_to(self, point: Point) -> None:
        grid = self._grid
        pointed = (grid.anchor(point, self._lifted.span), grid.cell_at(point), self.level)
        if pointed != self._pointed:
            self._pointed = pointed
            self._solve()

    def pointed_at(self) -> object:
        return (self._pointed, self._shooting)

    def _column(self, cell: Cell) -> dict[Site, Figure]:
        return {site: enemy for site, enemy in self._enemies.items() if site[:2] == cell}

    def _enemy_in(self, cell: Cell) -> Figure | None:
        """One on another storey can be shot at, but is engaged only where it is what shows."""
        mat, column = self._state.mat, self._column(cell)
        if not column:
            return None
        level = self._lifted.z if self.level is None else self.level
        meant = self._meant(cell) if self._lifted.span == 1 else set_down(mat, cell, 1, level)
        nearest = min(column, key=lambda site: abs(site_level(site) - site_level(meant)))
        shows = mat.storey_at(site_level(nearest)) == mat.storey_at(site_level(meant))
        return column[nearest] if shows or self._shooting else None

    def hold_shift(self, held: bool) -> None:
        if held != self._shooting:
            self._shooting = held
            self._solve()

    def add_waypoint(self) -> None:
        if isinstance(self.preview.outcome, Refused) and not self.preview.path[1:]:
            raise self.preview.outcome
        if self._waypoints[-1:] != [self._cell]:
            self._waypoints.append(self._cell)
            self._solve()

    def remove_waypoint(self) -> None:
        del self._waypoints[-1:]
        self._solve()

    def turn(self, sides: int) -> None:
        facing = self._grid.side_facing(self.figure.facing)
        self._facing = (facing + sides) % len(self._grid.facings)
        self._solve()

    def press_key(self, key: Qt.Key) -> bool:
        if key != Qt.Key.Key_X:
            return False
        self._weapon += 1
        self._solve()
        return True

    def hint(self) -> str:
        return tr("On an enemy: engage; with Shift, shoot.") if self._enemies else ""

    def label(self) -> str:
        return self._label

    @property
    def shows_fire(self) -> bool:
        return self._target is None

    def command(self) -> Command | None:
        if isinstance(self.preview.outcome, Refused):
            raise self.preview.outcome
        return self.preview.outcome

    def paint(self, painter: QPainter) -> None:
        preview, target = self.preview, self._target
        colour = BAD if isinstance(preview.outcome, Refused) else preview.colour
        mat = self._state.mat
        paint_route(
            painter, mat, self._lifted, preview.path, self.level, colour, dashed=colour != REACH
        )
        for site in self._waypoints:
            with faintly(painter, not is_in_view(mat, site_level(site), self.level)):
                draw_ring(painter, self._grid.stand(site[:2], self._lifted.span), 0.22, colour, 2.5)
        if target:
            draw_line(painter, [self.figure.at, target.at], BAD, 2.5, DOTTED)
            draw_ring(painter, target.at, target.span * 0.6, BAD, 2.5)


def door_note(state: State, route: tuple[Movement, ...]) -> str:
    if not any(isinstance(item, Opening) for item in route):
        return ""
    priced = myst(state).settings.door_pm is not None
    return tr("Opens the door") if priced else tr("Opens the door: you will be asked its price")
