"""Standard output and error, when their reader has gone."""

import os
from typing import TextIO


def silence(stream: TextIO) -> None:
    """Python would try what is left again when it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
