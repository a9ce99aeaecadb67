"""Keeps each Italian page of the manual in step with its English one.

An Italian page's last line is its stamp: a digest of both pages as they were when they last
matched. Stamp a page once both have been changed. With no page, lists those that are out of step.
"""

import argparse
import hashlib
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from myst_desktop.features.manual.pages import FOR_DEVELOPERS

DOCS = Path(__file__).resolve().parent.parent / "docs"
# A link definition that nothing uses, which neither Qt nor GitHub shows.
_STAMP = re.compile(r'^\[stamp\]: # "english (\w+), italian (\w+)"$', re.MULTILINE)


class Refused(Exception):
    pass


@dataclass(frozen=True)
class Pair:
    docs: Path
    name: str

    @property
    def english(self) -> Path:
        return self.docs / f"{self.name}.md"

    @property
    def italian(self) -> Path:
        return self.docs / "it" / f"{self.name}.md"

    def fault(self) -> str | None:
        if missing := self._missing():
            return missing
        match self._changed():
            case None:
                return "the Italian has no stamp"
            case True, False:
                return "the English has changed and the Italian has not"
            case _, True:
                return "it has changed since it was stamped"
        return None

    def stamp(self, *, same_italian: bool = False) -> None:
        if missing := self._missing():
            raise Refused(missing)
        if self._changed() == (True, False) and not same_italian:
            raise Refused(
                "the English has changed and the Italian has not. Translate the change, "
                "or add --same-italian if the translation still holds"
            )
        line = f'[stamp]: # "english {_digest(self.english)}, italian {_digest(self.italian)}"'
        page = f"{_unstamped(self.italian)}\n\n{line}\n"
        self.italian.write_text(page, encoding="utf-8", newline="\n")

    def _missing(self) -> str | None:
        if not self.english.is_file() or self.name in FOR_DEVELOPERS:
            return "there is no such English page for a GM"
        return None if self.italian.is_file() else "there is no Italian page"

    def _changed(self) -> tuple[bool, bool] | None:
        """Whether the English has, and whether the Italian has."""
        stamp = _STAMP.search(self.italian.read_text("utf-8"))
        if stamp is None:
            return None
        return stamp[1] != _digest(self.english), stamp[2] != _digest(self.italian)


def _unstamped(path: Path) -> str:
    return _STAMP.sub("", path.read_text("utf-8")).rstrip()


def _digest(path: Path) -> str:
    """Of the words alone, so that rewrapping and line ends make no difference."""
    return hashlib.sha256(" ".join(_unstamped(path).split()).encode()).hexdigest()[:12]


def faults(docs: Path = DOCS) -> dict[str, str]:
    """What is wrong with each page that is out of step."""
    names = {path.stem for path in docs.glob("*.md") if path.stem not in FOR_DEVELOPERS}
    names |= {path.stem for path in docs.glob("it/*.md")}
    return {name: fault for name in sorted(names) if (fault := Pair(docs, name).fault())}


def main(arguments: list[str] | None = None, docs: Path = DOCS) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", help="such as myst, or docs/myst.md")
    parser.add_argument("--same-italian", action="store_true", help="the translation still holds")
    options = parser.parse_args(arguments)
    wrong = {} if options.pages else faults(docs)
    for name in (Path(page).stem for page in options.pages):
        try:
            Pair(docs, name).stamp(same_italian=options.same_italian)
        except Refused as refusal:
            wrong[name] = str(refusal)
    for name, fault in wrong.items():
        print(f"{name}: {fault}", file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
