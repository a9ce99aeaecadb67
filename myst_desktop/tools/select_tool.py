"""The Select tool: picking, moving and reshaping things, and playing figures."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt

from engine.mat import Figure, Piece, Template, Thing, Transform, transformed
from engine.mat.editing.grouping import whole_groups
from engine.mat.editing.stacking import sent
from engine.mat.geometry.transform import paths_of
from engine.play import Command, Edit
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.overlay import Overlay
from myst_desktop.tools import nudging
from myst_desktop.tools.door_tool import swung
from myst_desktop.tools.figure_drag import FigureDrag
from myst_desktop.tools.gestures import Gesture, Reshaping, RubberBand
from myst_desktop.tools.picking import figure_at, group_around, in_hand, picked_with, thing_at
from myst_desktop.tools.reach_prefetch import ReachPrefetch
from myst_desktop.tools.selection_frame import SelectionFrame
from myst_desktop.tools.tool import Pointer, Tool, ToolContext
from myst_desktop.tools.turning import ARROWS


class SelectTool(Tool):
    key = "select"
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self.gesture: Gesture | None = None
        self.warm_up = ReachPrefetch(self.session)
        self._pressed: Thing | None = None
        self._on_click: tuple[tuple[int, ...], Command] | None = None
        """What the game does if the press is only a click, and the selection that it keeps."""
        self._picking_spot = False
        self._points_of: tuple[int, ...] = ()
        """The selection whose points are being edited."""
        self._frame: tuple[object, SelectionFrame] | None = None

    @property
    def busy(self) -> bool:
        return self.gesture is not None

    @property
    def frame(self) -> SelectionFrame:
        session = self.session
        editing = bool(session.selection) and session.selection == self._points_of
        seen = (self.context.reach, session.level)
        key = (session.mat, session.state.playing, session.selection, editing, seen)
        if self._frame is None or self._frame[0] != key:
            self._frame = (key, SelectionFrame(self.context, editing_points=editing))
        return self._frame[1]

    def hint(self) -> str:
        question, session = self.session.question, self.session
        # A mere click does not make the hint flicker.
        if self.gesture is not None and self.gesture.moved:
            return self.gesture.hint() or tr("Alt: no snapping. Esc: cancel.")
        if question is not None and question.spot is not None:
            return tr("Click a place on the mat, or answer in the prompt. Esc cancels.")
        if question is not None and question.throw is not None:
            return tr("Enter rolls. Or type the real dice, then Enter. Esc cancels.")
        if question is not None:
            return tr("Enter accepts. Esc cancels.")
        if session.quiet:
            return tr("Drag a figure to where it stands. Point and press a number for damage.")
        if session.selection and session.selection == self._points_of:
            return tr("Drag a point, or a dot to add one. Double-click a point to remove it.")
        figures = all(isinstance(each, Figure) for each in session.selected[:1])
        if figures and session.state.playing and (own := session.ui.drag_hint(session.state)):
            return f"{own} {tr('Alt-drag: no rules.')}"
        if session.selected_figure is not None:
            return tr("Drag to move. Arrows step, Q and E turn. Alt-drag places it with no rules.")
        if whole_groups(session.mat, session.selected):
            return tr("Drag to move; the knob, Q and E turn. Double-click edits one part.")
        if session.selection:
            return tr("Drag to move; corners scale, the knob turns. Double-click edits points.")
        return tr("Drag a figure to move it. Click or drag a band to select. Right-drag pans.")

    def overlays(self) -> Sequence[Overlay]:
        if self.gesture is None:
            return (self.frame,)
        return (self.gesture,) if self.gesture.moved else (self.gesture, self.frame)

    @property
    def looks_the_same(self) -> bool:
        return self.gesture is not None and self.gesture.looks_the_same

    def press(self, pointer: Pointer) -> None:
        session, question = self.session, self.session.question
        self.warm_up.stop()
        self._picking_spot = question is not None and question.spot is not None
        if self._picking_spot:
            return
        self._pressed = self._on_click = None
        if (handle := self.frame.handle_at(pointer.at)) is not None:
            self.gesture = Reshaping(self.context, pointer, handle.result)
            return
        touched = thing_at(self.context, pointer.at)
        self._pressed = thing = touched or group_around(self.context, pointer.at)
        chosen = thing is not None and any(each.id == thing.id for each in self.frame.movable)
        # Ground and doors move only once selected, so that play never drags them by accident.
        fixed = isinstance(thing, Piece) and (thing.area or thing.door or session.state.playing)
        aims = pointer.shift and session.state.playing and session.ui.shift_aims
        if aims and isinstance(thing, Figure):
            # The selection is left alone, since a click with Shift still adds to it.
            self.gesture = FigureDrag(self.context, pointer, thing, self.warm_up)
            return
        if thing is None or pointer.shift or ((fixed or touched is None) and not chosen):
            self.gesture = RubberBand(self.context, pointer)
            return
        target = thing if isinstance(thing, Figure) and not session.quiet else None
        if target and (command := session.ui.click_command(session, target)):
            self._on_click = (session.selection, command)
        if chosen:
            self._take_in_hand()
        else:
            session.grasp(picked_with(session, thing))
        leads = session.ui.moves_groups(session.state) and not (pointer.alt or session.quiet)
        if isinstance(thing, Figure) and (len(session.selection) == 1 or leads):
            self.gesture = FigureDrag(self.context, pointer, thing, self.warm_up)
        else:
            moved = partial(self._moved, self.frame, pointer, session.level)
            self.gesture = Reshaping(self.context, pointer, moved)

    def _take_in_hand(self) -> Sequence[Thing]:
        """What stays behind in Play is let go, so that a lone figure then moves by the rules."""
        session = self.session
        held = in_hand(session.state, list(session.selected))
        if len(held) < len(session.selection):
            session.select(thing.id for thing in held)
        return self.frame.movable

    def _moved(
        self, frame: SelectionFrame, start: Pointer, level: float, pointer: Pointer
    ) -> list[Thing]:
        """What belongs on the grid moves by whole cells. It goes along to another storey."""
        grid, on_cells = self.session.mat.grid, self.session.state.rules.on_cells
        how = Transform.between(start.at, pointer.at)
        in_cells = on_cells and any(isinstance(t, Figure | Template) for t in frame.movable)
        if (frame.snaps or in_cells) and not pointer.alt:
            how = Transform.by_whole_cells(grid, start.at, pointer.at)
        mat, rise = self.session.mat, self.session.level - level
        moved = [transformed(thing, how) for thing in frame.movable]
        return [sent(mat, thing, rise) for thing in moved] if rise else moved

    def move(self, pointer: Pointer) -> None:
        if self.gesture is not None:
            self.gesture.move(pointer)
        elif not self.session.quiet:
            self.warm_up.point_at(figure_at(self.context, pointer.at))

    def release(self, pointer: Pointer) -> None:
        if self._picking_spot:
            self._picking_spot = False
            self.context.pick_spot(pointer.at)
        if self.gesture is None:
            return
        self.gesture.move(pointer)
        self.session.tell_selection()
        gesture, self.gesture = self.gesture, None
        if gesture.moved:
            gesture.drop()
            self.context.preview(None)
        elif isinstance(gesture, RubberBand) or self._pressed is not None:
            self._click(self._pressed, pointer)

    def _click(self, thing: Thing | None, pointer: Pointer) -> None:
        session = self.session
        if self._on_click is not None:
            selection, command = self._on_click
            session.select(selection)
            session.do(command)
        elif pointer.shift and thing is not None:
            picked = picked_with(session, thing)
            others = [each for each in session.selection if each not in picked]
            session.select(others if thing.id in session.selection else [*others, *picked])
        elif isinstance(thing, Piece) and self._swings(thing):
            session.do(swung(thing))
        elif not pointer.shift:
            session.select([] if thing is None else picked_with(session, thing))

    def _swings(self, piece: Piece) -> bool:
        """While preparing, a click on a house's window is meant for the house."""
        return piece.door is not None and (self.session.state.playing or piece.group is None)

    def double_click(self, pointer: Pointer) -> None:
        handle, thing = self.frame.handle_at(pointer.at), thing_at(self.context, pointer.at)
        if self.session.question is not None or pointer.shift:
            self.press(pointer)
        elif handle is not None and handle.removed is not None:
            try:
                self.session.do(Edit((handle.removed(),)))
            except ValueError:
                self.session.notify(tr("It needs the points that it has left."))
        elif isinstance(thing, Piece) and self._swings(thing):
            # Its first click has swung the door, which is all that a double-click means.
            return
        elif thing is not None and len(picked_with(self.session, thing)) > 1:
            self.session.select([thing.id])
            self._points_of = ()
        elif thing is not None and paths_of(thing):
            self.session.select([thing.id])
            self._points_of = () if self._points_of == (thing.id,) else (thing.id,)
        else:
            # A quick second grasp of a figure is still a drag.
            self.press(pointer)
            if thing is not None and not self.session.state.playing:
                self.context.inspect("")

    def press_key(self, key: Qt.Key, *, shift: bool) -> bool:
        if self.gesture is not None:
            return self.gesture.press_key(key)
        question = self.session.question
        # The arrows belong to the field for real dice while it is open.
        if key in ARROWS and self.frame.movable and not (question and question.throw):
            nudging.step(self.session, self._take_in_hand(), key, shift=shift)
            return True
        return False

    def turn(self, notches: int) -> None:
        if self.gesture is not None:
            self.gesture.turn(notches)
        elif self.frame.movable:
            nudging.turn(self.session, self._take_in_hand(), notches)

    def cancel(self) -> None:
        gesture, self.gesture, self._picking_spot = self.gesture, None, False
        if gesture is not None:
            self.session.tell_selection()
        if gesture is not None and gesture.moved:
            self.context.preview(None)
