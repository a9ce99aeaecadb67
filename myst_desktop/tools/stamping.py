"""Tools that put one thing down with each click."""

from collections.abc import Iterator

from PySide6.QtGui import QPainter

from engine.mat import Thing
from engine.mat.derived import derived
from myst_desktop.canvas.sprite_factory import SpriteFactory
from myst_desktop.canvas.sprites import Sprite
from myst_desktop.painting.label_layout import Label
from myst_desktop.tools.options import Snapper
from myst_desktop.tools.tool import Pointer, Tool, ToolContext


class StampingTool(Tool):
    """The thing follows the pointer, exactly as it would land."""

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self.pointer: Pointer | None = None
        self.pressed: Pointer | None = None
        on_cells = self.session.state.rules.on_cells
        self.snapper = Snapper(self.session.mat, "centres" if on_cells else "nothing")

    def thing(self, pointer: Pointer) -> Thing | None:
        raise NotImplementedError

    def put_down(self, thing: Thing) -> None:
        self.context.add_and_select(thing)

    @property
    def busy(self) -> bool:
        return self.pressed is not None

    def press(self, pointer: Pointer) -> None:
        self.pressed = self.pointer = pointer

    def move(self, pointer: Pointer) -> None:
        self.pointer = pointer

    def release(self, pointer: Pointer) -> None:
        thing = self.thing(pointer) if self.pressed is not None else None
        self.cancel()
        if thing is not None:
            self.put_down(thing)

    def cancel(self) -> None:
        self.pressed = self.pointer = None

    @derived
    def _sprite(self, sprites: SpriteFactory, thing: Thing) -> Sprite | None:
        return sprites.sprite(thing)

    def _preview(self) -> Sprite | None:
        thing = None if self.pointer is None else self.thing(self.pointer)
        sprites = self.context.view.mat_scene.sprite_factory
        return None if thing is None else self._sprite(sprites, self.context.built(thing))

    def paint(self, painter: QPainter) -> None:
        if sprite := self._preview():
            painter.setOpacity(0.75)
            sprite.paint(painter)

    def labels(self) -> Iterator[Label]:
        if (sprite := self._preview()) and (label := sprite.label(self.context.view.zoom)):
            yield label
