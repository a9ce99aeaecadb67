"""Renaming, moving, deleting and saving a scene, whether or not it is in view."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit

from engine.files import SUFFIX
from engine.files.names import real_path, same_file
from engine.files.scene_copies import scene_alone
from engine.play import Refused
from engine.play.scenes.commands import SetTitle
from myst_desktop.core.actions import Action
from myst_desktop.core.file_problems import problems_shown
from myst_desktop.features.host import Host
from myst_desktop.i18n.wording import briefly, cannot_write, tr, word
from myst_desktop.widgets.basic import named
from myst_desktop.widgets.dialogs import dialog_buttons, message_box, run_dialog
from myst_desktop.widgets.fields import finish_typing

_LONGEST_TITLE = 200


def actions_on(host: Host, scene_id: int) -> Iterator[Action]:
    scenes = host.session.scenes

    def place() -> int:
        return scenes.order.index(scene_id) if scene_id in scenes.order else 0

    yield Action("rename_scene", tr("Rename the scene…"), partial(rename, host, scene_id))
    yield Action(
        "scene_earlier",
        tr("Move the scene earlier"),
        lambda: move(host, scene_id, place() - 1),
        enabled=lambda: place() > 0,
    )
    yield Action(
        "scene_later",
        tr("Move the scene later"),
        lambda: move(host, scene_id, place() + 1),
        enabled=lambda: place() < len(scenes) - 1,
    )
    yield Action("save_scene", tr("Save the scene alone…"), partial(save_alone, host, scene_id))
    yield Action(
        "delete_scene",
        tr("Delete the scene"),
        partial(delete, host, scene_id),
        icon="trash-2",
        enabled=lambda: len(scenes) > 1,
    )
    yield Action(
        "restore_scene",
        tr("Bring back the deleted scene"),
        partial(bring_back, host),
        enabled=lambda: bool(scenes.deleted),
    )


def rename(host: Host, scene_id: int) -> None:
    dialog = QDialog(host.frame)
    dialog.setWindowTitle(tr("Rename the scene"))
    dialog.setMinimumWidth(360)
    title = named(QLineEdit(host.session.scenes.scene(scene_id).card.title), tr("Title"))
    title.setMaxLength(_LONGEST_TITLE)
    title.selectAll()
    form = QFormLayout(dialog)
    form.addRow(tr("Title"), title)
    form.addRow(dialog_buttons(dialog, tr("Rename"))[0])
    if run_dialog(dialog):
        host.session.do_across({scene_id: SetTitle(title.text().strip())})


def move(host: Host, scene_id: int, place: int) -> None:
    host.session.scenes.move(scene_id, place)
    host.documents.follow_scenes()


def delete(host: Host, scene_id: int) -> None:
    finish_typing(then_go_on=True)
    scenes = host.session.scenes
    try:
        scenes.delete(scene_id)
    except Refused as refusal:
        host.session.refuse(refusal)
        return
    host.documents.follow_scenes()
    name = briefly(scenes.scene(scene_id).card.name)
    host.session.notify(tr("{scene} is deleted. Ctrl+Z brings it back.", scene=name))


def bring_back(host: Host) -> None:
    if (scene_id := host.session.bring_back_scene()) is not None:
        host.documents.show_scene(scene_id)


def save_alone(host: Host, scene_id: int) -> None:
    finish_typing(then_go_on=True)
    session = host.session
    name = word(session.scenes.scene(scene_id).card.name)
    path = host.documents.choose_target(tr("Save the scene alone"), tr("Scenarios"), SUFFIX, name)
    if path is None:
        return
    if session.path is not None and same_file(real_path(path), real_path(session.path)):
        text = tr("{file} holds all the scenes. Choose another name.", file=path.name)
        message_box(host.frame, text).exec()
        return
    with problems_shown(host.frame, cannot_write, path):
        alone = scene_alone(session.scenes.game(scene_id), session.pictures.data)
        host.documents.write_copy(path, alone)
