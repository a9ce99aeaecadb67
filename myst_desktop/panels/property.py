"""One row of the inspector: its title, its editor, and how it reads and writes a thing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from engine.mat import (
    Thing,
)
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.editors import (
    Make,
    number_editor,
    one_of,
)


@dataclass(frozen=True)
class Property:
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
