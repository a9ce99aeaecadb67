"""A runner goes anywhere, and a d6 says whether it trips."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Point, Sheet
from engine.play import Command, Rules, Throw, msg, name_of


class Runner(Struct, Sheet, frozen=True, tag="tag.runner"):
    sticks: tuple[str, ...] = ()

    def weapons_apart(self):
        return {stick: Runner((stick,)) for stick in self.sticks}

    def arming(self, figure):
        return Runner((figure.sheet or Runner()).sticks + self.sticks)


class TagRules(Struct, Rules, frozen=True, tag="tag"):
    key: ClassVar[str] = "tag"
    on_cells: ClassVar[bool] = True

    trips: int = 0

    def numbers(self, figure):
        return {"sticks": len((figure.sheet or Runner()).sticks)}


class Run(Struct, Command, frozen=True, tag="tag.run"):
    figure: int
    to: Point

    def run(self, table):
        runner, rules = table.figure(self.figure), table.state.rules
        table.put(replace(runner, at=self.to))
        if table.roll("trip", msg("tag.roll"), Throw(count=1, sides=6)) == (1,):
            table.set_rules(replace(rules, trips=rules.trips + 1))
            table.say("tag.trips", name=name_of(runner))
