"""Putting messages and strings into the GM's language."""
