"""What arrives by paste or by drop: things, pictures and files."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QImage

from engine.files import SUFFIX
from engine.mat import Point
from myst_desktop.core.picture_formats import is_picture_file, picture_suffixes
from myst_desktop.features.host import Host
from myst_desktop.features.importing.place_picture import paste_picture, use_picture
from myst_desktop.features.library import LIBRARY_TYPE
from myst_desktop.i18n.wording import tr
from myst_desktop.tools.selection_edits import CLIPBOARD_TYPE, paste_things


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def can_take(data: QMimeData) -> bool:
    ours = data.hasFormat(CLIPBOARD_TYPE) or data.hasFormat(LIBRARY_TYPE)
    return ours or data.hasImage() or bool(local_files(data))


def take(host: Host, data: QMimeData, at: Point | None) -> None:
    workspace, session, files = host.workspace, host.session, local_files(data)
    if data.hasFormat(CLIPBOARD_TYPE):
        if workspace.toolbox.context.can_draw():
            paste_things(session, bytes(data.data(CLIPBOARD_TYPE).data()), at)
    elif data.hasFormat(LIBRARY_TYPE):
        from myst_desktop.features.library.keep_and_place import take_dropped

        take_dropped(workspace, bytes(data.data(LIBRARY_TYPE).data()), at)
    elif len(files) > 1:
        _import_later(host, files, at)
    elif files and _is_picture(files[0]):
        use_picture(workspace, files[0], at)
    elif files and files[0].suffix.lower() == SUFFIX:
        host.documents.open(files[0])
    elif files:
        _import_later(host, files, at)
    elif data.hasImage():
        paste_picture(workspace, QImage(data.imageData()), at)
    else:
        session.notify(tr("The clipboard holds nothing that can go on the mat."))


def _is_picture(path: Path) -> bool:
    return is_picture_file(path) or path.suffix.lower() in picture_suffixes()


def _import_later(host: Host, files: list[Path], at: Point | None) -> None:
    """A dialog opened during the drop would freeze the program that the files came from."""
    from myst_desktop.features.importing.import_file import import_files

    def import_each() -> None:
        # A scenario goes first, so that the other files join it.
        scenarios = [path for path in files if path.suffix.lower() == SUFFIX]
        pictures = [path for path in files if _is_picture(path)]
        others = [path for path in files if path not in (*scenarios, *pictures)]
        import_files(host, [*scenarios[:1], *others], at if len(files) == 1 else None)
        for path in pictures[:1]:
            use_picture(host.workspace, path, at)
        if unused := tuple(path.name for path in (*scenarios[1:], *pictures[1:])):
            text = tr("One scenario and one picture at a time. Not used: {files}.", files=unused)
            host.session.notify(text)

    QTimer.singleShot(0, host, import_each)
