"""Storeys as they are edited: gaining them, moving them, and putting things on them."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from engine.mat.editing.make_terrain import reshaped
from engine.mat.geometry.outlines import united
from engine.mat.geometry.surfaces import LEAST_HEADROOM
from engine.mat.geometry.terrain_index import landscape
from engine.mat.model.mat import Mat
from engine.mat.model.presets import TERRAIN_PRESETS
from engine.mat.model.storeys import STOREY_HEIGHT, Storey, raised, suits_a_storey
from engine.mat.model.terrain import Piece
from engine.mat.model.things import FIRST_LAYER, Thing
from engine.mat.model.tokens import Counter
from engine.mat.model.units import EPSILON

T = TypeVar("T", bound=Thing)


def with_storeys(mat: Mat, storeys: Iterable[Storey]) -> Mat:
    ordered = tuple(sorted(storeys, key=lambda storey: storey.level))
    return mat if ordered == mat.storeys else replace(mat, storeys=ordered)


def level_beside(mat: Mat, level: float, steps: int) -> float | None:
    """Of the storey so many above that one, or below it. None if there is none."""
    number = mat.storeys.index(mat.storey_at(level)) + steps
    return mat.storeys[number].level if 0 <= number < len(mat.storeys) else None


def bearer_of(thing: Thing) -> int | None:
    """The id of what a counter sits on, or an aura follows."""
    return thing.on if isinstance(thing, Counter) else getattr(thing, "follows", None)


def shown_on(mat: Mat, thing: Thing) -> float:
    """The level of its storey. A counter or an aura is wherever its bearer is."""
    host = mat.find(bearer_of(thing))
    return shown_on(mat, host) if host else mat.level_of(thing)


def storeys_gained(before: Mat, after: Mat) -> Mat:
    """`after`, with a storey for each new floor, and a cellar for what is built under the lowest.

    A floor with no room under it is a step on the storey below. A storey with no name goes
    when its floor has moved to another height and left it empty.
    """
    if after.terrain is before.terrain:
        return after
    changed = after.changed_since(before).terrain
    left, given = set(), after.storeys
    for piece in sorted(changed, key=lambda each: each.z):
        old = before.find(piece.id)
        if isinstance(old, Piece) and old.floor and old.z != piece.z:
            left.add(before.level_of(old))
        if isinstance(old, Piece) and (old.z, old.floor) == (piece.z, piece.floor):
            continue
        above = piece.z - after.storey_at(piece.z).level
        if above < -EPSILON or (piece.floor and above >= LEAST_HEADROOM - EPSILON):
            after = with_storeys(after, (*after.storeys, Storey(level=piece.z)))
    if left and given is before.storeys and after.storeys is not given:
        left -= {0.0, *(shown_on(after, thing) for thing in after.things())}
        after = with_storeys(after, (s for s in after.storeys if s.name or s.level not in left))
    return after


def storey_moved(mat: Mat, level: float, to: float) -> Mat:
    """All that is on it goes along, as do the storeys beyond it. Walls that reach it still do."""
    by = to - level
    moves = {
        s.level: round(s.level + by, 9)
        for s in mat.storeys
        if (s.level >= level if level > 0 else s.level <= level)
    }
    tops = {storey.level: moves.get(storey.level, storey.level) for storey in mat.storeys}

    def carried() -> Iterator[Thing]:
        for thing in mat.things():
            now = raised(thing, by) if mat.level_of(thing) in moves else thing
            if isinstance(thing, Piece) and isinstance(now, Piece) and thing.thickness:
                top = now.height if thing.floor else tops.get(thing.height, now.height)
                now = now if top == now.height else replace(now, height=max(top, now.bottom))
            if now is not thing:
                yield now

    storeys = (replace(storey, level=tops[storey.level]) for storey in mat.storeys)
    return with_storeys(mat.put(*carried()), storeys)


def up_to_the_ceiling(mat: Mat, thing: T) -> T:
    """A wall, door or window of the usual height is made to reach the next storey.

    It keeps its height under a storey that has its floors elsewhere, such as a bridge's.
    """
    if not isinstance(thing, Piece) or thing.area or thing.group:
        return thing
    ceiling = level_beside(mat, thing.bottom, 1)
    if ceiling in (None, thing.height) or abs(thing.thickness - STOREY_HEIGHT) > EPSILON:
        return thing
    assert ceiling is not None
    floors = [each.shape() for each in mat.terrain if each.floor and each.height == ceiling]
    covered = ceiling <= 0 or not floors or any(map(thing.shape().intersects, floors))
    return replace(thing, height=ceiling) if covered else thing


def sent(mat: Mat, thing: T, by: float) -> T:
    """Raised to another storey. A wall that reached the ceiling reaches the new one."""
    if isinstance(thing, Piece) and not (thing.area or thing.group):
        usual = replace(thing, height=thing.bottom + STOREY_HEIGHT)
        if thing.height == level_beside(mat, thing.bottom, 1):
            return up_to_the_ceiling(mat, raised(usual, by))
    return raised(thing, by)


def storey_alone(mat: Mat, level: float) -> Mat:
    """One storey as if it were the table. Where it has no floor, the ground is impassable."""
    things = [raised(t, -level) for t in mat.things() if shown_on(mat, t) == level]
    if level > 0:
        slabs = landscape(mat).surfaces.slabs
        floored = united(slab.shape for slab in slabs if mat.storey_at(slab.top).level == level)
        layer = next((each.id for each in mat.layers if each.in_play), FIRST_LAYER)
        things += reshaped(replace(TERRAIN_PRESETS["sea"], layer=layer), mat.rectangle() - floored)
    bare = replace(mat.without(thing.id for thing in mat.things()), storeys=(Storey(),))
    return bare.put(*(t for t in things if not (isinstance(t, Piece) and t.floor)))


def rise_to(source: Mat, things: Iterable[Thing], level: float) -> float:
    """How far copies go up to land on the storey at `level`. A house that has one there stays."""
    if len(source.storeys) == 1:
        return level
    levels = {shown_on(source, thing) for thing in things}
    return 0.0 if level in levels else level - min(levels, key=abs, default=level)


def fitted_to(mat: Mat, brought: Mat) -> Mat:
    """`brought`, with its storeys at the heights of the mat's own wherever those suit.

    Any cellar suits, since a second one would put its ground through the first.
    """
    for way in (1, -1):
        last = 0.0
        for number in range(1, sum(way * each.level > 0 for each in brought.storeys) + 1):
            level = level_beside(brought, 0, way * number) or 0.0
            beyond = [each.level for each in mat.storeys if way * (each.level - last) > 0]
            last = min(
                (z for z in beyond if way < 0 or suits_a_storey(z - last)), key=abs, default=level
            )
            brought = brought if last == level else storey_moved(brought, level, last)
    return brought
