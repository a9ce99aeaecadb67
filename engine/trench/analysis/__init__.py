"""How a Trench Crusade table will play."""
