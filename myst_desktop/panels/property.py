"""One row of the inspector: its title, its editor, and how it reads and writes a thing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import (
    Thing,
)
from myst_desktop.i18n.units import Unit
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import (
    MIXED,
    Commit,
    Editor,
    Make,
    number_editor,
    one_of,
)


class Property(Struct, frozen=True):
    title: str
    field: str
    editor: Make
    write: Callable[[Any, Any], Thing] | None = None
    """For a change that touches more than its own field."""
    shown: Callable[[Any], Any] | None = None
    """For a value that people count in another way than it is stored."""

    def read(self, thing: Thing) -> Any:
        value = getattr(thing, self.field)
        return self.shown(value) if self.shown else value

    def written(self, thing: Thing, value: Any) -> Thing:
        return self.write(thing, value) if self.write else replace(thing, **{self.field: value})


def named_choice(names: Mapping[Any, str]) -> Make:
    return one_of((value, tr(name)) for value, name in names.items())


def number_between(low: float, high: float, suffix: str = "", **more: Any) -> Make:
    return partial(number_editor, limits=(low, high), suffix=suffix, **more)


def length_editor(
    commit: Commit, limits: tuple[float, float], unit: Unit, step: float = 1
) -> Editor:
    """It is shown and typed in `unit`. Its value, limits and step are in cells."""
    low, high, step = (cells * unit.per_cell for cells in (*limits, step))
    made = number_editor(lambda n: commit(unit.cells(n)), (low, high), unit.suffix, step=step)
    return Editor(made.widget, lambda v: made.show(v if v is MIXED else v * unit.per_cell))


def length_between(low: float, high: float, unit: Unit, step: float = 0.25) -> Make:
    return partial(length_editor, limits=(low, high), unit=unit, step=step)
