"""What the frozen program runs."""

import sys
from multiprocessing import freeze_support

# A playtest's workers are this same program. In one of those, this call never returns.
freeze_support()

from myst_desktop.cli import main  # noqa: E402

sys.exit(main())
