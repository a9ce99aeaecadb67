"""Placing figures."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtWidgets import QWidget

from engine.mat import (
    Figure,
    Thing,
    placed,
    unused_name,
)
from engine.mat.editing.placement import in_free_cells
from engine.play import Place
from myst_desktop.i18n.wording import tr
from myst_desktop.tools.options import (
    drop_down,
    existing_side,
    figure_sizes,
    following,
    setter,
    sides,
    text_box,
)
from myst_desktop.tools.picking import figure_at
from myst_desktop.tools.stamping import StampingTool
from myst_desktop.tools.tool import Pointer
from myst_desktop.tools.turning import turned_facing

_BASES_MM = (25, 32, 40, 50, 60, 75, 100)


class FigureTool(StampingTool):
    key = "figure"
    name = ""
    base_mm = 25.0
    facing = 270.0
    _held: Figure | None = None
    """The one that was pressed on, once the pointer has left its base."""

    @cached_property
    def side(self) -> int:
        """With a party in the file already, those still to be placed are the GM's."""
        has_party = any(card.party for card in self.session.scenes.cards())
        return next((s.id for s in self.session.mat.sides if has_party and not s.players), 1)

    def hint(self) -> str:
        return tr("Click to place a figure, or drag one. Q and E turn. F: next side. Esc: done.")

    def options(self) -> Sequence[QWidget]:
        name, bases = tr("Base"), [(float(mm), tr("{size} mm", size=mm)) for mm in _BASES_MM]
        if self.session.state.rules.on_cells:
            name, bases = tr("Size ## of a figure"), figure_sizes(max(_BASES_MM))
        return [
            text_box(tr("Name"), self.name, setter(self, "name"), 170),
            sides(self.session.mat, self.side, setter(self, "side")),
            drop_down(name, bases, self.base_mm, setter(self, "base_mm")),
        ]

    def again(self) -> None:
        mat = self.session.mat
        self.side = following([side.id for side in mat.sides], existing_side(mat, self.side))

    def turn(self, notches: int) -> None:
        self.facing = turned_facing(self.session.state, self.facing, notches)

    def move(self, pointer: Pointer) -> None:
        super().move(pointer)
        if self.pressed is not None and self._held is None:
            under = figure_at(self.context, self.pressed.at, anywhere=False)
            if under is not None and not under.holds(pointer.at):
                self._held = under if not self.session.mat.layer(under.layer).locked else None

    def release(self, pointer: Pointer) -> None:
        if (held := self._held) is None:
            super().release(pointer)
        else:
            self.cancel()
            self.session.do(Place(held.id, pointer.at))

    def cancel(self) -> None:
        super().cancel()
        self._held = None

    def thing(self, pointer: Pointer) -> Thing | None:
        state, mat = self.session.state, self.session.mat
        if not mat.holds(pointer.at):
            return None
        if self._held is not None:
            return placed(mat, self._held, pointer.at, on_cells=state.rules.on_cells)
        name = unused_name(self.name.strip() or tr("Figure 1"), (f.name for f in mat.figures))
        figure = Figure(
            name=name,
            at=pointer.at,
            z=self.session.level,
            side=existing_side(mat, self.side),
            base_mm=self.base_mm,
            facing=turned_facing(state, self.facing, 0),
        )
        if state.rules.on_cells:
            return in_free_cells(mat, [figure])[0]
        return placed(mat, figure, pointer.at, on_cells=False)
