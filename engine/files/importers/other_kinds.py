"""Files that GMs bring and we do not read. Each is named, with what to export instead."""

import re
from collections.abc import Iterable

from engine.files.errors import FileProblem
from engine.files.importers.text import Fields, fields

_BEGINNINGS = {
    "heic": rb"....ftyp(hei|hev|mif1|msf1|avi[fs])",
    "video": rb"....ftyp|\x1a\x45\xdf\xa3",
    "pdf": rb"\s*%PDF-",
    "office": rb"\xd0\xcf\x11\xe0|\{\\rtf|.{0,300}<\?mso-application",
    "layered": rb"8BPS|gimp xcf ",
    "archive": rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b",
    "web_page": rb"(?i:\W{0,9}<(!doctype html|html)\b)",
    "svg": rb".{0,600}<svg\b",
    "tiled": rb".{0,200}<map\s[^>]*tilewidth",
}
_MEMBERS = {
    "office": r"\[Content_Types\]\.xml|content\.xml|Index/Document\.iwa",
    "maptool": r"properties\.xml",
    "scrawl": r"map",
}
_KEYS = {
    "dungeondraft": {"header", "world"},
    "foundry": {"walls", "grid"},
    "tiled": {"tilewidth", "layers"},
}


def refuse_by_beginning(data: bytes) -> None:
    _refuse(kind for kind, start in _BEGINNINGS.items() if re.match(start, data[:1000], re.DOTALL))


def refuse_by_members(names: list[str]) -> None:
    """Of a zip archive. MapTool's holds a content.xml, as an office document's does."""
    held = (k for k, name in _MEMBERS.items() if any(re.fullmatch(name, each) for each in names))
    _refuse(sorted(held, key=lambda kind: kind != "maptool"))


def refuse_by_keys(top: Fields) -> None:
    """Of a JSON object."""
    if "document" in fields(top.get("state")):
        _refuse(["scrawl"])
    _refuse(kind for kind, keys in _KEYS.items() if top.keys() >= keys)


def _refuse(kinds: Iterable[str]) -> None:
    for kind in kinds:
        raise FileProblem(f"import.kind.{kind}")
