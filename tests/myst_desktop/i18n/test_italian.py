"""The Italian catalogue is complete, and everything that the GM reads goes through it.

When a test of the catalogue fails, run `python packaging/strings.py`.
"""

import os
import re
import runpy
import subprocess
import sys
from functools import partial
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import msgspec
import pytest
from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QFileDialog,
    QLabel,
    QScrollArea,
)

import resources
from engine.files import open_scenario
from engine.trench.keywords import GROUND, PLAIN, SIGNED, SIZED, TAGS
from myst_desktop import APP_NAME
from myst_desktop.app import application
from myst_desktop.core.actions import MENU_TITLES
from myst_desktop.i18n.language import LANGUAGES, use_language
from myst_desktop.i18n.wording import CONTEXT, forget_translations, tr
from myst_desktop.smoke.run import risky_drop
from tests.scenes import figure, scene
from tests.visible_text import texts_of

ROOT = Path(__file__).parents[3]
strings = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "strings.py")))
ITALIAN = strings.read_catalogue()
PAGES = ("game", "layers", "counters", "scenario", "inspector")


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    use_language("en")


def example(name):
    return open_scenario(next(path for path in resources.examples() if path.stem == name))


def test_every_string_is_translated_and_none_is_obsolete():
    used = strings.source_strings()
    assert len(used) > 1000
    assert sorted(text for text in used if not ITALIAN.get(text)) == []
    assert sorted(ITALIAN.keys() - used) == []
    assert 'type="unfinished"' not in strings.CATALOGUE.read_text("utf-8")


def fields(template):
    """Each value with its format. The words of a plural or a join are the translator's."""
    found = set()
    for _, name, spec, _ in Formatter().parse(template):
        if name is not None and spec.count("|") == 1:
            found.add((name, ""))
        elif name is not None:
            found.add((name, "join" if spec.startswith("join=") else spec))
    return found


def test_translations_show_the_same_values_in_the_same_formats():
    assert [(en, it) for en, it in ITALIAN.items() if it and fields(en) != fields(it)] == []


def test_translations_keep_their_edges_and_mnemonics():
    def shape(text):
        return text[0] == " ", text[-1] == " ", text[-1] == "…", text.count("&")

    assert [(en, it) for en, it in ITALIAN.items() if it and shape(en) != shape(it)] == []
    keys = {ITALIAN[title].partition("&")[2][0].lower() for title in MENU_TITLES.values()}
    assert len(keys) == len(MENU_TITLES)


def test_the_compiled_catalogue_is_up_to_date():
    compiled = QTranslator()
    assert compiled.load(str(strings.COMPILED))
    assert [en for en, it in ITALIAN.items() if compiled.translate(CONTEXT, en) != it] == []


def test_the_script_keeps_translations_drops_old_strings_and_marks_new_ones(tmp_path):
    (tmp_path / "a.py").write_text(
        'tr("Kept {n}″", n=1)\nnoop("New <&>\\n" "line")\ntr(name)', "utf-8"
    )
    path = tmp_path / "it.ts"
    strings.write_catalogue({"Kept {n}″": "Tenuto {n}″", "Old": "Vecchio"}, path)
    assert strings.update_catalogue(tmp_path, path) == ["New <&>\nline"]
    assert strings.read_catalogue(path) == {"Kept {n}″": "Tenuto {n}″", "New <&>\nline": ""}
    assert path.read_text("utf-8").count('type="unfinished"') == 1
    strings.compile_catalogue(path, tmp_path / "it.qm")
    assert "Tenuto".encode("utf-16-be") in (tmp_path / "it.qm").read_bytes()


