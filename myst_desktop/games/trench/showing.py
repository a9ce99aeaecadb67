"""What the panels share: knowing when the battle has changed, and coming and going."""

from PySide6.QtWidgets import QWidget

from engine.play import State


def battle_of(state: State) -> object:
    """All that the rules read. It compares equal after ink, notes or templates have changed."""
    mat = state.mat
    things = (mat.figures, mat.terrain, mat.tokens, mat.zones, mat.layers, mat.sides)
    return (state.rules, state.round, state.playing, mat.grid, *things)


def show_if(widget: QWidget, wanted: bool) -> None:
    """Showing a widget that has no parent yet would make it a window, and take the keyboard."""
    if not wanted or widget.parentWidget() is not None:
        widget.setVisible(wanted)
