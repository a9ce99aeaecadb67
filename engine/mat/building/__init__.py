"""Whole pieces of terrain, such as a ruin with its floors, and whole tables of them."""
