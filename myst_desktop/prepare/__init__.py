"""Preparing a scenario: importing, the library, the start screen and analysis."""
