"""Brings the Italian catalogue into step with the source, and compiles it.

    python packaging/strings.py

Every literal given to `tr` or `noop` has an entry in resources/translations/myst_it.ts. New ones
are marked unfinished and printed: translate them in an editor or in Qt Linguist, and run this
again. An entry that has a translation counts as finished.

qt_gaps_it.ts has what Qt's own Italian leaves in English. It is edited by hand, and compiled in.
"""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from defusedxml.ElementTree import fromstring

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "myst_desktop"
CATALOGUE = ROOT / "resources" / "translations" / "myst_it.ts"
COMPILED = CATALOGUE.with_suffix(".qm")
QT_GAPS = CATALOGUE.with_name("qt_gaps_it.ts")
CONTEXT = "myst"
_PROLOGUE = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'


def source_strings(folder: Path = SOURCE) -> set[str]:
    return {text for path in folder.rglob("*.py") for text in _marked(path)}


def _marked(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        match node:
            case ast.Call(ast.Name("tr" | "noop"), [ast.Constant(str(text)), *_]) if text:
                yield text


def read_catalogue(path: Path = CATALOGUE) -> dict[str, str]:
    """Each English string with its translation, which is empty if there is none yet."""
    messages = fromstring(path.read_bytes()).iter("message") if path.exists() else ()
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def write_catalogue(translations: Mapping[str, str], path: Path = CATALOGUE) -> None:
    root = Element("TS", version="2.1", language="it_IT", sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for english, italian in sorted(translations.items()):
        message = SubElement(context, "message")
        SubElement(message, "source").text = english
        SubElement(message, "translation", {} if italian else {"type": "unfinished"}).text = italian
    indent(root)
    body = tostring(root, encoding="unicode", short_empty_elements=False)
    path.write_text(f"{_PROLOGUE}{body}\n", encoding="utf-8", newline="\n")


def update_catalogue(folder: Path = SOURCE, path: Path = CATALOGUE) -> list[str]:
    """Adds new strings and drops obsolete ones. Returns those that are still to be translated."""
    known = read_catalogue(path)
    translations = {text: known.get(text, "") for text in source_strings(folder)}
    write_catalogue(translations, path)
    return sorted(english for english, italian in translations.items() if not italian)


def compile_catalogue(path: Path = CATALOGUE, target: Path = COMPILED) -> None:
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", path, QT_GAPS, "-qm", target], check=True)


def main() -> int:
    unfinished = update_catalogue()
    compile_catalogue()
    for text in unfinished:
        print(repr(text))
    print(f"{len(read_catalogue())} strings, {len(unfinished)} to translate in {CATALOGUE.name}")
    return 1 if unfinished else 0


if __name__ == "__main__":
    sys.exit(main())
