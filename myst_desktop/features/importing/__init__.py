"""Importing other programs' maps, rosters and casts."""
