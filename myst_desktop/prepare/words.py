"""The English for this package's messages from the engine."""

WORDS: dict[str, str] = {}
