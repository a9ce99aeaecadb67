"""Lay out a table for me."""
