"""The mat that both games share: grids, terrain, ink, figures, templates and sight."""

from typing import TYPE_CHECKING

from engine.mat.editing.close_gaps import is_wall, welded
from engine.mat.editing.copying import copies, cutting
from engine.mat.editing.erase import wiped
from engine.mat.editing.make_terrain import (
    cells_shape,
    cut_opening,
    doorway,
    repaired,
    reshaped,
    room_walls,
    ruin,
    terrain_from_ink,
    wall_beside,
)
from engine.mat.editing.placement import (
    in_nearest_free_cell,
    occupied_cells,
    placed,
    settled,
    unused_name,
)
from engine.mat.geometry.cell_stack import cell_map
from engine.mat.geometry.cells import CellMap, Ground
from engine.mat.geometry.template_cells import (
    caught_figures,
    covered_cells,
    template_origin,
    template_shape,
)
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.geometry.transform import Transform, transformed
from engine.mat.geometry.whole_pieces import WholePiece, whole_pieces
from engine.mat.model.figures import CONDITIONS, MAX_BASE_MM, Figure, Sheet, Side
from engine.mat.model.grids import GRID_KINDS, Grid, GridKind, HexGrid, SquareGrid, column_letters
from engine.mat.model.groups import Group
from engine.mat.model.ink import PEN_WIDTHS, Stroke, Writing
from engine.mat.model.mat import SURFACES, Layer, Mat, Surface
from engine.mat.model.objectives import Objective
from engine.mat.model.presets import MAT_SIZES, TERRAIN_PRESETS, make_piece
from engine.mat.model.storeys import Background, Storey, raised
from engine.mat.model.templates import Template, TemplateShape
from engine.mat.model.terrain import GOINGS, Going, Piece
from engine.mat.model.things import NEW, PENS, Pen, Thing
from engine.mat.model.tokens import MAX_ROUNDS, Counter, Token, Zone
from engine.mat.model.units import (
    EPSILON,
    MAX_MAT_SIDE,
    MM_PER_INCH,
    Bounds,
    Cell,
    Path,
    Point,
    angle_between,
    bearing,
    towards,
)
from engine.mat.sight.line_of_fire import (
    LineOfFire,
    Silhouette,
    Verdict,
    line_of_fire,
    lines_of_fire,
    share_past,
    silhouette,
)

if TYPE_CHECKING:
    from engine.mat.building.kinds import PIECE_KINDS, build_piece
    from engine.mat.building.plot import Design

__all__ = [
    "CONDITIONS",
    "EPSILON",
    "GOINGS",
    "GRID_KINDS",
    "MAT_SIZES",
    "MAX_BASE_MM",
    "MAX_MAT_SIDE",
    "MAX_ROUNDS",
    "MM_PER_INCH",
    "NEW",
    "PENS",
    "PEN_WIDTHS",
    "PIECE_KINDS",
    "SURFACES",
    "TERRAIN_PRESETS",
    "Background",
    "Bounds",
    "Cell",
    "CellMap",
    "Counter",
    "Design",
    "Figure",
    "Going",
    "Grid",
    "GridKind",
    "Ground",
    "Group",
    "HexGrid",
    "Landscape",
    "Layer",
    "LineOfFire",
    "Mat",
    "Objective",
    "Path",
    "Pen",
    "Piece",
    "Point",
    "Sheet",
    "Side",
    "Silhouette",
    "SquareGrid",
    "Storey",
    "Stroke",
    "Surface",
    "Template",
    "TemplateShape",
    "Thing",
    "Token",
    "Transform",
    "Verdict",
    "WholePiece",
    "Writing",
    "Zone",
    "angle_between",
    "bearing",
    "build_piece",
    "caught_figures",
    "cell_map",
    "cells_shape",
    "column_letters",
    "copies",
    "covered_cells",
    "cut_opening",
    "cutting",
    "doorway",
    "in_nearest_free_cell",
    "is_wall",
    "landscape",
    "line_of_fire",
    "lines_of_fire",
    "make_piece",
    "occupied_cells",
    "placed",
    "raised",
    "repaired",
    "reshaped",
    "room_walls",
    "ruin",
    "settled",
    "share_past",
    "silhouette",
    "template_origin",
    "template_shape",
    "terrain_from_ink",
    "towards",
    "transformed",
    "unused_name",
    "wall_beside",
    "welded",
    "whole_pieces",
    "wiped",
]


def __getattr__(name: str) -> object:
    """The builders are imported when first wanted, so that the app starts without them."""
    if name not in ("PIECE_KINDS", "Design", "build_piece"):
        raise AttributeError(name)
    from engine.mat.building import kinds

    return getattr(kinds, name)
