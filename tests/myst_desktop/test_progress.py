import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog

from engine.play import Edit
from myst_desktop import progress
from tests.scenes import figure, scene, wall


@pytest.fixture
def cancelling(open_app, monkeypatch):
    """A GM with no patience, who cancels any progress dialog."""
    gm = open_app(scene())
    monkeypatch.setattr(progress, "PATIENCE_MS", 0)

    def cancel():
        if isinstance(QApplication.activeModalWidget(), QProgressDialog):
            gm.push("Cancel")

    timer = QTimer(interval=0)
    timer.timeout.connect(cancel)
    timer.start()
    yield gm
    timer.stop()


def test_slow_work_can_be_cancelled(cancelling):
    stuck = threading.Event()
    with pytest.raises(progress.Cancelled):
        progress.patiently("Thinking", lambda: stuck.wait(20))
    stuck.set()


def test_a_cancelled_pdf_leaves_no_file(cancelling, tmp_path):
    gm, pdf = cancelling, tmp_path / "tiles.pdf"
    gm.in_dialogs(lambda: gm.menu("export_pdf"), lambda _: gm.push("Export"), gm.picks(pdf))
    assert not pdf.exists()


def test_fog_for_a_crowd_can_be_cancelled_and_then_stays_off(cancelling):
    gm = cancelling
    pillars = [wall((x, y), (x + 0.3, y + 0.2)) for x in range(1, 20) for y in range(1, 12)]
    gm.session.do(Edit((*pillars, *(figure(f"Hero {n}", n + 0.5, 12.5) for n in range(20)))))
    gm.menu("fog")
    assert not gm.session.state.fog.on and not gm.window.table["fog"].isChecked()


def test_a_finished_progress_box_has_no_timer_left_to_bring_it_back(open_app, monkeypatch):
    gm = open_app(scene())
    monkeypatch.setattr(progress, "PATIENCE_MS", 0)
    with progress.progress("Thinking") as report:
        report(0, 0)
        (box,) = gm.window.findChildren(QProgressDialog)
        timers = box.findChildren(QTimer)
    assert timers and not box.isVisible() and not any(timer.isActive() for timer in timers)
