import re
import subprocess
import sys
from pathlib import Path

import pytest

import myst_desktop

# In a process of its own, with the real event loop, as that is where Qt decides what to do.
SCRIPT = """
import sys
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from myst_desktop.app import application
from myst_desktop.shell.bugs import BugCatcher
from tests.gm import GM, LEFT, NO_KEYS
from tests.scenes import figure, scene
import engine.play, myst_desktop.tools.figure_tool, myst_desktop.canvas.sprites

app = application()
gm = GM(scene(figure("Ada", 2.5, 2.5)))
BugCatcher(gm.window).install()
gm.key("F")
before, owner, name = gm.session.game, {owner}, "{name}"
healthy = getattr(owner, name)

def broken(*_):
    raise ZeroDivisionError("on purpose")

def click():
    at = gm.view.to_screen((8.5, 8.5))
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        app.postEvent(gm.view.viewport(), QMouseEvent(kind, at, at, LEFT, LEFT, NO_KEYS))

def repaint_twice():
    for _ in range(2):
        gm.view.repaint_soon()
        gm.window.update()
        app.processEvents()

def check():
    print("told:", "Your game is safe" in gm.notice(), "unchanged:", gm.session.game is before)
    setattr(owner, name, healthy)
    gm.click("B9")
    print("carried on:", gm.mat.figures[-1].at == (1.5, 8.5))
    app.exit()

setattr(owner, name, broken)
QTimer.singleShot(0, {trigger})
QTimer.singleShot(400, check)
app.exec()
"""


@pytest.mark.parametrize(
    ("owner", "name", "trigger"),
    [
        ("engine.play.Edit", "applied", "click"),
        ("myst_desktop.tools.figure_tool.FigureTool", "release", "click"),
        ("myst_desktop.canvas.sprites.FigureSprite", "paint", "lambda: gm.view.zoom_by(1.1)"),
        ("myst_desktop.canvas.backdrop.Backdrop", "finish", "repaint_twice"),
    ],
    ids=["rule", "tool", "paint", "every paint"],
)
def test_an_exception_is_told_and_logged_and_the_app_carries_on(tmp_path, owner, name, trigger):
    script = SCRIPT.format(owner=owner, name=name, trigger=trigger)
    root = Path(__file__).parents[3]
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=root, capture_output=True, text=True, timeout=60
    )
    assert run.stdout.splitlines() == ["told: True unchanged: True", "carried on: True"], run.stderr
    assert (tmp_path / "home" / "errors.log").read_text().count("ZeroDivisionError") == 1


def test_every_widget_that_paints_itself_reports_a_failure():
    sources = [path.read_text("utf-8") for path in Path(myst_desktop.__file__).parent.rglob("*.py")]
    above = re.findall(r"(.*)\n +def paintEvent", "\n".join(sources))
    assert {line.strip() for line in above} == {"@reports_failure"}
