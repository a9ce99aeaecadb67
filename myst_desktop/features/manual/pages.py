"""The manual's pages: finding those of a language, their sections, and the words to search."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PySide6.QtGui import QTextDocument

import resources

_ORDER = (
    "quick-start",
    "examples",
    "drawing",
    "storeys",
    "preparing",
    "importing",
    "cast-lists",
    "scenes",
    "real-mat",
    "myst",
    "triggers",
    "trench",
    "abilities",
    "scenarios",
    "playtest",
    "opponent",
    "myst-computer",
    "safety",
)
FOR_DEVELOPERS = ("format", "python", "building", "architecture", "testing", "speed")
"""These stay in English. Every other page is a GM's, and has a translation."""


@dataclass(frozen=True)
class Page:
    path: Path
    text: str

    @property
    def for_developers(self) -> bool:
        return self.path.stem in FOR_DEVELOPERS

    @cached_property
    def headings(self) -> list[tuple[int, str]]:
        """Each with its level. The title's is 1."""
        prose = re.sub(r"^```.*?^```", "", self.text, flags=re.MULTILINE | re.DOTALL)
        found = re.findall(r"^(#+) (.+)", prose, re.MULTILINE)
        return [(len(marks), words) for marks, words in found]

    @property
    def title(self) -> str:
        return self.headings[0][1] if self.headings else self.path.stem

    @property
    def pictures(self) -> list[Path]:
        return [self.path.parent / name for name in re.findall(r"!\[.*?\]\((.+?)\)", self.text)]

    def find(self, words: str, start: int = 0) -> int | None:
        """A position in the page as it is shown, whatever the case, accents and apostrophes."""
        at = self._searchable.find(_folded(words), start)
        return at if at >= 0 else None

    @cached_property
    def _searchable(self) -> str:
        document = QTextDocument()
        document.setMarkdown(self.text)
        return _folded(document.toPlainText())


def _folded(text: str) -> str:
    """One letter for each, so that positions are kept."""
    bare = "".join(unicodedata.normalize("NFD", letter)[0] for letter in text)
    return bare.lower().replace("’", "'")


def anchor_of(heading: str) -> str:
    """As GitHub names a heading, so that the same links work in both."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def manual_folder() -> Path:
    """An installed or frozen app carries a copy of the checkout's docs."""
    shipped = resources.FOLDER / "manual"
    return shipped if shipped.is_dir() else resources.FOLDER.parent / "docs"


def read_pages(folder: Path, language: str) -> list[Page]:
    """The GM's pages, from the language's own folder where it has them, then the developers'."""
    paths = sorted(folder.resolve().glob("*.md"), key=_rank)
    translations = (path.parent / language / path.name for path in paths)
    chosen = (own if own.is_file() else path for own, path in zip(translations, paths, strict=True))
    return [Page(path, path.read_text("utf-8")) for path in chosen]


def _rank(path: Path) -> tuple[int, str]:
    order = (*_ORDER, "", *FOR_DEVELOPERS)
    return order.index(path.stem if path.stem in order else ""), path.stem
