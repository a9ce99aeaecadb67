"""The smoke test: proof that an installed or frozen app can draw, drag, roll, save and open."""

import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from types import TracebackType

from PySide6.QtGui import QImage, QPainter

import resources
from engine.files import write_safely
from engine.mat import Figure, Point, towards
from engine.play import Refused
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.core.session import Session
from myst_desktop.settings import HOME_VARIABLE
from myst_desktop.smoke.features import check_features
from myst_desktop.smoke.optional_parts import SmokeFailure, check_parts, require
from myst_desktop.smoke.playtests import check_playtests
from myst_desktop.smoke.windows import accept_prompts, reopened, window_on

__all__ = ["SmokeFailure", "risky_drop", "smoke_test"]


def smoke_test(out: Path) -> Iterator[str]:
    """Yields a line for each example and part that passes. The GM's own settings are left alone."""
    errors: list[BaseException] = []

    def caught(kind: object, error: BaseException, trace: TracebackType | None) -> None:
        # Qt only prints an exception in a paint or a slot, and carries on.
        errors.append(error)
        sys.__excepthook__(type(error), error, trace)

    require(bool(resources.examples()), "no examples are installed")
    shots = []
    hook, sys.excepthook = sys.excepthook, caught
    environment = dict(os.environ)
    try:
        # Windows cannot delete a file that anything still has open.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            os.environ[HOME_VARIABLE] = folder
            for example in resources.examples():
                shots.append(_play(example, Path(folder) / example.name))
                require(not errors, f"{example.name}: {errors!r}")
                yield f"{example.name}: dragged, rolled, saved and reopened"
            for line in chain(check_features(Path(folder)), check_parts(), check_playtests()):
                require(not errors, f"{line}: {errors!r}")
                yield line
    finally:
        sys.excepthook = hook
        os.environ.clear()
        os.environ.update(environment)
    write_safely(out, encode_picture(_stacked(shots)))


def _play(example: Path, copy: Path) -> QImage:
    with window_on(example) as driver:
        session = driver.session
        driver.key("F5")
        figure, beyond = risky_drop(session)
        driver.press(figure.at)
        driver.move(beyond)
        shot = driver.window.grab().toImage()
        driver.release(beyond)
        require(session.question is not None, f"{example.name}: the drop opened no prompt")
        require(reopened(session, copy).game == session.game, "a prompt did not survive saving")
        accept_prompts(driver)
        again = reopened(session, copy)
        require(again.game == session.game, "the game did not survive saving")
        driver.window.show_session(again)
        driver.settle()
        return shot


def risky_drop(session: Session) -> tuple[Figure, Point]:
    """A figure, and a place that it reaches only by a roll."""
    for figure in session.mat.figures_in_play():
        try:
            drag = session.ui.pick_up(session, figure)
        except Refused:
            continue
        for point in (
            towards(figure.at, 30 * turn, far) for far in range(14, 2, -1) for turn in range(12)
        ):
            if session.mat.holds(point):
                drag.move_to(point)
                if drag.risky:
                    return figure, point
    raise SmokeFailure("no figure can make a RISKY move")


def _stacked(shots: list[QImage]) -> QImage:
    height = sum(shot.height() for shot in shots)
    sheet = QImage(max(shot.width() for shot in shots), height, QImage.Format.Format_RGB32)
    sheet.fill(0)
    with QPainter(sheet) as painter:
        for shot in shots:
            shot.setDevicePixelRatio(1)
            painter.drawImage(0, 0, shot)
            painter.translate(0, shot.height())
    return sheet
