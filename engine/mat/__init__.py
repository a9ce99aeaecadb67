"""The mat that both games share: grids, terrain, ink, figures, templates and sight."""

from engine.mat.building import (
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
from engine.mat.cells import CellMap, Ground, cell_map
from engine.mat.cloth import wiped
from engine.mat.copying import copies, cutting
from engine.mat.coverage import caught_figures, covered_cells, template_origin, template_shape
from engine.mat.figures import CONDITIONS, MAX_BASE_MM, Figure, Sheet, Side
from engine.mat.grids import GRID_KINDS, Grid, GridKind, HexGrid, SquareGrid, column_letters
from engine.mat.ink import PEN_WIDTHS, Stroke, Writing
from engine.mat.landscape import Landscape, landscape
from engine.mat.mat import SURFACES, Background, Layer, Mat, Surface
from engine.mat.placing import in_nearest_free_cell, occupied_cells, placed, settled, unused_name
from engine.mat.presets import MAT_SIZES, TERRAIN_PRESETS, make_piece
from engine.mat.sight import (
    LineOfFire,
    Silhouette,
    Verdict,
    line_of_fire,
    lines_of_fire,
    share_past,
    silhouette,
)
from engine.mat.templates import Template, TemplateShape
from engine.mat.terrain import GOINGS, Going, Piece
from engine.mat.things import NEW, PENS, Pen, Thing
from engine.mat.tokens import MAX_ROUNDS, Counter, Token, Zone
from engine.mat.transform import Transform, transformed
from engine.mat.units import (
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
from engine.mat.welding import is_wall, welded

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
    "SURFACES",
    "TERRAIN_PRESETS",
    "Background",
    "Bounds",
    "Cell",
    "CellMap",
    "Counter",
    "Figure",
    "Going",
    "Grid",
    "GridKind",
    "Ground",
    "HexGrid",
    "Landscape",
    "Layer",
    "LineOfFire",
    "Mat",
    "Path",
    "Pen",
    "Piece",
    "Point",
    "Sheet",
    "Side",
    "Silhouette",
    "SquareGrid",
    "Stroke",
    "Surface",
    "Template",
    "TemplateShape",
    "Thing",
    "Token",
    "Transform",
    "Verdict",
    "Writing",
    "Zone",
    "angle_between",
    "bearing",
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
    "wiped",
]
