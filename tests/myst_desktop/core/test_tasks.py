import re
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog

from engine.play import Command, Edit
from myst_desktop.core import tasks
from tests.scenes import figure, scene, wall


@pytest.fixture
def cancelling(open_app, monkeypatch):
    """A GM with no patience, who cancels any progress dialog."""
    gm = open_app(scene())
    monkeypatch.setattr(tasks, "PATIENCE_MS", 0)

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
    with pytest.raises(tasks.Cancelled):
        tasks.patiently("Thinking", lambda: stuck.wait(20))
    stuck.set()


def endless(threads):
    threads.append(threading.current_thread())
    while True:
        sum(range(100))


def test_cancel_stops_the_work_itself(cancelling):
    threads = []
    with pytest.raises(tasks.Cancelled):
        tasks.patiently("Thinking", lambda: endless(threads))
    threads[0].join(10)
    assert not threads[0].is_alive() and cancelling.window.updatesEnabled()


def test_a_command_that_never_ends_can_be_cancelled_and_changes_nothing(cancelling):
    class Endless(Command):
        def run(self, table):
            endless([])

    before = cancelling.session.game
    assert not cancelling.session.do(Endless()) and cancelling.session.game is before


def test_an_idle_task_that_is_replaced_stops_its_thread(open_app, qtbot):
    task, threads, results = tasks.IdleTask(open_app(scene()).window), [], []
    task.finished.connect(results.append)
    task.start(tasks.aside(lambda: endless(threads)))
    qtbot.waitUntil(lambda: bool(threads))
    task.start(tasks.aside(lambda: 7))
    qtbot.waitUntil(lambda: results == [7] and not threads[0].is_alive())


def test_no_idle_task_runs_beside_the_rules_on_another_thread(open_app, monkeypatch, qtbot):
    task, steps = tasks.IdleTask(open_app(scene()).window), []
    monkeypatch.setattr(tasks, "PATIENCE_MS", 0)
    task.start(steps.append(number) for number in range(3))
    tasks.patiently("Thinking", lambda: threading.Event().wait(0.1))
    assert not steps
    qtbot.waitUntil(lambda: steps == [0, 1, 2])


def test_only_one_module_starts_threads():
    sources = Path(tasks.__file__).parents[1].rglob("*.py")
    threaded = re.compile(r"threading|concurrent\.futures|QThread|multiprocessing")
    users = [path for path in sources if threaded.search(path.read_text(encoding="utf-8"))]
    # A playtest has processes, and its one thread runs inside a worker.
    assert [path.name for path in sorted(users)] == ["tasks.py", "pool.py", "worker.py"]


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
    monkeypatch.setattr(tasks, "PATIENCE_MS", 0)
    with tasks.progress("Thinking") as report:
        report(0, 0)
        (box,) = gm.window.findChildren(QProgressDialog)
        timers = box.findChildren(QTimer)
    assert timers and not box.isVisible() and not any(timer.isActive() for timer in timers)


@pytest.fixture
def slow_reach(open_app, monkeypatch):
    """Beside a wall traced from a picture, picking a figure up lasts until the progress box has
    shown, and the test's `meanwhile`."""
    traced = wall(*((12 + n % 2 / 50, 1 + n / 400) for n in range(4000)))
    gm, shown = open_app(scene(figure("Ada", 2.5, 2.5), traced, playing=True)), threading.Event()
    pick_up, gm.meanwhile = gm.session.ui.pick_up, lambda: None
    monkeypatch.setattr(gm.session.ui, "pick_up", lambda *a: shown.wait(20) and pick_up(*a))

    def look():
        if isinstance(QApplication.activeModalWidget(), QProgressDialog):
            timer.stop()
            gm.meanwhile()
            shown.set()

    timer = QTimer(interval=0)
    timer.timeout.connect(look)
    timer.start()
    yield gm
    timer.stop()


def test_a_drag_goes_on_after_a_progress_box(slow_reach):
    slow_reach.drag("Ada", "E3")
    assert slow_reach.cell_of("Ada") == "E3"


def test_a_figure_let_go_during_a_progress_box_stays_where_it_was(slow_reach):
    gm = slow_reach
    gm.meanwhile = lambda: gm.release("D3")
    gm.press("Ada")
    gm.move("E3")
    assert gm.lifted is None and gm.cell_of("Ada") == "C3"
    gm.drag("Ada", "E3")
    assert gm.cell_of("Ada") == "E3"
