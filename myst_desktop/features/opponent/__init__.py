"""Playing against the computer, and asking it for a hint."""
