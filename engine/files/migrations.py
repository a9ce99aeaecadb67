"""Bringing a file of an older format up to date, one version at a time."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.files.errors import FileProblem
from engine.play import msg

Document = dict[str, Any]
Step = Callable[[Document], Document]


def _with_storeys(document: Document) -> Document:
    """Defaults put everything on the table. The version keeps older releases from misreading."""
    return document


def _with_scenes(document: Document) -> Document:
    """Its game is the only scene. An older release would drop any others when it saved."""
    return {**document, "scenes": {}}


SCENARIO_STEPS: tuple[Step, ...] = (_with_storeys, _with_scenes)
"""The first turns version 1 into version 2, and so on.

Steps work on plain dictionaries, so that they never depend on today's classes.
"""


def newest_version(steps: Sequence[Step]) -> int:
    return len(steps) + 1


def upgraded(document: Document, steps: Sequence[Step]) -> Document:
    version, newest = document.get("version"), newest_version(steps)
    if not isinstance(version, int) or version < 1:
        raise FileProblem.damaged(msg("file.no_version"))
    if version > newest:
        raise FileProblem("file.newer", version=version, known=newest)
    for step in steps[version - 1 :]:
        document = step(document)
    return {**document, "version": newest}
