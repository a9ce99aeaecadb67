"""Recent scenarios and the examples."""
