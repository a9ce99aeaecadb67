"""Dragging a figure: its reach and route, its lines of fire, and the templates that catch it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from engine.mat import (
    Bounds,
    Figure,
    LineOfFire,
    Mat,
    Point,
    Verdict,
    caught_figures,
    landscape,
    lines_of_fire,
    placed,
)
from engine.play import Message, Place, Refused, msg, place_name
from myst_desktop.canvas.fire_lines import (
    VERDICT_COLOURS,
    fire_label,
    paint_fire_lines,
    verdict_name,
)
from myst_desktop.canvas.sprite_cache import Stamp
from myst_desktop.canvas.sprite_factory import SpriteFactory, is_shown
from myst_desktop.canvas.template_sprite import TemplateSprite
from myst_desktop.core.game_ui import Drag
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled, IdleTask, patiently
from myst_desktop.i18n.wording import isolated, tr, word
from myst_desktop.painting.colours import DARK, RISKY
from myst_desktop.painting.initials import initials_on
from myst_desktop.painting.label_layout import ABOVE, BELOW, Label, pointer_label
from myst_desktop.painting.paint import saved
from myst_desktop.painting.tags import CellNumber
from myst_desktop.tools.gestures import Gesture
from myst_desktop.tools.storey_edits import with_storey_keys
from myst_desktop.tools.tool import Pointer, ToolContext
from myst_desktop.tools.turning import turned_facing

T = TypeVar("T")
_REST_MS = 80
_USUAL_MOVE, _USUAL_POINTS = 20, 3000
"""Within both a reach takes a moment, and handing it to a thread would add a tenth to that."""


class FigureDrag(Gesture):
    """In Play the game moves it. In Prepare, or with Alt, it goes wherever it is put."""

    def __init__(
        self, context: ToolContext, pointer: Pointer, figure: Figure, at_rest: IdleTask
    ) -> None:
        super().__init__(context, pointer)
        self._at_rest = at_rest
        self.figure = self._original = figure
        self.drag: Drag | None = None
        self.lines: list[tuple[LineOfFire, str]] = []
        """To each enemy, with its label."""
        self._tones: dict[LineOfFire, Verdict] = {}
        """For a label that tells of the shot, the verdict whose colour it takes."""
        self.templates: list[TemplateSprite] = []
        """Its auras, and the templates that catch it where it is now."""
        self._pointer, self._facing = pointer, figure.facing
        self._refusal: Refused | None = None
        self._aimed_from: Figure | None = None
        self._shown: object = None
        mat = self.session.mat
        self._enemies = [enemy for enemy in mat.enemies_of(figure) if is_shown(mat, enemy)]
        if figure.is_out or self.session.quiet:
            self._enemies = []
        self._initials = {each.id: isolated(initials_on(mat, each)) for each in self._enemies}
        self._stamps: dict[float, Stamp] = {}
        self._verdicts = {verdict: verdict_name(verdict) for verdict in VERDICT_COLOURS}
        self._laid: list[tuple[Bounds, TemplateSprite]] = []
        self._laid_on: float | None = None
        """The storey whose templates those are."""
        self._is_quick = False
        free = pointer.alt or self.session.quiet or self.session.question
        try:
            if not free and figure in mat.fighters():
                self._is_quick = _is_quick(self.session, figure)
                self.drag = self._worked_out(partial(self.session.ui.pick_up, self.session, figure))
        except Refused as refusal:
            self._refusal = refusal

    def _worked_out(self, step: Callable[[], T]) -> T | None:
        """A very long move takes a while. If the GM will not wait, Alt still places the figure."""
        if self._is_quick:
            return step()
        try:
            return patiently(tr("Working out where it can go…"), step)
        except Cancelled:
            self.drag, self._refusal = None, Refused("drag.not_worked_out")
            return None

    @property
    def _by_the_rules(self) -> bool:
        has_rules = self.drag is not None or self._refusal is not None
        return self.session.state.playing and has_rules and not self._pointer.alt

    @property
    def _level(self) -> float | None:
        """None on a mat with one storey, where a figure is set down from its own height."""
        return self.session.level if len(self.session.mat.storeys) > 1 else None

    def hint(self) -> str:
        if self.session.question is not None:
            return word(msg("prompt.open"))
        if self.session.quiet:
            return with_storey_keys(self.session, tr("Q, E: turn. Esc: cancel."))
        keys = tr("W: waypoint. Q, E: turn. Alt: place with no rules. Esc: cancel.")
        keys = with_storey_keys(self.session, keys)
        return f"{self.drag.hint()}  {keys}".strip() if self.drag else keys

    def _place(self) -> Message:
        return place_name(self.session.mat, self.figure.at, self.figure.z)

    def label(self) -> str:
        if self.session.question is not None:
            return word(msg("prompt.open"))
        if not self.session.mat.holds(self.figure.at):
            return word(msg("edit.off_the_mat"))
        if self._by_the_rules and self._refusal is not None:
            return tr("{why}\nHold Alt to place it anyway.", why=word(self._refusal.message))
        if self.session.quiet:
            return word(self._place())
        if self.drag is None or self._pointer.alt:
            return tr("{place}: no rules", place=self._place())
        if self._by_the_rules:
            return self.drag.label()
        place = self._place()
        return tr("Place at {place}\nIn play: {move}", place=place, move=self.drag.label())

    def drag_to(self, pointer: Pointer) -> None:
        self._pointer = pointer
        if self.drag is not None and not pointer.alt:
            self.drag.level = self._level
            self.drag.hold_shift(pointer.shift)
            move = partial(self.drag.move_to, self._carried_to())
            if self.drag.unfinished:
                self._worked_out(move)
            else:
                move()
        before = self._shown
        self._follow()
        self._shown = (self.figure, pointer.alt, self._level, self.drag and self.drag.pointed_at())
        self.looks_the_same = self._shown == before

    def _carried_to(self) -> tuple[float, float]:
        """Held where it was grasped, except that a one-cell figure goes to the pointer's cell."""
        if self.session.state.rules.on_cells and self._original.span == 1:
            return self._pointer.at
        (x, y), (grasp_x, grasp_y) = self._original.at, self.start.at
        return (x + self._pointer.at[0] - grasp_x, y + self._pointer.at[1] - grasp_y)

    def turn(self, notches: int) -> None:
        self.moved = True
        self._facing = turned_facing(self.session.state, self._facing, notches)
        if self.drag is not None:
            self.drag.level = self._level
            self.drag.move_to(self._carried_to())
            self.drag.turn(notches)
        self._follow()

    def press_key(self, key: Qt.Key) -> bool:
        if self.drag is None:
            return False
        try:
            if key == Qt.Key.Key_W:
                self.drag.add_waypoint()
            elif key == Qt.Key.Key_Backspace:
                self.drag.remove_waypoint()
            elif not self.drag.press_key(key):
                return False
        except Refused as refusal:
            self.session.refuse(refusal)
        if self.moved:
            self._follow()
        return True

    def _follow(self) -> None:
        state, self._shown, self.looks_the_same = self.session.state, None, False
        if self._by_the_rules and self.drag is not None:
            self.figure = self.drag.figure
        else:
            turned = replace(self._original, facing=self._facing)
            at = self._carried_to()
            if self.session.quiet:
                at = _kept_on(state.mat, at, turned.radius)
            self.figure = placed(
                state.mat, turned, at, on_cells=state.rules.on_cells, level=self._level
            )
        if self._laid_on != self.session.level:
            self._laid_on, self._aimed_from = self.session.level, None
            self.context.view.show_state(state, lifted=self.figure.id)
            sprites = (item.sprite for item in self.context.view.mat_scene.items_by_id.values())
            self._laid = [(s.bounds(), s) for s in sprites if isinstance(s, TemplateSprite)]
        if self.figure != self._aimed_from:
            self._aimed_from = self.figure
            self._aim()
            self._catch()

    def _aim(self) -> None:
        mat, ui, shooter = self.session.mat, self.session.ui, self.figure
        block = self.session.state.rules.figures_block_sight
        self.lines = [
            (line, f"{self._verdicts[line.verdict]} · {ui.distance(mat, shooter, line.target)}")
            for line in lines_of_fire(mat, shooter, self._enemies, figures_block=block)
        ]
        self._reword_at_rest()

    def _reword_at_rest(self) -> None:
        """The reach comes first."""
        if self.drag is not None and not (self._pointer.alt or self.drag.unfinished):
            self._at_rest.start(self._reword(self.drag), _REST_MS)
        else:
            self._at_rest.cancel()

    def _reword(self, drag: Drag) -> Iterator[None]:
        lines, tones = [], {}
        for line, plain in self.lines:
            text, tones[line] = drag.fire_text(self.figure, line) or (plain, line.verdict)
            lines.append((line, text))
            yield
        self.lines, self._tones = lines, tones
        self.context.view.repaint_soon()

    def _catch(self) -> None:
        state, figure = self.session.state, self.figure
        self.templates = []
        if auras := [each for each in state.mat.templates if each.follows == figure.id]:
            there = replace(state, mat=state.mat.put(figure))
            self.templates += map(
                SpriteFactory(there, self.session.ui, self.session.pictures).template, auras
            )
        (x, y), reach, on_cells = figure.at, figure.radius + 0.5, state.rules.on_cells
        for (left, top, right, bottom), sprite in self._laid:
            near = left - reach < x < right + reach and top - reach < y < bottom + reach
            if near and caught_figures(
                state.mat, sprite.template, on_cells=on_cells, among=[figure]
            ):
                caught = (figure.name, *sprite.caught)
                self.templates.append(replace(sprite, caught=caught))

    def drop(self) -> None:
        try:
            if not self._by_the_rules:
                self.session.do(
                    Place(self.figure.id, self.figure.at, self.figure.facing, self._level)
                )
            elif self._refusal is not None:
                raise self._refusal
            elif self.drag is not None and (command := self.drag.command()) is not None:
                self.session.do(command)
        except Refused as refusal:
            self.session.refuse(refusal)

    @property
    def unfinished(self) -> bool:
        return self.drag is not None and self.drag.unfinished

    def refine(self) -> None:
        if self.drag is not None:
            self._worked_out(self.drag.refine)
        if self.lines:
            self._reword_at_rest()

    def ground_key(self) -> object:
        if self.drag is None or self._pointer.alt:
            return None
        return (self.drag.ground_key(), self.drag.level)

    def paint_ground(self, painter: QPainter) -> None:
        if self.drag is not None and not self._pointer.alt:
            self.drag.paint_ground(painter)

    def _stamp(self) -> Stamp:
        facing = self.figure.facing
        if facing not in self._stamps:
            at_home = replace(self.figure, at=(0.0, 0.0))
            self._stamps[facing] = Stamp(self.context.view.mat_scene.sprite_factory.figure(at_home))
        return self._stamps[facing]

    @property
    def _aiming(self) -> bool:
        return self.drag is None or self._pointer.alt or self.drag.shows_fire

    def _telling(self) -> list[tuple[LineOfFire, str]]:
        """That someone on another storey is out of sight goes without saying."""
        mat = self.session.mat
        if len(mat.storeys) == 1:
            return self.lines
        level = mat.level_of(self.figure)
        return [
            (line, text)
            for line, text in self.lines
            if line.verdict != "blocked" or mat.level_of(line.target) == level
        ]

    def paint(self, painter: QPainter) -> None:
        if not self.moved:
            return
        for sprite in self.templates:
            if sprite.template.follows == self.figure.id:
                sprite.paint(painter)
        if self._aiming:
            paint_fire_lines(painter, self.figure, [line for line, _ in self._telling()])
        if self.drag is not None and not self._pointer.alt:
            with saved(painter):
                self.drag.paint(painter)
        self._stamp().paint(painter, self.figure.at)

    def labels(self) -> Iterator[Label]:
        if self.moved:
            risky = self._by_the_rules and self.drag is not None and self.drag.risky
            (x, y), (from_x, from_y) = self.figure.at, self._original.at
            # On the side that its route does not come from.
            side = BELOW if self.drag is not None and y - from_y > abs(x - from_x) / 8 else ABOVE
            colour = RISKY if risky else DARK
            yield pointer_label((x, y), self.label(), colour, self.figure.radius, side)
        if self.drag is not None and not self._pointer.alt:
            yield from self.drag.labels()
        yield from (sprite.label(self.context.view.zoom) for sprite in self.templates)
        if self._aiming:
            for line, text in self._telling():
                tone = self._tones.get(line, line.verdict)
                yield fire_label(line.target, text, tone, self._initials[line.target.id])

    def numbers(self, zoom: float, shown: QRectF) -> Iterable[CellNumber]:
        return () if self.drag is None else self.drag.numbers(zoom, shown)


def _is_quick(session: Session, figure: Figure) -> bool:
    short = session.ui.longest_move(session.state, figure) <= _USUAL_MOVE
    return short and bool(landscape(session.mat).point_counts.sum() <= _USUAL_POINTS)


def _kept_on(mat: Mat, at: Point, radius: float) -> Point:
    x, y = at
    return (max(radius, min(mat.width - radius, x)), max(radius, min(mat.height - radius, y)))
