"""The engine's public names as data. `python -m tests.released.surface` prints today's."""

import importlib
import inspect
import json
import typing

PACKAGES = (
    "engine.mat",
    "engine.play",
    "engine.play.analysis",
    "engine.myst",
    "engine.trench",
    "engine.files",
    "engine.files.importers",
)


def surface():
    """Each dotted name, with its parameters if it is called and None if it is read."""
    found = {}
    for package in map(importlib.import_module, PACKAGES):
        for name in package.__all__:
            found.update(_entries(f"{package.__name__}:{name}", getattr(package, name)))
    return found


def _entries(name, value):
    yield name, _parameters(value)
    if isinstance(value, dict):
        yield from ((f"{name}[{key}]", None) for key in value)
    elif typing.get_origin(value) is typing.Literal:
        yield from ((f"{name}[{each}]", None) for each in typing.get_args(value))
    elif inspect.isclass(value):
        ours = [kind for kind in value.__mro__ if kind.__module__.startswith("engine")]
        members = {each for kind in ours for each in (*vars(kind), *inspect.get_annotations(kind))}
        for member in sorted(members):
            if not member.startswith("_"):
                yield f"{name}.{member}", _parameters(getattr(value, member, None))


def _parameters(value):
    """Written as in a signature, with `=` after each that may be left out."""
    if not (inspect.isroutine(value) or inspect.isclass(value)):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return None
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in parameters
    ]
    return str(inspect.Signature(bare))[1:-1].replace("=0", "=")


if __name__ == "__main__":
    print(json.dumps(surface(), indent=0))
