import errno
from contextlib import suppress
from pathlib import Path

import pytest

from engine.files import FileProblem
from engine.files.library import Kept, Library, change_library, decode_library, open_library
from engine.mat import Mat
from tests.disk_faults import FAULTS, each_operation_failing

SAMPLE = Path(__file__).with_name("library-1.mystlib")


def entry(name, width=5):
    return Kept(kind="terrain", name=name, mat=Mat(width=width))


def test_a_library_of_version_1_still_opens():
    library = open_library(SAMPLE)
    kept = {each.kind: each for each in library.entries}
    assert set(kept) == {"character", "warband", "weapon", "template", "terrain"}
    (ada,) = kept["character"].mat.figures
    assert (ada.sheet.primaries, library.pictures[ada.portrait]) == ({"agility": 12}, b"face")
    assert kept["weapon"].sheet.weapons[0].range == 7


def test_a_library_of_version_2_still_opens():
    kept = {each.name: each for each in open_library(SAMPLE.with_stem("library-2")).entries}
    mill = kept["Mill"]
    assert (mill.owned, mill.role) == (3, "building")
    assert {piece.z for piece in mill.mat.terrain if piece.floor} == {3}
    assert {each.edition for each in kept.values() if each.kind == "warband"} == {"final"}


def test_a_change_starts_from_the_file_so_no_window_loses_anothers_entries(tmp_path):
    for name in ("Well", "Ford"):
        change_library(tmp_path / "own", lambda old, name=name: old.having([entry(name)]))
    assert [each.name for each in open_library(tmp_path / "own").entries] == ["Well", "Ford"]


@pytest.mark.parametrize(
    "change", [(b'"version": 1', b'"version": 99'), (b"}", b""), (b"mystl", b"")]
)
def test_a_newer_or_damaged_library_is_never_overwritten(tmp_path, change):
    path, data = tmp_path / "own", SAMPLE.read_bytes().replace(*change)
    path.write_bytes(data)
    with pytest.raises(FileProblem):
        change_library(path, lambda old: old.having([entry("Well")]))
    assert path.read_bytes() == data


def test_any_truncation_is_refused():
    data = SAMPLE.read_bytes().rstrip()
    for cut in range(0, len(data), 37):
        with pytest.raises(FileProblem):
            decode_library(data[:cut])


def test_importing_replaces_nothing_and_repeats_nothing():
    own, other = Library().having([entry("Well")]), Library().having([entry("Well", 9)])
    joined = own.joined(other).joined(other).joined(own)
    assert [(each.name, each.mat.width) for each in joined.entries] == [("Well", 5), ("Well 2", 9)]


# "Not found" is how a library that has not been made yet answers.
@pytest.mark.parametrize("fault", set(FAULTS) - {errno.ENOENT}, ids=errno.errorcode.get)
def test_whichever_operation_fails_no_entry_is_lost(tmp_path, fault):
    path, before = tmp_path / "own", open_library(SAMPLE)
    for saboteur in each_operation_failing(tmp_path, fault):
        path.write_bytes(SAMPLE.read_bytes())
        expected = before
        with saboteur, suppress(FileProblem):
            change_library(path, lambda old: old.having([entry("Well")]))
            expected = before.having([entry("Well")])
        assert open_library(path) == expected
    assert saboteur.failing > 15
