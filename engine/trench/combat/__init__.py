"""Attacks and injuries."""
