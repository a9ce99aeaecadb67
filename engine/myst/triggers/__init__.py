"""A Myst scenario's triggers and its goal, as sentences."""
