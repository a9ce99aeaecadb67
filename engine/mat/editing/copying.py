"""Copying things from one place, or one mat, to another."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.mat.editing.grouping import whole_groups
from engine.mat.editing.placement import unused_name
from engine.mat.geometry.template_cells import template_origin, template_z
from engine.mat.model.figures import Figure
from engine.mat.model.mat import Mat
from engine.mat.model.templates import Template
from engine.mat.model.terrain import Piece
from engine.mat.model.things import Thing
from engine.mat.model.tokens import Counter, Zone


def cutting(mat: Mat, ids: Iterable[int]) -> Mat:
    """A mat that holds just those things, with their auras and counters."""
    chosen = set(ids)
    chosen |= {template.id for template in mat.templates if template.follows in chosen}
    chosen |= {counter.id for counter in mat.counters if counter.on in chosen}
    whole = whole_groups(mat, (piece for piece in mat.terrain if piece.id in chosen))
    still_grouped = {part.id for parts in whole for part in parts}
    things: list[Thing] = []
    for thing in mat.things():
        if thing.id not in chosen:
            continue
        if isinstance(thing, Template):
            follows = thing.follows if thing.follows in chosen else None
            origin, z = template_origin(mat, thing), mat.storey_at(template_z(mat, thing)).level
            thing = replace(thing, origin=origin, z=z, follows=follows)
        elif isinstance(thing, Counter) and thing.on not in chosen:
            thing = replace(thing, on=None)
        elif isinstance(thing, Piece) and thing.group and thing.id not in still_grouped:
            thing = replace(thing, group=None)
        things.append(thing)
    storeys = tuple(replace(storey, background=None) for storey in mat.storeys)
    return Mat(layers=mat.layers, sides=mat.sides, storeys=storeys).put(*things)


def copies(mat: Mat, things: Sequence[Thing], layer: int) -> list[Thing]:
    """The things, ready to put on `mat`: new ids and groups, and figures that number themselves."""
    ids = {thing.id: mat.next_id + number for number, thing in enumerate(things)}
    names = {figure.name for figure in mat.figures}
    sides = [side.id for side in mat.sides]
    made = []
    new_groups: dict[int, int] = {}
    for number, original in enumerate(things):
        thing = replace(original, id=mat.next_id + number, layer=layer)
        if isinstance(thing, Figure | Zone) and thing.side not in sides:
            thing = replace(thing, side=sides[0])
        if isinstance(thing, Figure):
            thing = replace(thing, name=unused_name(thing.name, names))
            names.add(thing.name)
        elif isinstance(thing, Template) and thing.follows is not None:
            thing = replace(thing, follows=ids.get(thing.follows))
        elif isinstance(thing, Counter) and thing.on is not None:
            thing = replace(thing, on=ids.get(thing.on))
        elif isinstance(thing, Piece) and thing.group is not None:
            own = new_groups.setdefault(thing.group.id, thing.id)
            thing = replace(thing, group=replace(thing.group, id=own))
        made.append(thing)
    return made