def test_switching_language_keeps_the_game_and_its_history(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5), playing=True))
    gm.drag("Ada", "C1")
    game, english = gm.session.game, gm.log()
    assert "Ada C3 to C1" in english

    gm.menu("language:it")
    assert gm.session.game == game
    assert "&Visualizza" in [action.text() for action in gm.window.menuBar().actions()]
    assert "Ada da C3 a C1: 2 PM = 2 passi" in gm.log()
    assert gm.session.ui.measure(gm.mat, [(0.5, 0.5), (3.5, 0.5)]) == "4,5 m, 3 caselle"

    gm.key("Ctrl+Z")
    assert gm.cell_of("Ada") == "C3"
    gm.menu("redo")
    gm.menu("language:en")
    assert (gm.session.game, gm.log()) == (game, english)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("toll-at-wren-ford", ("scatta", "Tira 3d10")),
        ("pump-house-nine", ("RISCHIOSA", "Tira 2d6", "58,3%")),
    ],
)
def test_a_prompt_is_in_italian_with_decimal_commas(open_app, name, words):
    gm = open_app(example(name))
    gm.menu("language:it")
    mover, beyond = risky_drop(gm.session)
    gm.drag(mover.at, beyond)
    assert all(word in gm.prompt() for word in words), gm.prompt()
    assert not re.search(r"\d\.\d", gm.prompt())


@pytest.mark.parametrize("name", ["toll-at-wren-ford", "pump-house-nine"])
def test_the_side_panel_is_wide_enough_for_italian(open_app, name):
    gm = open_app(example(name))
    gm.menu("language:it")
    gm.session.select([gm.mat.figures[0].id])
    side = gm.window.workspace.side
    for page in PAGES:
        gm.window.show_page(page)
        gm.settle()
        shown = [area for area in side.findChildren(QScrollArea) if area.isVisible()]
        assert not any(area.horizontalScrollBar().maximum() for area in shown), page
        assert side.width() <= 340, page


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux reads LANGUAGE")
@pytest.mark.parametrize(("system", "said"), [("it", "Salva 1,5"), ("de", "Save 1.5")])
def test_the_systems_language_is_followed(system, said):
    script = (
        "from myst_desktop.app import application;"
        "from myst_desktop.i18n.wording import number, tr;"
        "app = application(headless=True); print(tr('Save'), number(1.5))"
    )
    names = {"LANGUAGE": system, "LC_ALL": "C.UTF-8"}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=os.environ | names, capture_output=True
    )
    assert done.stdout.decode().strip() == said, done.stderr


class Masking(QTranslator):
    """Blots out every letter that is translated, so any word left has bypassed `tr`."""

    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        if context != CONTEXT:
            return text if context == "QShortcut" else self.blot(text)
        return "".join(
            self.blot(words) + ("" if name is None else f"{{{name}:{self.blot_format(spec)}}}")
            for words, name, spec, _ in Formatter().parse(text)
        )

    def blot(self, words):
        return re.sub("[A-Za-z]", "ж", words)

    def blot_format(self, spec):
        join, equals, words = spec.rpartition("=")
        return join + equals + self.blot(words)


@pytest.fixture
def mask():
    application()
    translator = Masking()
    QCoreApplication.installTranslator(translator)
    forget_translations()
    yield
    QCoreApplication.removeTranslator(translator)


GMS_OWN_FIELDS = {
    *("name", "title", "label", "text", "briefing", "notes", "special_rules", "condition"),
    *("keywords", "abilities", "primary", "secondary", "fireteam"),
}
DIALOGS = ("new", "mat", "sides", "backups", "export_picture", "export_pdf", "palette", "keys")
PANELS = ("library", "analysis", "screen_setup", "copy_guide", "copy_guide")
KEYS = "Ctrl Shift Alt Del Ins Backspace Esc Return Space Left Right Up Down PgUp PgDown"
KEYWORDS = " ".join((*PLAIN, *SIZED, *SIGNED, *GROUND, *TAGS, "NEGATE"))
"""Stored on a profile as rosters spell them."""
UNTRANSLATED = {*KEYS.split(), *KEYWORDS.split(), *APP_NAME.split(), *LANGUAGES.values()}


def words_in(text):
    """Leaves out markup, and the letters of a cell's name."""
    return set(re.findall(r"\b[A-Za-z]{2,}\b", re.sub(r"<[^>]*>|&\w+;", " ", text)))


