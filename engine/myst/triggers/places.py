"""The triggers that a figure sets off by moving, and where a move would be stopped by one."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal

import shapely
from msgspec import Meta, Struct
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Mat, Piece, Point, Template, Thing, Token, Zone
from engine.mat.derived import derived
from engine.mat.fog.known_ground import room_at
from engine.mat.geometry.template_cells import caught_figures
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.myst.measure import metres_between, metres_to
from engine.myst.sheet import MAX_METRES
from engine.myst.triggers.figures import OfSides
from engine.play.sentences.clauses import Names, Sentence, Use
from engine.play.sentences.named_things import middle_of
from engine.play.sentences.watching import Change, Seen, Watched

Area = Annotated[int | None, Names("template zone ground")]
Way = Literal["in", "out"]


class Trigger(Watched):
    __slots__ = ()

    uses: ClassVar[tuple[Use, ...]] = ("trigger",)
    has_actor: ClassVar[bool] = False

    def begun(self) -> Sentence:
        return Sentence(when=self, once_each="game")


class Crossing(Struct, Trigger, frozen=True):
    """Only a figure that moves crosses: not one that arrives there, nor one that the area meets."""

    has_actor: ClassVar[bool] = True

    way: Way = "in"

    @property
    def place(self) -> int | None:
        raise NotImplementedError

    def holds(self, mat: Mat, place: Thing, figure: Figure) -> bool:
        return is_within(mat, place, figure)

    def begun(self) -> Sentence:
        return Sentence(when=self, who=OfSides(), once_each="game")

    def seen_in(self, change: Change) -> Iterator[Seen]:
        before, mat = change.before.mat, change.after.mat
        if not change.before.playing or (before.figures is mat.figures and not change.passed):
            return
        if before.grid_kind != mat.grid_kind or before.storeys != mat.storeys:
            return
        was, now = before.find(self.place), mat.find(self.place)
        if not change.passed and was and now and middle_of(was) != middle_of(now):
            # Whoever moved was carried along with it.
            return
        earlier = {figure.id: figure for figure in before.figures_in_play()}
        for figure in mat.fighters():
            old, between = earlier.get(figure.id), change.passed.get(figure.id, ())
            if old and (between or (old.at, old.z) != (figure.at, figure.z)):
                yield from self.along(mat, [old, *between, figure])

    def along(self, mat: Mat, way: Sequence[Figure]) -> Iterator[Seen]:
        """`way` is one figure, place by place."""
        place = placed_in_play(mat, self.place)
        if place is None or place.id == way[0].id:
            return
        within = [self.holds(mat, place, figure) for figure in way]
        for step in range(1, len(way)):
            if within[step - 1] != within[step] == (self.way == "in"):
                yield Seen(way[step], place, step)


class EntersRoom(Crossing, frozen=True, tag="myst.when.room"):
    """The room in which a token lies, such as the GM's note about it."""

    token: Annotated[int | None, Names("token")] = None

    @property
    def place(self) -> int | None:
        return self.token


class EntersArea(Crossing, frozen=True, tag="myst.when.area"):
    area: Area = None

    @property
    def place(self) -> int | None:
        return self.area


class ComesNear(Crossing, frozen=True, tag="myst.when.near"):
    """Measured as a shot's range is, so walls do not matter."""

    metres: Annotated[float, Meta(ge=0, le=MAX_METRES)] = 3.0
    thing: Annotated[int | None, Names("token figure")] = None

    @property
    def place(self) -> int | None:
        return self.thing

    def holds(self, mat: Mat, place: Thing, figure: Figure) -> bool:
        return _metres_from(mat, figure, place) <= self.metres


def _metres_from(mat: Mat, figure: Figure, place: Thing) -> float:
    if isinstance(place, Figure):
        return metres_between(mat, figure, place)
    if not isinstance(place, Token) or mat.level_of(place) != mat.level_of(figure):
        return float("inf")
    return metres_to(mat, figure.cells(mat.grid), [mat.grid.cell_at(place.at)])


def placed_in_play(mat: Mat, thing_id: int | None) -> Thing | None:
    thing = mat.find(thing_id)
    if thing is None or (isinstance(thing, Figure) and not thing.on_mat):
        return None
    return thing if mat.layer(thing.layer).in_play else None


def is_within(mat: Mat, place: Thing, figure: Figure) -> bool:
    """Whether one of its cells has its centre there, on the same storey. A token means its room."""
    if isinstance(place, Template):
        return bool(caught_figures(mat, place, on_cells=True, among=[figure]))
    if mat.level_of(place) != mat.level_of(figure):
        return False
    centres = [mat.grid.centre(cell) for cell in figure.cells(mat.grid)]
    return bool(shapely.intersects_xy(_floor_of(mat, place), centres).any())


def _floor_of(mat: Mat, place: Thing) -> BaseGeometry:
    if not isinstance(place, Token):
        return place.shape() if isinstance(place, Zone | Piece) else shapely.Polygon()
    known = _rooms_found(landscape(mat), mat.width, mat.height)
    if (spot := (place.at, place.z)) not in known:
        known[spot] = room_at(mat, *spot)
    return known[spot]


@derived
def _rooms_found(
    land: Landscape, width: int, height: int
) -> dict[tuple[Point, float], BaseGeometry]:
    """The terrain keeps them, since each step of a figure makes a new mat."""
    return {}
