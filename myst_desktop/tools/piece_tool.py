"""Making a whole ruin, house, bridge or fieldwork in one drag."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.mat import PIECE_KINDS, Design, Piece, build_piece, raised
from engine.mat.building.fieldworks import joined
from engine.mat.building.plot import on_the_lines
from engine.mat.geometry.whole_pieces import whole_piece
from engine.play import Edit
from myst_desktop.canvas.legend import preset_name
from myst_desktop.canvas.terrain import paint_piece
from myst_desktop.i18n.wording import number, tr
from myst_desktop.painting.colours import SELECTED
from myst_desktop.painting.label_layout import BELOW_RIGHT, Label
from myst_desktop.painting.paint import DASHED, draw_line, saved
from myst_desktop.painting.tags import PointerTag
from myst_desktop.tools.options import drop_down, following, length_amount, tick
from myst_desktop.tools.tool import Pointer, Tool, ToolContext

_MOST_STOREYS = {"ruin": 6, "house": 6, "corner_ruin": 2}
_USUAL = {"house": Design(way_up="stairs"), "corner_ruin": Design(storeys=1)}
_BEFORE_THE_PRESS = 0.45


class PieceTool(Tool):
    key = "piece"

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self.kind = "house" if self.session.state.rules.on_cells else "ruin"
        self._kinds = self.session.ui.offered(PIECE_KINDS)
        self._designs = {kind: _USUAL.get(kind, Design()) for kind in PIECE_KINDS}
        self._turn = 0
        self._start: Pointer | None = None
        self._end: Pointer | None = None

    @property
    def busy(self) -> bool:
        return self._start is not None

    def hint(self) -> str:
        if self.kind == "sandbags":
            return tr("Drag from end to end, or click. Alt: no snapping. Esc cancels.")
        return tr(
            "Drag its box, or click for the usual size. Q and E turn it. "
            "Alt: no snapping. Esc cancels."
        )

    def options(self) -> Sequence[QWidget]:
        kind, design = self.kind, self._designs[self.kind]
        kinds = [(each, preset_name(each)) for each in self._kinds]
        made: list[QWidget] = [drop_down(tr("Piece"), kinds, kind, self._pick)]
        if kind in _MOST_STOREYS:
            counts = range(1, _MOST_STOREYS[kind] + 1)
            storeys = [(n, tr("{count} {count:storey|storeys}", count=n)) for n in counts]
            made.append(drop_down(tr("Storeys"), storeys, design.storeys, self._setter("storeys")))
        if kind == "bridge":
            unit, typed = self.session.unit, self._setter("deck")
            made.append(length_amount(tr("Height"), unit, design.deck, typed, (2, 24)))
        if kind in ("ruin", "house", "bridge"):
            ways = [(way, preset_name(way)) for way in ("ladder", "stairs")]
            made.append(drop_down(tr("Way up"), ways, design.way_up, self._setter("way_up")))
        if kind == "house":
            made.append(tick(tr("Flat roof"), design.roof, self._setter("roof")))
        return made

    def _pick(self, kind: str) -> None:
        self.kind = kind
        self.context.use_tool(self.key)

    def _setter(self, field: str) -> Callable[[object], None]:
        return partial(self._choose, self.kind, field)

    def _choose(self, kind: str, field: str, value: Any) -> None:
        self._designs[kind] = replace(self._designs[kind], **{field: value})

    def again(self) -> None:
        self.kind = following(self._kinds, self.kind)

    def turn(self, notches: int) -> None:
        self._turn += notches

    def press(self, pointer: Pointer) -> None:
        if self.context.can_draw():
            self._start = self._end = pointer

    def double_click(self, pointer: Pointer) -> None:
        """Its first click has made the piece."""

    def move(self, pointer: Pointer) -> None:
        self._end = pointer

    def release(self, pointer: Pointer) -> None:
        if self._start is None:
            return
        self._end, session = pointer, self.session
        parts = [
            raised(structs.replace(part, layer=session.layer), session.level)
            for part in self._parts()
        ]
        self.cancel()
        gone: list[int] = []
        if self.kind == "deep_trench":
            parts, gone = joined(parts, session.mat.terrain)
        session.do(Edit(tuple(parts), tuple(gone)))

    def cancel(self) -> None:
        self._start = self._end = None

    def _parts(self) -> list[Piece]:
        """As they would stand on the table."""
        if (end := self._end) is None:
            return []
        mat, level = self.session.mat, self.session.level
        design = replace(
            self._designs[self.kind],
            known_levels=tuple(storey.level - level for storey in mat.storeys),
            # Each ruin falls in its own way, but holds still while it is dragged.
            draw=random.Random(mat.next_id).random,
        )
        grid = "none" if end.alt else mat.grid_kind
        first, last = (self._start or end).at, end.at
        last = first if math.dist(first, last) < self.context.reach else last
        if mat.grid_kind == "none" and not end.alt:
            # Whole inches are easy to measure out on the real table.
            first, last = on_the_lines("square", first), on_the_lines("square", last)
        return build_piece(self.kind, first, last, grid, design, self._turn)

    def paint(self, painter: QPainter) -> None:
        with saved(painter):
            painter.setOpacity(1.0 if self.busy else _BEFORE_THE_PRESS)
            for part in self._parts():
                if part.floor:
                    draw_line(painter, part.outlines()[0], SELECTED, 1, DASHED)
                elif part.bottom <= 0:
                    paint_piece(painter, part)

    def labels(self) -> Iterator[Label]:
        if self.busy and self._end is not None:
            whole = whole_piece(self._parts())
            across, down = whole.size[::-1] if whole.turn in (90, 270) else whole.size
            size = tr("{across} × {down}", across=round(across, 1), down=round(down, 1))
            tag = PointerTag(number(whole.size[0]) if self.kind == "sandbags" else size, pixels=11)
            yield Label(self._end.at, (tag,), side=BELOW_RIGHT, gap=20, needed=True)
