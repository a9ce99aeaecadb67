"""A house from Dwellings, through the preview and the command line."""

import json

import pytest
from PySide6.QtWidgets import QLabel

from engine.files.importers import opened_alone, read_foreign
from myst_desktop.cli import main
from myst_desktop.features.importing.import_file import import_file
from tests.foreign import dwelling
from tests.myst_desktop.inn import inn


@pytest.fixture
def house(tmp_path):
    (path := tmp_path / "manor.txt").write_bytes(dwelling())
    return path


def test_the_preview_shows_each_storey_and_the_house_joins_the_scenario(open_app, house):
    gm, pictures = open_app(inn()), []
    before = gm.mat
    gm.key("PgUp")

    def preview(dialog):
        assert "8 rooms on 4 storeys" in gm.text_of(dialog)
        (picture,) = (each for each in dialog.findChildren(QLabel) if not each.pixmap().isNull())
        for storey in ("Cellar", "Ground floor", "First floor", "Second floor"):
            gm.choose("Storey", storey)
            assert picture.pixmap().toImage() not in pictures
            pictures.append(picture.pixmap().toImage())
        gm.push("Import")

    gm.in_dialogs(lambda: import_file(gm.window.host, house), preview)
    assert [storey.level for storey in gm.mat.storeys] == [-3, 0, 3, 6]
    assert {(each.text, each.z) for each in gm.mat.writings} > {("Kitchen", 0), ("Attic", 6)}
    gm.key("Ctrl+Z")
    assert gm.mat == before


def test_the_command_line_inspects_and_exports_it(qapp, house, capsys):
    def inspected(path):
        assert main(["inspect", str(path)]) == 0
        return json.loads(capsys.readouterr().out)

    read = inspected(house)
    assert (read["size"], read["doors"]) == ([9, 7], 6)
    for suffix in (".mystmat", ".png"):
        assert main(["export", str(house), str(house.with_suffix(suffix))]) == 0
    assert inspected(house.with_suffix(".mystmat")) == read | {"warnings": []}


def test_a_click_opens_the_front_door_alone(open_app):
    gm = open_app(opened_alone(read_foreign(dwelling())))
    gm.key("D")
    gm.click((3.5, 5))
    assert [piece.shape().bounds for piece in gm.mat.terrain if piece.door == "open"] == [
        (3, 5, 4, 5)
    ]
