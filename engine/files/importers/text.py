"""Text and JSON as people's programs save them, and forgiving access to what they hold."""

import math
import re
import unicodedata
from typing import Any

import msgspec

from engine.files.errors import FileProblem
from engine.mat import Point
from engine.play import msg

MAX_VALUES = 2_000_000
MAX_NAME = 200
PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_FARTHEST = 1e6
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be"]
_SAMPLE = 100_000
_NO_LETTER = re.compile(r"[\W_]+")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")

Fields = dict[str, Any]


def as_utf8(data: bytes) -> bytes:
    """From UTF-8, UTF-16 or Windows-1252. Raises FileProblem."""
    # Imported here, so that the app starts without it.
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Its own favourite suits prose: a short list of accented names can come out as Chinese.
    text = max(map(str, readings), key=_share_of_ascii, default=None)
    if text is None:
        raise FileProblem("import.not_text")
    return text.lstrip("\ufeff").encode()


def _share_of_ascii(text: str) -> float:
    start = text[:_SAMPLE]
    return sum(" " <= each <= "~" for each in start) / (len(start) or 1)


def json_of(data: bytes) -> Any:
    # Parsed values take many times the room of their text, so they are counted first.
    if data.count(b",") + data.count(b"[") + data.count(b"{") > MAX_VALUES:
        raise FileProblem("import.too_many_values", most=MAX_VALUES)
    try:
        return msgspec.json.decode(data.rstrip(b"\0\x1a"))
    except RecursionError:
        raise FileProblem("import.too_deep") from None
    except (msgspec.MsgspecError, ValueError) as error:
        if "out of range" in str(error) or re.search(rb"[:,\[]\s*-?(NaN|Infinity)\b", data):
            raise FileProblem("import.not_finite") from None
        if "truncated" in str(error):
            raise FileProblem("import.cut_short") from None
        raise FileProblem.damaged(str(error)) from None


def folded(text: str) -> str:
    """Only its letters and digits, without case or accents: for matching names."""
    return _NO_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold())


def name_key(name: str) -> str:
    """The same for a name however it is spelt. One with no letters or digits is its own key."""
    return folded(name) or name.strip()


def fields(value: object) -> Fields:
    """An object by its `folded` keys. Anything else has no fields."""
    if not isinstance(value, dict):
        return {}
    return {
        key if key.isalpha() and key.islower() else folded(key): each for key, each in value.items()
    }


def items(value: object) -> list[Any]:
    """A list. Converters from XML write a list of one as that one, and none as null."""
    if isinstance(value, list):
        return value
    return [value] if isinstance(value, dict) else []


def prose(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", str(value))).strip()


def line(value: object) -> str:
    """A name or a number as one line of text, with its spaces tidied."""
    return " ".join(prose(value).split())[:MAX_NAME]


def number(value: object, where: str) -> float:
    try:
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise ValueError(value)
        result = float(value.replace(",", ".") if isinstance(value, str) else value)
    except (ValueError, OverflowError):
        raise FileProblem.damaged(msg("import.not_a_number", where=where)) from None
    if not math.isfinite(result):
        raise FileProblem("import.not_finite")
    if abs(result) > _FARTHEST:
        raise FileProblem.damaged(msg("import.far_away", where=where))
    return result


def point(value: object, where: str) -> Point:
    if isinstance(value, list) and len(value) == 2:
        return (number(value[0], where), number(value[1], where))
    known = fields(value)
    return (number(known.get("x"), where), number(known.get("y"), where))


def flag(value: object, *, missing: bool = False) -> bool:
    if value is None or value == "":
        return missing
    return folded(value) not in ("false", "no", "0") if isinstance(value, str) else bool(value)
