"""The copy guide for a state, and the commands that keep track of the real mat."""

from functools import cached_property, partial

from msgspec import Struct
from msgspec.structs import replace

from engine.copy_guide.dashes import PenFor, Style, Wanted, wanted
from engine.copy_guide.directions import Directions
from engine.copy_guide.models import models_among, with_bare_edges, without_models
from engine.copy_guide.other_scenes import sweeps, within
from engine.copy_guide.steps import STAINING_PENS, Step, reading, steps
from engine.mat import Background, Figure, Template, Thing, Token, placed, transformed
from engine.mat.fog.known_ground import Fog
from engine.mat.fog.player_filter import disclosed
from engine.mat.geometry.fit_on_real_mat import (
    has_hexes,
    moved_places,
    own_fit,
    parts,
    placement,
    real_mat_of,
)
from engine.mat.geometry.whole_pieces import WholePiece
from engine.mat.model.real_mat import Dash, Fit, RealMat
from engine.play.commands.edits import edit_mat
from engine.play.commands.fog import moved_fog
from engine.play.messages import Message, Refused, msg
from engine.play.on_vinyl import (
    Wording,
    flat_state,
    layout_notes,
    real_plots,
    settled,
    to_be_fitted,
    uses_models,
    with_storey,
)
from engine.play.one_vinyl import given_a_place, ground, on_this_face, with_real_mat
from engine.play.players_view import players_view
from engine.play.state import State
from engine.play.table import Command, Table, Unobtrusive

_LONG_READING = 30
_WORTH_OFFERING = 0.2
_TOO_MANY_TO_TRY = 1500
"""Dashes. Beyond this the quick style is offered untried, or the guide would be slow to open."""


class SetRealMat(Struct, Unobtrusive, frozen=True):
    real_mat: RealMat

    def run(self, table: Table) -> None:
        table.state = with_real_mat(table.state, self.real_mat)


class AdoptFit(Struct, Command, frozen=True):
    """Makes the scenario's mat the GM's own, so that every message names the real cells."""

    fit: Fit
    picture: str | None = None
    """The background picture, turned as the fit turns it."""
    storey_pictures: tuple[tuple[float, str], ...] = ()
    """The same for other storeys, by level."""

    def run(self, table: Table) -> None:
        state, mat = table.state, table.mat
        if state.start is not None:
            raise Refused("guide.game_under_way")
        if len(parts(to_be_fitted(state), self.fit)) > 1:
            raise Refused("guide.several_parts")
        how = placement(mat, self.fit)

        def laid(thing: Thing) -> Thing:
            if isinstance(thing, Template):  # A spell is no larger on a doubled map.
                return replace(thing, origin=how.point(thing.origin), angle=how.angle(thing.angle))
            return transformed(thing, how)

        turned = {0.0: self.picture, **dict(self.storey_pictures)}
        for level, background in mat.backgrounds().items():
            (x, y), (width, height) = background.at, background.size
            xs, ys = zip(*how.path(((x, y), (x + width, y + height))), strict=True)
            picture = Background(
                picture=turned.get(level) or background.picture,
                at=(min(xs), min(ys)),
                size=(max(xs) - min(xs), max(ys) - min(ys)),
            )
            mat = mat.with_background(level, picture)
        size = self.fit.plain()
        mat = replace(mat, width=size.width, height=size.height, first_cell=(0, 0))
        real = replace(moved_places(settled(state), how), fit=size)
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
    wiped = {dash for step in done if step.wipe for dash in step.dashes}
    inks = (replace(i, dashes=tuple(d for d in i.dashes if d not in wiped)) for i in real.others)
    others = tuple(ink for ink in inks if ink.dashes) if wiped else real.others
    return replace(real, drawn=tuple(drawn), others=others)


def style_of(state: State) -> Style:
    """Free measure has no cells to follow."""
    if state.real_mat.quick and state.rules.on_cells:
        return "quick"
    return "snapped" if state.real_mat.snap_all else "true"


