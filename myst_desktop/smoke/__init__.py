"""The smoke test, which proves that an installed or frozen app works."""
