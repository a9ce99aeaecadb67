"""What arrives by paste or by drop: things, pictures and files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QImage

from engine.files import SUFFIX, FileProblem
from engine.mat import Figure, Point
from engine.play import Edit
from myst_desktop.canvas.picture_formats import encode_picture, is_picture_file, picture_suffixes
from myst_desktop.progress import Cancelled, patiently
from myst_desktop.shell.desk import Desk
from myst_desktop.shell.editing import CLIPBOARD_TYPE, paste_things
from myst_desktop.shell.picture_files import lay_background, read_picture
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
    elif files and (is_picture_file(files[0]) or files[0].suffix.lower() in picture_suffixes()):
        use_picture(desk, files[0], at)
    elif files and files[0].suffix.lower() == SUFFIX:
        open_file(files[0])
    elif files:
        _import_later(desk, files, at)
    elif data.hasImage():
        _paste_picture(desk, QImage(data.imageData()), at)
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


def use_picture(desk: Desk, path: Path | None, at: Point | None = None) -> None:
    """On a figure it is a portrait; anywhere else, the background."""
    figure = None if at is None else figure_at(desk.toolbox.bench, at)
    add = partial(desk.session.pictures.add, portrait=figure is not None)
    if (picture := read_picture(path, add)) is not None:
        _show_picture(desk, picture, figure)


def _paste_picture(desk: Desk, image: QImage, at: Point | None) -> None:
    figure = None if at is None else figure_at(desk.toolbox.bench, at)
    # No screenshot is that large.
    photo = image.width() * image.height() > 10**7

    def add() -> str:
        data = encode_picture(image, photo=photo)
        return desk.session.pictures.add(data, portrait=figure is not None)

    try:
        _show_picture(desk, patiently(tr("Opening…"), add), figure)
    except Cancelled:
        return
    except FileProblem as problem:
        desk.session.notify(tr("Cannot paste: {why}.", why=problem.message))


def _show_picture(desk: Desk, picture: str, figure: Figure | None) -> None:
    if figure is not None:
        desk.session.do(Edit((replace(figure, portrait=picture),)))
    elif lay_background(desk.session, picture):
        desk.toolbox.use(FitPictureTool.key)
