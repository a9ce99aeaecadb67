"""Shapes and measures worked out from the mat."""
