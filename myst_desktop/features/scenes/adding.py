"""New scenes: blank, copied, or from another scenario, a map or a picture."""

from collections.abc import Mapping, Sequence
from dataclasses import replace as changed
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from engine.files import SUFFIX, FileProblem, Scenario, read_bytes
from engine.files.scene_copies import brought_in, copied
from engine.files.scenes import Scene
from engine.mat import Mat, unused_name
from engine.play import Game, Message, Refused, State
from myst_desktop.core.file_problems import problems_shown
from myst_desktop.core.picture_files import picture_filter
from myst_desktop.core.picture_formats import is_picture_file
from myst_desktop.core.tasks import patiently
from myst_desktop.features.host import Host
from myst_desktop.features.importing.place_picture import use_picture
from myst_desktop.features.importing.read_any_file import content_of
from myst_desktop.features.scenes.travelling import tell_of_stand_ins
from myst_desktop.i18n.wording import cannot_use, isolated, shortened, tr, word
from myst_desktop.panels.mat_dialog import NewSceneDialog, blank_state
from myst_desktop.settings import usual_folder
from myst_desktop.widgets.basic import label, named
from myst_desktop.widgets.dialogs import choose_file, dialog_buttons, run_dialog
from myst_desktop.widgets.fields import finish_typing


def _has_room(host: Host) -> bool:
    """Asked before any dialog, so that the GM fills in nothing in vain."""
    finish_typing(then_go_on=True)
    try:
        host.session.scenes.check_room()
    except Refused as refusal:
        host.session.refuse(refusal)
        return False
    return True


def _add(
    host: Host,
    games: Sequence[Game],
    pictures: Mapping[str, bytes] | None = None,
    after: int | None = None,
) -> bool:
    """All of them or none. The first comes into view."""
    session, scenes = host.session, host.session.scenes
    now, first = session.scenario(), scenes.next_id()
    new = [Scene.of(first + number, game) for number, game in enumerate(games)]
    session.pictures.data.update(pictures or {})
    try:
        scenes.check_room(len(games))
        session.check_saveable(changed(now, others=(*now.others, *new)))
    except Refused as refusal:
        session.load_pictures()
        session.refuse(refusal)
        return False
    for game in games:
        scenes.add(game, after)
    if not (shown := host.documents.show_scene(first)):
        host.documents.follow_scenes()
    return shown


def _blank(host: Host, title: str = "") -> State:
    """On a mat like the one in view, since there is one real mat."""
    state, mat = host.session.state, host.session.mat
    like = Mat(width=mat.width, height=mat.height, grid_kind=mat.grid_kind, scale=mat.scale)
    return blank_state(state.rules.key, like, title)


def new_scene(host: Host) -> None:
    if _has_room(host) and run_dialog(dialog := NewSceneDialog(host.frame, _blank(host))):
        _add(host, [Game(state=dialog.state())])


def copy_scene(host: Host, scene_id: int | None = None, title: str = "") -> bool:
    if not _has_room(host):
        return False
    scenes = host.session.scenes
    scene_id = scene_id or scenes.in_view
    try:
        game = scenes.game(scene_id)
    except FileProblem as problem:
        host.session.notify(tr("This scene cannot be shown: {why}.", why=problem.message))
        return False
    if wanted := title or game.state.title:
        title = unused_name(wanted, (card.title for card in scenes.cards()))
    added = _add(host, [copied(game, title)], after=scene_id)
    if added and game.state.party.members:
        tell_of_stand_ins(host.session)
    return added


def choose_and_bring_in(host: Host) -> None:
    if not _has_room(host):
        return
    kind = f"{tr('Scenarios and maps')} (*{SUFFIX} *.dd2vtt *.df2vtt *.uvtt *.json *.txt *.tsv)"
    title = tr("Bring in a scene")
    if path := choose_file(host.frame, title, usual_folder(), kind, picture_filter()):
        with problems_shown(host.frame, cannot_use, path):
            _bring_in(host, path)


def _bring_in(host: Host, path: Path) -> None:
    """Raises FileProblem or Cancelled."""
    session, data = host.session, read_bytes(path)
    if is_picture_file(path):
        if _add(host, [Game(state=_blank(host, path.stem))]):
            use_picture(host.workspace, path)
        return
    content = patiently(tr("Opening…"), lambda: content_of(path, data))
    warnings: Sequence[Message] = ()
    if isinstance(content, Scenario):
        source = content
    else:
        from myst_desktop.features.importing.import_file import session_of

        if not content.is_map:
            raise FileProblem("scene.not_a_place")
        source = session_of(content, path, session.state.rules.key).scenario()
        warnings = content.warnings
    if source.game.state.rules.key != session.state.rules.key:
        raise FileProblem("scene.other_game")
    if wanted := _chosen_scenes(host.frame, source):
        games = patiently(tr("Opening…"), lambda: brought_in(session.scenes, source, wanted))
        if len(games) == 1 and not games[0].state.title:
            games = [replace(games[0], state=replace(games[0].state, title=path.stem))]
        lines, rules = [word(each) for each in warnings[:3]], source.game.state.rules
        if content is source and rules.sharing(session.state.rules) is not rules:
            lines.append(tr("It now follows this scenario's settings and house rules."))
        if _add(host, games, source.pictures) and lines:
            host.session.notify("\n".join(lines))


def _chosen_scenes(parent: QWidget, source: Scenario) -> list[int]:
    """A scenario of one scene asks nothing."""
    scenes = source.scenes()
    if len(scenes) == 1:
        return [source.scene_id]
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Bring in a scene"))
    listed = named(QListWidget(), tr("Scenes"))
    items = [QListWidgetItem(isolated(shortened(word(s.card.name), 60)), listed) for s in scenes]
    for item in items:
        item.setCheckState(Qt.CheckState.Checked)

    def ticked() -> list[int]:
        pairs = zip(scenes, items, strict=True)
        return [scene.id for scene, item in pairs if item.checkState() == Qt.CheckState.Checked]

    buttons, accept = dialog_buttons(dialog, tr("Bring in"))
    listed.itemChanged.connect(lambda: accept.setEnabled(bool(ticked())))
    layout = QVBoxLayout(dialog)
    for part in (label(tr("Which of its scenes do you want?")), listed, buttons):
        layout.addWidget(part)
    return ticked() if run_dialog(dialog) else []
