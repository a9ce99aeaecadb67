"""The bar under the mat: the scenes, and the one thing that the party could do next."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from myst_desktop.core.actions import Action, ActionTable, fill_menu
from myst_desktop.features.host import Host
from myst_desktop.features.scenes import arranging, travelling
from myst_desktop.features.scenes.thumbnails import SceneList
from myst_desktop.i18n.wording import shortened, tr, word
from myst_desktop.settings import prefer, preference
from myst_desktop.widgets.basic import button, icon_button, no_mnemonic

_ADDING = ("new_scene", "copy_scene", "bring_scene")


class SceneBar(QWidget):
    """Thumbnails while preparing, and only names in Play, unless the GM wants it otherwise."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._session = host, host.session
        self.list = SceneList(host.session)
        self.list.chosen.connect(host.documents.show_scene)
        self.list.moved.connect(partial(arranging.move, host))
        self.list.menu_wanted.connect(self._show_menu)
        self._go = button("", self._travel)
        self._add = icon_button("plus", tr("Add a scene"), self._offer_scenes)
        self._party = icon_button("chess-pawn", tr("Who is in the party"), self._show_party)
        self._fold = icon_button("image", tr("Show the scenes as pictures"), self._toggle)
        self._fold.setCheckable(True)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 3, 4, 0)
        layout.setSpacing(2)
        layout.addWidget(self.list, 1)
        for part in (self._go, self._party, self._add, self._fold):
            layout.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
        session = self._session
        for signal in (session.changed, session.scenes_changed, session.selection_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _turned_over(self) -> str:
        """The preference by which this mode has the other look than its usual one."""
        return "scene_pictures_in_play" if self._session.state.playing else "scene_names_in_prepare"

    def _toggle(self) -> None:
        prefer(self._turned_over(), "" if preference(self._turned_over()) else "yes")
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        if session.scene_id != session.scenes.in_view:
            return
        if len(session.scenes) == 1 or self.parentWidget() is not None:
            self.setVisible(len(session.scenes) > 1)
        folded = session.state.playing != bool(preference(self._turned_over()))
        self.list.refresh(folded=folded)
        self._fold.setChecked(not folded)
        self._party.setEnabled(session.question is None)
        text = ""
        if way := travelling.way_on(session):
            name = shortened(word(session.scenes.scene(way.scene).card.name), 24)
            text = tr("On to {scene}", scene=name)
        elif travelling.party_is_elsewhere(session):
            text = tr("Take the party here")
        self._go.setText(no_mnemonic(text))
        self._go.setVisible(bool(text))

    def _travel(self) -> None:
        if travelling.way_on(self._session):
            travelling.go_through(self._host)
        else:
            travelling.take_party_here(self._host)

    def _show_party(self) -> None:
        self._host.actions["party"].trigger()

    def _offer_scenes(self) -> None:
        menu = self._menu()
        menu.addActions([self._host.actions[key] for key in _ADDING])
        menu.popup(self._add.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def _show_menu(self, scene_id: int, at: QPoint) -> None:
        from myst_desktop.features.scenes.adding import copy_scene

        copy = partial(copy_scene, self._host, scene_id)
        rows = [Action("copy", tr("Copy this scene"), copy, icon="copy")]
        menu = self._menu()
        table = ActionTable([*rows, *arranging.actions_on(self._host, scene_id)], self)
        fill_menu(menu, (row for row in table if row[1].isEnabled()))
        menu.popup(at)

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu
