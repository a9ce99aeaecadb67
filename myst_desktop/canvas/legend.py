"""Terrain in small: its sample, its name, and what it does."""

from functools import cache

from msgspec.structs import replace
from PySide6.QtGui import QColor, QIcon, QPainter

from engine.mat import TERRAIN_PRESETS, Piece, make_piece
from engine.mat.geometry.outlines import rectangle
from engine.play import msg
from myst_desktop.canvas.terrain import paint_piece
from myst_desktop.core.game_ui import GameUi
from myst_desktop.i18n.units import Unit
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.colours import SURFACES
from myst_desktop.widgets.basic import capitalised
from myst_desktop.widgets.drawn_icon import drawn_icon


def preset_name(preset: str) -> str:
    return capitalised(word(msg(f"terrain.{preset}")))


@cache
def preset_icon(preset: str) -> QIcon:
    known = preset if preset in TERRAIN_PRESETS else "rubble"
    is_area = TERRAIN_PRESETS[known].area
    points = rectangle((0.15, 0.15), (1.05, 1.05)) if is_area else ((0.1, 0.6), (1.1, 0.6))

    def draw(painter: QPainter) -> None:
        painter.fillRect(0, 0, 1, 1, QColor(SURFACES["vinyl"]))
        painter.scale(1 / 1.2, 1 / 1.2)
        paint_piece(painter, replace(make_piece(known, points), height=0.0))

    return drawn_icon(draw)


def effects(piece: Piece, ui: GameUi, unit: Unit) -> str:
    """What the rules read in it, in a few words."""
    climbed = piece.thickness > 0 and not piece.floor and piece.access == "climb"
    height = unit.text(piece.thickness)
    said = [
        (piece.going != "open", ui.going_name(piece.going)),
        (piece.thickness > 0 and not piece.floor, tr("{height} high", height=height)),
        (piece.sight == "blocks", tr("blocks sight")),
        (piece.sill > 0, tr("a sill {height} high", height=unit.text(piece.sill))),
        (piece.sight == "screens", tr("screens")),
        (ui.has_perils and climbed, tr("can be climbed")),
        (ui.has_perils and piece.dangerous, tr("dangerous")),
        (ui.has_perils and piece.trench, tr("gives cover")),
        (piece.ramp, tr("a free way up")),
        (piece.depth > 0, tr("a gap {depth} deep", depth=unit.text(piece.depth))),
    ]
    return ", ".join(text for applies, text in said if applies) or ui.going_name("open")
