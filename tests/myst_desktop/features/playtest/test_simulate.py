import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from engine.files import Scenario, save_scenario
from engine.play import Game
from myst_desktop.cli import main
from tests.duels import battle, duel, massacre
from tests.engine.trench.battle import model

posix = pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")


@pytest.fixture
def saved(tmp_path):
    def save(state):
        save_scenario(tmp_path / "duel.mystmat", Scenario(Game(state=state)))
        return str(tmp_path / "duel.mystmat")

    return save


def started(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "myst_desktop", "simulate", *arguments],
        cwd=Path(__file__).parents[4],
        env={**os.environ, "PYTHONUNBUFFERED": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    )


def test_the_facts_are_in_the_order_of_the_sides(saved, capsys):
    path = saved(massacre(special_rules="It rains."))
    assert main(["simulate", path, "--games", "10", "--jobs", "1"]) == 0
    out, err = capsys.readouterr()
    facts = json.loads(out)
    assert list(facts) == ["games", "wins", "points", "draws", "unfinished", "not_applied"]
    assert facts["wins"][0] >= 8 and sum(facts["wins"]) + facts["draws"] == facts["games"] == 10
    assert (len(facts["points"]), facts["unfinished"]) == (2, 0)
    assert facts["not_applied"] == ["It rains."]
    assert err.splitlines()[-1] == "10 of 10 games"


def test_a_seed_gives_one_result_for_any_number_of_jobs(saved):
    same = (saved(duel()), "--games", "12", "--seed", "-5", "--players", "Random, best")
    one, three = (started(*same, "--jobs", jobs).communicate()[0] for jobs in "13")
    assert one == three and json.loads(one)["games"] == 12


@pytest.mark.parametrize(
    ("option", "value", "complaint"),
    [
        ("--games", "0", "0 is not from 1 to 1000000"),
        ("--games", "1e3", '"1e3" is not a whole number'),
        ("--jobs", "-1", "-1 is not from 1 to 60"),
        ("--seed", "x", '"x" is not a whole number'),
    ],
)
def test_a_bad_number_is_refused(option, value, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "any.mystmat", option, value])
    assert capsys.readouterr().err.endswith(f"{option}: {complaint}\n")


@pytest.mark.parametrize(
    ("state", "players", "sentence"),
    [
        (battle(model("Ada", 3, 3)), "best,best", "A battle needs models on at least two sides."),
        (duel(), "best,", 'There is no player called "": choose from best, plain, random.'),
        (duel(), "best,plain,best", "3 players are named, but the scenario has 2 sides."),
    ],
)
def test_what_cannot_be_played_gets_one_sentence(state, players, sentence, saved, capsys):
    assert main(["simulate", saved(state), "--players", players]) == 1
    assert capsys.readouterr() == ("", sentence + "\n")


def under_way(path):
    """The workers share its pipes, so these end only once every one of them has gone."""
    process = started(path, "--games", "1000000", "--jobs", "2")
    assert process.stderr.readline() == "0 of 1000000 games\n"
    assert process.stderr.readline().endswith(" of 1000000 games\n")
    return process


@posix
def test_ctrl_c_stops_everything_quietly(saved):
    # Tests that run in the background ignore Ctrl+C, and their children would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        process = under_way(saved(duel()))
    finally:
        signal.signal(signal.SIGINT, inherited)
    os.killpg(process.pid, signal.SIGINT)
    try:
        out, err = process.communicate(timeout=60)
    finally:
        process.kill()
    assert (process.returncode, out, err.splitlines()[-1]) == (130, "", "Cancelled.")
    assert "Traceback" not in err


def test_no_worker_outlives_a_parent_that_is_killed(saved):
    process = under_way(saved(duel()))
    process.kill()
    assert "Traceback" not in process.communicate(timeout=60)[1]


@posix
@pytest.mark.parametrize(("closed", "open_one"), [("stdout", "stderr"), ("stderr", "stdout")])
def test_a_closed_pipe_is_no_error(closed, open_one, saved):
    with started(saved(duel()), "--games", "2", "--jobs", "2") as process:
        getattr(process, closed).close()
        said = getattr(process, open_one).read()
    assert process.returncode == 0 and "games" in said and "Error" not in said
