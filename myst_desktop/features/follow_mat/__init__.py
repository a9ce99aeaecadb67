"""Following the real mat: which miniatures to move where."""
