"""The copy guide for a state, and the commands that keep track of the real mat."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Token, placed, transformed
from engine.mat.disclosure import disclosed
from engine.mat.guide.dashes import PenFor, Wanted, wanted
from engine.mat.guide.fitting import own_fit, placement
from engine.mat.guide.real_mat import Dash, RealMat
from engine.mat.guide.steps import STAINING_PENS, Step, steps
from engine.play.directions import Directions
from engine.play.messages import Message, msg
from engine.play.players_view import players_view
from engine.play.state import State
from engine.play.table import Command, Table


class SetRealMat(Struct, Command, frozen=True):
    real_mat: RealMat

    def disturbs(self, state: State) -> bool:
        return False

    def run(self, table: Table) -> None:
        table.state = replace(table.state, real_mat=self.real_mat)


def after_steps(real: RealMat, done: list[Step]) -> RealMat:
    """The real mat once the GM has carried these out."""
    drawn: dict[Dash, None] = dict.fromkeys(real.drawn)
    for step in done:
        for dash in step.dashes:
            if step.wipe:
                drawn.pop(dash, None)
            else:
                drawn[dash] = None
    return replace(real, drawn=tuple(drawn))


def drawing_key(state: State) -> object:
    """Equal for two states that want the same on the real mat. It is quick to compare."""
    mat, real = state.mat, state.real_mat
    drawing = (mat.terrain, mat.strokes, mat.writings, mat.layers, state.fog.on and state.fog)
    return (drawing, mat.grid, mat.grid_kind, real.fit or own_fit(mat), real.snap_all, real.seat)


class CopyGuide:
    """The real mat lies in front of the players, so the guide knows only what they may."""

    def __init__(self, state: State, pen_for: PenFor) -> None:
        self._state, self._pen_for = state, pen_for
        real, mat = state.real_mat, state.mat
        self.fit = real.fit or own_fit(mat)
        self.mat = Mat(
            width=self.fit.width,
            height=self.fit.height,
            grid_kind=mat.grid_kind,
            surface=mat.surface,
        )
        """The real mat, bare."""
        self.directions = Directions(self.mat, real.seat)

    @cached_property
    def wanted(self) -> Wanted:
        state = self._state
        return wanted(
            disclosed(state.mat, None, None),
            self.fit,
            self._pen_for,
            on_cells=state.rules.on_cells,
            snap_all=state.real_mat.snap_all,
            fogged=(players_view(state).mat, state.fog.lifted()) if state.fog.on else None,
        )

    @cached_property
    def steps(self) -> list[Step]:
        real = self._state.real_mat
        return steps(self.wanted.dashes, frozenset(real.drawn), real.seat)

    def miniatures(self, state: State) -> list[Figure | Token]:
        """Those of `state` that go on this part, where they go."""
        known, how = players_view(state).mat, placement(state.mat, self.fit)
        laid: list[Figure | Token] = []
        for figure in (transformed(each, how) for each in known.figures):
            standing = placed(self.mat, figure, figure.at, on_cells=state.rules.on_cells)
            laid.append(replace(standing, z=figure.z))
        laid += [transformed(token, how) for token in known.tokens]
        return [thing for thing in laid if self.mat.holds(thing.at)]

    def cautions(self) -> list[Message]:
        said = []
        if self.wanted.disputed:
            places = self.directions.cells(self.wanted.disputed)
            if self._state.real_mat.snap_all:
                said.append(msg("guide.routes_changed", places=places))
            else:
                said.append(msg("guide.left_off_the_grid", places=places))
        if any(dash.pen in STAINING_PENS for dash in self.wanted.dashes):
            said.append(msg("guide.stains"))
        return said
