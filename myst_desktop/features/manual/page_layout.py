"""Laying out a page's Markdown for reading."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)

from myst_desktop.features.manual.pages import anchor_of
from myst_desktop.widgets.theme import theme


def lay_out(document: QTextDocument) -> None:
    """Qt's Markdown is cramped, and has no anchors."""
    document.setDocumentMargin(22)
    editing = QTextCursor(document)
    editing.beginEditBlock()
    for block in list(_blocks(document)):
        _space(block)
        for cursor, look in list(_runs(block)):
            if look.isAnchor():
                look.setForeground(QColor(theme().good))
                look.setFontUnderline(True)
                cursor.setCharFormat(look)
            elif look.fontFixedPitch():
                look.setProperty(QTextFormat.Property.FontPixelSize, 13)
                cursor.setCharFormat(look)
            elif look.fontWeight() > QFont.Weight.DemiBold:
                look.setFontWeight(QFont.Weight.DemiBold)  # The heaviest that we ship.
                cursor.setCharFormat(look)
        _anchor(block)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame)
    editing.endEditBlock()


def fit_pictures(document: QTextDocument, folder: Path, widest: int, pixel_ratio: float) -> None:
    for cursor, look in [run for block in _blocks(document) for run in _runs(block)]:
        if look.isImageFormat():
            _fit_picture(cursor, folder, widest, pixel_ratio)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _runs(block: QTextBlock) -> Iterator[tuple[QTextCursor, QTextCharFormat]]:
    for run in block.textFormats():
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
        yield cursor, cursor.charFormat()


def _space(block: QTextBlock) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    if shape.hasProperty(QTextFormat.Property.BlockCodeLanguage):
        shape.setBackground(QColor(theme().window))
        shape.setNonBreakableLines(False)
    elif cursor.currentTable() is None:
        shape.setTopMargin(20 if shape.headingLevel() > 1 else 3 if block.textList() else 9)
        shape.setBottomMargin(3 if block.textList() else 9)
    cursor.setBlockFormat(shape)


def _anchor(block: QTextBlock) -> None:
    if block.blockFormat().headingLevel():
        look = QTextCharFormat()
        look.setAnchor(True)
        look.setAnchorNames([anchor_of(block.text())])
        cursor = QTextCursor(block)
        cursor.movePosition(QTextCursor.MoveOperation.Right, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(look)


def _fit_picture(cursor: QTextCursor, folder: Path, widest: int, pixel_ratio: float) -> None:
    look = cursor.charFormat().toImageFormat()
    picture = QImage(str(folder / look.name()))
    if picture.isNull():
        return
    width = min(widest, picture.width())
    # Scaled here, since the document's own scaling makes a screenshot's text unreadable.
    smooth = Qt.TransformationMode.SmoothTransformation
    picture = picture.scaledToWidth(round(width * pixel_ratio), smooth)
    picture.setDevicePixelRatio(pixel_ratio)
    cursor.document().addResource(
        QTextDocument.ResourceType.ImageResource, QUrl(look.name()), picture
    )
    look.setWidth(width)
    look.setHeight(picture.height() / pixel_ratio)
    cursor.setCharFormat(look)


def _rule(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorder(1)
    shape.setBorderCollapse(True)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setBorderBrush(QColor(theme().line))
    shape.setCellPadding(6)
    shape.setCellSpacing(0)
    shape.setTopMargin(10)
    shape.setBottomMargin(6)
    table.setFormat(shape)
