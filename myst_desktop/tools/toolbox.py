"""The tools, and the routing of the mat's mouse, pen and key events to the active one."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QSinglePointEvent,
    QTabletEvent,
    QWheelEvent,
)

from engine.mat import Figure, Point
from myst_desktop.canvas.question_marks import QuestionMarks
from myst_desktop.canvas.view import MatView
from myst_desktop.core.actions import Action
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.overlay import Overlay
from myst_desktop.tools.figure_drag import FigureDrag
from myst_desktop.tools.navigation import Navigation
from myst_desktop.tools.select_tool import SelectTool
from myst_desktop.tools.storey_edits import STOREY_KEYS, look
from myst_desktop.tools.tool import Pointer, Tool, ToolContext
from myst_desktop.tools.tool_list import LISTED
from myst_desktop.tools.turning import ARROWS

_TURN_KEYS = {Qt.Key.Key_Q: -1, Qt.Key.Key_E: 1}
_FARTHEST = 1000.0
_Type = QEvent.Type
# Looking a name up in one of Qt's enums is slow, and these are wanted on each frame of a drag.
_PAINT, _MOVE, _FOCUS_OUT = _Type.Paint, _Type.MouseMove, _Type.FocusOut
_PRESSES = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.TabletPress)
_RELEASES = (_Type.MouseButtonRelease, _Type.TabletRelease)
_LEFT = Qt.MouseButton.LeftButton
_SHIFT, _ALT = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.AltModifier


class Toolbox(QObject):
    tool_changed = Signal()
    """Another tool is active, or the active one has other options to show."""
    acted = Signal()
    """The hint, or the place under the pointer, may have changed."""
    pressed = Signal()
    spot_picked = Signal(object)
    inspector_wanted = Signal(str)
    menu_wanted = Signal(QPoint)

    def __init__(self, session: Session, view: MatView) -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self.context = ToolContext(
            session,
            view,
            self.use,
            self.spot_picked.emit,
            self.inspector_wanted.emit,
            self.tool_changed.emit,
        )
        self.select = SelectTool(self.context)
        self.tools: dict[str, Tool] = {self.select.key: self.select}
        """Those that have been picked, and those that features have added."""
        self.active: Tool = self.select
        self.pointer: Pointer | None = None
        """None while it is outside the view."""
        self.hand: Literal["pointer", "keys"] | None = None
        """Set while a press, a release or an arrow key of the GM's is being acted on."""
        self._navigation = Navigation(view, self._turn)
        self._standing: list[Overlay] = []
        self.extra_overlays: list[Overlay] = []
        """Shown under every tool, such as the fog."""
        self._pressed = self._interrupted = False
        self._unmoved: tuple[QPointF, Point] | None = None
        """Where the button went down, on screen and on the mat, until the pointer leaves there."""
        self._cursor: Qt.CursorShape | None = None
        self._asked: str | None = None
        self._playing = session.state.playing
        view.overlays = self._overlays
        view.viewport().setMouseTracking(True)
        view.viewport().setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        view.viewport().installEventFilter(self)
        view.installEventFilter(self)
        session.changed.connect(self._on_change)
        session.selection_changed.connect(self._refresh_overlays)
        session.storey_changed.connect(self._on_storey)
        self._refresh_overlays()

    @property
    def figure_drag(self) -> FigureDrag | None:
        gesture = self.select.gesture
        return gesture if isinstance(gesture, FigureDrag) else None

    @property
    def holding(self) -> bool:
        """Whether the GM is in the middle of a gesture, under which the mat must stay still."""
        return self._pressed or self._navigation.panning or self.active.busy

    def use(self, key: str) -> None:
        if key not in self.tools:
            self.tools[key] = LISTED[key].made(self.context)
        if self.tools[key] is not self.active:
            self.active.leave()
            self.active = self.tools[key]
        self.tool_changed.emit()
        self._acted()

    def is_active(self, key: str) -> bool:
        return self.tools.get(key) is self.active

    @property
    def title(self) -> str:
        """The active tool's, translated."""
        return tr(LISTED.get(self.active.key, self.active).title)

    def use_or_cycle(self, key: str) -> None:
        if self.is_active(key):
            self.active.again()
        self.use(key)

    def action(self, key: str, *, starts_group: bool = False) -> Action:
        """A tool's row in the table of actions."""
        tool = LISTED.get(key) or self.tools[key]
        return Action(
            f"tool:{key}",
            tr(tool.title),
            partial(self.use_or_cycle, key),
            (tool.shortcut,),
            menu="tools",
            icon=tool.icon,
            checked=partial(self.is_active, key),
            starts_group=starts_group,
        )

    def pointer_pixel(self) -> QPointF | None:
        return None if self.pointer is None else self._view.to_screen(self.pointer.at)

    def _on_change(self) -> None:
        # Whatever was under way was about a game that is gone, as after an undo in mid-drag.
        self.active.cancel()
        self._view.show_state(self._session.state)
        self._view.show_storey(self._session.level)
        question = self._session.question
        if question is not None and question.spot is not None and self._asked != question.key:
            self.use(self.select.key)
        was_playing, self._playing = self._playing, self._session.state.playing
        if self._playing and not was_playing:
            self.ready_for_play()
        self._refresh_overlays()

    def ready_for_play(self) -> None:
        self.use(self.select.key)
        self._session.select(each.id for each in self._session.selected if isinstance(each, Figure))

    def _on_storey(self) -> None:
        """What is under way carries on, on the storey that is now in view."""
        self._view.show_storey(self._session.level)
        if self.pointer is not None:
            self.active.move(self.pointer)
        self._refresh_overlays()

    def _refresh_overlays(self) -> None:
        question = self._session.question
        self._asked = question.key if question else None
        own = None if self._session.quiet else self._session.ui.overlay(self._session)
        self._standing = [
            *([own] if own else []),
            *([QuestionMarks(question, self.context.session.level)] if question else []),
        ]
        self._acted()

    def _overlays(self) -> Sequence[Overlay]:
        standing = () if self.figure_drag and self.figure_drag.drag else self._standing
        return (*self.extra_overlays, *standing, *self.active.overlays())

    def _acted(self) -> None:
        gripping = self._navigation.panning or self._navigation.space_held
        cursor = Qt.CursorShape.ClosedHandCursor if gripping else self.active.cursor
        if cursor is not self._cursor:
            self._cursor = cursor
            self._view.viewport().setCursor(cursor)
        self._view.repaint_soon(self.active.changed_area())
        self.acted.emit()

    def _turn(self, notches: int) -> None:
        self.active.turn(notches)
        if not self.active.busy:
            self.tool_changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (kind := event.type()) is _PAINT:
            return False
        if isinstance(event, QKeyEvent):
            self.hand = "keys" if event.key() in ARROWS else None
            used = self._key(event)
        elif kind is _FOCUS_OUT:
            self._navigation.space_held = False
            return False
        elif watched is self._view:
            return False
        elif isinstance(event, QMouseEvent | QTabletEvent):
            self.hand = "pointer"
            used = self._pointing(event)
        elif isinstance(event, QWheelEvent):
            self._navigation.wheel(event)
            used = True
        elif isinstance(event, QNativeGestureEvent):
            self._navigation.pinch(event)
            used = True
        elif kind == _Type.WindowBlocked and self._interrupted:
            self._view.viewport().releaseMouse()
            used = False
        elif kind == _Type.WindowUnblocked and self._pressed:
            # A progress box has made Qt forget the drag.
            self._interrupted, used = True, False
            if QGuiApplication.mouseButtons() & _LEFT:
                self._view.viewport().grabMouse()
        elif kind == _Type.Leave:
            self.pointer, used = None, False
        else:
            return False
        self.hand = None
        if not (kind is _MOVE and self.active.looks_the_same):
            self._acted()
        return used

    def _pointing(self, event: QSinglePointEvent) -> bool:
        kind, navigation = event.type(), self._navigation
        self.pointer = pointer = self._pointer_of(event)
        event.accept()
        if self._interrupted and not event.buttons() & _LEFT:
            self._view.viewport().releaseMouse()
        if kind in _PRESSES:
            self._view.setFocus()
            self.pressed.emit()
            if not navigation.press(event):
                self._pressed, self._interrupted = True, False
                twice = kind == _Type.MouseButtonDblClick
                (self.active.double_click if twice else self.active.press)(pointer)
        elif kind in _RELEASES:
            if event.button() == _LEFT and self._pressed:
                self._pressed = False
                self.active.release(pointer)
            elif navigation.panning:
                clicked = navigation.release() and event.button() == Qt.MouseButton.RightButton
                if clicked and not self.active.busy:
                    self.menu_wanted.emit(event.globalPosition().toPoint())
        elif navigation.panning:
            navigation.move(event)
        elif self._pressed and self._interrupted and not event.buttons() & _LEFT:
            # A progress box took the release.
            self._pressed = False
            self.active.cancel()
        else:
            self.active.move(pointer)
            for overlay in self._standing:
                overlay.hover(pointer.at)
        return True

    def _pointer_of(self, event: QSinglePointEvent) -> Pointer:
        x, y = (max(-_FARTHEST, min(_FARTHEST, n)) for n in self._view.to_mat(event.position()))
        # A press may resize the view, which must not turn a click into a drag.
        if self._pressed and self._unmoved and event.position() == self._unmoved[0]:
            x, y = self._unmoved[1]
        else:
            self._unmoved = None if self._pressed else (event.position(), (x, y))
        keys = event.modifiers()
        return Pointer(
            (x, y),
            shift=_SHIFT in keys,
            alt=_ALT in keys,
            pressure=event.pressure() if isinstance(event, QTabletEvent) else None,
        )

    def _key(self, event: QKeyEvent) -> bool:
        """An ignored event goes on to the window, where an open prompt takes it."""
        key = Qt.Key(event.key())
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.type() == _Type.ShortcutOverride:
            zooming = event.text() in ("+", "-", "=")
            kept = self.active.keeps_key(is_letter=Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z)
            event.setAccepted(kept and plain and not zooming)
            return event.isAccepted()
        if key == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._navigation.space_held = event.type() == _Type.KeyPress
        if key == Qt.Key.Key_Shift and self.figure_drag and self.pointer:
            self.active.move(Pointer(self.pointer.at, shift=event.type() == _Type.KeyPress))
        if key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab) and not self.active.busy:
            return False
        event.setAccepted(event.type() == _Type.KeyPress and plain and self._press(key, event))
        return True

    def _press(self, key: Qt.Key, event: QKeyEvent) -> bool:
        if key == Qt.Key.Key_Escape:
            return self._escape()
        if key in _TURN_KEYS:
            self._turn(_TURN_KEYS[key])
            return True
        if key in STOREY_KEYS and self.active.busy:
            look(self._session, STOREY_KEYS[key])
            return True
        shift = bool(event.modifiers() & _SHIFT)
        return self.active.press_key(key, shift=shift) or self.active.busy

    def _escape(self) -> bool:
        """Backs out of one thing at a time: the gesture, the prompt, the tool, the selection."""
        if self.active.busy:
            self.active.cancel()
            self._pressed = False
        elif self._session.question is not None:
            return False
        elif self.active is not self.select:
            self.use(self.select.key)
        else:
            self._session.select([])
        return True
