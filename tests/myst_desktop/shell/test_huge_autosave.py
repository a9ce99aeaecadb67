"""A huge scenario's snapshot waits for the window, but is never left out."""

import pytest

from engine.files.snapshots import Snapshot
from engine.mat import Token
from engine.play import Edit
from myst_desktop.shell import autosave
from tests.scenes import figure, scene


@pytest.mark.parametrize("hurried", [False, True])
def test_it_is_written_unasked_and_at_once_when_waited_for(open_app, qtbot, monkeypatch, hurried):
    monkeypatch.setattr(autosave, "_LARGE", 1)
    gm = open_app(scene(figure("Ada", 3.5, 3.5)))
    gm.session.do(Edit((Token(at=(5.5, 5.5)),)))

    def written():
        folders = (each.parent for each in autosave.recovery_folder().glob("*/snapshot.json"))
        return [Snapshot(folder).read().scenario.game for folder in folders]

    if hurried:
        gm.window.autosave.wait()
    else:
        qtbot.waitUntil(lambda: bool(written()))
    assert written() == [gm.session.game]
