"""A state as it lies on flat vinyl, on paper or on a screen, with its storeys side by side."""

from collections.abc import Callable

import shapely
from msgspec.structs import replace

from engine.mat import Mat, Thing
from engine.mat.fog.known_ground import Fog, patches_of
from engine.mat.geometry.crops import crops_of, plan_level
from engine.mat.geometry.fit_on_real_mat import (
    best_fit,
    centred,
    first_fit,
    moved,
    parts,
    placement,
    turns,
)
from engine.mat.geometry.laid_flat import Plots, laid_flat, plot_of, plots_shown
from engine.mat.geometry.outlines import united
from engine.mat.geometry.side_by_side import side_by_side
from engine.mat.model.real_mat import Fit, RealMat
from engine.play.messages import Message, msg, storey_name
from engine.play.players_view import without_fog
from engine.play.state import State

Wording = Callable[[Message], str]


def uses_models(state: State) -> bool:
    """Unless the GM says, storeys in free measure are taken to be model terrain."""
    chosen = state.real_mat.models
    return len(state.mat.storeys) > 1 and not state.rules.on_cells if chosen is None else chosen


def plots_of(state: State) -> Plots:
    """The guide, the tiles, the exports, the player screen and the errands all use these."""
    # In free measure the open ground is the battlefield, and no yard to spare.
    figures, yards = (state.start or state).mat.figures, state.rules.on_cells
    return side_by_side(state.mat, state.real_mat, figures, yards)


def real_plots(state: State) -> Plots:
    """Model terrain has its storeys one above another."""
    return {} if uses_models(state) else plots_of(state)


def with_storey(mat: Mat, plots: Plots, thing: Thing, place: Message) -> Message:
    """The place, and the storey too unless that is the ground plan."""
    plot = plot_of(mat, plots, thing)
    level = plot.place.level if plot else plan_level(mat, thing)
    return msg("follow.on_storey", place=place, storey=storey_name(mat, level)) if level else place


def settled(state: State) -> RealMat:
    """With each storey kept where it lies now."""
    return replace(state.real_mat, places=tuple(each.place for each in plots_of(state).values()))


def is_found(shown: State, level: float) -> bool:
    """Whether any of a storey is free of fog, or a figure is seen on it."""
    lifted = not (shown.fog.on and shown.fog.on_storey(level).lifted().is_empty)
    return lifted or bool(shown.mat.on_storey(shown.mat.figures_in_play(), level))


def plots_known(shown: State, plots: Plots) -> Plots:
    return plots_shown(shown.mat, {z: plot for z, plot in plots.items() if is_found(shown, z)})


def flat_state(state: State, shown: State, word: Wording, plots: Plots | None = None) -> State:
    """`shown` is a view of it, such as the players'. The state itself is shown with no fog."""
    if len(state.mat.storeys) == 1:
        return shown
    shown = without_fog(state) if shown is state else shown
    plots = plots_known(shown, plots_of(state) if plots is None else plots)
    mat = laid_flat(shown.mat, state.mat, plots, lambda z: word(storey_name(state.mat, z)))
    return replace(shown, mat=mat, fog=_flat_fog(shown.fog, plots), start=None)


def _flat_fog(fog: Fog, plots: Plots) -> Fog:
    if not fog.on or not plots:
        return fog
    known = [fog.lifted() - united(shapely.box(*plot.box) for plot in plots.values())]
    for level, plot in plots.items():
        within = fog.on_storey(level).lifted() & shapely.box(*plot.crop).buffer(0.3, quad_segs=1)
        known += [moved(within, plot.how), shapely.box(*plot.title)]
    return Fog(on=True, revealed=patches_of(united(known)))


def to_be_fitted(state: State) -> Mat:
    """All that the real mat must hold, secrets included."""
    return laid_flat(state.mat, state.mat, real_plots(state), str)


def refitted(state: State, fit: Fit, *, as_it_lies: bool = False) -> RealMat:
    """On a mat of that size, in as few parts as can be, with the storeys laid out afresh."""
    mat, real = state.mat, replace(state.real_mat, places=())
    if not real_plots(state):
        whole = to_be_fitted(state)
        best = first_fit(whole, fit.width, fit.height) if as_it_lies else best_fit(whole, fit)
        return replace(real, fit=best)

    def laid_out(first: Fit) -> tuple[RealMat, Mat]:
        trial = replace(state, real_mat=replace(real, fit=first))
        return settled(trial), to_be_fitted(trial)

    if as_it_lies:
        plain, whole = laid_out(fit)
        if parts(whole, fit) == [(0, 0)]:
            return plain
    choices = []
    for turn in turns(mat):
        first = _in_the_corner(mat, replace(fit, turn=turn, shift=(0.0, 0.0), part=(0, 0)))
        laid, whole = laid_out(first)
        best = centred(whole, first)
        choices.append((len(parts(whole, best)), replace(laid, fit=best)))
    return min(choices, key=lambda choice: choice[0])[1]


def _in_the_corner(mat: Mat, fit: Fit) -> Fit:
    """The ground plan goes to a corner of the real mat, which leaves the most room beside it."""
    left, top = crops_of(mat).get(0.0, (0, 0))[:2]
    across, down = (fit.height, fit.width) if fit.turn % 180 else (fit.width, fit.height)
    how = placement(mat, fit)
    top = max(0, top - 1)
    room = shapely.box(left, top, left + across / how.scale[0], top + down / how.scale[1])
    x, y = moved(room, how).bounds[:2]
    return replace(fit, shift=(-x, -y))


def layout_notes(state: State) -> list[Message]:
    """What the GM must know about the storeys' places on the real mat."""
    plots = [(storey_name(state.mat, level), plot) for level, plot in real_plots(state).items()]
    notes = [msg("guide.side_by_side")] if plots else []
    if beyond := tuple(name for name, plot in plots if not plot.fits):
        notes.append(msg("guide.no_room", names=beyond))
    if crowded := tuple(name for name, plot in plots if plot.crowded):
        notes.append(msg("guide.crowded", names=crowded))
    return notes
