"""Reading maps."""
