"""The zone tool's form for "so far from this edge": pick the edge, and type the depth."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from engine.mat import EPSILON, MAX_MAT_SIDE, Zone
from engine.mat.editing.edge_zones import MatEdge, edge_zones, nearest_edge, span_from
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.tags import PointerTag
from myst_desktop.tools.options import existing_side, length_amount, tick
from myst_desktop.tools.tool import ENTER_KEYS, Pointer
from myst_desktop.tools.tracing import TracingTool
from myst_desktop.widgets.basic import label


class EdgeZoneTool(TracingTool):
    """In any other form it traces as usual."""

    side = 1
    depth = 8.0
    """In cells."""
    both = False
    _picked: MatEdge | None = None
    _depth_box: QDoubleSpinBox | None = None

    @property
    def _from_an_edge(self) -> bool:
        return self.form == "edge"

    @property
    def busy(self) -> bool:
        return self._picked is not None or super().busy

    def hint(self) -> str:
        if self._picked is not None:
            return tr("Type the depth. Enter adds the zone, and Esc cancels.")
        if self._from_an_edge:
            return tr("Click near an edge, type the depth, and press Enter.")
        return super().hint()

    def edge_options(self) -> list[QWidget]:
        if not self._from_an_edge:
            return []
        self._depth_box = box = length_amount(
            tr("Depth"),
            self.session.unit,
            self.depth,
            lambda typed: self._set("depth", typed),
            (0.1, MAX_MAT_SIDE),
            decimals=2,
        )
        box.setSingleStep(self.session.unit.per_cell)
        box.installEventFilter(_EnterAndEscape(box, self))
        both = tick(tr("And the opposite one"), self.both, lambda on: self._set("both", on))
        return [label(tr("Depth")), box, both]

    def _set(self, option: str, value: object) -> None:
        setattr(self, option, value)
        self.context.view.repaint_soon(None)

    def _zones(self) -> list[Zone]:
        """Along the edge that was picked, or else the one nearest to the pointer."""
        mat = self.session.mat
        edge = self._picked or (self.loose_end and nearest_edge(mat, self.loose_end))
        side = existing_side(mat, self.side)
        return edge_zones(mat, edge, self.depth, side, both=self.both) if edge else []

    def move(self, pointer: Pointer) -> None:
        super().move(pointer)
        if self._from_an_edge:
            self.loose_end = pointer.at

    def press(self, pointer: Pointer) -> None:
        if not self._from_an_edge:
            super().press(pointer)
        elif (edge := nearest_edge(self.session.mat, pointer.at)) == self._picked:
            self.finish()
        elif self.context.can_draw() and self._depth_box is not None:
            self._picked = edge
            self._depth_box.setFocus()
            self._depth_box.selectAll()

    def double_click(self, pointer: Pointer) -> None:
        (self.press if self._from_an_edge else super().double_click)(pointer)

    def press_key(self, key: Qt.Key, *, shift: bool) -> bool:
        if self._picked is not None and key in ENTER_KEYS:
            self.finish()
            return True
        return super().press_key(key, shift=shift)

    def finish(self) -> None:
        if self._picked is None:
            super().finish()
        elif self.both and 2 * self.depth > span_from(self.session.mat, self._picked) + EPSILON:
            self.session.notify(tr("The two zones would overlap. Type a smaller depth."))
        else:
            zones = self._zones()
            self.cancel()
            self.loose_end = None
            self.context.add(zones)

    def cancel(self) -> None:
        super().cancel()
        self._picked = None

    def paint(self, painter: QPainter) -> None:
        if not self._from_an_edge:
            super().paint(painter)
            return
        for zone in self._zones():
            self.context.view.mat_scene.sprite_factory.sprite(zone).paint(painter)

    def labels(self) -> Iterator[Label]:
        yield from super().labels()
        for zone in self._zones() if self._from_an_edge else ():
            left, top, right, bottom = zone.shape().bounds
            depth = PointerTag(self.session.unit.text(self.depth), pixels=11)
            yield Label(((left + right) / 2, (top + bottom) / 2), (depth,), gap=14, needed=True)


class _EnterAndEscape(QObject):
    """In the depth's field they act as on the mat, which then has the keyboard back."""

    def __init__(self, box: QDoubleSpinBox, tool: EdgeZoneTool) -> None:
        super().__init__(box)
        self._box, self._tool = box, tool

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        key, tool = Qt.Key(event.key()), self._tool
        if key in ENTER_KEYS:
            self._box.interpretText()
            tool.press_key(key, shift=False)
        elif key == Qt.Key.Key_Escape:
            tool.cancel()
        else:
            return False
        if tool.busy:
            self._box.selectAll()
        else:
            tool.context.use_tool(tool.key)
        return True
