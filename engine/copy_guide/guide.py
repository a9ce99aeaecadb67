"""The copy guide for a state, and the commands that keep track of the real mat."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from engine.copy_guide.dashes import PenFor, Wanted, wanted
from engine.copy_guide.directions import Directions
from engine.copy_guide.steps import STAINING_PENS, Step, steps
from engine.mat import Background, Figure, Mat, Template, Thing, Token, placed, transformed
from engine.mat.fog.player_filter import disclosed
from engine.mat.geometry.fit_on_real_mat import has_hexes, own_fit, parts, placement
from engine.mat.model.real_mat import Dash, Fit, RealMat
from engine.play.commands.edits import edit_mat
from engine.play.commands.fog import moved_fog
from engine.play.messages import Message, Refused, msg
from engine.play.players_view import players_view
from engine.play.state import State
from engine.play.table import Command, Table, Unobtrusive


class SetRealMat(Struct, Unobtrusive, frozen=True):
    real_mat: RealMat

    def run(self, table: Table) -> None:
        table.state = replace(table.state, real_mat=self.real_mat)


class AdoptFit(Struct, Command, frozen=True):
    """Makes the scenario's mat the GM's own, so that every message names the real cells."""

    fit: Fit
    picture: str | None = None
    """The background picture, turned as the fit turns it."""

    def run(self, table: Table) -> None:
        state, mat = table.state, table.mat
        if state.start is not None:
            raise Refused("guide.game_under_way")
        if len(parts(mat, self.fit)) > 1:
            raise Refused("guide.several_parts")
        how = placement(mat, self.fit)

        def laid(thing: Thing) -> Thing:
            if isinstance(thing, Template):  # A spell is no larger on a doubled map.
                return replace(thing, origin=how.point(thing.origin), angle=how.angle(thing.angle))
            return transformed(thing, how)

        background = mat.background
        if background is not None:
            (x, y), (width, height) = background.at, background.size
            xs, ys = zip(*how.path(((x, y), (x + width, y + height))), strict=True)
            background = Background(
                picture=self.picture or background.picture,
                at=(min(xs), min(ys)),
                size=(max(xs) - min(xs), max(ys) - min(ys)),
            )
        size = Fit(width=self.fit.width, height=self.fit.height)
        mat = replace(mat, width=size.width, height=size.height, background=background)
        real = replace(state.real_mat, fit=size)
        table.state = replace(state, fog=moved_fog(state.fog, how), real_mat=real)
        edit_mat(table, mat.put(*map(laid, mat.things())))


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
    """The real mat lies in front of the players, so the guide knows only what they may.

    Making one is quick. `wanted` and `steps` may be slow, and are safe on another thread.
    """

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
        # Here and not in `wanted`: it uses prepared geometry, which threads must not share.
        self._fogged = (players_view(state).mat, state.fog.lifted()) if state.fog.on else None

    @cached_property
    def wanted(self) -> Wanted:
        state = self._state
        return wanted(
            disclosed(state.mat, None, None),
            self.fit,
            self._pen_for,
            on_cells=state.rules.on_cells,
            snap_all=state.real_mat.snap_all,
            fogged=self._fogged,
        )

    @cached_property
    def steps(self) -> list[Step]:
        real = self._state.real_mat
        return steps(self.wanted, frozenset(real.drawn), real.seat, on_hexes=has_hexes(self.mat))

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
        shut = (piece.secret and piece.door == "closed" for piece in self._state.mat.terrain)
        if not self._state.fog.on and any(shut):
            said.append(msg("guide.secret_rooms"))
        if any(dash.pen in STAINING_PENS for dash in self.wanted.dashes):
            said.append(msg("guide.stains"))
        return said
