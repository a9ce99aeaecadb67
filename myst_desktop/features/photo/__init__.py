"""A photo of the real mat as the background."""
