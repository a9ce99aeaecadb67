"""The GM's library."""

LIBRARY_TYPE = "application/x-mystlibrary"
"""The type of a dragged entry."""
