"""Myst in the window: the drag, the panel, the declarations, the timeline and the sheet."""
