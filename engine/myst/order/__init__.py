"""Rounds in which the order matters: declarations, the order roll, plans and ticks."""
