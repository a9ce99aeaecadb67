"""Putting the engine's messages and the interface's strings into the GM's language.

A template names its values: "{name} moves". After a colon, a value takes one of:

    {n:+}            with its sign          {p:%}           a probability, as a percentage
    {x:.1}           with so many decimals  {n:step|steps}  the word that fits the number
    {parts:join= + } a list, with that between its items instead of a comma

English that has two senses is told apart by a note that is never shown: "Shoot ## a bow".
"""

import importlib
import string
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from engine.files import GAMES
from engine.play import Message

CONTEXT = "myst"
SENSE = " ## "
_REORDERING = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI", "LRO"))
_OPENING, _CLOSING = "\u2066\u2067\u2068", "\u2069"
_LEFT_TO_RIGHT = "\u200e"
_LONGEST_NAME = 40
_TABLES = {
    "rule": "rule_words",
    "playtest": "playtest_words",
    **dict.fromkeys(("scene", "party"), "scene_words"),
    **dict.fromkeys(("import", "library", "analysis"), "preparing_words"),
    **dict.fromkeys(("guide", "fog", "photo", "follow"), "real_mat_words"),
}


def noop(text: str) -> str:
    """Marks a string in a table for translation. Pass it to `tr` when it is shown."""
    return text


def tr(template: str, /, **values: object) -> str:
    """The template translated and filled in. Braces inside the values stay as they are."""
    if not values:
        return _translated(template)
    return "".join(
        [
            text if name is None else before(text, shown(values[name], spec))
            for text, name, spec in parts_of(template)
        ]
    )


@lru_cache(maxsize=2048)
def tr_number(template: str, /, **values: float) -> str:
    """As `tr`, for a template of `noop` that a drag fills in many times a frame."""
    return tr(template, **values)


@cache
def _translated(template: str) -> str:
    return QCoreApplication.translate(CONTEXT, template).partition(SENSE)[0]


@cache
def parts_of(template: str) -> list[tuple[str, str | None, str]]:
    """Translated, as runs of text, each with the name and the format of the value after it."""
    parsed = string.Formatter().parse(_translated(template))
    return [(text, name, spec or "") for text, name, spec, _ in parsed]


@cache
def _decimal_mark() -> str:
    return QLocale().decimalPoint()


def language_in_use() -> str:
    return "it" if QLocale().language() == QLocale.Language.Italian else "en"


@cache
def _euphonic() -> Mapping[str, tuple[str, ...]]:
    """The words that gain a d before their own vowel, with the ways that it is written."""
    return {" e ": ("e", "è", "é"), " a ": ("a", "à")} if language_in_use() == "it" else {}


def before(text: str, value: str) -> str:
    """The two joined. Italian says "ed Eric" and "ad Anna"."""
    vowels = _euphonic().get(text[-3:].rjust(3).lower())
    if vowels and value[:1].lower() in vowels:
        return f"{text[:-1]}d {value}"
    return text + value


def forget_translations() -> None:
    """For when the language changes."""
    for remembered in (_translated, parts_of, _decimal_mark, _euphonic, number, tr_number):
        remembered.cache_clear()


def word(message: Message) -> str:
    """A message that has no words, as from a newer release's journal, shows its raw values."""
    template = words_for(message.key.partition(".")[0]).get(message.key)
    try:
        if template is not None:
            return tr(template, **message.values)
    except (KeyError, TypeError, ValueError):
        pass
    return " ".join([message.key, *(shown(v, "") for v in message.values.values())])


def briefly(message: Message) -> str:
    """For a title or a label, which a very long name would fill."""
    return word(_with_short_names(message))


def with_values(message: Message, change: Callable[[Any], Any]) -> Message:
    """With each value changed, or each item of one that is a list."""
    values = {
        name: tuple(map(change, value)) if isinstance(value, tuple) else change(value)
        for name, value in message.values.items()
    }
    return Message(message.key, values)


def _with_short_names(value: Any) -> Any:
    if isinstance(value, Message):
        return with_values(value, _with_short_names)
    return shortened(value, _LONGEST_NAME) if isinstance(value, str) else value


@cache
def words_for(family: str) -> Mapping[str, str]:
    """The table for keys that begin with `family`: a game's own, or a shared one."""
    shared = f"i18n.{_TABLES.get(family, 'mat_words')}"
    name = f"games.{family}.words" if family in GAMES else shared
    table: Mapping[str, str] = importlib.import_module(f"myst_desktop.{name}").WORDS
    return table


def cannot_use(path: Path, why: Message) -> str:
    return tr("Cannot use {file}: {why}.", file=path.name or str(path), why=why)


def cannot_write(path: Path, why: Message) -> str:
    return tr("Cannot save {file}: {why}.", file=path.name or str(path), why=why)


@lru_cache(maxsize=2048)
def number(value: float, decimals: int | None = None) -> str:
    """With the locale's decimal mark. By default up to two decimals, without trailing zeros."""
    text = f"{value:.{2 if decimals is None else decimals}f}"
    if decimals is None:
        text = text.rstrip("0").rstrip(".")
    if float(text) == 0:
        text = text.lstrip("-")
    return text.replace(".", _decimal_mark()).replace("-", "−")


def moment(seconds: float) -> str:
    """A date and time, from seconds since 1970."""
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(seconds)), "d MMMM yyyy, HH:mm")


def percent(probability: float) -> str:
    """Never rounds a slim chance to nothing, or a near thing to a certainty."""
    if 1e-12 < probability < 0.0005:
        return f"<{number(0.1)}%"
    if 0.9995 <= probability < 1 - 1e-12:
        return f">{number(99.9)}%"
    return f"{number(round(100 * probability, 1))}%"


def whole_percent(share: float) -> int:
    """As `percent`, for where there is room for two digits only."""
    return min(99, max(1, round(100 * share))) if 1e-9 < share < 1 - 1e-9 else round(100 * share)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def isolated(text: str) -> str:
    """Users' text for a sentence. Right-to-left letters would reorder the words round them."""
    if text.isascii() or _REORDERING.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    # Line by line, since an isolate ends with its paragraph.
    return "\n".join(map(_isolated_line, text.split("\n")))


def _isolated_line(line: str) -> str:
    """Isolates that the line itself leaves open, or closes too often, are matched."""
    steps = ((mark in _OPENING) - (mark == _CLOSING) for mark in line)
    depths = list(accumulate(steps, initial=0))
    opened = 1 - min(depths)
    # Qt's text documents look inside an isolate for a paragraph's direction, unless a mark sets it.
    return _LEFT_TO_RIGHT + _OPENING[-1] * opened + line + _CLOSING * (opened + depths[-1])


def shown(value: Any, spec: str) -> str:
    if isinstance(value, str):
        return isolated(value)
    if isinstance(value, Message):
        return word(value)
    if isinstance(value, (tuple, list)):
        between = spec.removeprefix("join=") if spec else ", "
        first, *rest = [shown(each, "") for each in value] or [""]
        return first + "".join([before(between, each) for each in rest])
    if not spec:
        return number(value)
    if "|" in spec:
        one, _, many = spec.partition("|")
        return one if abs(value) == 1 else many
    if spec == "%":
        return percent(value)
    decimals = int(spec.partition(".")[2]) if "." in spec else None
    return ("+" if spec.startswith("+") and value >= 0 else "") + number(value, decimals)
