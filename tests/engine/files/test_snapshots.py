import errno
import shutil
from contextlib import suppress

import pytest

from engine.files import FileProblem, Scenario, picture_name
from engine.files.snapshots import Snapshot, UnsavedWork
from engine.play import Game
from tests.disk_faults import FAULTS, each_operation_failing
from tests.scenes import figure, scene


def work(name):
    face = name.encode()
    state = scene(figure(name, 1.5, 1.5, portrait=picture_name(face)))
    return UnsavedWork(Scenario(Game(state=state), {picture_name(face): face}))


@pytest.mark.parametrize("fault", FAULTS, ids=errno.errorcode.get)
def test_whichever_operation_fails_the_snapshot_is_the_old_or_the_new_with_its_pictures(
    tmp_path, fault
):
    snapshot = Snapshot(tmp_path / "snapshot")
    for saboteur in each_operation_failing(tmp_path, fault):
        shutil.rmtree(snapshot.folder, ignore_errors=True)
        snapshot.write(expected := work("Ada"))
        with saboteur, suppress(FileProblem):
            snapshot.write(work("Bo"))
            expected = work("Bo")
        assert snapshot.read().scenario.game == expected.scenario.game
    assert snapshot.read() == work("Bo")


def test_a_snapshot_that_could_not_be_removed_is_still_whole(tmp_path):
    snapshot = Snapshot(tmp_path / "snapshot")
    for saboteur in each_operation_failing(tmp_path):
        snapshot.write(work("Ada"))
        with saboteur:
            snapshot.remove()
        assert not snapshot.exists() or snapshot.read() == work("Ada")
    assert not snapshot.folder.exists()
