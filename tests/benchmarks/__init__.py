"""Speed, measured against baselines in one run. See docs/speed.md."""
