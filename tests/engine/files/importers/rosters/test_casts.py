"""Nothing in a cast list is misread, dropped or guessed in silence."""

import runpy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.files.importers import opened_alone, read_foreign
from engine.myst import Character, Weapon, ability_key
from engine.myst.sheet import ABILITIES, LOCATIONS
from myst_desktop.i18n.wording import word

ITALIAN = runpy.run_path(str(Path(__file__).parents[5] / "packaging" / "strings.py"))[
    "read_catalogue"
]()
LANGUAGES = pytest.mark.parametrize("shown", [str, ITALIAN.__getitem__], ids=["en", "it"])


def said(found):
    return " ".join(map(word, found.warnings))


def figure_with(shown, header, text):
    (figure,) = read_foreign(f"{shown('Name')};{shown(header)}\nAda;{text}\n".encode()).mat.figures
    return figure


@LANGUAGES
@pytest.mark.parametrize("key", ABILITIES)
def test_each_ability_that_the_app_names_is_that_ability(shown, key):
    sheet = figure_with(shown, word(ABILITIES[key]), 12).sheet
    assert (sheet.primaries if key == "agility" else sheet.secondaries) == {key: 12}
    assert ability_key(shown(word(ABILITIES[key]))) == key


@LANGUAGES
@pytest.mark.parametrize("key", LOCATIONS)
def test_each_part_of_the_body_holds_its_damage(shown, key):
    assert figure_with(shown, word(LOCATIONS[key]), 4).sheet == Character(damage={key: 4})


@LANGUAGES
def test_the_other_names_on_a_sheet_and_in_the_inspector(shown):
    for header, text, weapon in (
        ("Weapon", shown("sword"), Weapon(name=shown("sword"))),
        ("Weapons", shown("bow"), Weapon(name=shown("bow"), ranged=True)),
        ("+ Melee weapon", "Net", Weapon(name="Net")),
        ("Reach", -2, Weapon(reach=-2)),
        ("Range", "22,5 m", Weapon(ranged=True, range=22.5)),
        ("Rounds to reload", 2, Weapon(ranged=True, reload=2)),
    ):
        assert figure_with(shown, header, text).sheet.weapons == (weapon,)
    for header, text, field, value in (
        ("Base", "50mm", "base_mm", 50),
        ("Height", "２．５″", "height", 2.5),
        ("Colour", "#112233", "colour", "#112233"),
        ("Hidden", "x", "hidden", True),
        ("Notes", 7, "notes", "7"),
    ):
        assert getattr(figure_with(shown, header, text), field) == value
    cast = f"name;{shown('Side')}\nOrc;{shown('Foes')}\nAda;{shown('Party')}\n"
    assert [side.players for side in read_foreign(cast.encode()).mat.sides] == [False, True]


def test_an_italian_sheet():
    text = "Nome;Fazione;Agilità;Volontà;Mischia;A distanza;Arma\nAda;PG;12;15;30;25;Spada\n"
    (ada,) = read_foreign(text.encode("cp1252")).mat.figures
    assert ada.notes == ""
    assert ada.sheet == Character(
        primaries={"agility": 12, "Volontà": 15},
        secondaries={"melee": 30, "ranged": 25},
        weapons=(Weapon(name="Spada"),),
    )


def test_a_header_can_say_that_an_ability_is_primary():
    assert figure_with(str, "Fede (primaria)", 9).sheet.primaries == {"Fede": 9}


def test_numbers_go_to_the_first_weapon_of_their_kind_and_the_kinds_are_reported():
    found = read_foreign(b"name;arma;arma 2;reach;gittata\nAda;Spada, Mazza;Arco corto;5;30\n")
    assert found.mat.figures[0].sheet.weapons == (
        Weapon(name="Spada", reach=5),
        Weapon(name="Mazza"),
        Weapon(name="Arco corto", ranged=True, range=30),
    )
    assert "melee weapons: Spada, Mazza. Taken for ranged weapons: Arco corto" in said(found)


def test_a_blank_side_is_that_of_the_row_above():
    found = read_foreign(b"side,name,agility\nPC,Ada,12\n,Bea,11\nNPC,Orc,8\n,Goblin,9\n")
    assert [found.mat.side(f.side).name for f in found.mat.figures] == ["PC", "PC", "NPC", "NPC"]
    assert "Bea (PC), Goblin (NPC)" in said(found)


def test_fifty_sides_open():
    found = read_foreign(b"name,side\n" + b"".join(b"F,S%d\n" % n for n in range(50)))
    assert len(opened_alone(found).game.now.mat.sides) == 50


def test_a_cell_with_no_header_is_reported():
    found = read_foreign(b"name,,agility\nAda,lost,12,astray\n")
    assert "“lost”" in said(found) and "“astray”" in said(found)


@settings(derandomize=True)
@given(
    st.text("abcZàèéìòùÈÀ’", min_size=1, max_size=8).filter(lambda name: name.strip("’")),
    st.sampled_from(["nome\n{}", "NOME;AGILITÀ\r\n{};12\r\n"]),
    st.sampled_from(["cp1252", "utf-8", "utf-8-sig", "utf-16"]),
)
def test_the_shortest_italian_list_is_read_right(name, layout, encoding):
    (figure,) = read_foreign(layout.format(name).encode(encoding)).mat.figures
    assert figure.name == name
