import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.files import FileProblem
from engine.files.importers import Choices, read_foreign
from engine.files.importers.rosters.catalogue_files import (
    catalogue_summary,
    is_catalogue,
    read_catalogue,
)
from engine.files.importers.rosters.completion import Completion
from engine.files.library import Library, decode_library, encode_library, open_library
from engine.mat import Figure
from engine.play.sentences.clauses import NamedRule
from engine.trench import Profile, Weapon
from engine.trench.profiles import Kit
from myst_desktop.i18n.wording import word
from tests.catalogues import BAND, MUDLARKS, SYSTEM, ability, catalogue, costs, digger, kit, weapon
from tests.engine.files.test_library_abilities import taught
from tests.foreign import as_json, as_xml, companion, profile, roster, selection, unit, zipped

BOOKS = (*read_catalogue(SYSTEM), *read_catalogue(MUDLARKS))
EEL_GUN = Weapon(name="Eel Gun", range=18, keywords=("+1 INJURY DICE", "CUMBERSOME"))


def read(data, *more, **choices):
    books = (*BOOKS, *(book for each in more for book in read_catalogue(each)))
    return read_foreign(data, Choices(books=books, **choices))


def said(found):
    return " ".join(map(word, (*found.read, *found.warnings)))


def archive(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as made:
        for name, data in members.items():
            made.writestr(f"main/{name.replace('_', '.')}", data)
    return packed.getvalue()


def test_a_roster_gets_numbers_bases_kit_and_texts():
    found = read(BAND)
    ada, bo = found.mat.figures
    assert (ada.base_mm, bo.base_mm, bo.sheet.oval_mm, found.guessed) == (40, 60, 30, None)
    assert ada.sheet == Profile(
        ranged=1,
        armour=-2,
        weapons=(EEL_GUN,),
        keywords=("TOUGH", "ELITE"),
        abilities=(
            NamedRule(name="Wade", text="Wades as diggers do."),
            NamedRule(name="Eel Gun", text="Wriggles."),
        ),
        kit=(Kit(name="Plate", keywords=("IMPERVIOUS",), armour=-2),),
        ducats=50,
        glory=1,
    )
    assert [rule.name for rule in bo.sheet.abilities] == ["Wade", "Marsh Lantern"]
    assert bo.sheet.kit[0].keywords == ("NEGATE GAS", "HELD")


def test_the_preview_counts_what_is_applied_and_no_tag():
    text = said(read(BAND, abilities={"eelgun": taught("Eel Gun")}))
    assert "2 models, for 100 ducats and 2 glory." in text
    assert "1 of 1 weapons, and 2 of 2 bases" in text
    assert "4 keywords and 1 ability" in text
    assert "Left to the GM (2): Wade, Marsh Lantern." in text


@pytest.mark.parametrize(
    ("name", "found", "doubt"),
    [
        ("EEL-GUNS", True, False),
        ("Greatrake / Greathoe", True, False),
        ("Great Hoe", True, False),
        ("Reed Lancher", True, True),
        ("Hoe", False, False),
        ("Gas Reed Launcher", False, False),
        ("Eel Gum", False, False),
    ],
)
def test_a_name_is_matched_only_where_it_is_the_same_thing(name, found, doubt):
    result = read(companion(digger(gear=[(name, "ranged weapon")])))
    (carried,) = result.mat.figures[0].sheet.weapons
    assert (carried.name, not carried.guessed, "is taken for" in said(result)) == (
        name,
        found,
        doubt,
    )


@pytest.mark.parametrize(
    ("what", "code", "base"),
    [("Digger Foreman", "", 40), ("Chief", "md_digger_mv_chief", 40), ("Chief", "md_chief", 25)],
)
def test_a_variant_has_its_units_base(what, code, base):
    found = read(companion(digger(what=what, **{"model-id": code})))
    assert found.mat.figures[0].base_mm == base
    assert ("not in the catalogue, so they get 25 mm: Ada" in said(found)) == (base == 25)


def test_an_unarmed_model_fights_with_its_units_own_weapon():
    found = read(companion(digger(what="Heron", gear=[("Unarmed", "melee weapon")])))
    assert found.mat.figures[0].sheet.weapons == (Weapon(name="Beak", keywords=("CRITICAL",)),)


def test_a_rule_that_the_app_has_a_keyword_for_is_applied():
    (ada,) = read(companion(digger(gear=[("Sniper Rifle", "ranged weapon")]))).mat.figures
    assert ada.sheet.weapons[0].keywords == ("+1 DICE", "IGNORE ARMOUR ON CRITICAL")
    assert [rule.name for rule in ada.sheet.abilities] == ["Wade"] and "the gaps" in ada.notes


def test_of_two_sets_of_numbers_the_factions_wins_and_any_other_is_a_guess():
    other = catalogue("Zanders", shared=[weapon("Eel Gun", '9"')])
    assert read(BAND, other).guessed.weapons == (replace(EEL_GUN, guessed=True),)
    own = catalogue("Mudlarks", shared=[weapon("Eel Gun", '7"')])
    assert read(BAND, other, own).mat.figures[0].sheet.weapons == (Weapon(name="Eel Gun", range=7),)


def test_the_gms_own_weapon_and_a_rosters_own_numbers_win():
    mine = Profile(weapons=(Weapon(name="Eel Gun", range=7),))
    assert read(BAND, armoury=(mine,)).mat.figures[0].sheet.weapons == mine.weapons
    profiles = [unit(), weapon("Eel Gun", '7"'), ability("Wade", "Own words.")]
    (model,) = read(as_xml(roster(selection("Digger", "model", profiles=profiles)))).mat.figures
    assert (model.base_mm, model.sheet.weapons) == (32, mine.weapons)
    assert model.sheet.abilities[0].text == "Own words."
    bare = selection("Digger", "model", profiles=[unit(Base="-")])
    assert read(as_xml(roster(bare))).mat.figures[0].base_mm == 40


def test_a_roster_of_the_other_edition_takes_nothing():
    old = profile("Weapon", "Eel Gun", Range='24"', Modifiers="+1D to Hit")
    found = read(as_json(roster(selection("A", "model", profiles=[unit(), old]))))
    assert found.mat.figures[0].sheet.abilities == () and "other edition" in said(found)


@pytest.mark.parametrize("written", [as_json, as_xml])
def test_a_selections_cost_is_shared_by_its_models(written):
    boots = selection("Boots", "upgrade", profiles=[kit("Boots")], costs=costs("10.0"), number=2)
    pair = selection("Digger", "model", boots, profiles=[unit()], costs=costs(60), number=2)
    found = read_foreign(written(roster(selection("Gang", "unit", pair, costs=costs(0, 4)))))
    assert [(f.sheet.ducats, f.sheet.glory) for f in found.mat.figures] == [(35, 2), (35, 2)]


def test_a_catalogue_that_comes_later_completes_the_models_as_if_it_had_come_first():
    completion = Completion(BOOKS, {})
    mended = [completion.mended(each) for each in read_foreign(BAND).mat.figures]
    assert mended == list(read(BAND).mat.figures) == [completion.mended(each) for each in mended]


def test_mending_leaves_what_the_gm_has_set_and_sorts_an_older_files_keywords():
    own = Profile(weapons=(Weapon(name="Eel Gun", range=7),), keywords=("Plate", "Wade", "Odd"))
    model = Completion(BOOKS, {}).mended(Figure(name="Digger 2", at=(1, 1), base_mm=32, sheet=own))
    assert (model.base_mm, model.sheet.weapons, model.sheet.keywords) == (32, own.weapons, ("Odd",))
    assert (model.sheet.kit[0].armour, model.sheet.abilities[0].text) == (
        -2,
        "Wades as diggers do.",
    )


def test_it_travels_in_the_library_and_never_wipes_what_was_taught():
    library = Library().teaching(taught("Stilts")).with_books(BOOKS).with_books(BOOKS)
    library = decode_library(encode_library(library))
    assert library.books() == BOOKS
    assert library.ability("stilts") == taught("Stilts", text="Stands tall.")
    later = Library().with_books(
        read_catalogue(catalogue("Mudlarks", shared=[kit("A")], revision=4))
    )
    for joined in (library.joined(later), later.joined(library)):
        assert {b.name: b.revision for b in joined.books()} == {"Fen Wars": 3, "Mudlarks": 4}


def test_a_library_of_version_3_still_opens():
    library = open_library(Path(__file__).parents[2] / "library-3.mystlib")
    assert read_foreign(BAND, Choices(books=library.books())).mat.figures[0].base_mm == 40
    assert library.ability("Wade").sentences


def test_its_summary():
    summary = catalogue_summary(BOOKS)
    assert [each["name"] for each in summary["units"]] == ["Digger", "Heron"]
    assert summary["units"][0]["ducats"] == 35 and summary["weapons"][0]["range"] == 18


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_it_reads_the_same_however_it_is_saved(encoding):
    data = f"\r\n{SYSTEM.decode().replace('?>', '?><!-- ours -->')}\r\n".encode(encoding)
    for each in (data, zipped(data, "Fen.gst"), zipped(data, "nameless")):
        assert is_catalogue(each) and read_catalogue(each) == [BOOKS[0]]


def test_a_file_of_only_abilities_is_read_and_an_empty_one_spoils_no_archive():
    skills = catalogue("Skills", shared=[ability("Swim", "Floats.")])
    (book,) = read_catalogue(archive(a_cat=skills, b_cat=catalogue("Links")))
    assert [entry.text for entry in book.entries] == ["Floats."]


def test_a_whole_download_is_read_at_once():
    assert tuple(read_catalogue(archive(a_gst=SYSTEM, b_cat=MUDLARKS, README_md="Hi"))) == BOOKS


REFUSALS = {
    "XML entities": b'<!DOCTYPE c [<!ENTITY a "aa">]><catalogue name="&a;"/>',
    "too deeply": b"<catalogue>" + b"<a>" * 9999 + b"</a>" * 9999 + b"</catalogue>",
    "200000 values": b"<catalogue>" + b"<a/>" * 200_001 + b"</catalogue>",
    "10000 entries": catalogue("Many", shared=[ability(f"A{n}", "") for n in range(10_001)]),
    "unpacks to more": archive(a_cat=b" " * 9 * 2**20, b_cat=b" " * 9 * 2**20),
    "more than 50": archive(**{f"a{n}_cat": SYSTEM for n in range(51)}),
    "more than 500": catalogue("Horde", shared=[unit()] * 501),
    "larger than 16": b"<catalogue>" + b" " * 2**24,
    "another game": catalogue("Stars", shared=[profile("Weapon", "Ray", Range="9", S="4")]),
    "lists no units": catalogue("Bare"),
    "damaged": SYSTEM[:-30],
    "not a BattleScribe": archive(a_cat=b"miaow"),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    assert is_catalogue(REFUSALS[cause])
    with pytest.raises(FileProblem) as refusal:
        read_catalogue(REFUSALS[cause])
    assert cause in word(refusal.value.message)


@given(st.sampled_from([SYSTEM, MUDLARKS, zipped(MUDLARKS, "m.cat")]), st.data())
def test_any_damage_is_read_or_refused(data, draw):
    at = draw.draw(st.integers(0, len(data)))
    data = data[:at] + draw.draw(st.binary(max_size=3)) + data[at + draw.draw(st.integers(0, 9)) :]
    books = []
    with suppress(FileProblem):
        books = read_catalogue(data) if is_catalogue(data) else []
    assert decode_library(encode_library(Library().with_books(books))).books() == tuple(books)
    assert len(read_foreign(BAND, Choices(books=tuple(books))).mat.figures) == 2
