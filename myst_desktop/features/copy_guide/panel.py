"""Beside the guide: the GM's mat and seat, and how the scenario lies on it."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QListWidget, QListWidgetItem, QWidget

from engine.mat import MAX_MAT_SIDE
from engine.mat.geometry.fit_on_real_mat import (
    centred,
    first_cell,
    has_hexes,
    own_fit,
    parts,
    placement,
    turns,
)
from engine.play.commands.fog import SetFog
from engine.play.on_vinyl import to_be_fitted
from myst_desktop.features.copy_guide.current_step import Progress
from myst_desktop.i18n.wording import tr, word
from myst_desktop.tools.options import drop_down, following, tick
from myst_desktop.widgets.basic import button, label, named, row, spin, stretched

_WORTH_A_WORD = 0.4


class FitPanel(QWidget):
    def __init__(self, progress: Progress, close: Callable[[], None]) -> None:
        super().__init__()
        self._progress = progress
        self._parts: list[tuple[int, int]] = []
        self._width = spin(tr("Inches across your mat"), 1, MAX_MAT_SIDE, 1)
        self._height = spin(tr("Inches down your mat"), 1, MAX_MAT_SIDE, 1)
        for side in (self._width, self._height):
            side.setKeyboardTracking(False)
            side.setSuffix("″")
            side.valueChanged.connect(self._resize)
        seats = [
            ("bottom", tr("At the bottom edge")),
            ("left", tr("At the left edge")),
            ("top", tr("At the top edge")),
            ("right", tr("At the right edge")),
        ]
        self._seat = drop_down(tr("Your seat"), seats, "bottom", lambda s: progress.change(seat=s))
        self._part: QComboBox = drop_down(tr("Part"), [], 0, self._choose_part)
        self._doubled = tick(tr("Double it (10-foot squares)"), False, self._double)
        self._snap = tick(
            tr("Snap even where routes change"), False, lambda on: progress.change(snap_all=on)
        )
        self._quick = tick(tr("Quick style: whole cells"), False, progress.set_quick)
        self._fog = tick(tr("Fog: only what they have seen"), False, self._set_fog)
        self._washed = button(tr("I have washed the mat"), progress.wash)
        self._adopt = button(tr("Make the scenario match my mat"), progress.adopt)
        self._cautions = label(role="warning", wrap=True)
        self._miniatures = named(QListWidget(), tr("Miniatures"))
        self._miniatures.setWordWrap(True)
        self._miniatures.setSpacing(2)
        self._miniatures.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._miniatures.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._form = form = QFormLayout(self)
        form.addRow(row(label(tr("Copy guide"), "title"), None, button(tr("Close"), close)))
        form.addRow(
            tr("Your mat"), row(stretched(self._width), label("×"), stretched(self._height))
        )
        form.addRow(tr("Your seat"), self._seat)
        form.addRow(tr("Part"), self._part)
        fitting = (button(tr("Fit for me"), self._fit), button(tr("Turn it"), self._turn))
        form.addRow(row(*map(stretched, fitting)))
        self._models = tick(tr("I use model terrain"), False, lambda on: progress.change(models=on))
        self._ticks = (self._models, self._fog, self._doubled, self._quick, self._snap)
        for widget in (*self._ticks, self._washed, self._adopt, self._cautions):
            form.addRow(widget)
        form.addRow(self._miniatures)
        progress.changed.connect(self._show)

    def _show(self) -> None:
        progress, mat = self._progress, to_be_fitted(self._progress.state)
        fit, real = progress.guide.fit, progress.real
        self._parts = sorted({*parts(mat, fit), fit.part}, key=lambda part: part[::-1])
        controls = (self._width, self._height, self._seat, self._part, *self._ticks)
        blockers = [QSignalBlocker(control) for control in controls]
        self._width.setValue(fit.width)
        self._height.setValue(fit.height)
        self._seat.setCurrentIndex(self._seat.findData(real.seat))
        self._part.clear()
        for number in range(len(self._parts)):
            self._part.addItem(tr("{n} of {count}", n=number + 1, count=len(self._parts)), number)
        self._part.setCurrentIndex(self._parts.index(fit.part))
        self._models.setChecked(progress.guide.models)
        self._doubled.setChecked(fit.doubled)
        self._quick.setChecked(quick := progress.guide.style == "quick")
        self._snap.setChecked(real.snap_all)
        self._fog.setChecked(progress.session.state.fog.on)
        for blocker in blockers:
            blocker.unblock()
        self._form.setRowVisible(self._part, len(self._parts) > 1)
        self._form.setRowVisible(self._doubled, not has_hexes(mat))
        helps = progress.guide.would_be_quicker
        self._form.setRowVisible(self._quick, helps or quick or real.quick is not None)
        disputed = bool(progress.guide.wanted.disputed) or real.snap_all
        self._form.setRowVisible(self._snap, disputed and not quick)
        grouped = any(piece.group for piece in mat.terrain)
        storeyed = len(progress.session.mat.storeys) > 1
        self._form.setRowVisible(self._models, storeyed or grouped or real.models is not None)
        self._washed.setEnabled(bool(real.drawn or real.others))
        cautions = [word(each) for each in progress.guide.cautions()]
        moved = placement(mat, fit) != placement(mat, own_fit(mat))
        moved &= not (progress.guide.real.beside and first_cell(mat, fit))
        may_adopt = len(self._parts) == 1 and progress.session.state.start is None
        self._form.setRowVisible(self._adopt, moved and may_adopt)
        other_names = [tr("The guide names your mat's cells, and the log the scenario's.")] * moved
        cautions[:0] = other_names
        if len(self._parts) > 1:
            cautions.insert(0, tr("It does not fit in one go. Neighbouring parts share two cells."))
        if progress.guide.quick_saving >= _WORTH_A_WORD and real.quick is None:
            cautions.insert(0, tr("This map is much shorter to tell in the quick style."))
        if not progress.knows_the_mat:
            cautions.insert(0, tr("If your mat has another size, enter it before you draw."))
        if not progress.number and (among := progress.guide.among_others()):
            cautions.insert(0, word(among))
        lines = progress.miniatures() if progress.step is None else []
        # The list needs the room, but that one caution outlasts the drawing.
        self._cautions.setText("\n\n".join(other_names if lines else cautions))
        self._form.setRowVisible(self._cautions, bool(self._cautions.text()))
        self._list_miniatures(lines)

    def _list_miniatures(self, lines: list[str]) -> None:
        """To be ticked off as they are put down."""
        self._miniatures.clear()
        for line in lines:
            QListWidgetItem(line, self._miniatures).setCheckState(Qt.CheckState.Unchecked)
        self._form.setRowVisible(self._miniatures, bool(lines))

    def _resize(self) -> None:
        self._progress.resize(self._width.value(), self._height.value())

    def _set_fog(self, on: bool) -> None:
        session = self._progress.session
        session.do(SetFog(replace(session.state.fog, on=on)))

    def _fit(self) -> None:
        self._progress.refit(self._progress.guide.fit)

    def _turn(self) -> None:
        mat, fit = to_be_fitted(self._progress.state), self._progress.guide.fit
        turn = following(turns(mat), fit.turn) if fit.turn in turns(mat) else 0
        self._progress.change(fit=centred(mat, replace(fit, turn=turn)))

    def _double(self, doubled: bool) -> None:
        self._progress.refit(replace(self._progress.guide.fit, doubled=doubled))

    def _choose_part(self, number: int) -> None:
        self._progress.change(fit=replace(self._progress.guide.fit, part=self._parts[number]))
