"""The party: where each character is, how it fares, and whether it comes along."""

from functools import partial
from typing import cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from engine.files import FileProblem
from engine.mat import Figure
from engine.play import name_of
from engine.play.scenes.commands import Role, SetRole, role_of
from myst_desktop.features.host import Host
from myst_desktop.features.scenes.standing import how_it_fares
from myst_desktop.features.side_page import SidePage
from myst_desktop.i18n.wording import briefly, noop, tr
from myst_desktop.widgets.basic import button, clear_layout, combo, label, row, scrolling, stretched

_ROLES: dict[Role, str] = {
    "with": noop("Comes along"),
    "sits_out": noop("Sits this scene out"),
    "stays": noop("Stays behind"),
    "apart": noop("Not in the party"),
}
_MOST_ROWS = 60


class PartyPage(SidePage):
    def __init__(self, host: Host) -> None:
        super().__init__(host, tr("Party"))
        rows = QWidget()
        self._rows = QVBoxLayout(rows)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(2)
        self._shown: object = None
        self.body.addWidget(scrolling(rows), 1)
        own = [action.key for action in self.session.ui.party_actions(self.session)]
        for key in (*own, "rehearse"):
            action = host.actions[key]
            made = button(action.text(), action.trigger)
            action.enabledChanged.connect(made.setVisible)
            self.body.addWidget(made)
            made.setVisible(action.isEnabled())
        self.session.changed.connect(self._refresh)
        self.session.scenes_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _listed(self) -> list[tuple[int, Figure]]:
        """The party, then the players' other figures here, but for its stand-ins."""
        party, mat = self.session.scenes.party(), self.session.mat
        names = {figure.name for _, figure in party}
        others = (f for f in mat.figures if mat.side(f.side).players and f.name not in names)
        return [*party, *((self.session.scene_id, each) for each in others)][:_MOST_ROWS]

    def _refresh(self) -> None:
        scenes = self.session.scenes
        if not self.isVisible():
            return
        try:
            listed = [(key, scenes.scene(key), figure) for key, figure in self._listed()]
        except FileProblem as problem:
            self.session.notify(tr("This scene cannot be shown: {why}.", why=problem.message))
            return
        rows = [
            (key, scene.card.name, f.id, name_of(f), role_of(now, f), how_it_fares(now, f))
            for key, scene, f in listed
            for now in [scene.game.now]
        ]
        if rows == self._shown:
            return
        self._shown, heading = rows, None
        clear_layout(self._rows)
        for key, place, figure, name, role, news in rows:
            if key != heading:
                heading, there = key, tr("In {scene}", scene=briefly(place))
                self._rows.addWidget(
                    label(tr("Here") if key == self.session.scene_id else there, "heading")
                )
            box = combo(briefly(name), ((k, tr(text)) for k, text in _ROLES.items()), role)
            box.activated.connect(partial(self._set_role, key, figure, box))
            self._rows.addWidget(row(stretched(label(briefly(name))), box))
            if news:
                self._rows.addWidget(label(news, "quiet", wrap=True))
            self._rows.addSpacing(4)
        advice = tr("To add anyone else, right-click their figure.")
        self._rows.addWidget(label(advice, "quiet", wrap=True))
        self._rows.addStretch()

    def _set_role(self, scene_id: int, figure: int, box: QComboBox, _: int) -> None:
        self.workspace.view.setFocus()
        if not self.session.do_across(
            {scene_id: SetRole((figure,), cast(Role, box.currentData()))}
        ):
            self._shown = None
            self._refresh()
