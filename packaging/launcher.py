"""What the frozen program runs."""

import sys

from myst_desktop.cli import main

sys.exit(main())
