"""The GM's say on who is in the party, and on where a scene's doors lead."""

from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.mat.editing.keep_inside_walls import gathered_on_a_storey
from engine.play.commands.edits import edit_mat
from engine.play.messages import name_of
from engine.play.scenes.exits import Edge, Exit
from engine.play.state import State
from engine.play.table import Command, Table, Unobtrusive

Role = Literal["with", "sits_out", "stays", "apart"]
"""With the party; off the mat until the next scene; left here when it goes; not one of it."""


def role_of(state: State, figure: Figure) -> Role:
    party = state.party
    if figure.id not in party.members:
        return "apart"
    if figure.id in party.staying:
        return "stays"
    return "sits_out" if party.sits_out(figure) else "with"


def also_at_the_start(table: Table, change: Callable[[Table], None]) -> None:
    """The prepared start follows the party, so going back to it never loses or doubles anyone."""
    before = table.state
    change(table)
    if before.start is not None:
        # Whatever is added gets the same ids in both.
        mat = replace(before.start.mat, next_id=max(before.mat.next_id, before.start.mat.next_id))
        aside = Table(replace(before.start, mat=mat))
        change(aside)
        table.state = replace(table.state, start=aside.state)


def enrolled(state: State, ids: Iterable[int]) -> State:
    """With those of these figures that it holds in the party."""
    wanted = {*ids, *state.party.members}
    members = tuple(each.id for each in state.mat.figures if each.id in wanted)
    if members == state.party.members:
        return state
    start = state.start and enrolled(_holding(state.start, state, members), members)
    return replace(state, party=replace(state.party, members=members), start=start)


def _holding(start: State, now: State, ids: tuple[int, ...]) -> State:
    """One who joined in the middle of the game waits off the mat at its start."""
    mat = start.mat
    late = [now.mat.figure(each) for each in ids if mat.find(each) is None]
    if not late:
        return start
    sides = {side.id: side for side in (*(now.mat.side(each.side) for each in late), *mat.sides)}
    mat = replace(mat, sides=tuple(sorted(sides.values(), key=lambda side: side.id)))
    waiting = (replace(each, on_mat=False, layer=mat.layers[0].id) for each in late)
    return replace(start, mat=mat.put(*waiting))


def _listed(ids: tuple[int, ...], figure: int, wanted: bool) -> tuple[int, ...]:
    return (*(each for each in ids if each != figure), *([figure] if wanted else []))


class SetRole(Struct, Command, frozen=True):
    figures: tuple[int, ...]
    role: Role

    def run(self, table: Table) -> None:
        for figure in map(table.figure, self.figures):
            if role_of(table.state, figure) != self.role:
                self._set(table, figure)
                table.say(f"party.{self.role}", name=name_of(figure))

    def _set(self, table: Table, figure: Figure) -> None:
        was_out = table.state.party.sits_out(figure)
        table.state = enrolled(table.state, [figure.id])
        also_at_the_start(table, lambda each: self._list(each, figure.id))
        if self.role == "sits_out":
            edit_mat(table, table.mat.put(replace(figure, on_mat=False)), correction=False)
            table.set_rules(table.state.rules.sitting_out(figure.id))
        elif was_out or (self.role == "with" and not figure.on_mat):
            edit_mat(
                table, table.mat.put(_beside_the_others(table.state, figure)), correction=False
            )

    def _list(self, table: Table, figure: int) -> None:
        party = table.state.party
        party = replace(
            party,
            members=_listed(party.members, figure, self.role != "apart"),
            staying=_listed(party.staying, figure, self.role == "stays"),
            sitting_out=_listed(party.sitting_out, figure, self.role == "sits_out"),
        )
        table.state = replace(table.state, party=party)


def _beside_the_others(state: State, figure: Figure) -> Figure:
    others = (f for f in state.party.figures(state.mat) if f.on_mat and f.side == figure.side)
    friend = next(others, None)
    near, level = (friend.at, friend.z) if friend else (None, 0.0)
    on_cells = state.rules.on_cells
    return gathered_on_a_storey(state.mat, [figure], near, level, on_cells=on_cells)[0]


class SetExit(Struct, Unobtrusive, frozen=True):
    way: int | Edge
    scene: int | None
    """None if it leads nowhere."""

    def run(self, table: Table) -> None:
        also_at_the_start(table, self._set)

    def _set(self, table: Table) -> None:
        kept = tuple(each for each in table.state.exits if each.way != self.way)
        new = () if self.scene is None else (Exit(self.way, self.scene),)
        table.state = replace(table.state, exits=kept + new)


class SetExits(Struct, Unobtrusive, frozen=True):
    exits: tuple[SetExit, ...]

    def run(self, table: Table) -> None:
        for each in self.exits:
            each.run(table)


class SetTitle(Struct, Unobtrusive, frozen=True):
    title: str

    def run(self, table: Table) -> None:
        table.state = replace(table.state, title=self.title)
