"""Checks of the manual against itself, its translation and the interface."""
