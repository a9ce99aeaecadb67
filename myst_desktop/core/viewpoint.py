"""What the GM is working on: the selection, the layer and the storey. None is saved or undone."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, Signal

from engine.files import Scenario
from engine.files.open_scenes import OpenScenes
from engine.mat import Figure, Mat, Thing
from engine.mat.derived import derived
from myst_desktop.core.scene_in_view import SceneInView

_AFTER_THE_MAT_MS = 250


class Viewpoint(SceneInView):
    selection_changed = Signal()
    """The selection, or the layer being drawn on."""
    storey_changed = Signal()
    """Another storey has come into view."""

    def __init__(
        self, scenario: Scenario, scenes: OpenScenes, path: Path | None, fingerprint: str
    ) -> None:
        super().__init__(scenario, scenes, path, fingerprint)
        self.selection: tuple[int, ...] = ()
        self._layer = next(
            (each.id for each in self.mat.layers if each.visible and not each.locked), 0
        )
        self._level, self._storeys = 0.0, self.mat.storeys
        self._untold = QTimer(self, singleShot=True, interval=_AFTER_THE_MAT_MS)
        self._untold.timeout.connect(self.selection_changed)
        self.selection_changed.connect(self._untold.stop)

    def select(self, ids: Iterable[int]) -> None:
        chosen = tuple([each.id for each in self.mat.find_all(dict.fromkeys(ids))])
        if chosen != self.selection:
            self.selection = chosen
            self.selection_changed.emit()
        self.tell_selection()

    def grasp(self, ids: Sequence[int]) -> None:
        """As `select`. The panels hear later of a figure in play, so that its reach comes first."""
        lone = self.mat.find(ids[0]) if len(ids) == 1 and self.state.playing else None
        if isinstance(lone, Figure) and self.mat.level_of(lone) == self.level:
            self.selection = (lone.id,)
            self._untold.start()
        else:
            self.select(ids)

    def tell_selection(self) -> None:
        if self._untold.isActive():
            self.selection_changed.emit()

    @property
    def selected(self) -> list[Thing]:
        return list(_things_of(self.mat, self.selection))

    @property
    def selected_figure(self) -> Figure | None:
        """The selection, if it is exactly one figure."""
        thing = self.mat.find(self.selection[0]) if len(self.selection) == 1 else None
        return thing if isinstance(thing, Figure) else None

    @property
    def layer(self) -> int:
        """The layer that new things go on."""
        layers = [layer.id for layer in self.mat.layers]
        return self._layer if self._layer in layers else layers[-1]

    def draw_on(self, layer: int) -> None:
        if layer != self._layer:
            self._layer = layer
            self.selection_changed.emit()

    @property
    def level(self) -> float:
        """The height of the storey in view. Tools draw on it, and drags end on it."""
        return self.mat.storey_at(self._level).level

    def show_storey(self, z: float) -> None:
        """The one that this height belongs to."""
        self.tell_selection()
        before, self._level = self.level, self.mat.storey_at(z).level
        if self._level != before:
            self.storey_changed.emit()

    def _same_storey(self) -> float:
        """The level of the storey in view, which may have been given another height, or gone."""
        before, self._storeys = self._storeys, self.mat.storeys
        levels = [storey.level for storey in before]
        if len(before) == len(self._storeys) and self._level in levels:
            return self._storeys[levels.index(self._level)].level
        return self.level

    def _keep_up(self) -> None:
        """With a mat that has changed. The caller sends the signals."""
        self.selection = tuple(each.id for each in self.selected)
        self._level = self._same_storey()


@derived
def _things_of(mat: Mat, ids: tuple[int, ...]) -> tuple[Thing, ...]:
    """Every action and panel asks after each change, and thousands may be selected."""
    return tuple(mat.find_all(ids))
