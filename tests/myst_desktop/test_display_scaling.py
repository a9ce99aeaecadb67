import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
from PySide6.QtWidgets import QLabel, QPushButton
from myst_desktop.app import application
from tests.gm import GM
from tests.scenes import scene

application()
gm = GM(scene())
gm.key("F")
for cell in ("A1", "T14", "K7"):
    x, y = gm.point(cell)
    gm.click((x + 0.42, y - 0.42))
    print(gm.cell_of(gm.mat.figures[-1].name), gm.colour_at((x - 0.3, y + 0.15)).red() < 120)
for page in range(1, 6):
    gm.key(f"Ctrl+{page}")
    for widget in (*gm.window.findChildren(QLabel), *gm.window.findChildren(QPushButton)):
        wraps = isinstance(widget, QLabel) and widget.wordWrap()
        if widget.isVisible() and widget.text() and not wraps:
            if widget.fontMetrics().size(0, widget.text()).width() > widget.width():
                print("clipped:", widget.text())
gm.leave()
"""


@pytest.mark.parametrize("factor", ["1", "1.25", "1.5", "2"])
def test_no_text_is_clipped_and_clicks_hit_the_right_cell(factor):
    run = subprocess.run(
        [sys.executable, "-c", SCRIPT],
        env={**os.environ, "QT_SCALE_FACTOR": factor},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert run.stdout.splitlines() == ["A1 True", "T14 True", "K7 True"], run.stderr
