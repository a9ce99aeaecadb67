"""Putting a picture on the mat: on a figure as its portrait, elsewhere as the background."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QImage

from engine.mat import Figure, Point
from engine.play import Edit
from myst_desktop.core.file_problems import pasting
from myst_desktop.core.picture_files import lay_background, read_picture
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.core.tasks import patiently
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.workspace import Workspace
from myst_desktop.tools.picking import figure_at
from myst_desktop.tools.tool_list import FIT_PICTURE


def use_picture(workspace: Workspace, path: Path | None, at: Point | None = None) -> None:
    figure = None if at is None else figure_at(workspace.toolbox.context, at)
    add = partial(workspace.session.pictures.add, portrait=figure is not None)
    if (picture := read_picture(path, add)) is not None:
        _show_picture(workspace, picture, figure)


def paste_picture(workspace: Workspace, image: QImage, at: Point | None) -> None:
    figure = None if at is None else figure_at(workspace.toolbox.context, at)
    # No screenshot is that large.
    photo = image.width() * image.height() > 10**7

    def add() -> str:
        data = encode_picture(image, photo=photo)
        return workspace.session.pictures.add(data, portrait=figure is not None)

    with pasting(workspace.session):
        _show_picture(workspace, patiently(tr("Opening…"), add), figure)


def _show_picture(workspace: Workspace, picture: str, figure: Figure | None) -> None:
    if figure is not None:
        workspace.session.do(Edit((replace(figure, portrait=picture),)))
    elif lay_background(workspace.session, picture):
        workspace.toolbox.use(FIT_PICTURE.key)
