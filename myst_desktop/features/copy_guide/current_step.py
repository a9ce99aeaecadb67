"""Where the GM has got to in the guide. What is drawn is in the state, so undo steps back."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QTransform

from engine.copy_guide.guide import AdoptFit, CopyGuide, SetRealMat, after_steps, drawing_key
from engine.copy_guide.steps import Step
from engine.mat.geometry.fit_on_real_mat import placement
from engine.mat.model.real_mat import Dash, Fit, RealMat
from engine.play import State
from engine.play.on_vinyl import refitted
from engine.play.one_vinyl import washed
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import Cancelled, patiently
from myst_desktop.features.copy_guide.make_guide import QUICK, built_guide, usual_real_mat
from myst_desktop.i18n.wording import tr, word
from myst_desktop.settings import prefer, settings


class Progress(QObject):
    changed = Signal()
    guide: CopyGuide

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.steps: list[Step] = []
        self.number = 0
        """Of the current step. After the last come the miniatures."""
        self._keys: list[object] = []
        self._began: RealMat = RealMat()

    @property
    def real(self) -> RealMat:
        return usual_real_mat(self.session.state)

    @property
    def state(self) -> State:
        return replace(self.session.state, real_mat=self.real)

    @property
    def knows_the_mat(self) -> bool:
        """Whether the GM has ever given its size."""
        return settings().contains("table/mat_width") or bool(self.real.drawn or self.real.others)

    @property
    def step(self) -> Step | None:
        return self.steps[self.number] if self.number < len(self.steps) else None

    def refresh(self, *, afresh: bool = False) -> None:
        """The steps keep their numbers for as long as the GM is only following them.

        Raises Cancelled.
        """
        # Laying a full scenario on a smaller mat takes seconds, the first time.
        fitting = tr("Working out the strokes…")
        state = patiently(fitting, lambda: self.state) if afresh else self.state
        same = not afresh and drawing_key(state) in self._keys
        number = self._reached(self.guide.ink(state.real_mat)) if same else None
        if number is None:
            self.guide = built_guide(state)
            self._began = self.guide.real
            self._keys = [drawing_key(state), drawing_key(replace(state, real_mat=self._began))]
            self.steps = self.guide.steps
        self.number = number or 0
        self.changed.emit()

    def _reached(self, drawn: frozenset[Dash]) -> int | None:
        expected = set(self.guide.ink(self._began))
        for number, step in enumerate(self.steps):
            if expected == drawn:
                return number
            (expected.difference_update if step.wipe else expected.update)(step.dashes)
        return len(self.steps) if expected == drawn else None

    def go_to(self, number: int) -> None:
        """All the steps before it count as done."""
        if 0 <= number <= len(self.steps) and number != self.number:
            self.session.do(SetRealMat(after_steps(self._began, self.steps[:number])))

    def change(self, **changes: Any) -> None:
        now = self.session.state.real_mat
        begun = self._began if now.unplaced else now
        real = replace(self._began, fit=self.guide.fit, drawn=begun.drawn, others=now.others)
        real = replace(real, **changes)
        settings().setValue("table/seat", real.seat)
        self.session.do(SetRealMat(real))

    def settle(self) -> None:
        """Takes the place that the guide has found, so that everything names the same cells."""
        if self.session.state.real_mat.unplaced:
            self.session.do(SetRealMat(self._began))

    def wash(self) -> None:
        self.session.do(SetRealMat(washed(self.state)))
        self.settle()

    def set_quick(self, quick: bool) -> None:
        prefer(QUICK, "yes" if quick else "")
        self.change(quick=quick)

    def resize(self, width: int, height: int) -> None:
        real = self.real
        _remember_size(width, height)
        if real.drawn and real.beside:
            self.change(fit=replace(self.guide.fit, width=width, height=height))
        else:
            self.refit(Fit(width=width, height=height), as_it_lies=True)

    def refit(self, fit: Fit, *, as_it_lies: bool = False) -> None:
        try:
            real = patiently(
                tr("Working out the strokes…"),
                lambda: refitted(self.state, fit, as_it_lies=as_it_lies),
            )
        except Cancelled:
            _remember_size(self.guide.fit.width, self.guide.fit.height)
            self.changed.emit()
            return
        waiting = bool(real.others) and not real.drawn
        self.change(fit=real.fit, places=real.places, unplaced=waiting)
        self.settle()

    def adopt(self) -> None:
        fit, pictures, mat = self.guide.fit, self.session.pictures, self.session.mat
        turn = placement(mat, fit).degrees

        def turned(name: str, image: QImage) -> str:
            photo = not pictures.data[name].startswith(b"\x89PNG")
            upright = image.transformed(QTransform().rotate(turn))
            return pictures.add(encode_picture(upright, photo=photo))

        try:
            made = {
                level: patiently(tr("Turning the picture…"), partial(turned, each.picture, image))
                for level, each in mat.backgrounds().items()
                if turn and not (image := pictures.image(each.picture)).isNull()
            }
        except Cancelled:
            return
        if self.real.places != self.session.state.real_mat.places:
            self.change()
        self.session.do(AdoptFit(fit, made.pop(0.0, None), tuple(made.items())))

    def shift_by(self, across: float, down: float) -> None:
        fit = self.guide.fit
        shifted = replace(fit, shift=(fit.shift[0] + across, fit.shift[1] + down))
        self.change(fit=shifted, beside=self.real.beside or bool(self.real.others))

    def miniatures(self) -> list[str]:
        """Where each goes and how it faces, after the models of terrain."""
        lines = self.guide.to_put_down(self.session.state)
        return [word(self.session.unit.applied(each)) for each in lines]


def _remember_size(width: int, height: int) -> None:
    settings().setValue("table/mat_width", width)
    settings().setValue("table/mat_height", height)
