"""Long robustness runs. The test suite does a little of each; see docs/testing.md for the rest."""
