import errno
import shutil
from contextlib import suppress

import pytest

from engine.files import FileProblem, Scenario, encode_scenario, open_scenario
from engine.files.backups import Backups
from engine.play import Game
from tests.disk_faults import FAULTS, each_operation_failing
from tests.scenes import figure, scene

DAY = 86400
START = 20_000 * DAY


def packed(*names):
    return encode_scenario(Scenario(Game(state=scene(*(figure(n, 1.5, 1.5) for n in names)))))


def test_a_figure_deleted_three_backups_ago_can_be_restored(tmp_path):
    backups = Backups(tmp_path)
    for minute, names in enumerate([["Ada"], [], ["Bo"], ["Cy"], ["Di"]]):
        backups.keep("inn", packed(*names), START + 300 * minute)
    oldest = open_scenario(backups.listed("inn")[-1].path)
    assert oldest.game.state.mat.figures[0].name == "Ada"


def test_older_backups_are_thinned_but_the_past_stays_covered(tmp_path):
    backups, now = Backups(tmp_path), START + 40 * DAY
    for when in range(START, now + 1, DAY // 4):
        backups.keep("inn", str(when).encode(), when)
    ages = [(now - backup.made) / DAY for backup in backups.listed("inn")]
    assert ages[:10] == [n / 4 for n in range(10)]
    assert len(ages) < 45 and ages[-1] == 40
    assert all(any(day <= age <= day + 1 for age in ages) for day in range(29))


def test_the_size_cap_takes_the_oldest_but_leaves_each_scenario_its_newest(tmp_path):
    backups = Backups(tmp_path, most_bytes=450)
    backups.keep("old campaign", b"x" * 100, START)
    for n in range(1, 9):
        backups.keep("inn", bytes([n]) * 100, START + n)
    assert [backup.made - START for backup in backups.listed()] == [8, 7, 6, 0]


def test_the_same_bytes_are_kept_once_and_a_damaged_backup_is_passed_over(tmp_path):
    backups = Backups(tmp_path)
    for n, data in enumerate([packed("Ada"), packed("Ada"), packed("Bo")[:100]]):
        backups.keep("inn", data, START + n)
    assert len(backups.listed()) == 2
    assert backups.newest_good("inn")[1].game.state.mat.figures[0].name == "Ada"


def test_the_only_copy_of_other_work_outlasts_the_size_cap_for_a_month(tmp_path):
    backups = Backups(tmp_path, most_bytes=150)
    backups.keep("discarded", b"x" * 100, START)
    backups.keep("inn", b"1" * 100, START + 29 * DAY)
    assert backups.listed("discarded")
    backups.keep("inn", b"2" * 100, START + 31 * DAY)
    assert not backups.listed("discarded")


def test_copies_of_a_damaged_file_push_out_no_good_backup(tmp_path):
    backups = Backups(tmp_path, most_bytes=1)
    backups.keep("inn", packed("Ada"), START)
    for n in range(1, 4):
        backups.keep("inn", bytes([n]), START + n, whole=False)
    assert backups.newest_good("inn")[0].made == START


@pytest.mark.parametrize("fault", FAULTS, ids=errno.errorcode.get)
def test_whichever_operation_fails_no_backup_goes_before_the_new_one_is_whole(tmp_path, fault):
    backups, (ada, bo, cy) = (
        Backups(tmp_path / "b", most_bytes=1),
        map(packed, ("Ada", "Bob", "Cyd")),
    )
    for saboteur in each_operation_failing(tmp_path, fault):
        shutil.rmtree(backups.folder, ignore_errors=True)
        backups.keep("inn", ada, START)
        backups.keep("inn", bo, START + 1)
        expected = [[bo, ada]]
        with saboteur, suppress(FileProblem):
            backups.keep("inn", cy, START + 2)
            expected = [[cy, bo], [cy, bo, ada]]
        assert [each.path.read_bytes() for each in backups.listed()] in expected
    assert saboteur.failing > 20
