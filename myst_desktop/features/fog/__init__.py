"""Fog in the window."""
