"""Scenarios: markers and who holds them, points and deeds, secrets, and the report."""