def own_words(value, own=False):
    """What the scenario's author wrote, which is never translated."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from words_in(key) if own and isinstance(key, str) else ()
            yield from own_words(each, key in GMS_OWN_FIELDS)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from own_words(each, own)
    elif own and isinstance(value, str):
        yield from words_in(value)


@pytest.mark.parametrize(
    ("name", "dialogs"),
    [("toll-at-wren-ford", DIALOGS), ("pump-house-nine", ("trench.scenario", "trench.warbands"))],
)
def test_no_visible_string_bypasses_translation(open_app, mask, name, dialogs):
    gm = open_app(example(name))
    known = UNTRANSLATED | set(own_words(msgspec.to_builtins(gm.session.state)))
    known |= words_in(" ".join(row.text for row, _ in gm.window.table if "example" in row.key))
    seen = set()

    def look(top=gm.window):
        gm.settle()
        seen.update(texts_of(top))

    def look_and_close(dialog):
        look(dialog)
        dialog.reject()

    for action, _ in gm.window.table:
        if action.menu == "tools":
            gm.menu(action.key)
            look()
    gm.menu("tool:select")
    for page in PAGES:
        gm.window.show_page(page)
        look()
    for thing in {type(thing): thing for thing in gm.mat.things()}.values():
        gm.session.select([thing.id])
        look()
    for key in dialogs:
        gm.in_dialogs(partial(gm.menu, key), look_and_close)
    for key in PANELS:
        gm.menu(key)
        look()
    gm.window.show_page("game")
    mover, beyond = risky_drop(gm.session)
    gm.drag(mover.at, beyond)
    assert gm.session.question
    while gm.session.question:
        look()
        gm.key("Enter")
    look()

    assert sum("ж" in text for text in seen) > 300
    strays = [f"{sorted(words)} in {text!r}" for text in seen if (words := words_in(text) - known)]
    assert not strays, "\n".join(strays)


@pytest.mark.parametrize(
    ("other", "said"),
    [("Eric", "ed Eric"), ("Èlia", "ed Èlia"), ("Anna", "e Anna")],
)
def test_e_gains_a_d_before_its_own_vowel(other, said):
    use_language("it")
    assert tr("Fight: {name} and {other}", name="Bea", other=other) == f"Mischia: Bea {said}"
    tie = tr("{names:join= and } tie at {total}, and roll again.", names=("Bea", other), total=50)
    assert tie.startswith(f"Bea {said} pareggiano")


def test_a_gains_a_d_in_italian_alone():
    use_language("it")
    assert tr("shoots {name}", name="Ada") == "tira ad Ada"
    assert tr("engages {name}", name="Anna") == "ingaggia Anna"
    use_language("en")
    assert tr("a {name}", name="Anna") == "a Anna"


def test_a_sense_is_never_shown_and_has_its_own_italian():
    assert tr("Shoot ## a bow") == tr("Shoot") == "Shoot"
    use_language("it")
    assert (tr("Shoot ## a bow"), tr("Shoot")) == ("Attacca a distanza", "Spara")


def test_the_italian_keeps_to_one_spelling_of_each_thing():
    others = re.compile(r"['“”]|\b(GM|Shift|[Ff]ai clic)\b|\d\.\d(?!\.)(?<!\.\d\.\d)|##")
    words = {it: re.sub(r"\{[^}|]*\}", "", it) for it in ITALIAN.values()}
    assert [it for it, said in words.items() if others.search(said)] == []


def test_nobody_fires_a_gun_in_myst():
    myst = strings.source_strings(strings.SOURCE / "games" / "myst")
    assert [ITALIAN[en] for en in myst if re.search(r"\b[Ss]par[aeio]", ITALIAN[en])] == []


def test_qts_own_dialogs_and_keys_are_italian():
    use_language("it")
    dialog = QFileDialog(options=QFileDialog.Option.DontUseNativeDialog)
    shown = {each.text() for each in dialog.findChildren(QLabel)}
    assert shown == {"&Cerca in:", "&Nome del file:", "&Tipo di file:"}
    keys = QKeySequence("Ctrl+Shift+Z")
    assert keys.toString(QKeySequence.SequenceFormat.NativeText) == "Ctrl+Maiusc+Z"
