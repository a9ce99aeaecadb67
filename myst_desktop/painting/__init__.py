"""Painting in mat units: colours, lines, text, labels and overlays."""
