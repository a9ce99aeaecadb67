"""What arrives by paste or by drop: things, pictures and files."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QImage

from engine.files import SUFFIX, FileProblem
from engine.mat import Point
from engine.play import Edit
from myst_desktop.canvas.pictures import PICTURE_SUFFIXES, encode_picture
from myst_desktop.shell.desk import Desk
from myst_desktop.shell.editing import CLIPBOARD_TYPE, paste_things
from myst_desktop.shell.picture_files import lay_background, load_picture
from myst_desktop.tools.fit_picture import FitPictureTool
from myst_desktop.tools.picking import figure_at
from myst_desktop.wording import tr

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow

LIBRARY_TYPE = "application/x-mystlibrary"


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def can_take(data: QMimeData) -> bool:
    ours = data.hasFormat(CLIPBOARD_TYPE) or data.hasFormat(LIBRARY_TYPE)
    return ours or data.hasImage() or bool(local_files(data))


def take(desk: Desk, data: QMimeData, at: Point | None, open_file: Callable[[Path], None]) -> None:
    session, files = desk.session, local_files(data)
    if data.hasFormat(CLIPBOARD_TYPE):
        if desk.toolbox.bench.can_draw():
            paste_things(session, bytes(data.data(CLIPBOARD_TYPE).data()), at)
    elif data.hasFormat(LIBRARY_TYPE):
        from myst_desktop.prepare.library_use import take_dropped

        take_dropped(desk, bytes(data.data(LIBRARY_TYPE).data()), at)
    elif files and files[0].suffix.lower() in PICTURE_SUFFIXES:
        use_picture(desk, load_picture(session, files[0]), at)
    elif files and files[0].suffix.lower() == SUFFIX:
        open_file(files[0])
    elif files:
        _import_later(desk, files, at)
    elif data.hasImage():
        try:
            use_picture(desk, session.pictures.add(encode_picture(QImage(data.imageData()))), at)
        except FileProblem as problem:
            session.notify(tr("Cannot paste: {why}.", why=problem.message))
    else:
        session.notify(tr("The clipboard holds nothing that can go on the mat."))


def _import_later(desk: Desk, files: list[Path], at: Point | None) -> None:
    """A dialog opened during the drop would freeze the program that the files came from."""
    from myst_desktop.prepare.importing import import_file

    window = cast("MainWindow", desk.window())

    def import_each() -> None:
        for path in files:
            import_file(window, path, at if len(files) == 1 else None)

    QTimer.singleShot(0, window, import_each)


def use_picture(desk: Desk, picture: str | None, at: Point | None = None) -> None:
    """On a figure it is a portrait; anywhere else, the background."""
    if picture is None:
        return
    figure = None if at is None else figure_at(desk.toolbox.bench, at)
    if figure is not None:
        desk.session.do(Edit((replace(figure, portrait=picture),)))
    elif lay_background(desk.session, picture):
        desk.toolbox.use(FitPictureTool.key)
