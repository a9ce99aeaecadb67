"""The smoke test's proof of the parts that a build can leave out without failing to start."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QCoreApplication, QSize
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QImageWriter, QRawFont
from PySide6.QtPrintSupport import QPrinter

import resources
from engine.files import FileProblem, open_scenario
from engine.files.importers import read_foreign
from myst_desktop.core.picture_formats import decode_picture, picture_suffixes
from myst_desktop.features.exporting.by_extension import export
from myst_desktop.features.manual.pages import Page, manual_folder
from myst_desktop.features.manual.window import Manual
from myst_desktop.i18n.language import use_language
from myst_desktop.i18n.wording import number, tr

_FAMILIES = ("Inter", "Comic Neue")


class SmokeFailure(Exception):
    pass


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise SmokeFailure(otherwise)


def check_parts() -> Iterator[str]:
    """Yields a line for each part that works. It ends with the interface in English."""
    for check in (_pictures, _fonts, _icons, _exports, _imports, _manual, _italian):
        yield check()


def _pictures() -> str:
    original = QImage(32, 32, QImage.Format.Format_RGB32)
    original.fill(QColor("blue"))
    for kind in ("PNG", "JPEG", "WebP", "BMP", "TIFF"):
        buffer = QBuffer()
        written = QImageWriter(buffer, QByteArray(kind.lower().encode())).write(original)
        require(written, f"{kind} pictures are not supported")
        try:
            middle = decode_picture(bytes(buffer.data().data())).pixelColor(16, 16)
        except FileProblem:
            raise SmokeFailure(f"a {kind} picture could not be read") from None
        require(middle.blue() - middle.red() > 200, f"a {kind} picture lost its colour")
    # Qt reads these two and cannot write them.
    require({".gif", ".svg"} <= set(picture_suffixes()), "GIF or SVG pictures are not supported")
    return "pictures: PNG, JPEG, WebP, BMP, TIFF, GIF and SVG"


def _fonts() -> str:
    for family in _FAMILIES:
        # What Qt really draws with, after any substitution.
        drawn = QRawFont.fromFont(QFont(family, 12))
        require(drawn.familyName().startswith(family), f"the font {family} is missing")
    return f"fonts: {', '.join(_FAMILIES)}"


def _icons() -> str:
    paths = sorted((resources.FOLDER / "icons").glob("*.svg"))
    require(paths, "no icons are installed")
    for path in paths:
        picture = QIcon(str(path)).pixmap(QSize(16, 16)).toImage()
        pixels = ((x, y) for x in range(picture.width()) for y in range(picture.height()))
        require(any(picture.pixelColor(*at).alpha() for at in pixels), f"{path.name} is blank")
    return f"icons: {len(paths)} drawn"


def _exports() -> str:
    scenario = open_scenario(resources.examples()[0])
    with tempfile.TemporaryDirectory() as folder:
        pdf, png = Path(folder, "mat.pdf"), Path(folder, "mat.png")
        for path in (pdf, png):
            export(scenario, path)
        pages = pdf.read_bytes()
        require(pages.startswith(b"%PDF") and b"/Type /Page\n" in pages, "the PDF has no pages")
        require(b"/FontFile" in pages, "the PDF carries no font")
        require(not QImage(str(png)).isNull(), "the exported PNG cannot be read")
    require(QPrinter().pageLayout().isValid(), "printing has no page to print on")
    return "export: PDF, PNG and print support"


def _imports() -> str:
    (figure,) = read_foreign("nome\nNiccolò\n".encode("cp1252")).mat.figures
    require(figure.name == "Niccolò", "Windows-1252 text is misread")
    return "import: Windows-1252 text"


def _manual() -> str:
    shown = []
    for language in ("it", "en"):
        use_language(language)
        manual = Manual(None, manual_folder())
        try:
            require(manual.pages, "the manual is missing")
            for page in manual.pages:
                _show_page(manual, page)
        finally:
            manual.close()
        shown.append({page.path for page in manual.pages if not page.for_developers})
    italian, english = shown
    require(not italian & english, "the Italian manual is missing pages")
    return f"manual: {len(english)} pages, in English and Italian"


def _show_page(manual: Manual, page: Page) -> None:
    manual.turn_to(page)
    require(len(manual.browser.toPlainText()) > len(page.title), f"{page.path.name} is blank")
    for picture in page.pictures:
        require(not QImage(str(picture)).isNull(), f"the manual's {picture.name} cannot be read")


def _italian() -> str:
    def samples() -> tuple[str, ...]:
        """Our own words, Qt's own, and the decimal mark."""
        return (tr("Save"), QCoreApplication.translate("QPlatformTheme", "Cancel"), number(1.5))

    use_language("it")
    italian = samples()
    use_language("en")
    for theirs, ours in zip(italian, samples(), strict=True):
        require(theirs != ours, f"{ours!r} is not translated into Italian")
    return f"Italian: {'; '.join(italian)}"
