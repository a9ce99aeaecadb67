"""What the players know of the mat."""
