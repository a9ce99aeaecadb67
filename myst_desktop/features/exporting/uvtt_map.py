"""Exporting the mat as a Universal VTT map, with its picture."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter

from engine.files import Scenario, write_safely
from engine.files.uvtt_export import encode_dd2vtt
from engine.mat import Mat, make_piece
from engine.mat.fog.player_filter import public_layers
from engine.play.on_vinyl import flat_state
from myst_desktop.canvas.drawing import Drawing
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import patiently, progress
from myst_desktop.i18n.wording import tr, word

_PIXELS_A_CELL = 70
_LONGEST_SIDE = 6000


def write_dd2vtt(path: Path, scenario: Scenario, *, show_secrets: bool = False) -> None:
    """Raises FileProblem or Cancelled. The format has one storey, so they go side by side."""
    mat = flat_state(scenario.game.now, scenario.game.now, word).mat
    zoom = min(_PIXELS_A_CELL, _LONGEST_SIDE // max(mat.width, mat.height))
    image = QImage(mat.width * zoom, mat.height * zoom, QImage.Format.Format_RGB32)
    image.fill("white")
    pictures = Pictures(scenario.pictures)
    patiently(tr("Loading the pictures…"), lambda: pictures.decode(mat))
    unit = game_ui(scenario.game.now.rules.key).unit
    drawing = Drawing(_as_players_see(mat), pictures, on_cells=False, unit=unit)
    with progress(tr("Drawing the mat…")) as report, QPainter(image) as painter:
        painter.scale(zoom, zoom)
        drawing.paint(painter, (0, 0, mat.width, mat.height), report)

    def encoded() -> bytes:
        return encode_dd2vtt(mat, encode_picture(image), zoom, show_secrets=show_secrets)

    write_safely(path, patiently(tr("Saving…"), encoded))


def _as_players_see(mat: Mat) -> Mat:
    """Other programs show the picture to the players, and draw their own grid on it."""
    public = public_layers(mat.layers)
    layers = tuple(replace(layer, visible=layer.id in public) for layer in mat.layers)
    disguised = [
        make_piece("wall", piece.points, id=piece.id, layer=piece.layer)
        for piece in mat.terrain
        if piece.door and piece.secret
    ]
    return replace(mat.put(*disguised), layers=layers, grid_kind="none")
