"""Laying out a table for the GM: the proposal, and the one step that sets it up."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Thing, copies
from engine.mat.building.plot import Draw
from engine.mat.building.table_layout import Layout, Wish, layouts
from engine.mat.building.table_plans import missing_zones
from engine.mat.editing.stacking import shown_on, with_storeys
from engine.play.commands.edits import Edit
from engine.play.game import Game
from engine.play.state import State
from engine.play.table import Command, Table


class SetTable(Struct, Command, frozen=True):
    """As `Edit`, but the storeys that the old table leaves empty go too, unless they are named."""

    put: tuple[Thing, ...]
    remove: tuple[int, ...]

    def run(self, table: Table) -> None:
        old = (table.mat.find(each) for each in self.remove)
        left = {table.mat.level_of(thing) for thing in old if thing}
        Edit(self.put, self.remove).run(table)
        mat = table.mat
        left -= {0.0, *(shown_on(mat, thing) for thing in mat.things())}
        table.set_mat(with_storeys(mat, (s for s in mat.storeys if s.name or s.level not in left)))


@dataclass(frozen=True)
class Proposal:
    layout: Layout
    command: SetTable
    state: State
    """As the command would leave it."""


def propose(state: State, wish: Wish, draw: Draw, layer: int, *, keep: bool = False) -> Proposal:
    """The first try in which everything fits, or else the fullest.

    It takes the place of the terrain that is in play and not locked, unless told to `keep` that.
    """
    mat = state.mat
    old = () if keep else mat.in_play(p for p in mat.terrain if not mat.layer(p.layer).locked)
    gone, zones = tuple(piece.id for piece in old), missing_zones(mat)
    bare = mat.without(gone).put(*(replace(zone, layer=layer) for zone in zones))
    tries = []
    for layout in layouts(bare, wish, draw):
        tries.append(layout)
        if not layout.no_room:
            break
    best = min(tries, key=lambda each: each.no_room.total())
    command = SetTable(tuple(copies(mat, [*zones, *_parts(best)], layer)), gone)
    return Proposal(best, command, Game(state=state).do(command).state)


def _parts(layout: Layout) -> list[Thing]:
    """With a group for each piece, even where two are made of the same parts."""
    return [
        replace(part, group=part.group and replace(part.group, id=number))
        for number, (_, parts) in enumerate(layout.pieces, 1)
        for part in parts
    ]
