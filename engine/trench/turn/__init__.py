"""From the set-up to the last turn's end."""
