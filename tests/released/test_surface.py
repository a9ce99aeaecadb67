"""Programs written for a release keep working. The JSON files here are never rewritten."""

import json
from pathlib import Path

import pytest

from myst_desktop.cli import main
from tests.released.surface import surface

RELEASES = sorted(Path(__file__).parent.glob("surface-*.json"))


def parts(parameters):
    """Those that can be given by position, in order, and all that have a name."""
    every = [each for each in parameters.split(", ") if each and each != "/"]
    starred = next((at for at, each in enumerate(every) if each[0] == "*"), len(every))
    named = {each.rstrip("="): each.endswith("=") for each in every if each != "*"}
    return [each.rstrip("=") for each in every[:starred]], named


def takes_every_call(released, now):
    if released is None or now is None:
        return released is None
    (old_order, old), (new_order, new) = parts(released), parts(now)
    return (
        new_order[: len(old_order)] == old_order
        and all(name in new and new[name] >= optional for name, optional in old.items())
        and all(new[name] or name[0] == "*" for name in new.keys() - old.keys())
    )


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a, b=, c=, *, d=", True),
        ("a=, b=", True),
        ("a, b", False),
        ("a, c=, b=", False),
        ("a, *, b=", False),
        ("a, b=, *, c", False),
        (None, False),
    ],
)
def test_a_changed_signature_is_judged_by_the_calls_that_it_takes(now, fits):
    assert takes_every_call("a, b=", now) is fits


@pytest.mark.parametrize("path", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_member_and_parameter_remains(path):
    released, now = json.loads(path.read_bytes()), surface()
    assert sorted(released.keys() - now.keys()) == []
    changed = [name for name in released if not takes_every_call(released[name], now[name])]
    assert changed == []


@pytest.mark.parametrize(
    ("command", "usage"),
    [
        ("", ["--version", "open", "inspect", "export", "smoke-test"]),
        ("open", ["[FILE]"]),
        ("inspect", [" FILE"]),
        ("export", ["[--paper {a4,letter}]", " FILE OUT"]),
        ("smoke-test", [" OUT.png"]),
    ],
)
def test_every_released_command_and_flag_remains(command, usage, capsys):
    with pytest.raises(SystemExit) as ended:
        main([*command.split(), "--help"])
    printed = capsys.readouterr().out
    assert ended.value.code == 0
    assert [each for each in usage if each not in printed] == []
