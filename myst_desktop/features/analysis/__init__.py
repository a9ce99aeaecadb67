"""Seeing how a scenario will play."""
