"""A sign on the GM's mat at each door, stair or edge that leads to another scene."""

from collections.abc import Iterable

from PySide6.QtCore import QObject

from myst_desktop.features.host import Host
from myst_desktop.features.scenes.travelling import open_exits
from myst_desktop.i18n.wording import isolated, shortened, word
from myst_desktop.painting.colours import DARK
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.tags import Tag


class ExitSigns(QObject, Overlay):
    def __init__(self, host: Host) -> None:
        super().__init__(host.workspace)
        self._session, self._view = session, _ = host.session, host.workspace.view
        self._labels: list[Label] = []
        host.workspace.toolbox.extra_overlays.append(self)
        for signal in (session.changed, session.scenes_changed, session.storey_changed):
            signal.connect(self._refresh)
        self._refresh()

    def labels(self) -> Iterable[Label]:
        return self._labels

    def _refresh(self) -> None:
        session, mat, labels = self._session, self._session.mat, []
        for way in open_exits(session):
            if session.level in way.levels(mat):
                name = shortened(word(session.scenes.scene(way.scene).card.name), 24)
                middle, sign = way.shape(mat).centroid, Tag(f"→ {isolated(name)}", DARK, 11)
                labels.append(Label((middle.x, middle.y), (sign,), radius=0.3))
        if labels != self._labels:
            self._labels = labels
            self._view.viewport().update()
