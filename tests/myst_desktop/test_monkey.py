import pytest

import resources
from myst_desktop.app import application
from tests.soak.monkey import Monkey


@pytest.mark.parametrize("example", resources.examples(), ids=lambda path: path.stem)
def test_random_events_raise_nothing_and_undo_back_to_the_start(qtbot, example):
    application()
    monkey = Monkey(example, seed=7)
    try:
        monkey.run(150)
        monkey.finish()
    finally:
        monkey.dismisser.stop()
        monkey.gm.leave()
