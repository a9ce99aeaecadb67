"""Bold text in a GM's page is a label of the interface, and `A > B` is a path through its menus."""

import re
import runpy
from collections import defaultdict

import pytest
from PySide6.QtGui import QKeySequence

import resources
from engine.files import open_scenario
from myst_desktop.i18n.language import use_language
from tests.manual import reading
from tests.manual.reading import ENGLISH, ITALIAN, ROOT, page_id


def quoted(label):
    """As a page gives it: with no mnemonic, sense, dots, keys or last words in brackets."""
    shown = re.split(r"\t| ## ", label)[0].replace("&", "")
    return re.sub(r"…$| +\([^()]*\)$", "", shown).replace("’", "'")


def _translations():
    catalogue = runpy.run_path(str(ROOT / "packaging" / "strings.py"))["read_catalogue"]()
    found = defaultdict(set)
    for english, italian in catalogue.items():
        found[quoted(english)].add(quoted(italian))
    return dict(found)


TRANSLATIONS = _translations()


def labels(text):
    return {quoted(part) for words in reading.bold(text) for part in words.split(" > ")}


def mismatches(english, italian):
    """The labels of one section that have no counterpart, through the catalogue, in the other."""
    ours, theirs = labels(english), labels(italian)
    unknown = {label for label in ours if not TRANSLATIONS.get(label, set()) & theirs}
    return unknown | theirs.difference(*(TRANSLATIONS.get(label, ()) for label in ours))


@pytest.mark.parametrize("page", ENGLISH, ids=page_id)
def test_english_labels_are_the_interfaces(page):
    assert labels(page.text) - set(TRANSLATIONS) == set()


@pytest.mark.parametrize(
    ("english", "italian"), list(zip(ENGLISH, ITALIAN, strict=True)), ids=page_id
)
def test_italian_labels_are_the_interfaces_words_for_the_english_ones(english, italian):
    pairs = zip(reading.sections(english), reading.sections(italian), strict=True)
    assert set().union(*(mismatches(*pair) for pair in pairs)) == set()


def test_a_label_that_is_wrong_in_either_language_is_found():
    assert mismatches("**File > Save**", "**File > Salva**") == set()
    assert mismatches("**Save**", "**Copia**") == {"Save", "Copia"}
    assert mismatches("**Save it all**", "**Salva**") == {"Save it all", "Salva"}


def menu_paths(menu, above=()):
    for action in menu.actions():
        path = (*above, quoted(action.text()))
        yield " > ".join(path)
        if action.menu():
            yield from menu_paths(action.menu(), path)


@pytest.fixture
def windows(open_app):
    """Between them, the two have both games, scenes and storeys."""

    def opened(language):
        use_language(language)
        for name in ("crooked-lantern", "vesper-cross"):
            yield open_app(open_scenario(resources.example(name))).window

    yield opened
    use_language("en")


@pytest.mark.parametrize(("language", "pages"), [("en", ENGLISH), ("it", ITALIAN)])
def test_menu_paths_are_in_the_real_menus(windows, language, pages):
    real = {path for window in windows(language) for path in menu_paths(window.menuBar())}
    told = {quoted(words) for page in pages for words in reading.bold(page.text) if " > " in words}
    assert told and told - real == set()


def test_keys_are_bound(windows):
    bound = {
        keys.toString()
        for window in windows("en")
        for _, action in window.table
        for keys in action.shortcuts()
    }
    told = set().union(*(reading.keys(page.text) for page in ENGLISH))
    named = {QKeySequence(keys.replace("Enter", "Return")).toString() for keys in told}
    assert told and named - bound == set()
