"""The tools, as their buttons and keys show them. Each is imported when it is first picked."""

from importlib import import_module

from msgspec import Struct

from myst_desktop.i18n.wording import noop
from myst_desktop.tools.tool import Tool, ToolContext


class Listed(Struct, frozen=True):
    key: str
    kind: str
    """Its module in this package, and its class."""
    title: str
    icon: str
    shortcut: str = ""

    def made(self, context: ToolContext) -> Tool:
        module, name = self.kind.split(".")
        tool: Tool = getattr(import_module(f"{__package__}.{module}"), name)(context)
        return tool


TOOL_GROUPS = (
    (Listed("select", "select_tool.SelectTool", noop("Select and move"), "mouse-pointer-2", "V"),),
    (
        Listed("marker", "marker_tool.MarkerTool", noop("Marker"), "pen-line", "M"),
        Listed("shape", "shapes_tool.ShapeTool", noop("Shapes"), "shapes", "S"),
        Listed("text", "text_tool.TextTool", noop("Text"), "type", "T"),
        Listed("cloth", "cloth_tool.ClothTool", noop("Wet cloth"), "droplets", "C"),
        Listed("eraser", "eraser_tool.EraserTool", noop("Eraser"), "eraser", "X"),
    ),
    (
        Listed("wall", "wall_tool.WallTool", noop("Wall"), "brick-wall", "L"),
        Listed("room", "room_tool.RoomTool", noop("Room"), "frame", "R"),
        Listed("door", "door_tool.DoorTool", noop("Door or window"), "door-open", "D"),
        Listed("ground", "ground_tool.GroundTool", noop("Terrain"), "trees", "G"),
        Listed("piece", "piece_tool.PieceTool", noop("Ruin, house or bridge"), "house", "J"),
    ),
    (
        Listed("figure", "figure_tool.FigureTool", noop("Figure"), "chess-pawn", "F"),
        Listed(
            "template", "template_tool.TemplateTool", noop("Area template"), "circle-dashed", "A"
        ),
        Listed("counter", "counter_tool.CounterTool", noop("Counter"), "hourglass", "K"),
        Listed("token", "token_tool.TokenTool", noop("Token, die, objective or note"), "flag", "O"),
        Listed("zone", "zone_tool.ZoneTool", noop("Deployment zone"), "land-plot", "Z"),
    ),
    (
        Listed("ruler", "ruler_tool.RulerTool", noop("Ruler"), "ruler", "U"),
        Listed("sight", "sight_tool.SightTool", noop("Line of fire"), "crosshair", "I"),
    ),
)
"""As the tool bar shows them."""
FIT_PICTURE = Listed(
    "fit_picture", "fit_picture_tool.FitPictureTool", noop("Fit the picture to the grid"), "image"
)
LISTED = {each.key: each for group in (*TOOL_GROUPS, (FIT_PICTURE,)) for each in group}
