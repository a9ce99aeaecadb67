"""The mat and everything on it, as one frozen value."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, Self, TypeVar

import shapely
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat.derived import derived, shared
from engine.mat.model.figures import Figure, Side
from engine.mat.model.grids import Grid, GridKind, make_grid
from engine.mat.model.ink import Stroke, Writing
from engine.mat.model.storeys import Background, Storey, storey_among, z_of
from engine.mat.model.templates import Template
from engine.mat.model.terrain import Piece
from engine.mat.model.things import FIRST_LAYER, NEW, Thing
from engine.mat.model.tokens import Counter, Token, Zone
from engine.mat.model.units import MAX_MAT_SIDE, Point

T = TypeVar("T", bound=Thing)
Surface = Literal["vinyl", "sea", "mud"]
SURFACES: tuple[Surface, ...] = ("vinyl", "sea", "mud")
MIN_MAT_SIDE = 1
MatSide = Annotated[int, Meta(ge=MIN_MAT_SIDE, le=MAX_MAT_SIDE)]
CellNumber = Annotated[int, Meta(ge=-100_000, le=100_000)]

_SHELVES: dict[type[Thing], str] = {
    Piece: "terrain",
    Stroke: "strokes",
    Writing: "writings",
    Zone: "zones",
    Template: "templates",
    Token: "tokens",
    Figure: "figures",
    Counter: "counters",
}


class Layer(Struct, frozen=True, kw_only=True, dict=True):
    id: int
    name: str = ""
    visible: bool = True
    locked: bool = False
    opacity: Annotated[float, Meta(ge=0, le=1)] = 1.0
    gm_only: bool = False
    in_play: bool = True
    """False for a later stage of the scene: the rules ignore what is on it."""
    arrives: Annotated[int, Meta(ge=1, le=9999)] | None = None
    """The round at whose start it comes into play by itself."""


class Mat(Struct, frozen=True, kw_only=True, dict=True):
    width: MatSide = 48
    height: MatSide = 34
    grid_kind: GridKind = "square"
    first_cell: tuple[CellNumber, CellNumber] = (0, 0)
    """The column and row of the real mat that its first cell lies on, and is named after."""
    surface: Surface = "vinyl"
    scale: Annotated[float, Meta(gt=0, le=10_000)] = 1.5
    """Metres a cell, for games that measure in metres."""
    background: Background | None = None
    """The table's. Every other storey keeps its own."""
    layers: Annotated[tuple[Layer, ...], Meta(min_length=1)] = (Layer(id=FIRST_LAYER),)
    """From the bottom up."""
    storeys: tuple[Storey, ...] = (Storey(),)
    """From the bottom up. The table is always one of them."""
    sides: Annotated[tuple[Side, ...], Meta(min_length=1)] = (
        Side(id=1, name="A", colour="#2f6fb5", players=True),
        Side(id=2, name="B", colour="#c2452d"),
    )
    terrain: tuple[Piece, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    writings: tuple[Writing, ...] = ()
    zones: tuple[Zone, ...] = ()
    templates: tuple[Template, ...] = ()
    tokens: tuple[Token, ...] = ()
    figures: tuple[Figure, ...] = ()
    counters: tuple[Counter, ...] = ()
    next_id: Annotated[int, Meta(ge=1, le=2**53)] = 1
    """The id that the next new thing gets. Ids are never used twice."""

    def __post_init__(self) -> None:
        levels = [storey.level for storey in self.storeys]
        if levels != [0] and (0 not in levels or levels != sorted(set(levels))):
            raise ValueError("storeys must rise from the lowest, with the table among them")

    @property
    def grid(self) -> Grid:
        return make_grid(self.grid_kind, self.width, self.height, self.first_cell)

    def shelves(self) -> tuple[tuple[Thing, ...], ...]:
        """Its things kind by kind, from the lowest drawn. An untouched shelf keeps its identity."""
        return tuple(getattr(self, shelf) for shelf in _SHELVES.values())

    def things(self) -> Iterator[Thing]:
        for shelf in self.shelves():
            yield from shelf

    def find(self, thing_id: int | None) -> Thing | None:
        if thing_id is None:
            return None
        # Ink last, so that moving a figure never has thousands of strokes indexed again.
        lying = _lying(self).get(thing_id)
        return lying or _drawn(self, self.terrain, self.strokes, self.writings).get(thing_id)

    def find_all(self, ids: Iterable[int]) -> list[Thing]:
        """Those that there are, in that order. For thousands it is far quicker than `find`."""
        lying, wanted = _lying(self), list(ids)
        if all(each in lying for each in wanted):
            return [lying[each] for each in wanted]
        drawn = _drawn(self, self.terrain, self.strokes, self.writings)
        return [thing for each in wanted if (thing := drawn.get(each) or lying.get(each))]

    def figure(self, figure_id: int) -> Figure:
        """Raises KeyError if there is no such figure."""
        if isinstance(figure := _lying(self).get(figure_id), Figure):
            return figure
        raise KeyError(figure_id)

    def layer(self, layer_id: int) -> Layer:
        for layer in self.layers:
            if layer.id == layer_id:
                return layer
        raise KeyError(layer_id)

    def storey_at(self, z: float) -> Storey:
        """The one that a height belongs to. The lowest takes all that is under it."""
        return storey_among(self.storeys, z)

    def level_of(self, thing: Thing) -> float:
        """The height of the storey that it belongs to."""
        return self.storey_at(z_of(thing)).level

    def on_storey(self, things: Iterable[T], z: float) -> list[T]:
        """Those of them that belong to the same storey as that height."""
        if len(self.storeys) == 1:
            return list(things)
        level = self.storey_at(z).level
        return [thing for thing in things if self.level_of(thing) == level]

    def side(self, side_id: int) -> Side:
        return {side.id: side for side in self.sides}[side_id]

    def rectangle(self) -> shapely.Polygon:
        return shapely.box(0, 0, self.width, self.height)

    def in_play(self, things: Iterable[T]) -> list[T]:
        """Those of them that lie on a layer in play."""
        layers = {layer.id for layer in self.layers if layer.in_play}
        return [thing for thing in things if thing.layer in layers]

    def deployment_zones(self) -> list[Zone]:
        """The zones in play that are not objectives."""
        return self.in_play(zone for zone in self.zones if zone.objective is None)

    def figures_in_play(self) -> tuple[Figure, ...]:
        """The figures that the rules count: on the mat, and on a layer in play."""
        return _in_play(self, self.figures, self.layers)

    @derived
    def fighters(self) -> tuple[Figure, ...]:
        """The figures in play, but for those that lie out of the fight."""
        return tuple(each for each in self.figures_in_play() if not each.is_out)

    def enemies_of(self, figure: Figure) -> tuple[Figure, ...]:
        return _opponents(self, figure.side)

    def counters_on(self, thing_id: int) -> tuple[Counter, ...]:
        return tuple(counter for counter in self.counters if counter.on == thing_id)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def pictures(self) -> set[str]:
        """The names of the pictures that it shows."""
        names = {figure.portrait for figure in self.figures if figure.portrait}
        shown = (each for storey in self.storeys for each in self.backgrounds_on(storey.level))
        return names | {each.picture for each in shown}

    def backgrounds(self) -> dict[float, Background]:
        """By the level of each storey that has one."""
        found = ((s.level, s.background if s.level else self.background) for s in self.storeys)
        return {level: background for level, background in found if background}

    def backgrounds_on(self, level: float) -> tuple[Background, ...]:
        return tuple(each for at, each in self.backgrounds().items() if at == level)

    def with_background(self, level: float, background: Background | None) -> Self:
        old = self.storey_at(level)
        if not old.level:
            return replace(self, background=background)
        new = replace(old, background=background)
        return replace(self, storeys=tuple(new if each is old else each for each in self.storeys))

    def changed_since(self, earlier: "Mat") -> Self:
        """With only the things that were added or changed."""
        changes: dict[str, Any] = {}
        for name, now, then in zip(
            _SHELVES.values(), self.shelves(), earlier.shelves(), strict=True
        ):
            known = set(map(id, () if now is then else then))
            changes[name] = () if now is then else tuple(t for t in now if id(t) not in known)
        return replace(self, **changes)

    def put(self, *things: Thing) -> Self:
        """With each thing in place of its earlier self, or on top. New ones get the next ids."""
        if not things:
            return self
        next_id = max(self.next_id, *(thing.id + 1 for thing in things))
        shelves: dict[str, dict[int, Thing]] = {}
        new_group, least_next = next_id, next_id
        for thing in things:
            if isinstance(thing, Piece) and thing.group and thing.group.id == NEW:
                thing = replace(thing, group=replace(thing.group, id=new_group))
                least_next = new_group + 1
            if thing.id == NEW:
                thing = replace(thing, id=next_id)
                next_id += 1
            shelf = _SHELVES[type(thing)]
            if shelf not in shelves:
                shelves[shelf] = {old.id: old for old in getattr(self, shelf)}
            shelves[shelf][thing.id] = thing
        changes: dict[str, Any] = {name: tuple(kept.values()) for name, kept in shelves.items()}
        return replace(self, next_id=max(next_id, least_next), **changes)

    def without(self, ids: Iterable[int]) -> Self:
        """Without those things, their auras and their counters."""
        gone = set(ids)
        if not gone:
            return self
        gone |= {template.id for template in self.templates if template.follows in gone}
        gone |= {counter.id for counter in self.counters if counter.on in gone}
        changes: dict[str, Any] = {}
        for name, shelf in zip(_SHELVES.values(), self.shelves(), strict=True):
            kept = tuple(thing for thing in shelf if thing.id not in gone)
            if len(kept) != len(shelf):
                changes[name] = kept
        return replace(self, **changes)


def _index(*shelves: tuple[Thing, ...]) -> dict[int, Thing]:
    return {thing.id: thing for shelf in shelves for thing in shelf}


_drawn = shared(_index)


@derived
def _lying(mat: Mat) -> dict[int, Thing]:
    return _index(*mat.shelves()[3:])


@shared
def _in_play(figures: tuple[Figure, ...], layers: tuple[Layer, ...]) -> tuple[Figure, ...]:
    staged = {layer.id for layer in layers if not layer.in_play}
    return tuple(each for each in figures if each.on_mat and each.layer not in staged)


@derived
def _opponents(mat: Mat, side: int) -> tuple[Figure, ...]:
    return tuple(each for each in mat.fighters() if each.side != side)
