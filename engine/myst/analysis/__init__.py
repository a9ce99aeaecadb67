"""How a Myst scene will play."""
