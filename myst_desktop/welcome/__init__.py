"""The first five minutes: the tour, and the manual."""
