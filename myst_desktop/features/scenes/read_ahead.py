"""Getting the scenes on either side ready, or the one pointed at: to be shown, and to be saved."""

from collections.abc import Iterator
from contextlib import suppress

from engine.files import FileProblem
from myst_desktop.canvas.scene import prepare_scene
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import IdleTask

_AFTER_THE_MAT_MS = 700
_MOST_BYTES = 2**20
"""A larger scene would hold the window. It waits until it is wanted, and then shows progress."""


class ReadAhead(IdleTask):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._scenes = session.scenes
        self.start(self._readied(), _AFTER_THE_MAT_MS)

    def first(self, scene_id: int) -> None:
        self.start(self._readied(scene_id))

    def _readied(self, *first: int) -> Iterator[None]:
        scenes = self._scenes
        place = scenes.order.index(scenes.in_view)
        for each in (*first, *scenes.order[place + 1 :][:1], *scenes.order[:place][-1:]):
            if each in scenes.order and (scene := scenes.scene(each)).size <= _MOST_BYTES:
                # A damaged one is reported when it is asked for.
                with suppress(FileProblem):
                    state = scenes.game(each).now
                    yield
                    prepare_scene(state)
                    yield
                    if each != scenes.in_view:
                        scene.check(scene.card.pictures)
            yield
