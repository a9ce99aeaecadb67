import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import resources

LINUX = Path(__file__).parents[2] / "packaging" / "linux"


@pytest.mark.skipif(sys.platform != "linux", reason="a desktop entry is for Linux")
@pytest.mark.parametrize(
    ("name", "in_the_entry"),
    [("My games", "My games"), ('100% "$a"', '100%% \\\\"\\\\$a\\\\"')],
)
def test_the_menu_entry_starts_the_program_from_wherever_it_was_unpacked(
    tmp_path, name, in_the_entry
):
    folder, data = tmp_path / name, tmp_path / "data"
    shutil.copytree(LINUX, folder)
    shutil.copytree(resources.FOLDER / "icons", folder / "_internal" / "resources" / "icons")
    environment = {**os.environ, "XDG_DATA_HOME": str(data)}
    subprocess.run(["sh", folder / "add-to-menu.sh"], env=environment, check=True)
    entry = (data / "applications" / "myst-desktop.desktop").read_text().splitlines()
    starts = [line for line in entry if line.startswith("Exec=")]
    assert starts == [f'Exec="{tmp_path}/{in_the_entry}/myst-desktop" %f']
    assert "*.mystmat" in (data / "mime" / "packages" / "myst-desktop.xml").read_text()
    assert (data / "icons" / "hicolor" / "scalable" / "apps" / "myst-desktop.svg").is_file()
