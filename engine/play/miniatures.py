"""Where the real miniatures stand, and what must be done to them to match the game."""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine.mat import Figure, Point
from engine.mat.geometry.fit_on_real_mat import placement, real_mat_of
from engine.mat.geometry.laid_flat import laid
from engine.play.messages import Message, length, msg, name_of, place_name, storey_name
from engine.play.on_vinyl import real_plots, with_storey
from engine.play.players_view import figures_in_view
from engine.play.state import State

_SAME_PLACE = 0.1
"""In inches: nobody moves a miniature by less."""


class Pose(NamedTuple):
    figure: Figure
    lying: bool
    level: float = 0.0
    """Of its storey."""


class Errand(NamedTuple):
    """What one miniature needs. None stands for off the mat."""

    real: Pose | None
    wanted: Pose | None
    taken_back: bool = False
    """It undoes an errand that was listed, and that may or may not have been run."""

    @property
    def figure(self) -> Figure:
        pose = self.wanted or self.real
        assert pose is not None
        return pose.figure

    @property
    def moves(self) -> bool:
        if self.real is None or self.wanted is None:
            return self.real is not self.wanted
        far = math.dist(self.real.figure.at, self.wanted.figure.at) > _SAME_PLACE
        return far or self.changes_storey

    @property
    def changes_storey(self) -> bool:
        return bool(self.real and self.wanted and self.real.level != self.wanted.level)

    @property
    def tips(self) -> bool:
        """Whether it is to be laid down or stood up."""
        return self.wanted is not None and self.wanted.lying != bool(self.real and self.real.lying)


