"""The inspector's fold where the selection's place, size and angle are typed."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFormLayout, QWidget

from engine.mat import EPSILON, MAX_MAT_SIDE, Grid, Thing, Transform, transformed
from engine.mat.editing.exact_places import Box, box_around
from engine.mat.editing.grouping import riders
from engine.mat.editing.stacking import bearer_of
from engine.mat.geometry.transform import paths_of
from engine.play import Edit
from myst_desktop.canvas.sprite_factory import is_shown
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import Editor, number_editor, text_editor
from myst_desktop.panels.property import length_editor
from myst_desktop.tools.picking import in_hand
from myst_desktop.tools.turning import keeps_to_cells
from myst_desktop.widgets.basic import clear_layout, label, named, row, stretched
from myst_desktop.widgets.fold import Fold

_LEAST = 0.05
_Field = tuple[str, Editor, Callable[[Box], object]]
"""Its name, its control, and what it shows of a box."""


class PlaceAndSize(Fold):
    """On a grid the place is a cell. With none, it is the middle, in inches from two edges."""

    def __init__(self, session: Session) -> None:
        body = QWidget()
        super().__init__(tr("Place and size"), lambda: body)
        self._session, self._wanted = session, False
        self._form = QFormLayout(body)
        self._form.setContentsMargins(0, 0, 0, 4)
        self._form.setVerticalSpacing(4)
        self._built_for: object = None
        self._fields: list[tuple[Editor, Callable[[Box], object]]] = []
        self._typed_turn: tuple[list[Thing], float] | None = None
        """Loose things do not know their angle, so it is kept while they stay as they were left."""
        self.toggled.connect(self._on_toggle)

    def _on_toggle(self, is_open: bool) -> None:
        self._wanted = is_open
        self.refresh()

    @property
    def _grid(self) -> Grid | None:
        mat = self._session.mat
        return None if mat.grid_kind == "none" else mat.grid

    def _things(self, ids: Sequence[int]) -> list[Thing]:
        """Those that have a place of their own, and may leave it."""
        mat = self._session.mat
        found = [t for t in map(mat.find, ids) if t and is_shown(mat, t) and not bearer_of(t)]
        return [t for t in in_hand(self._session.state, found) if not mat.layer(t.layer).locked]

    def _box(self, things: list[Thing]) -> Box:
        left, turn = self._typed_turn or ([], None)
        return box_around(self._grid, things, turn if left == things else None)

    def refresh(self) -> None:
        session = self._session
        things = self._things(session.selection)
        self.setVisible(bool(things))
        if not (things and self._wanted):
            return
        box = self._box(things)
        sized = tuple(bool(length) and any(map(paths_of, things)) for length in box.size)
        key = (session.selection, sized, self._grid, session.unit)
        if key != self._built_for:
            self._built_for = key
            self._lay_out(session.selection, sized, several=len(things) > 1)
        for editor, read in self._fields:
            with QSignalBlocker(editor.widget):
                editor.show(read(box))

    def _lay_out(self, ids: tuple[int, ...], sized: tuple[bool, ...], *, several: bool) -> None:
        """Its fields edit the things that they were made for, which may no longer be selected."""
        clear_layout(self._form)
        self._fields = []
        mat, grid = self._session.mat, self._grid
        if grid is not None:
            title = tr("Top-left cell") if several or any(sized) else tr("Cell")
            editor = text_editor(partial(self._to_cell, ids, grid))
            self._add(title, [(title, editor, partial(_cell_name, grid))])
        else:
            edges = ((tr("From the left edge"), mat.width), (tr("From the top edge"), mat.height))
            move = partial(self._move, ids)
            self._add(
                tr("Middle"),
                [
                    (name, number_editor(partial(move, n), (0, most), "″"), partial(_middle, n))
                    for n, (name, most) in enumerate(edges)
                ],
                ("→", "↓"),
            )
        if not any(sized):
            return
        length = partial(length_editor, limits=(_LEAST, MAX_MAT_SIDE), unit=self._session.unit)
        sides = [
            (name, length(partial(self._resize, ids, n)), partial(_length, n))
            for n, name in enumerate((tr("Width"), tr("Depth")))
            if sized[n]
        ]
        self._add(tr("Size"), sides)
        step = self._notch() if keeps_to_cells(self._session.state, self._things(ids)) else 15
        angle = number_editor(partial(self._turn, ids), (-360, 360), "°", decimals=1, step=step)
        self._add(tr("Angle"), [(tr("Angle"), angle, lambda box: box.turn)])

    def _add(
        self, title: str, fields: Sequence[_Field], marks: tuple[str, str] = ("", "×")
    ) -> None:
        """One row, with a mark before each field."""
        widgets: list[QWidget] = []
        for (name, editor, _), mark in zip(fields, marks, strict=False):
            editor.widget.setMinimumWidth(60)
            widgets += [label(mark, "quiet")] if mark else []
            widgets.append(stretched(named(editor.widget, name)))
        self._form.addRow(label(title), row(*widgets))
        self._fields += [(editor, read) for _, editor, read in fields]

    def _notch(self) -> float:
        """The least turn that lays cells on cells."""
        return 360 / len(self._session.mat.grid.corners((0, 0)))

    def _to_cell(self, ids: tuple[int, ...], grid: Grid, name: str) -> None:
        try:
            cell = grid.named(name)
        except ValueError:
            cell = None
        if cell is None or not grid.contains(cell):
            self._session.notify(tr("This mat has no cell called {name}.", name=name))
            self.refresh()
        elif things := self._things(ids):
            self._change(things, self._box(things).moved_to_cell(grid, cell))

    def _move(self, ids: tuple[int, ...], axis: int, inches: float) -> None:
        if things := self._things(ids):
            box = self._box(things)
            x, y = box.middle
            self._change(things, box.moved_to((x, inches) if axis else (inches, y)))

    def _resize(self, ids: tuple[int, ...], axis: int, length: float) -> None:
        """The place that is shown stays as it is."""
        if (things := self._things(ids)) and (box := self._box(things)).size[axis]:
            steps = box.resized(axis, length)
            if self._grid is not None:
                after = box_around(self._grid, _after(things, steps), box.turn)
                steps.append(Transform.between(after.top_left, box.top_left))
            self._change(things, steps)

    def _turn(self, ids: tuple[int, ...], degrees: float) -> None:
        if not (things := self._things(ids)):
            return
        box, grid, notch = self._box(things), self._grid, self._notch()
        whole = box.turn + round((degrees - box.turn) / notch) * notch
        if keeps_to_cells(self._session.state, things) and abs(whole - degrees) > EPSILON:
            self._session.notify(tr("On this grid it turns by {notch}° at a time.", notch=notch))
            degrees = whole
        steps = box.turned_to(degrees)
        if grid is not None and abs(whole - degrees) <= EPSILON:
            steps = box.turned_to(degrees, grid.centre(box.cell(grid)))
            steps += box_around(grid, _after(things, steps)).moved_to_cell(grid, box.cell(grid))
        self._change(things, steps, degrees % 360)

    def _change(
        self, things: list[Thing], steps: list[Transform], turn: float | None = None
    ) -> None:
        session = self._session
        turn = self._box(things).turn if turn is None else turn
        moved = [*things, *riders(session.mat, things)]
        if session.do_made(lambda: Edit(tuple(_after(moved, steps)))):
            self._typed_turn = (self._things([thing.id for thing in things]), turn)
        self.refresh()


def _after(things: Sequence[Thing], steps: Sequence[Transform]) -> list[Thing]:
    return [reduce(transformed, steps, thing) for thing in things]


def _cell_name(grid: Grid, box: Box) -> str:
    return grid.name(cell) if grid.contains(cell := box.cell(grid)) else ""


def _middle(axis: int, box: Box) -> float:
    return box.middle[axis]


def _length(axis: int, box: Box) -> float:
    return box.size[axis]
