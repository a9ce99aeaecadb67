"""Long robustness runs. The test suite does a little of each; see docs/safety.md for the rest."""
