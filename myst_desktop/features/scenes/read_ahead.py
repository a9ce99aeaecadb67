"""Getting the scenes on either side ready while the GM is busy with this one."""

from collections.abc import Iterator
from contextlib import suppress

from engine.files import FileProblem
from myst_desktop.canvas.scene import prepare_scene
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import IdleTask

_AFTER_MS = 700
_MOST_BYTES = 2**20
"""A larger scene would hold the window. It waits until it is wanted, and then shows progress."""


def read_ahead(session: Session) -> None:
    IdleTask(session).start(_readied(session), _AFTER_MS)


def _readied(session: Session) -> Iterator[None]:
    scenes = session.scenes
    for step in (1, -1):
        place = scenes.order.index(scenes.in_view) + step
        if 0 <= place < len(scenes) and scenes.scene(scenes.order[place]).size <= _MOST_BYTES:
            # A damaged one is reported when it is asked for.
            with suppress(FileProblem):
                state = scenes.game(scenes.order[place]).now
                yield
                prepare_scene(state)
        yield
