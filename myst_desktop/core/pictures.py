"""The pictures of one scenario, by name: their bytes, and decoded on demand."""

import os
import tempfile
import weakref
from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from functools import cached_property
from typing import IO

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from engine.files import FileProblem, picture_name
from engine.mat import Mat
from myst_desktop.core.picture_formats import (
    decode_picture,
    decode_portrait,
    stored_form,
)


class Pictures:
    """Memory holds only those that are shown. The rest wait in a temporary file, for undo."""

    def __init__(self, data: Mapping[str, bytes] | None = None) -> None:
        self.data = dict(data or {})
        self._halvings: dict[str, list[QImage]] = {}
        self._portraits: dict[str, QImage] = {}
        self._on_disk: dict[str, tuple[int, int]] = {}
        self._stored_as: dict[tuple[str, bool], str] = {}

    def add(self, data: bytes, *, portrait: bool = False) -> str:
        """Returns its name. Raises FileProblem if it is no picture."""
        source = (picture_name(data), portrait)
        if (name := self._stored_as.get(source, "")) not in self.data:
            image = decode_portrait(data) if portrait else decode_picture(data)
            data = stored_form(data, image, portrait=portrait)
            name = picture_name(data)
            if portrait:
                self._portraits[name] = image
            else:
                self._halvings[name] = [image]
            self.data[name] = data
            self._stored_as[source] = self._stored_as[name, portrait] = name
        return name

    def add_portraits(self, mat: Mat, source: Mapping[str, bytes]) -> Mat:
        """For figures from elsewhere, whose portraits may be whole photos. Returns them renamed."""
        names: dict[str | None, str] = {}
        for name in mat.pictures():
            with suppress(FileProblem):
                names[name] = self.add(source[name], portrait=True)
        shown = (figure for figure in mat.figures if figure.portrait)
        return mat.put(*(replace(each, portrait=names.get(each.portrait)) for each in shown))

    def image(self, name: str, width: float | None = None) -> QImage:
        """At full size, or the smallest halving that is `width` across. Null if unreadable."""
        if name not in self._halvings:
            self._halvings[name] = [self._decoded(name, decode_picture)]
        sizes = self._halvings[name]
        if width is None:
            return sizes[0]
        # Qt's smooth painting skips pixels when it shrinks by more than half.
        while sizes[-1].width() > 2 * max(width, 8):
            smooth = Qt.TransformationMode.SmoothTransformation
            sizes.append(sizes[-1].scaledToWidth(sizes[-1].width() // 2, smooth))
        return next((image for image in reversed(sizes) if image.width() >= width), sizes[0])

    def portrait(self, name: str) -> QImage:
        if name not in self._portraits:
            self._portraits[name] = self._decoded(name, decode_portrait)
        return self._portraits[name]

    def _decoded(self, name: str, decode: Callable[[bytes], QImage]) -> QImage:
        self.bring_back([name])
        try:
            return decode(self.data.get(name, b""))
        except FileProblem:
            return QImage()

    def is_decoded(self, mat: Mat) -> bool:
        background = all(each.picture in self._halvings for each in mat.backgrounds().values())
        return background and all(f.portrait in self._portraits for f in mat.figures if f.portrait)

    def decode(self, mat: Mat) -> None:
        """All that the mat shows, so that painting it never waits."""
        for figure in mat.figures:
            if figure.portrait:
                self.portrait(figure.portrait)
        for background in mat.backgrounds().values():
            self.image(background.picture, 0)

    def leave_blank(self, mat: Mat) -> None:
        """Whatever `decode` has not got to."""
        for name in mat.pictures():
            self._portraits.setdefault(name, QImage())
        for background in mat.backgrounds().values():
            self._halvings.setdefault(background.picture, [QImage()])

    def forget_decoded(self, besides: Set[str] = frozenset()) -> None:
        for decoded in (self._halvings, self._portraits):
            for name in decoded.keys() - besides:
                del decoded[name]

    def let_go(self, besides: Set[str]) -> None:
        self.forget_decoded(besides)
        # With no room on disk they stay in memory.
        with suppress(OSError):
            for name in self.data.keys() - besides:
                if name not in self._on_disk:
                    start = self._file.seek(0, os.SEEK_END)
                    if self._file.write(self.data[name]) < len(self.data[name]):
                        return
                    self._on_disk[name] = (start, len(self.data[name]))
                del self.data[name]

    def bring_back(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.data and name in self._on_disk:
                start, length = self._on_disk[name]
                self._file.seek(start)
                self.data[name] = self._file.read(length)

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file
