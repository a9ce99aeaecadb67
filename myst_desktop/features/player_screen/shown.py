"""What the player screen is given of a state. None of it is a secret."""

from typing import NamedTuple

from engine.mat.derived import derived
from engine.mat.geometry.laid_flat import Plots
from engine.play import State
from engine.play.on_vinyl import flat_state, plots_known, plots_of
from engine.play.players_view import players_view
from myst_desktop.i18n.wording import word


class Shown(NamedTuple):
    standing: State
    """With its storeys one above another."""
    flat: State
    plots: Plots


@derived
def shown(state: State, side_by_side: bool) -> Shown:
    """Otherwise the flat state is the ground plan, with every figure on it."""
    view = players_view(state)
    plots = plots_known(view, plots_of(state)) if side_by_side else {}
    return Shown(view, flat_state(state, view, word, plots), plots)
