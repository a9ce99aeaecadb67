import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import resources
from engine.files import Scenario, open_scenario, save_scenario
from engine.play import Game
from myst_desktop import __version__
from tests.scenes import figure, patch, scene, wall


def run(*arguments):
    """With no display at all."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return subprocess.run(
        [sys.executable, "-m", "myst_desktop", *map(str, arguments)],
        env={**{k: v for k, v in os.environ.items() if k not in hidden}, "PYTHONUTF8": "1"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


@pytest.fixture
def inn(tmp_path):
    walls = wall((2, 2), (2, 20)), wall((4, 2), (5, 2), preset="door"), patch("pillar", 8, 8, 9, 9)
    state = scene(figure("Ada", 5.5, 5.5), patch("deep_water", 12, 2, 16, 6), *walls)
    save_scenario(tmp_path / "l'osteria è qui.mystmat", Scenario(Game(state=state)))
    return tmp_path / "l'osteria è qui.mystmat"


def test_version():
    assert run("--version").stdout.split()[-1] == __version__


def test_inspect(inn):
    printed = json.loads(run("inspect", inn).stdout)
    assert (printed["rules"], printed["grid"], printed["size"]) == ("myst", "square", [20, 14])
    # 12 cells of the wall are on the mat, and the pillar's outline is 4.
    assert (printed["wall_length"], printed["doors"], printed["warnings"]) == (16, 1, [])
    assert printed["figures"] == [{"name": "Ada", "agility": None, "athletics": None}]


def test_inspect_says_nothing_when_its_reader_has_gone(inn):
    command = [sys.executable, "-m", "myst_desktop", "inspect", inn]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
def test_inspect_on_to_a_full_disk_gets_one_sentence(inn):
    command = [sys.executable, "-m", "myst_desktop", "inspect", inn]
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            command, cwd=Path(__file__).parents[2], stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert b"cannot be written" in result.stderr


def test_export(inn, tmp_path):
    assert run("export", inn, tmp_path / "copy.MYSTMAT").returncode == 0
    assert open_scenario(tmp_path / "copy.MYSTMAT") == open_scenario(inn)
    assert run("export", inn, tmp_path / "inn.png").returncode == 0
    picture = QImage(str(tmp_path / "inn.png"))
    water = picture.pixelColor(picture.width() * 14 // 20, picture.height() * 4 // 14)
    assert water.blue() > water.red()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("inspect", "missing.mystmat"), "no such file"),
        (("inspect", "tests"), "folder"),
        (("export", "INN", "out.bmp"), "must end in"),
        (("export", "INN", "no/such/folder.png"), "no such file"),
    ],
)
def test_a_file_that_cannot_be_used_gets_one_sentence(inn, arguments, cause):
    result = run(*(inn if each == "INN" else each for each in arguments))
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert cause in result.stderr


def test_the_smoke_test_plays_every_example_and_writes_a_picture(tmp_path):
    result = run("smoke-test", tmp_path / "smoke.png")
    assert result.returncode == 0, result.stderr
    assert all(example.name in result.stdout for example in resources.examples())
    proved = [line.partition(":")[0] for line in result.stdout.splitlines()]
    assert [proved.count(part) for part in ("floors", "scenes", "pages", "playtest")] == [
        2,
        1,
        2,
        2,
    ]
    assert QImage(str(tmp_path / "smoke.png")).width() > 600
