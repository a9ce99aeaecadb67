"""Decoding and encoding pictures. Whatever Qt can read is one, whatever its file is called."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QTransform

from engine.files import FileProblem

MAX_PIXELS = 270_000_000
PORTRAIT_PIXELS = 256
_LONGEST_SHOWN = 6000
_VECTOR_PIXELS = 3000
_QUICK_PIXELS = 50_000_000
"""A picture of up to so many decodes in a moment."""
_STORED = (b"png", b"jpeg", b"webp")
# What each EXIF orientation does to x and y.
_UPRIGHT = {
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}


def picture_suffixes() -> list[str]:
    known = (bytes(each.data()).decode() for each in QImageReader.supportedImageFormats())
    return sorted({f".{name}" for name in (*known, "jfif", "jpe")})


def is_picture_file(path: Path) -> bool:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    return not reader.size().isEmpty()


@contextmanager
def _reading(data: bytes) -> Iterator[QImageReader]:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    QImageReader.setAllocationLimit(MAX_PIXELS * 4 // 2**20 + 1)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    try:
        if reader.size().isEmpty():
            raise FileProblem("file.not_a_picture")
        if _pixels(reader.size()) > MAX_PIXELS:
            raise FileProblem("file.picture_too_large", megapixels=MAX_PIXELS // 10**6)
        yield reader
    finally:
        # Closes the decoder while the buffer lives: TIFF's crashes otherwise.
        reader.setFileName("")


def _pixels(size: QSize) -> int:
    return size.width() * size.height()


def _decoded(data: bytes, reader: QImageReader, scale: float) -> QImage:
    if scale != 1:
        reader.setScaledSize((reader.size() * scale).expandedTo(QSize(1, 1)))
    turned_by_qt = bool(reader.transformation().value)
    image = reader.read()
    if image.isNull():
        raise FileProblem("file.not_a_picture")
    if not turned_by_qt and (upright := _UPRIGHT.get(_orientation(data))):
        image = image.transformed(QTransform(*upright, 0, 0))
    formats = QImage.Format
    return image.convertToFormat(
        formats.Format_ARGB32_Premultiplied if image.hasAlphaChannel() else formats.Format_RGB32
    )


def decode_picture(data: bytes) -> QImage:
    """Upright by its orientation tag, and scaled down if it is huge. Raises FileProblem."""
    with _reading(data) as reader:
        side = max(reader.size().width(), reader.size().height())
        natural = _VECTOR_PIXELS if reader.format().startsWith(b"svg") else side
        return _decoded(data, reader, min(natural, _LONGEST_SHOWN) / side)


def decode_portrait(data: bytes) -> QImage:
    """The square in its middle, no larger than a base shows it. Raises FileProblem."""
    with _reading(data) as reader:
        side = min(reader.size().width(), reader.size().height())
        image = _decoded(data, reader, min(1, PORTRAIT_PIXELS / side))
    side = min(image.width(), image.height())
    return image.copy((image.width() - side) // 2, (image.height() - side) // 2, side, side)


def checked_picture(data: bytes) -> bytes:
    """Raises FileProblem. A huge one is judged by its header alone."""
    with _reading(data) as reader:
        if _pixels(reader.size()) <= _QUICK_PIXELS:
            _decoded(data, reader, 1)
    return data


def encode_picture(image: QImage, *, photo: bool = False) -> bytes:
    """As a PNG. A photo would be ten times the size, and is a JPEG unless it is see-through."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    lossy = photo and not _see_through(image)
    writer = QImageWriter(buffer, QByteArray(b"jpeg" if lossy else b"png"))
    writer.setQuality(90 if lossy else -1)
    writer.write(image)
    return bytes(buffer.data().data())


def _see_through(image: QImage) -> bool:
    if not image.hasAlphaChannel():
        return False
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    solid = QImage(alpha.size(), alpha.format())
    solid.fill(Qt.GlobalColor.black)
    return alpha != solid


def stored_form(data: bytes, image: QImage, *, portrait: bool) -> bytes:
    """What a scenario keeps of `data`, which decodes to `image`: itself, if it is no burden."""
    with _reading(data) as reader:
        kind, pixels = reader.format().data(), _pixels(reader.size())
    if portrait:
        light = pixels <= PORTRAIT_PIXELS**2 and len(data) <= PORTRAIT_PIXELS**2
        return data if light and kind in _STORED else encode_picture(image, photo=True)
    if kind in _STORED and pixels <= _QUICK_PIXELS:
        return data
    # Line drawings pack well, and JPEG would blur them.
    drawn = kind != b"jpeg" and (len(data) < pixels / 8 or pixels < 10**6)
    return encode_picture(image, photo=not drawn)


def _orientation(data: bytes) -> int:
    """The EXIF tag of a PNG or a WebP, which Qt reads only in JPEG and TIFF."""
    with suppress(struct.error):
        exif = _exif_chunk(data).removeprefix(b"Exif\0\0")
        order = "<" if exif.startswith(b"II") else ">"
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        for number in range(*struct.unpack_from(f"{order}H", exif, start)):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, start + 2 + 12 * number)
            if tag == 0x0112:
                return int(value)
    return 1


def _exif_chunk(data: bytes) -> bytes:
    is_png = data.startswith(b"\x89PNG")
    at = 8 if is_png else 12 if data[8:12] == b"WEBP" else len(data)
    while at < len(data):
        if is_png:
            length, name = struct.unpack_from(">I4s", data, at)
        else:
            name, length = struct.unpack_from("<4sI", data, at)
        if name.upper() == b"EXIF":
            return data[at + 8 : at + 8 + length]
        at += 8 + length + (4 if is_png else length % 2)
    return b""
