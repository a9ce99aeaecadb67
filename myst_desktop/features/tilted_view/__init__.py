"""The table seen at a tilt, as a model of it."""
