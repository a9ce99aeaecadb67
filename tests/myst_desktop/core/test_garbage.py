import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from myst_desktop.core import tasks

pytestmark = pytest.mark.usefixtures("open_app")


def abandon(qt_object):
    """Only the collector can free it. Returns a list that gets the thread which does."""
    qt_object.itself, destroyed_on = qt_object, []
    qt_object.destroyed.connect(
        lambda: destroyed_on.append(threading.current_thread()), Qt.ConnectionType.DirectConnection
    )
    return destroyed_on


def many_objects():
    return [[] for _ in range(250_000)]


def test_a_widget_is_not_destroyed_in_the_middle_of_other_work(qtbot):
    destroyed_on = abandon(QWidget())
    held = many_objects()
    assert not destroyed_on and QApplication.allWidgets()
    qtbot.waitUntil(lambda: bool(held and destroyed_on))


def written(job):
    writer = tasks.Writer()
    writer.start(job)
    return writer.wait()


@pytest.mark.parametrize("run", [written, lambda job: tasks.patiently("Thinking", job)])
def test_work_on_another_thread_destroys_no_timer_there(qtbot, run):
    destroyed_on = abandon(QTimer())
    held = run(many_objects)
    qtbot.waitUntil(lambda: bool(held and destroyed_on))
    assert destroyed_on == [threading.main_thread()]
