"""Small widgets, and the look of the window."""
