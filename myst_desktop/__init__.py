"""Myst Desktop: a game master's companion for a real vinyl mat."""

__version__ = "0.1.0"
APP_NAME = "Myst Desktop"
