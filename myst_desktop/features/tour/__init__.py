"""The tour of the first five minutes."""
