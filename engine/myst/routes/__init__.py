"""Where a figure can go, and at what price."""