def drawing_key(state: State) -> object:
    """Equal for two states that want the same on the real mat. It is quick to compare."""
    mat, real = state.mat, state.real_mat
    drawing = (mat.terrain, mat.strokes, mat.writings, mat.layers, state.fog.on and state.fog)
    storeys = (mat.storeys, uses_models(state), tuple(real_plots(state).values()))
    return (
        drawing,
        storeys,
        mat.grid,
        mat.grid_kind,
        real.fit or own_fit(mat),
        (style_of(state), real.quick, real.unplaced, real.beside),
        real.seat,
    )


class CopyGuide:
    """The real mat lies in front of the players, so the guide knows only what they may.

    Making one is quick. `wanted` and `steps` may be slow, and are safe on another thread.
    """

    def __init__(self, state: State, pen_for: PenFor, word: Wording = str) -> None:
        """`word` words the storeys' titles, which are written on the mat."""
        self._state, self._pen_for, self._word = state, pen_for, word
        self._plots, self.models = real_plots(state), uses_models(state)
        real, mat = state.real_mat, state.mat
        self.real = real
        self.style = style_of(state)
        self.fit = real.fit or own_fit(mat)
        self.mat = real_mat_of(mat, self.fit)
        """The real mat, bare."""
        self.directions = Directions(self.mat, real.seat)
        # Here and not in `wanted`: it uses prepared geometry, which threads must not share.
        known = self._flat(state, players_view(state)) if state.fog.on else None
        self._fogged = (known.mat, known.fog.lifted()) if known else None

    def _flat(self, state: State, shown: State) -> State:
        if self.models:
            shown = replace(shown, mat=without_models(shown.mat))
        return flat_state(state, shown, self._word, self._plots)

    @cached_property
    def wanted(self) -> Wanted:
        state = self._state
        public = replace(state, mat=disclosed(state.mat, None, None), fog=Fog())
        return wanted(
            with_bare_edges(self._flat(state, public).mat),
            self.fit,
            self._pen_for,
            on_cells=state.rules.on_cells,
            style=self.style,
            fogged=self._fogged,
        )

    @cached_property
    def steps(self) -> list[Step]:
        real, inks = self.real, on_this_face(self._state)
        own = {dash for dash in real.drawn if dash in self.wanted.dashes or self._holds(dash)}
        told = partial(steps, seat=real.seat, grid=self.mat.grid, quick=self.style == "quick")
        if not inks:
            return told(self.wanted, own)
        # Once it is begun, others may have been laid on its open ground.
        room = ground(to_be_fitted(self._state), self.fit, whole=not (own or real.beside))
        in_the_way = within(inks, room) | (self.ink(real) & self.wanted.dashes) - own
        swept = sweeps(inks, in_the_way, own, self.wanted)
        return [*swept, *told(self.wanted, own if swept else own | in_the_way, alone=False)]

    def _holds(self, dash: Dash) -> bool:
        """The mat may have been given a smaller size since that was drawn."""
        (x, y), (to_x, to_y) = dash.start, dash.end
        return self.mat.holds(((x + to_x) / 2, (y + to_y) / 2))

    def placed(self) -> "CopyGuide":
        """With a place found for a scene that has none. One much like another lies on that."""
        state = self._state
        if not self.real.unplaced:
            return self
        real = given_a_place(state)
        size = real.fit or self.fit
        for ink in reversed(on_this_face(state)):
            fit = replace(ink.fit, width=size.width, height=size.height)
            for quick in (real.quick, True):
                over = replace(real, fit=fit, beside=True, quick=quick)
                dashes = self._with(over).wanted.dashes
                there = tuple(dash for dash in ink.dashes if dash in dashes)
                if len(there) * 2 > max(len(dashes), len(ink.dashes) / 2):
                    return self._with(replace(over, drawn=there))
        return self._with(real)

    def ink(self, real: RealMat) -> frozenset[Dash]:
        """All that is on this face of the mat."""
        state = replace(self._state, real_mat=real)
        return frozenset(real.drawn).union(*(ink.dashes for ink in on_this_face(state)))

    def _with(self, real: RealMat) -> "CopyGuide":
        return CopyGuide(with_real_mat(self._state, real), self._pen_for, self._word)

    def among_others(self) -> Message | None:
        """What becomes of the other scenes, for a scene that is not yet begun."""
        real, inks = self.real, on_this_face(self._state)
        if real.others and real.others[-1] not in inks:
            return msg("guide.other_face")
        if real.drawn or not inks:
            return None
        if any(step.wipe for step in self.steps):
            return msg("guide.in_the_way")
        left, top, right, bottom = ground(to_be_fitted(self._state), self.fit)
        return msg("guide.free_part", area=self.directions.area(((left, top), (right, bottom))))

    @cached_property
    def quick_saving(self) -> float:
        """The share of a long reading that the quick style would save."""
        grid = self.mat.grid
        if self.style == "quick" or not self._state.rules.on_cells:
            return 0.0
        if len(self.wanted.dashes) > _TOO_MANY_TO_TRY:
            return _WORTH_OFFERING
        length = reading(self.steps, grid)
        return 1 - reading(self.quickened.steps, grid) / length if length > _LONG_READING else 0.0

    @property
    def would_be_quicker(self) -> bool:
        return self.quick_saving >= _WORTH_OFFERING

    @cached_property
    def quickened(self) -> "CopyGuide":
        """The same in the quick style."""
        return self._with(replace(self.real, quick=True))

    def miniatures(self, state: State) -> list[Figure | Token]:
        """Those of `state` that go on this part, where they go."""
        known, how = self._flat(state, players_view(state)).mat, placement(state.mat, self.fit)
        laid: list[Figure | Token] = []
        for figure in (transformed(each, how) for each in known.figures):
            standing = placed(self.mat, figure, figure.at, on_cells=state.rules.on_cells)
            laid.append(replace(standing, z=figure.z))
        laid += [transformed(token, how) for token in known.tokens]
        return [thing for thing in laid if self.mat.holds(thing.at)]

    def pieces(self, state: State) -> list[WholePiece]:
        """The models of terrain that go on this part, where they go."""
        how = placement(state.mat, self.fit)
        terrain = players_view(state).mat.terrain if self.models else ()
        found = models_among([transformed(piece, how) for piece in terrain])
        return [each for each in found if self.mat.holds(each.at)]

    def to_put_down(self, state: State) -> list[Message]:
        """Terrain, and then what stands on it."""
        lines, mat = [*map(self.directions.piece, self.pieces(state))], state.mat
        for thing in self.miniatures(state):
            line = self.directions.miniature(thing)
            if self.models and thing.z > 0:
                line = msg("follow.up", place=line, z=round(thing.z, 1))
            if isinstance(thing, Figure) and state.rules.lies_down(thing):
                line = msg("follow.and", line=line, how=msg("follow.lay_down"))
            lines.append(with_storey(mat, self._plots, mat.find(thing.id) or thing, line))
        return lines

    def cautions(self) -> list[Message]:
        said = layout_notes(self._state)
        if self.style == "quick" and not has_hexes(self.mat):
            said.insert(0, msg("guide.quick_key"))
        if self.wanted.disputed:
            places = self.directions.cells(self.wanted.disputed)
            if self.style == "snapped":
                said.append(msg("guide.routes_changed", places=places))
            else:
                said.append(msg("guide.left_off_the_grid", places=places))
        shut = (piece.secret and piece.door == "closed" for piece in self._state.mat.terrain)
        if not self._state.fog.on and any(shut):
            said.append(msg("guide.secret_rooms"))
        if any(dash.pen in STAINING_PENS for dash in self.wanted.dashes):
            said.append(msg("guide.stains"))
        return said
