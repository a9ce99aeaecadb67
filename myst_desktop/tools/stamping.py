"""Tools that put one thing down with each click."""

from PySide6.QtGui import QPainter

from engine.mat import Thing
from myst_desktop.tools.tool import Bench, Pointer, Tool


class StampingTool(Tool):
    """The thing follows the pointer, exactly as it would land."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.pointer: Pointer | None = None
        self.pressed: Pointer | None = None

    def thing(self, pointer: Pointer) -> Thing | None:
        raise NotImplementedError

    def put_down(self, thing: Thing) -> None:
        if self.bench.add([thing]):
            self.session.select([self.session.game.state.mat.next_id - 1])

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

    def paint(self, painter: QPainter) -> None:
        thing = None if self.pointer is None else self.thing(self.pointer)
        if thing is not None:
            sprite = self.bench.view.mat_scene.dresser.sprite(thing)
            painter.setOpacity(0.75)
            sprite.paint(painter)
            sprite.paint_labels(painter)
