"""Speed, measured against baselines in one run. See docs/speed.md."""

# As in the app, this comes before numpy, and keeps that to one thread.
import myst_desktop  # noqa: F401
