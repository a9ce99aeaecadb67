"""The quiet mode: the rules rest, and the GM only records what the real table shows."""
