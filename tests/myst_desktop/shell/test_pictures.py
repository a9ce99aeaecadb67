"""Every way that a picture gets in, and what is kept of it."""

import base64
import json
import random
import struct
import weakref
import zlib

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QByteArray, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QApplication

from engine.files import FileProblem, Scenario, encode_scenario, open_scenario, picture_name
from engine.files.library import Library, kept_from, open_library
from engine.play import Game
from myst_desktop.cli import main
from myst_desktop.core.picture_formats import PORTRAIT_PIXELS, decode_picture, encode_picture
from myst_desktop.features.library.keep_and_place import put_on_mat
from myst_desktop.features.library.location import library_path
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from myst_desktop.tools.selection_edits import CLIPBOARD_TYPE
from tests.scenes import figure, scene

GIF = b"GIF89a\1\0\1\0\x80\0\0\0\0\xff\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3">
<rect width="4" height="3" fill="blue"/></svg>"""


def plain(colour="blue", width=60, height=40):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return image


def written(image, kind):
    buffer = QBuffer()
    assert QImageWriter(buffer, QByteArray(kind.encode())).write(image)
    return bytes(buffer.data().data())


def photo():
    noise = random.Random(1).randbytes(1200 * 900 * 4)
    return written(QImage(noise, 1200, 900, QImage.Format.Format_RGB32), "jpeg")


def drop(gm, path, place):
    data, pixel = QMimeData(), QPointF(gm.view.to_screen(gm.point(place)))
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = (Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
    at = gm.view.viewport().mapTo(gm.window, pixel)
    for event in (QDragEnterEvent(at.toPoint(), *how), QDropEvent(at, *how)):
        QApplication.sendEvent(gm.window.windowHandle(), event)
    gm.settle()


def is_blue(colour):
    return colour.blue() - colour.red() > 150


def png_chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


@pytest.mark.parametrize("way", ["drop", "paste", "open", "import", "picture"])
def test_whatever_qt_reads_is_a_picture_by_every_way_in(open_app, tmp_path, way):
    gm = open_app(scene())
    kinds = {"a.jfif": "jpeg", "a.bmp": "bmp", "a.tif": "tiff", "bare": "png", "a.dat": "webp"}
    files = {name: written(plain(), kind) for name, kind in kinds.items()}
    for name, data in {**files, "a.gif": GIF, "a.svg": SVG}.items():
        (path := tmp_path / name).write_bytes(data)
        if way == "drop":
            drop(gm, path, "C3")
        elif way == "paste":
            copied = QMimeData()
            copied.setUrls([QUrl.fromLocalFile(str(path))])
            QApplication.clipboard().setMimeData(copied)
            gm.menu("paste")
        else:
            gm.in_dialogs(lambda: gm.menu(way), gm.picks(path))
        assert is_blue(gm.colour_at("C3")), name
        gm.menu("undo")
        assert gm.mat.background is None


def tagged(kind, orientation, order):
    """Blue, with its first stored corner red."""
    image = plain()
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 20, 20, QColor("red"))
    exif = b"II" if order == "<" else b"MM"
    exif += struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 0x0112, 3, 1, orientation, 0, 0)
    data = written(image, kind)
    if kind == "jpeg":
        return (
            data[:2]
            + b"\xff\xe1"
            + struct.pack(">H", len(exif) + 8)
            + b"Exif\0\0"
            + exif
            + data[2:]
        )
    if kind == "png":
        return data[:33] + png_chunk(b"eXIf", exif) + data[33:]
    body = data[8:] + b"EXIF" + struct.pack("<I", len(exif)) + exif
    return b"RIFF" + struct.pack("<I", len(body)) + body


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize(("kind", "order"), [("png", ">"), ("png", "<"), ("webp", "<")])
def test_png_and_webp_are_turned_as_jpeg_is(qapp, kind, order, orientation):
    def seen(data):
        image = decode_picture(data)
        across, down = (5, image.width() - 5), (5, image.height() - 5)
        return image.size(), [is_blue(image.pixelColor(x, y)) for x in across for y in down]

    assert seen(tagged(kind, orientation, order)) == seen(tagged("jpeg", orientation, order))


def test_a_damaged_orientation_tag_is_ignored(qapp):
    data = encode_picture(plain())
    for exif in (b"", b"MM", b"MM\0*\xff\xff\xff\xff", b"MM\0*\0\0\0\x08\xff\xff"):
        assert decode_picture(data[:33] + png_chunk(b"eXIf", exif) + data[33:]).width() == 60


def test_a_picture_cut_short_is_not_said_to_be_one_that_can_be_dropped(open_app, tmp_path, capsys):
    gm, path = open_app(scene()), tmp_path / "map"
    path.write_bytes(encode_picture(plain())[:20])
    gm.in_dialogs(lambda: gm.window.documents.open(path), gm.reads("picture that can be read"))
    assert main(["inspect", str(path)]) == 1
    assert "picture that can be read" in capsys.readouterr().err


def with_a_whole_photo():
    """As an earlier release saved it."""
    data = photo()
    ada = replace(figure("Ada", 2.5, 2.5), portrait=picture_name(data))
    return Scenario(Game(state=scene(ada)), {ada.portrait: data})


@pytest.mark.parametrize("way", ["drop", "picker", "pasted image", "pasted figure", "library"])
def test_a_portrait_is_kept_at_the_size_it_is_shown(open_app, tmp_path, way):
    gm, old = open_app(scene(figure("Bea", 6.5, 6.5))), with_a_whole_photo()
    (path := tmp_path / "photo.jpg").write_bytes(photo())
    if way == "drop":
        drop(gm, path, "Bea")
    elif way == "picker":
        gm.click("Bea")
        gm.push("Size, looks and more")
        gm.in_dialogs(lambda: gm.push("Choose…"), gm.picks(path))
    elif way == "library":
        entry = kept_from(old.game.state, [old.game.state.mat.figures[0].id], "Ada")
        put_on_mat(gm.window.workspace, Library().having([entry], old.pictures), entry, (3.5, 3.5))
    else:
        copied = QMimeData()
        if way == "pasted image":
            copied.setImageData(QImage(str(path)))
        else:
            copied.setData(CLIPBOARD_TYPE, QByteArray(encode_scenario(old)))
        QApplication.clipboard().setMimeData(copied)
        gm.click("Bea")
        gm.key("Ctrl+V")
    gm.reopen(tmp_path / "saved.mystmat")
    (kept,) = open_scenario(tmp_path / "saved.mystmat").pictures.values()
    assert gm.mat.background is None and len(kept) < 60_000
    assert decode_picture(kept).size().toTuple() == (PORTRAIT_PIXELS, PORTRAIT_PIXELS)


def test_the_library_keeps_only_the_portrait_of_a_whole_photo(open_app):
    gm = open_app(old := with_a_whole_photo())
    gm.click("Ada")
    gm.in_dialogs(lambda: gm.key("Ctrl+Shift+L"), lambda _: gm.push("Keep"))
    (kept,) = open_library(library_path()).pictures.values()
    assert decode_picture(kept).size().toTuple() == (PORTRAIT_PIXELS, PORTRAIT_PIXELS)
    assert gm.session.scenario() == old


def test_a_whole_photo_in_an_older_file_is_decoded_small(open_app):
    gm = open_app(old := with_a_whole_photo())
    sprite = gm.view.mat_scene.items_by_id[gm.figure("Ada").id].sprite
    assert sprite.portrait.width() == PORTRAIT_PIXELS and gm.session.scenario() == old


def test_a_portrait_stays_see_through(open_app):
    image = QImage(600, 800, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    pictures = open_app(scene()).session.pictures
    name = pictures.add(encode_picture(image), portrait=True)
    assert decode_picture(pictures.data[name]).pixelColor(9, 9).alpha() == 0


def test_replaced_backgrounds_leave_memory_and_undo_brings_each_back(open_app, tmp_path):
    gm, path = open_app(scene()), tmp_path / "map.png"
    for shade in range(0, 210, 10):
        path.write_bytes(encode_picture(plain(QColor(shade, 0, 0))))
        drop(gm, path, "C3")
    pictures = gm.session.pictures
    assert list(pictures.data) == list(pictures._halvings) == [gm.mat.background.picture]
    for shade in range(190, -10, -10):
        gm.menu("undo")
        assert gm.colour_at("C3").red() == shade
    gm.reopen(tmp_path / "saved.mystmat")
    assert gm.colour_at("C3").red() == 0


def test_with_no_temporary_folder_undo_still_has_its_pictures(open_app, tmp_path, monkeypatch):
    gm, path = open_app(scene()), tmp_path / "map.png"
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    for colour in ("blue", "red"):
        path.write_bytes(encode_picture(plain(colour)))
        drop(gm, path, "C3")
    gm.menu("undo")
    assert is_blue(gm.colour_at("C3"))


def white_png(side, rows):
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    pixels = zlib.compress((b"\0" + b"\xff" * (side // 8)) * rows)
    return b"\x89PNG\r\n\x1a\n" + header + png_chunk(b"IDAT", pixels) + png_chunk(b"IEND", b"")


def map_with(picture, path):
    resolution = {"map_size": {"x": 8, "y": 8}, "map_origin": {"x": 0, "y": 0}}
    walls = [[{"x": 1, "y": 1}, {"x": 5, "y": 1}]]
    image = base64.b64encode(picture).decode()
    path.write_text(json.dumps({"resolution": resolution, "line_of_sight": walls, "image": image}))
    return path


def test_a_huge_picture_is_stored_as_large_as_it_is_shown(open_app, tmp_path):
    gm, path = open_app(scene()), map_with(white_png(7200, 7200), tmp_path / "big.dd2vtt")
    gm.in_dialogs(lambda: gm.window.documents.open(path), lambda dialog: dialog.accept())
    kept = gm.session.scenario().pictures[gm.mat.background.picture]
    assert struct.unpack_from(">II", kept, 16) == (6000, 6000)


@pytest.mark.parametrize(
    ("picture", "said"),
    [(white_png(20_000, 1), "270 million pixels"), (white_png(800, 1), "cannot be read")],
    ids=["too large", "cut short"],
)
def test_a_map_says_why_its_picture_is_left_out(open_app, tmp_path, capsys, picture, said):
    gm, path = open_app(scene()), map_with(picture, tmp_path / "big.dd2vtt")
    with pytest.raises(FileProblem):
        decode_picture(picture)
    assert main(["inspect", str(path)]) == 0 and said in capsys.readouterr().out
    assert main(["export", str(path), str(tmp_path / "out.mystmat")]) == 0
    assert said in capsys.readouterr().err
    gm.in_dialogs(lambda: gm.window.documents.open(path), gm.reads(said, "Cancel"))


def test_inspect_knows_any_picture_for_one(qapp, tmp_path, capsys):
    (path := tmp_path / "map").write_bytes(written(plain(), "tiff"))
    assert main(["inspect", str(path)]) == 1 and "it is a picture" in capsys.readouterr().err


def test_the_picker_names_a_kind_that_qt_cannot_read(open_app, tmp_path):
    gm, path = open_app(scene()), tmp_path / "photo.heic"
    path.write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    gm.in_dialogs(lambda: gm.menu("picture"), gm.picks(path), gm.reads("HEIC"))


def test_a_map_opens_with_its_picture_over_unsaved_work(open_app, tmp_path):
    gm = open_app(scene(figure("Ada", 2.5, 2.5)))
    gm.drag("Ada", "E5")
    path = map_with(encode_picture(plain()), tmp_path / "map.dd2vtt")
    accept, discard = (lambda dialog: dialog.accept()), gm.reads("Save the changes", "Discard")
    gm.in_dialogs(lambda: gm.window.documents.open(path), accept, discard)
    assert is_blue(gm.colour_at("C3"))


def test_opening_another_scenario_lets_the_last_ones_pictures_go(open_app, tmp_path):
    gm, path = open_app(scene()), tmp_path / "map.png"
    path.write_bytes(encode_picture(plain()))
    drop(gm, path, "C3")
    shown = weakref.ref(gm.session.pictures.image(gm.mat.background.picture))
    gm.reopen(tmp_path / "saved.mystmat")
    assert shown() is None and is_blue(gm.colour_at("C3"))
