"""Making a copy guide, which can take seconds on a full mat."""

from engine.copy_guide.guide import CopyGuide
from engine.mat import Pen
from engine.mat.geometry.fit_on_real_mat import parts
from engine.play import State
from engine.play.on_vinyl import to_be_fitted
from myst_desktop.canvas.symbols import look_of
from myst_desktop.core.tasks import patiently
from myst_desktop.i18n.wording import tr, word
from myst_desktop.settings import preference

QUICK = "quick_guide"


def pen_for(preset: str) -> Pen:
    """The guide asks for the pens that the screen draws with."""
    return look_of(preset).pen


def as_usual(guide: CopyGuide, likes_quick: bool) -> CopyGuide:
    """A GM who last chose the quick style gets it again wherever it helps."""
    guide = guide.placed()
    undecided = guide.real.quick is None and not guide.real.drawn
    return guide.quickened if likes_quick and undecided and guide.would_be_quicker else guide


def built_guide(state: State) -> CopyGuide:
    """With its steps and parts worked out. Raises Cancelled."""
    likes_quick = bool(preference(QUICK))

    def built() -> CopyGuide:
        guide = as_usual(CopyGuide(state, pen_for, word), likes_quick)
        _ = guide.steps, guide.would_be_quicker, parts(to_be_fitted(state), guide.fit)
        return guide

    return patiently(tr("Working out the strokes…"), built)
