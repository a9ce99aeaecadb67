"""Drawing the mat: the scene, the view, items, overlays and the ink cache."""
