"""What every tool is, and what it works with."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from engine.mat import PEN_WIDTHS, Bounds, Figure, Pen, Point, Thing, raised
from engine.mat.editing.stacking import up_to_the_ceiling
from engine.play import Edit, WashLayer
from myst_desktop.canvas.view import MatView
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.overlay import Overlay
from myst_desktop.tools.storey_edits import mention_dead_ends

T = TypeVar("T", bound=Thing)
_REACH_PIXELS = 6
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Pointer(Struct, frozen=True):
    at: Point
    shift: bool = False
    alt: bool = False
    pressure: float | None = None
    """From a tablet's pen."""


class ToolContext(Struct):
    """What the tools share."""

    session: Session
    view: MatView
    use_tool: Callable[[str], None]
    pick_spot: Callable[[Point], None]
    """Answers the open question with a place on the mat."""
    inspect: Callable[[str], None]
    """Brings the inspector forward, with the keyboard in that field if one is named."""
    show_options: Callable[[], None]
    """For when the active tool has changed its own options."""
    pen: Pen = "black"
    width: float = PEN_WIDTHS[1]

    @property
    def reach(self) -> float:
        """How near a click must be, in cells."""
        return _REACH_PIXELS / self.view.zoom

    def can_draw(self) -> bool:
        """Says why not, if the active layer takes nothing."""
        layer = self.session.mat.layer(self.session.layer)
        if layer.locked:
            self.session.notify(tr("This layer is locked. Unlock it, or pick another in Layers."))
        elif not layer.visible:
            self.session.notify(tr("This layer is hidden. Show it, or pick another in Layers."))
        return layer.visible and not layer.locked

    def built(self, thing: T) -> T:
        """What was made for the table, on the storey in view. A figure is there already."""
        if isinstance(thing, Figure):
            return thing
        return up_to_the_ceiling(self.session.mat, raised(thing, self.session.level))

    def add(self, things: Iterable[Thing]) -> bool:
        """Puts new things, made for the table, on the active layer and the storey in view."""
        session, first = self.session, self.session.mat.next_id
        made = tuple(self.built(replace(thing, layer=session.layer)) for thing in things)
        added = bool(made) and self.can_draw() and session.do(Edit(made))
        if added:
            mention_dead_ends(session, range(first, session.mat.next_id))
        return added

    def add_and_select(self, thing: Thing) -> None:
        if self.add([thing]):
            self.session.select([self.session.game.state.mat.next_id - 1])

    def wash(self) -> None:
        if self.can_draw():
            self.session.do(WashLayer(self.session.layer, self.session.level))

    def preview(self, edit: Edit | None) -> None:
        """Shows the mat as an edit would leave it, until the next change or preview of None."""
        state = self.session.state
        if edit is not None:
            state = replace(state, mat=state.mat.put(*edit.put).without(edit.remove))
        self.view.show_state(state)


class Tool(Overlay):
    """One active tool owns the pointer, its own preview, its cursor and its hint."""

    key: ClassVar[str]
    title: ClassVar[str]
    """This and the next two are for a feature's tool. `tool_list` has those of the rest."""
    icon: ClassVar[str]
    shortcut: ClassVar[str] = ""
    cursor: Qt.CursorShape = Qt.CursorShape.CrossCursor

    def __init__(self, context: ToolContext) -> None:
        self.context = context
        self.session = context.session

    @property
    def busy(self) -> bool:
        """In the middle of a gesture."""
        return False

    def keeps_key(self, *, is_letter: bool) -> bool:
        """Whether a key goes to it rather than to a shortcut."""
        return self.busy

    def hint(self) -> str:
        raise NotImplementedError

    def options(self) -> Sequence[QWidget]:
        """For the bar above the mat. They are made anew each time the tool is picked."""
        return ()

    def overlays(self) -> Sequence[Overlay]:
        return (self,)

    @property
    def looks_the_same(self) -> bool:
        """Whether its last move changed nothing on screen."""
        return False

    def changed_area(self) -> Bounds | None:
        """All that its last move changed, if that is less than the whole view."""
        return None

    def press(self, pointer: Pointer) -> None: ...

    def move(self, pointer: Pointer) -> None:
        """With or without the button down."""

    def release(self, pointer: Pointer) -> None: ...

    def double_click(self, pointer: Pointer) -> None:
        """It comes in place of the second press."""
        self.press(pointer)

    def press_key(self, key: Qt.Key, *, shift: bool) -> bool:
        """True if the key was used."""
        return False

    def turn(self, notches: int) -> None:
        """Q, E or Shift with the wheel."""

    def again(self) -> None:
        """Its own key was pressed while it was active: time for its next form."""

    def cancel(self) -> None:
        """Drop the gesture under way, changing nothing."""

    def leave(self) -> None:
        """Another tool has been picked."""
        self.cancel()
