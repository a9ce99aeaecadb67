"""The small picture of what a shooter sees of its target."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from engine.mat import Figure, LineOfFire, Mat, Piece
from engine.play import name_of
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.colours import DARK, MUTED, PAPER, PEN_COLOURS, REACH, RISKY, faded
from myst_desktop.painting.paint import hatch, saved, screen_pen, shape_path
from myst_desktop.painting.text import draw_text

_TEXT_PIXELS = 10


def obstacle_name(mat: Mat, obstacle: Piece | Figure) -> str:
    return _part_name(mat, obstacle) or word(name_of(obstacle))


def _part_name(mat: Mat, obstacle: Piece | Figure) -> str:
    """Empty unless it is a part of a window."""
    whole = mat.find(obstacle.id)
    if isinstance(obstacle, Piece) and isinstance(whole, Piece) and (whole.sill or whole.lintel):
        return tr("sill") if obstacle.bottom == whole.bottom else tr("lintel")
    return ""


def paint_silhouette(painter: QPainter, inset: QRectF, mat: Mat, line: LineOfFire) -> None:
    """`inset` is in pixels. The shadow of a floor, a sill or a lintel is named."""
    seen, target = line.silhouette(), line.target
    painter.setWorldTransform(QTransform())
    painter.setPen(QColor(DARK))
    painter.setBrush(QColor(PAPER))
    painter.drawRoundedRect(inset, 6, 6)
    draw_text(painter, (inset.center().x(), inset.top() + 13), tr("What the shooter sees"), 10)
    scale = min(120 / (2 * target.radius), 112 / target.height)
    names = {}
    with saved(painter):
        painter.translate(inset.center().x(), inset.bottom() - 10 + target.z * scale)
        painter.scale(scale, -scale)
        outline = shape_path(seen.outline)
        painter.fillPath(outline, faded(REACH, 0.45))
        hatch(painter, shape_path(seen.screened), RISKY)
        painter.fillPath(shape_path(seen.hidden), QColor(DARK))
        for piece in line.in_the_way:
            if isinstance(piece, Piece) and (piece.floor or _part_name(mat, piece)):
                shade = line.shade_of(piece)
                if piece.floor:
                    painter.fillPath(shape_path(shade), QColor(PEN_COLOURS["brown"]))
                if not shade.is_empty:
                    spot = QPointF(0, shade.centroid.y)
                    names[obstacle_name(mat, piece)] = painter.worldTransform().map(spot)
        painter.strokePath(outline, screen_pen(painter, DARK, 1))
        _paint_somebody(painter, target)
    written: list[float] = []
    for name, at in names.items():
        if all(abs(at.y() - other) > 1.4 * _TEXT_PIXELS for other in written):
            written.append(at.y())
            _paint_name(painter, at, name)


def _paint_somebody(painter: QPainter, target: Figure) -> None:
    """So that the rectangle reads as a figure."""
    head, shoulders = target.height / 9, target.z + 0.7 * target.height
    painter.setPen(screen_pen(painter, MUTED, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(0, shoulders + 1.2 * head), head, head)
    body = QRectF(-0.55 * target.radius, target.z, 1.1 * target.radius, shoulders - target.z)
    painter.drawRoundedRect(body, head, head)


def _paint_name(painter: QPainter, at: QPointF, name: str) -> None:
    name = name[:16]
    plate = QRectF(0, 0, 0.62 * _TEXT_PIXELS * len(name) + 8, 1.4 * _TEXT_PIXELS)
    plate.moveCenter(at)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(PAPER, 0.9))
    painter.drawRoundedRect(plate, 3, 3)
    draw_text(painter, (at.x(), at.y()), name, _TEXT_PIXELS)
