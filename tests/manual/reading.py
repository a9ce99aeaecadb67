"""What a page of the manual quotes and links to."""

import re
from pathlib import Path

from myst_desktop.features.manual.pages import Page, anchor_of, read_pages

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
ENGLISH = [page for page in read_pages(DOCS, "en") if not page.for_developers]
ITALIAN = [page for page in read_pages(DOCS, "it") if not page.for_developers]

_ITALIAN_KEYS = {"Maiusc": "Shift", "Invio": "Enter", "Pag↑": "Page Up", "Pag↓": "Page Down"}
_KEY = r"(?:Page (?:Up|Down)|Enter|F\d+|[A-Z\d])\b"


def page_id(page):
    return page.path.relative_to(ROOT).as_posix()


def page_at(path):
    return Page(path, path.read_text("utf-8"))


def prose(text):
    """On one line, and without code."""
    return " ".join(re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.DOTALL).split())


def bold(text):
    return re.findall(r"\*\*(.+?)\*\*", prose(text))


def links(text):
    """Pictures too."""
    found = re.findall(r"\]\(([^)\s]+)\)", prose(text))
    return [link for link in found if not link.startswith("http")]


def keys(text):
    """Function keys and keys with a modifier, by their English names."""
    text = prose(text)
    for italian, english in _ITALIAN_KEYS.items():
        text = text.replace(italian, english)
    return set(re.findall(rf"\b(?:(?:Ctrl|Shift|Alt)\+)+{_KEY}|\bF(?:1[0-2]|[1-9])\b", text))


def sections(page):
    return re.split(r"^(?=#+ )", page.text, flags=re.MULTILINE)[1:]


def anchors(page):
    return [anchor_of(words) for _, words in page.headings]


def destination(page, link):
    """The file, and the number of the heading in it. Raises if there is none."""
    name, _, anchor = link.partition("#")
    path = (page.path.parent / name).resolve(strict=True) if name else page.path
    return path, anchors(page_at(path)).index(anchor) if anchor else None
