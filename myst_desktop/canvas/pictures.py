"""The pictures of one scenario: their bytes as they came, and decoded on demand."""

from collections.abc import Mapping

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from engine.files import FileProblem, picture_name

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MAX_PIXELS = 230_000_000
_LONGEST_DECODED = 6000
_FORMATS = (b"png", b"jpeg", b"jpg", b"webp")


def decode_picture(data: bytes, longest: int = _LONGEST_DECODED) -> QImage:
    """Upright by its orientation tag, and scaled down to `longest`. Raises FileProblem."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    size = reader.size()
    if reader.format().data() not in _FORMATS or size.isEmpty():
        raise FileProblem("file.not_a_picture")
    if size.width() * size.height() > MAX_PIXELS:
        raise FileProblem("file.picture_too_large", megapixels=MAX_PIXELS // 10**6)
    if max(size.width(), size.height()) > longest:
        smaller = size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    QImageReader.setAllocationLimit(MAX_PIXELS * 4 // 2**20 + 1)
    image = reader.read()
    if image.isNull():
        raise FileProblem("file.not_a_picture")
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def encode_picture(image: QImage) -> bytes:
    """As a PNG."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, QByteArray(b"png")).write(image)
    return bytes(buffer.data().data())


class Pictures:
    """Nothing is ever dropped, so that undo can bring any picture back."""

    def __init__(self, data: Mapping[str, bytes] | None = None) -> None:
        self.data = dict(data or {})
        self._halvings: dict[str, list[QImage]] = {}

    def add(self, data: bytes) -> str:
        """Returns its name. Raises FileProblem if it is no picture."""
        name = picture_name(data)
        self._halvings[name] = [decode_picture(data)]
        self.data[name] = data
        return name

    def image(self, name: str, width: float | None = None) -> QImage:
        """At full size, or the smallest halving that is `width` across. Null if unreadable."""
        if name not in self._halvings:
            try:
                self._halvings[name] = [decode_picture(self.data.get(name, b""))]
            except FileProblem:
                self._halvings[name] = [QImage()]
        sizes = self._halvings[name]
        if width is None:
            return sizes[0]
        # Qt's smooth painting skips pixels when it shrinks by more than half.
        while sizes[-1].width() > 2 * max(width, 8):
            smooth = Qt.TransformationMode.SmoothTransformation
            sizes.append(sizes[-1].scaledToWidth(sizes[-1].width() // 2, smooth))
        return next((image for image in reversed(sizes) if image.width() >= width), sizes[0])
