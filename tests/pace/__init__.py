"""How many inputs the GM needs for what happens most at the table."""
