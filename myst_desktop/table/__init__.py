"""From the laptop to the real mat: copy guide, fog, player screen, paper and photos."""