class Miniatures:
    """Only what the players may see has a miniature, so no errand gives a secret away."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._wanted: dict[int, Pose] = {}
        self._real: dict[int, Pose] = {}
        self._told: dict[int, Pose | None] = {}
        """Where the GM was last told to put each one, until the list is dismissed."""
        self._begun = False
        """Who is in view is first worked out at the first change, so that opening need not."""

    @property
    def errands(self) -> list[Errand]:
        """Those to take off come first, since they make room."""
        needed = filter(None, map(self._errand, self._wanted | self._real | self._told))
        return sorted(needed, key=lambda errand: errand.wanted is not None)

    def _errand(self, key: int) -> Errand | None:
        real, wanted = self._real.get(key), self._wanted.get(key)
        back = Errand(self._told.get(key, real), wanted, taken_back=True)
        return next(
            (each for each in (Errand(real, wanted), back) if each.moves or each.tips), None
        )

    def stand_as_in(self, state: State) -> bool:
        """Whether nobody has moved in the game since they last followed it."""
        return (self._state.mat.figures, _board(self._state)) == (state.mat.figures, _board(state))

    def tell(self, errands: Iterable[Errand]) -> None:
        """These are being shown, so their miniatures may be moved at any moment."""
        self._told |= {each.figure.id: each.wanted for each in errands if not each.taken_back}

    def follow(self, state: State, by_hand: Collection[int] = (), *, quiet: bool = False) -> None:
        """Those moved `by_hand` are where they belong. So, when `quiet`, are the fallen."""
        before = self._state
        if _grounds(before) == _grounds(state):
            self._state = state
            return
        if not self._begun:
            self._wanted = _poses(before)
            self._real, self._begun = dict(self._wanted), True
        earlier, self._wanted, self._state = self._wanted, _poses(state), state
        # The fallen that were seen stay on the vinyl when the party walks on.
        for key in earlier.keys() - self._wanted.keys():
            if earlier[key].figure.is_out and state.mat.find(key) == earlier[key].figure:
                self._wanted[key] = earlier[key]
        under_way = before.playing or before.start is not None
        cleared_to_deploy = len(earlier) > 1 and not any(f.on_mat for f in state.mat.figures)
        if cleared_to_deploy or _board(before) != _board(state):
            self.done()
        for key in earlier | self._wanted:
            change = Errand(earlier.get(key), self._wanted.get(key))
            if not (change.moves or change.tips):
                continue
            real, comes_or_goes = self._real.get(key), not (change.real and change.wanted)
            if (quiet and comes_or_goes) or (not under_way and real == change.real):
                self._settle(key, change.wanted)
            elif quiet and real and change.wanted and not change.moves:
                self._settle(key, real._replace(lying=change.wanted.lying))
            elif change.changes_storey and real_plots(state) and not quiet:
                # The mat on screen does not show where that storey lies on the vinyl.
                continue
            elif key in by_hand and change.moves and change.wanted is not None:
                # A hand that carries a miniature does not know that it falls on the way.
                lying = change.wanted.lying and not change.tips
                self._settle(key, change.wanted._replace(lying=lying))
        # A new name or wound is no reason for the two to differ.
        for key, pose in self._wanted.items():
            if not ((errand := Errand(self._real.get(key), pose)).moves or errand.tips):
                self._real[key] = pose

    def _settle(self, key: int, pose: Pose | None) -> None:
        self._told.pop(key, None)
        if pose is None:
            self._real.pop(key, None)
        else:
            self._real[key] = pose

    def done(self) -> None:
        self._real, self._told = dict(self._wanted), {}


def _grounds(state: State) -> object:
    mat = state.mat
    return (mat.figures, mat.layers, mat.sides, mat.terrain, _board(state), state.rules, state.fog)


def _board(state: State) -> object:
    return (state.mat.grid_kind, state.mat.width, state.mat.height)


def _poses(state: State) -> dict[int, Pose]:
    lying, level = state.rules.lies_down, state.mat.level_of
    return {each.id: Pose(each, lying(each), level(each)) for each in figures_in_view(state)}


def errands_between(before: State, after: State) -> list[Errand]:
    """For a change that has not been made yet."""
    if _grounds(before) == _grounds(after):
        return []
    real, wanted = _poses(before), _poses(after)
    errands = (Errand(real.get(key), wanted.get(key)) for key in real | wanted)
    return [each for each in errands if each.moves or each.tips]


def standing_on(state: State, points: Iterable[Point], held: Collection[int] = ()) -> set[int]:
    """The figures whose base, or cell, holds one of these points.

    Where they may stand over one another, only those `held` count.
    """
    grid, on_cells, flat = state.mat.grid, state.rules.on_cells, len(state.mat.storeys) == 1
    return {
        figure.id
        for point in points
        for figure in state.mat.figures
        if flat or figure.id in held
        if (grid.cell_at(point) in figure.cells(grid) if on_cells else figure.holds(point, 0.1))
    }


def real_place(state: State, figure: Figure, *, exact: bool = True) -> Message:
    """In the coordinates of the real mat, which may be smaller than the scenario, or turned.

    Off the ground plan it names the storey too.
    """
    plots = real_plots(state)
    beside = laid(state.mat, plots, figure)
    place = _place(state, beside, exact=exact)
    if exact and beside.at != figure.at and state.rules.on_cells:
        # The rulers and the log name that storey's cells as if it lay over the ground plan.
        own = place_name(state.mat, state.mat.grid.centre(figure.anchor(state.mat.grid)))
        storey = storey_name(state.mat, figure.z)
        return msg("follow.laid_beside", place=place, storey=storey, own=own)
    return with_storey(state.mat, plots, figure, place)


def _place(state: State, figure: Figure, *, exact: bool) -> Message:
    mat, fit, at = state.mat, state.real_mat.fit, figure.at
    if state.rules.on_cells:
        at = mat.grid.centre(figure.anchor(mat.grid))
    if fit is not None:
        at, mat = placement(mat, fit).point(at), real_mat_of(mat, fit)
    if not mat.holds(at):
        return msg("follow.beyond")
    place = place_name(mat, at)
    if exact and not state.rules.on_cells and mat.grid_kind != "none":
        inches = msg("place.inches", x=round(at[0], 1), y=round(at[1], 1))
        place = msg("follow.cell_and_inches", cell=place, inches=inches)
    if exact and figure.z > 0:
        return msg("follow.up", place=place, z=length(round(figure.z, 1)))
    return place


def worded(state: State, errand: Errand) -> Message:
    if errand.taken_back:
        return msg("follow.taken_back", line=worded(state, errand._replace(taken_back=False)))
    name, real, wanted = name_of(errand.figure), errand.real, errand.wanted
    old = real_place(state, real.figure if real else errand.figure, exact=False)
    if wanted is None:
        return msg("follow.take_off", name=name, place=old)
    how = msg("follow.lay_down") if wanted.lying else msg("follow.stand_up")
    if not errand.moves:
        return msg("follow.tip", name=name, place=old, how=how)
    new = real_place(state, wanted.figure)
    line = msg("follow.put", name=name, place=new)
    if real is not None:
        line = msg("follow.move", name=name, old=old, new=new)
    return msg("follow.and", line=line, how=how) if errand.tips else line
