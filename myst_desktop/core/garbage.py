"""Collecting Python's garbage on the interface thread, between events, and at no other time.

Left to itself, Python collects on whichever thread allocates next, even in the middle of a call
into Qt. A widget destroyed then crashes the program: Qt may be going through a list that holds it.
"""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QObject, QTimer

_STARTED_MS = 1000
_NEW_OBJECTS = 20_000
"""Few enough for a short scan, but more than some frames of a drag leave."""
_YOUNG_SCANS, _MIDDLE_SCANS = 20, 50


def collect_between_events(app: QObject) -> None:
    gc.disable()
    QTimer.singleShot(_STARTED_MS, app, _begin)


def _begin() -> None:
    """The start makes many objects and no garbage, so they go to the oldest generation unread."""
    gc.freeze()
    gc.unfreeze()
    QAbstractEventDispatcher.instance().awake.connect(collect_if_due)


def collect_if_due() -> None:
    new, young, middle = gc.get_count()
    if new > _NEW_OBJECTS:
        gc.collect(2 if middle > _MIDDLE_SCANS else 1 if young > _YOUNG_SCANS else 0)
