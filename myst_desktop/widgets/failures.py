"""What every `paintEvent` does with an error of ours."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from PySide6.QtGui import QPaintEvent

W = TypeVar("W")


def reports_failure(paint: Callable[[W, QPaintEvent], None]) -> Callable[[W, QPaintEvent], None]:
    """PySide would hold the error while the other widgets paint, and crash in one of them."""

    @wraps(paint)
    def guarded(widget: W, event: QPaintEvent) -> None:
        try:
            paint(widget, event)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return guarded
