"""The guide asks for the pens that the screen draws with."""

from engine.mat import Pen
from myst_desktop.canvas.symbols import look_of


def pen_for(preset: str) -> Pen:
    return look_of(preset).pen
