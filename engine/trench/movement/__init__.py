"""Moves, charges and the rolls along them."""
