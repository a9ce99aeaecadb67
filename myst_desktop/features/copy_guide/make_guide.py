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


def built_guide(state: State) -> CopyGuide:
    """With its steps and parts worked out. Raises Cancelled.

    A GM who last chose the quick style gets it again wherever it helps.
    """
    real = state.real_mat
    usual = preference(QUICK) and real.quick is None and not real.drawn

    def built() -> CopyGuide:
        guide = CopyGuide(state, pen_for, word)
        _ = guide.steps, parts(to_be_fitted(state), guide.fit)
        return guide.quickened if guide.would_be_quicker and usual else guide

    return patiently(tr("Working out the strokes…"), built)
