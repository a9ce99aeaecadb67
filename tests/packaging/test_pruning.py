import runpy
from pathlib import Path

pruned = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "pruning.py"))["pruned"]


def test_of_the_translations_it_keeps_ours_and_the_italian_of_the_qt_parts_in_use():
    kept = ["resources/translations/myst_it.qm", "PySide6/Qt/translations/qtbase_it.qm"]
    dropped = ["PySide6/Qt/translations/qtbase_de.qm", "PySide6/translations/qt_help_it.qm"]
    _, datas = pruned([], [(name, name, "DATA") for name in (*kept, *dropped)])
    assert [name for name, _, _ in datas] == kept
