"""Making a copy guide, which can take seconds on a full mat."""

from msgspec.structs import replace

from engine.copy_guide.guide import CopyGuide
from engine.mat import MAT_SIZES, MAX_MAT_SIDE, Pen
from engine.mat.geometry.fit_on_real_mat import parts
from engine.mat.model.real_mat import SEAT_TURNS, Fit, RealMat
from engine.play import State
from engine.play.on_vinyl import real_plots, refitted, settled, to_be_fitted
from myst_desktop.canvas.symbols import look_of
from myst_desktop.core.tasks import patiently
from myst_desktop.i18n.wording import tr, word
from myst_desktop.settings import preference, settings

QUICK = "quick_guide"
_USUAL_SIZE = MAT_SIZES["megamat"]


def pen_for(preset: str) -> Pen:
    """The guide asks for the pens that the screen draws with."""
    return look_of(preset).pen


def usual_real_mat(state: State) -> RealMat:
    """Until the scenario has its own, the mat and seat are those that the GM last used."""
    stored = settings()
    if replace(state.real_mat, places=()) != RealMat():
        return settled(state)
    seat = next((s for s in SEAT_TURNS if s == stored.value("table/seat")), RealMat().seat)
    sides = [str(stored.value(f"table/mat_{side}")) for side in ("width", "height")]
    if all(side.isdecimal() and 0 < int(side) <= MAX_MAT_SIDE for side in sides):
        width, height = map(int, sides)
    elif _is_oversize(state):
        width, height = _USUAL_SIZE
    elif all(plot.fits for plot in real_plots(state).values()):
        return replace(settled(state), seat=seat)
    else:
        width, height = state.mat.width, state.mat.height
    return replace(refitted(state, Fit(width=width, height=height), as_it_lies=True), seat=seat)


def _is_oversize(state: State) -> bool:
    """A map that is larger than the usual vinyl, and is the size of none that is sold."""
    size = tuple(sorted((state.mat.width, state.mat.height), reverse=True))
    larger = any(side > most for side, most in zip(size, _USUAL_SIZE, strict=True))
    return state.rules.on_cells and larger and size not in MAT_SIZES.values()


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
