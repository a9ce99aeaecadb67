import runpy

import pytest

from tests.manual.reading import ROOT

tool = runpy.run_path(str(ROOT / "packaging" / "manual_stamps.py"))
faults, main = tool["faults"], tool["main"]
BEHIND = {"myst": "the English has changed and the Italian has not"}


def test_every_page_for_a_gm_has_an_italian_one_that_is_in_step():
    assert faults() == {}, "see docs/testing.md#the-manual"


@pytest.fixture
def docs(tmp_path):
    (tmp_path / "it").mkdir()
    (tmp_path / "myst.md").write_text("# Myst\n\nA shot costs 3 PM.\n")
    (tmp_path / "it" / "myst.md").write_text("# Myst\n\nUn tiro costa 3 PM.\n")
    (tmp_path / "architecture.md").write_text("# Architecture\n")
    assert faults(tmp_path) == {"myst": "the Italian has no stamp"}
    assert main(["myst"], tmp_path) == 0
    assert main([], tmp_path) == 0
    return tmp_path


def change(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


def test_a_change_to_the_english_fails_until_it_is_translated_and_stamped(docs, capsys):
    change(docs / "myst.md", b"3 PM", b"4 PM")
    assert main([], docs) == 1
    assert main(["docs/myst.md"], docs) == 1
    assert "--same-italian" in capsys.readouterr().err
    assert faults(docs) == BEHIND
    change(docs / "it" / "myst.md", b"3 PM", b"4 PM")
    assert faults(docs) == {"myst": "it has changed since it was stamped"}
    assert main(["myst"], docs) == 0
    assert faults(docs) == {}
    assert (docs / "it" / "myst.md").read_text().count("[stamp]") == 1


def test_the_same_italian_is_stamped_when_told_so(docs):
    change(docs / "myst.md", b"A shot", b"One shot")
    assert faults(docs) == BEHIND
    assert main(["myst", "--same-italian"], docs) == 0
    assert faults(docs) == {}


def test_a_change_to_the_italian_alone_is_stamped_too_so_that_it_excuses_no_later_one(docs):
    change(docs / "it" / "myst.md", b"Un tiro", b"Ogni tiro")
    assert list(faults(docs)) == ["myst"]
    assert main(["myst"], docs) == 0
    assert faults(docs) == {}


def test_wrapping_and_windows_line_ends_are_no_change(docs):
    change(docs / "myst.md", b"shot costs", b"shot\ncosts")
    for path in (docs / "myst.md", docs / "it" / "myst.md"):
        path.write_text(path.read_text(), newline="\r\n")
    assert faults(docs) == {}


def test_a_page_in_only_one_language_fails(docs):
    (docs / "fog.md").write_text("# Fog\n")
    (docs / "it" / "gone.md").write_text("# Sparita\n")
    assert faults(docs) == {
        "fog": "there is no Italian page",
        "gone": "there is no such English page for a GM",
    }
    assert main(["fog"], docs) == main(["gone"], docs) == 1
