"""Runs the command line, for `python -m myst_desktop`."""

import sys

from myst_desktop.cli import main

sys.exit(main())
