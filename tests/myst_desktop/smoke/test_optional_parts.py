import shutil

import pytest

import resources
from myst_desktop.app import application
from myst_desktop.i18n.language import use_language
from myst_desktop.smoke.optional_parts import SmokeFailure, check_parts


@pytest.mark.parametrize(
    ("left_out", "complaint"),
    [
        ("icons", "no icons"),
        ("manual", "manual is missing"),
        ("manual/it", "Italian manual is missing"),
        ("manual/it/pictures", "cannot be read"),
        ("translations", "Italian"),
    ],
)
def test_a_build_without_one_of_its_parts_fails(qtbot, tmp_path, monkeypatch, left_out, complaint):
    application()
    build = tmp_path / "resources"
    shutil.copytree(resources.FOLDER, build)
    shutil.copytree(resources.FOLDER.parent / "docs", build / "manual")
    shutil.rmtree(build / left_out, ignore_errors=True)
    monkeypatch.setattr(resources, "FOLDER", build)
    with pytest.raises(SmokeFailure, match=complaint):
        list(check_parts())
    use_language("en")
