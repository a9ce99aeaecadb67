import ast
from pathlib import Path
from string import Formatter

import pytest

from engine.mat import CONDITIONS, GOINGS, TERRAIN_PRESETS
from engine.play import Message, msg
from myst_desktop.i18n.wording import percent, tr, word, words_for

ROOT = Path(__file__).parents[3]
SPEAKERS = ("msg", "say", "Refused", "FileProblem", "Message")


def literal_messages():
    for path in (*ROOT.glob("engine/**/*.py"), *ROOT.glob("myst_desktop/**/*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if not isinstance(call, ast.Call) or not call.args:
                continue
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            if name in SPEAKERS and isinstance(call.args[0], ast.Constant) and call.args[0].value:
                yield call.args[0].value, {keyword.arg for keyword in call.keywords}


def test_every_message_has_words_that_use_only_its_values():
    said = list(literal_messages())
    said += [(f"terrain.{key}", set()) for key in TERRAIN_PRESETS]
    said += [(f"going.{key}", set()) for key in GOINGS]
    said += [(f"condition.{key}", set()) for key in CONDITIONS]
    assert len(said) > 300
    wrong = []
    for key, values in said:
        template = words_for(key.partition(".")[0]).get(key)
        needed = {name for _, name, _, _ in Formatter().parse(template or "") if name}
        if template is None or not (None in values or needed <= values):
            wrong.append(key)
    assert wrong == []


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{x}", 4.50, "4.5"),
        ("{x}", -0.001, "0"),
        ("{x}", 100, "100"),
        ("{x:+}", -2, "−2"),
        ("{x:+}", 2, "+2"),
        ("{x:.1}", 3, "3.0"),
        ("{x} {x:die|dice}", 1, "1 die"),
        ("{x:join= + }", ["a", msg("going.open")], "a + open"),
        ("{x}", "{x} %1 <b>", "{x} %1 <b>"),
    ],
)
def test_templates(template, value, text):
    assert tr(template, x=value) == text


def test_odds_are_never_rounded_to_a_certainty():
    assert [percent(p) for p in (0, 1e-4, 23 / 72, 0.9999, 1)] == [
        "0%",
        "<0.1%",
        "31.9%",
        ">99.9%",
        "100%",
    ]


def test_a_message_from_another_release_still_shows_its_values():
    assert word(Message("myst.some_day", {"name": "Ada", "pm": 3})) == "myst.some_day Ada 3"
    assert word(Message("edit.placed", {"name": "Ada"})) == "edit.placed Ada"
