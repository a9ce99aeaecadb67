"""The table as one kind of model meets it. It is kept for as long as the terrain stands still.

Everything here follows from its arguments alone, so no game is changed by those before it.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np
from msgspec.structs import replace

from engine.mat import EPSILON, Figure, Point, landscape
from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import Flags, Floats, Indices
from engine.mat.geometry.terrain_index import Landscape
from engine.play import State
from engine.play.analysis.spots import NOWHERE
from engine.trench.computer.posts import Posts
from engine.trench.computer.ways import Ways
from engine.trench.measure import MELEE_RANGE
from engine.trench.movement.reach import mover_of
from engine.trench.profiles import Profile, profile_of
from engine.trench.scenario import Scenario
from engine.trench.state import TrenchRules, rules_of
from engine.trench.traits import keywords_now

T = TypeVar("T")
INCHES = 64
"""A case is a way of being seen, times this, plus the distance in whole inches."""
SIGHTS = ((False, False), (True, False), (False, True), (True, True))
"""In cover, and from above. These are the ways from 1 on: 0 is not to be seen at all."""
_ELBOW_ROOM = 0.06
_OVER_THE_TOP = 3.5
"""What a flight is taken to lose by going over something that it cannot see past."""
_MOST_KEPT = 20_000


@dataclass(frozen=True)
class View:
    """Between one model and each post."""

    gaps: Floats
    attacked: Indices
    """The case of an attack on it from there."""
    attacking: Indices
    """The case of its attack on someone there."""
    beside: Indices
    """The posts within 1" of it."""


class Journeys(NamedTuple):
    """To each post."""

    inches: Floats
    rolls: Indices
    straight: Flags


class Board:
    def __init__(self, state: State, model: Figure, posts: Posts) -> None:
        """`model` is a stand-in, alone on the table."""
        mover = mover_of(state, model, profile_of(model).move)
        self.model, self.posts, self._book = model, posts, mover.book
        self.ways = Ways(state, mover, posts)
        self.centres, self.has_room = self.ways.centres, self.ways.has_room
        self._places = (self.centres @ (1, 1j)).astype(np.complex64)
        self._kept: dict[Hashable, Any] = {}

    def at(self, model: Figure, post: int) -> Figure:
        x, y = self.centres[post].tolist()
        return replace(model, at=(x, y), z=float(self.posts.z[post]))

    def post_of(self, model: Figure) -> int:
        return self.ways.nearest(model.at, model.z)[0]

    def reach(self, model: Figure, *, airborne: bool) -> Journeys:
        return self._reach(model.at, model.z, airborne)

    @derived_many(500)
    def _reach(self, at: Point, z: float, airborne: bool) -> Journeys:
        post, aside = self.ways.nearest(at, z)
        (inches, rolls), apart = self.ways.from_post(post), self.apart(at)
        straight = (inches < 1.03 * self.apart(self.centres[post]) + 0.05) & (self.posts.z == z)
        if aside > EPSILON:
            # Where the way from the post is straight, so is the model's own, most likely.
            inches = np.where(straight, apart + 0.1, inches + aside)
        if airborne:
            seen = self.posts.seen_by(replace(self.model, at=at, z=z))
            inches = np.minimum(
                inches, apart + np.abs(self.posts.z - z) + 0.2 + _OVER_THE_TOP * ~seen
            )
            rolls = self.ways.in_danger.astype(np.int8)
        return Journeys(inches.astype(np.float32), rolls, straight)

    def apart(self, point: Point | Floats) -> Floats:
        """From each post, as the crow flies."""
        return np.asarray(np.abs(self._places - complex(*point)))

    def view(self, model: Figure) -> View:
        return self._view(model.at, model.z, model.base_mm, model.height)

    @derived_many(1000)
    def _view(self, at: Point, z: float, base_mm: float, height: float) -> View:
        posts, book = self.posts, self._book
        model = replace(self.model, at=at, z=z, base_mm=base_mm, height=height)
        rise = posts.z - z
        level = self.apart(at) - model.radius - self.model.radius
        gaps = np.sqrt(np.maximum(level, 0) ** 2 + rise**2)
        inches = np.minimum(np.ceil(gaps - EPSILON), INCHES - 1).astype(np.int16)
        apart = level + np.abs(rise)
        post, seen = int(apart.argmin()), posts.seen_by(model)
        cover = posts.cover_at(post) & (apart[post] < -self.model.radius)

        def cases(covered: Flags, above: Floats) -> Indices:
            way = seen * (1 + covered + 2 * (above >= book.elevated_from - EPSILON))
            return np.asarray(way * INCHES + inches, np.int16)

        beside = np.flatnonzero(gaps <= MELEE_RANGE + _ELBOW_ROOM)
        attacking = cases(posts.covered_from(at), -rise)
        return View(gaps.astype(np.float32), cases(cover, rise), attacking, beside)

    def taken_by(self, model: Figure) -> Indices:
        """The posts that its base is in the way of."""
        return self._taken(model.at, model.z, model.radius, model.height)

    @derived_many(3000)
    def _taken(self, at: Point, z: float, radius: float, height: float) -> Indices:
        near = self.apart(at) < radius + self.model.radius + _ELBOW_ROOM
        level = (self.posts.z < z + height) & (z < self.posts.z + self.model.height)
        return np.flatnonzero(near & level)

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """For whatever else follows from the board and that key."""
        return _kept_in(self._kept, key, make, 400)


def _kept_in(store: dict[Hashable, Any], key: Hashable, make: Callable[[], T], most: int) -> T:
    if key not in store:
        if len(store) >= most:
            store.clear()
        store[key] = make()
    found: T = store[key]
    return found


@derived
def _store(land: Landscape) -> dict[Hashable, Any]:
    return {}


def kept_with_the_table(state: State, key: Hashable, make: Callable[[], T]) -> T:
    """Every game from one prepared start shares it."""
    return _kept_in(_store(landscape((state.start or state).mat)), key, make, _MOST_KEPT)


def board_for(state: State, model: Figure) -> Board:
    rules, mat, keywords = rules_of(state), state.mat, keywords_now(state, model)
    on_foot = "FLYING" in keywords and not rules.book.flyers_go_through_the_air
    written = (*["FLYING"] * on_foot, *(f"NEGATE {k}" for k in sorted(keywords.negated_ground)))
    gait = (model.base_mm, model.height, profile_of(model).oval_mm, written)
    table = (mat.width, mat.height, rules.edition)
    ruled = rules.scenario.strict_jumps, rules.scenario.ladders_cost_height
    own = _store(land := landscape(mat))

    def shared() -> Board:
        # A wave that arrives, or an objective that is removed, leaves the ground as it was.
        ground = (*table, land.levels, *(replace(each, objective=None) for each in land.pieces))
        posts = kept_with_the_table(state, ground, lambda: Posts(mat, rules.book))
        return kept_with_the_table(state, (posts, gait, ruled), lambda: built(posts))

    def built(posts: Posts) -> Board:
        scenario = Scenario(strict_jumps=ruled[0], ladders_cost_height=ruled[1])
        bare = State(
            mat=replace(mat, figures=(), tokens=()),
            rules=TrenchRules(edition=rules.edition, scenario=scenario),
        )
        sheet = Profile(keywords=written, oval_mm=gait[2])
        return Board(bare, replace(NOWHERE, base_mm=gait[0], height=gait[1], sheet=sheet), posts)

    return _kept_in(own, (table, gait, ruled), shared, _MOST_KEPT)
