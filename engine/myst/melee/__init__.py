"""Engagements, and the exchanges that follow."""
