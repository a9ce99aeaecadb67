"""Making and breaking groups, and finding all that goes with one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import shared
from engine.mat.geometry.whole_pieces import WholePiece, whole_piece
from engine.mat.model.figures import Figure
from engine.mat.model.groups import Group
from engine.mat.model.ink import Writing
from engine.mat.model.mat import Mat
from engine.mat.model.terrain import Piece
from engine.mat.model.things import NEW, Thing
from engine.mat.model.tokens import Token
from engine.mat.model.units import EPSILON

Rider = Figure | Token | Writing


def group_of(thing: Thing | None) -> Group | None:
    return thing.group if isinstance(thing, Piece) else None


def groups(mat: Mat) -> dict[int, list[Piece]]:
    """The parts of each group, by its id."""
    return _groups(mat, mat.terrain)


@shared
def _groups(terrain: tuple[Piece, ...]) -> dict[int, list[Piece]]:
    found = defaultdict(list)
    for piece in terrain:
        if piece.group is not None:
            found[piece.group.id].append(piece)
    return dict(found)


def with_their_groups(mat: Mat, ids: Iterable[int]) -> list[int]:
    """Those things, and the other parts of any group among them."""
    chosen = list(ids)
    touched = {group.id: None for each in mat.find_all(chosen) if (group := group_of(each))}
    rest = (part.id for group in touched for part in groups(mat)[group])
    return list(dict.fromkeys((*chosen, *rest)))


def whole_groups(mat: Mat, things: Iterable[Thing]) -> list[list[Piece]]:
    """The parts of each group that is wholly among those things."""
    if not groups(mat):
        return []
    chosen = {thing.id: group.id for thing in things if (group := group_of(thing))}
    found = (groups(mat).get(each) for each in dict.fromkeys(chosen.values()))
    return [parts for parts in found if parts and all(part.id in chosen for part in parts)]


def as_one_group(mat: Mat, things: Sequence[Thing]) -> WholePiece | None:
    """If those things are one whole group, and nothing else."""
    found = whole_groups(mat, things)
    return whole_piece(found[0]) if len(found) == 1 and len(found[0]) == len(things) else None


def grouped(pieces: Sequence[Piece]) -> list[Piece]:
    """As one new group. Loose terrain added to a single group takes its name and kind."""
    known = {piece.group.id: piece.group for piece in pieces if piece.group}
    group = replace(next(iter(known.values())), id=NEW) if len(known) == 1 else Group()
    return [replace(piece, group=group) for piece in pieces]


def ungrouped(pieces: Iterable[Piece]) -> list[Piece]:
    return [replace(piece, group=None) for piece in pieces if piece.group]


def riders(mat: Mat, things: Sequence[Thing]) -> list[Rider]:
    """The other figures, tokens and words that lie on or in the whole groups among those things.

    To be in one is to be within its walls, so someone who passes under a bridge stays behind.
    """
    held = {thing.id for thing in things}
    standing: list[Rider] = [*(f for f in mat.figures if f.on_mat), *mat.tokens, *mat.writings]
    free = [t for t in standing if t.id not in held and not mat.layer(t.layer).locked]
    found: dict[int, Rider] = {}
    for parts in whole_groups(mat, things) if free else ():
        ground, areas = (
            outline_of(p for p in parts if not p.area),
            [part for part in parts if part.area],
        )
        # Neither a cellar nor the table over it needs a floor.
        grounds = {min(part.z for part in parts), *(part.z for part in parts if part.z <= 0)}
        for each in free:
            spot = shapely.Point(each.at)
            on_top = (p for p in areas if abs(p.height - p.depth - each.z) < EPSILON)
            inside = any(abs(each.z - z) < EPSILON for z in grounds) and ground.contains(spot)
            if inside or any(part.shape().intersects(spot) for part in on_top):
                found[each.id] = each
    return list(found.values())


def outline_of(parts: Iterable[Piece]) -> BaseGeometry:
    """The ground that they stand round."""
    return shapely.GeometryCollection([part.shape() for part in parts]).convex_hull
