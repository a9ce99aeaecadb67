"""Trench Crusade's scenes."""

SCENES = []
