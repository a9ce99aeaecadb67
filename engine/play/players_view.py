"""The one way from the GM's state to anything that players look at."""

from itertools import compress

import numpy as np
import shapely
from msgspec.structs import replace

from engine.mat import EPSILON, Figure, landscape
from engine.mat.derived import derived, derived_many
from engine.mat.fog.known_ground import Fog
from engine.mat.fog.player_filter import disclosed, disclosed_figures
from engine.mat.sight.field_of_view import field_of_view, stand_on_solids, with_solids
from engine.play.commands.fog import explorers
from engine.play.state import State

_AT_THE_EDGE = 0.1
_with_solids = derived_many(256)(with_solids)


@derived
def players_view(state: State) -> State:
    """A state that holds no secret. It is for showing, never for playing on or saving.

    Ground is remembered, but the GM's figures show only while in sight or where the GM has
    lifted the fog. A background picture cannot be cut, so paint the fog over it.
    """
    fog = state.fog
    mat = disclosed(state.mat, *_known_and_watched(state))
    unseen = {each.id for each in state.mat.figures} - {each.id for each in mat.figures}
    rules = state.rules.after_edit(state.mat, state.mat.without(unseen)) if unseen else state.rules
    rules = rules.without_secrets()
    return State(
        mat=mat, rules=rules, title=state.title, round=state.round, playing=state.playing, fog=fog
    )


def figures_in_view(state: State) -> list[Figure]:
    """The figures of the players' view, with none of the work of cutting its terrain."""
    return disclosed_figures(state.mat, *_known_and_watched(state))


@derived
def _known_and_watched(state: State) -> tuple[Fog | None, set[int] | None]:
    fog, watched = state.fog, None
    if fog.on and fog.by_sight:
        watched = {each for storey in state.mat.storeys for each in _in_sight(state, storey.level)}
    return (fog if fog.on else None, watched)


def _in_sight(state: State, level: float) -> list[int]:
    """The foes on a storey. Uniting all that the players' figures see would take far longer."""
    mat, fog, known = state.mat, state.fog, state.fog.on_storey(level)
    foes = [each for each in mat.on_storey(mat.figures, level) if not mat.side(each.side).players]
    spots = np.array([shapely.Point(each.at) for each in foes], dtype=object)
    seen = np.asarray(shapely.intersects(known.areas()[0], spots))
    doubtful = shapely.dwithin(known.lifted(), spots, _AT_THE_EDGE) & ~seen
    land = landscape(mat)
    on_a_solid = stand_on_solids(land, spots, level)
    for figure in explorers(mat):
        if (left := doubtful & ~seen).any():
            field = field_of_view(mat, figure, fog.sight_range, level)
            if on_a_solid[left].any():
                field = _with_solids(land, field, level)
            seen[left] = shapely.dwithin(field, spots[left], EPSILON)
    return [each.id for each in compress(foes, seen)]


def without_fog(state: State) -> State:
    return replace(state, fog=Fog()) if state.fog.on else state
