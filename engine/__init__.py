"""Rules and geometry. Nothing here imports Qt."""
