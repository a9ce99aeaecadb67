"""Copying a scenario on to a real mat: where it goes, and the strokes that draw it."""
