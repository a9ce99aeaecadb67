"""Nothing in a cast list is misread, dropped or guessed in silence."""

import runpy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.files.importers import opened_alone, read_foreign
from engine.mat.model.figures import NAMED_CONDITIONS
from engine.myst import Armour, Character, Skill, Weapon, ability_key
from engine.myst.sheet import ABILITIES, LOCATIONS, condition_label
from engine.myst.standing_orders.commands import ORDERS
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


def test_both_names_of_an_ability_fill_one_and_a_disagreement_is_listed():
    found = read_foreign("name,Volontà,WILL\nAda,15,\nOrc,,7\nImp,9,9\nRat,3,4\n".encode())
    assert [f.sheet.primaries for f in found.mat.figures] == [{"Volontà": n} for n in (15, 7, 9, 3)]
    assert [each.values["name"] for each in found.left_out] == ["Rat"]
    assert "WILL is “4”, but an earlier column gives 3" in said(found)


@pytest.mark.parametrize(
    ("header", "rolled"), [("Volontà", "Will"), ("luck", "Fortuna"), ("Fede (primaria)", "FEDE")]
)
def test_a_roll_finds_an_ability_under_its_other_name(header, rolled):
    text = f"name;{header};Ice;Spell;Roll\nAda;15;20;Hail;{rolled} + ice\n"
    sheet = read_foreign(text.encode()).mat.figures[0].sheet
    assert sheet.bonus(sheet.spells[0].skill) == 35


@LANGUAGES
def test_what_it_defends_with(shown):
    text = f"{shown(word(ABILITIES['agility']))} + {shown(word(ABILITIES['melee']))}"
    assert figure_with(shown, "Defends with", text).sheet.defence == Skill("agility", "melee")


@LANGUAGES
@pytest.mark.parametrize("key", NAMED_CONDITIONS)
def test_each_condition_is_read_from_a_list_or_from_a_column_of_its_own(shown, key):
    name = word(condition_label(key))
    assert figure_with(shown, name, "x").conditions == (key,)
    assert figure_with(shown, name, "no").conditions == ()
    found = read_foreign(f"nome;condizioni\nAda;{shown(name)}, Cursed\n".encode())
    assert (found.mat.figures[0].conditions, found.mat.figures[0].notes) == ((key, "Cursed"), "")


@LANGUAGES
def test_a_facing_outlasts_the_line_up(shown):
    ways = ("0", "90°", shown("down"), shown("left"), "100", "")
    text = f"name;{shown('Facing')}\n" + "".join(f"Orc;{way}\n" for way in ways)
    figures = opened_alone(read_foreign(text.encode())).game.now.mat.figures
    # Stored clockwise from the right. The last looks down the mat, from the top edge.
    assert [each.facing for each in figures] == [270, 0, 90, 180, 0, 90]


@pytest.mark.parametrize(("text", "hidden"), [("N", False), ("FALSO", False), ("Sì", True)])
def test_yes_and_no(text, hidden):
    assert figure_with(str, "Hidden", text).hidden is hidden


@pytest.mark.parametrize("header", ["Hidden", "Facing", "Defends with", "Prone", "Standing order"])
def test_a_cell_that_says_none_of_that_is_listed(header):
    found = read_foreign(f"name;{header}\nAda;perhaps\n".encode())
    assert [each.values["written"] for each in found.left_out] == ["perhaps"]


def test_a_figure_may_be_as_low_as_in_the_inspector():
    assert figure_with(str, "Height", "0,75").height == 0.75


def test_a_height_may_be_given_in_metres():
    assert figure_with(str, "Altezza", "1,8 m").height == 1.2


@pytest.mark.parametrize(
    "text", ["damage,name,weapon\n2d6,Ada,axe", "name,weapon,armour,danni\nAda,axe,mail,2d6"]
)
def test_the_damage_of_the_only_weapon_may_stand_anywhere(text):
    (ada,) = read_foreign(text.encode()).mat.figures
    assert (ada.sheet.weapons, ada.notes) == ((Weapon(name="axe", damage="2d6"),), "")


@LANGUAGES
def test_the_names_in_the_forms_of_armour_and_spells(shown):
    cells = {
        "Name": "Ada",
        "Armour": "mail",
        "Agility and Dexterity penalty": "2",
        "Spell": "Hail",
        "Cost in spell points": "4",
        "Casting rounds": "1",
        "Duration rounds": "2",
        "Cooldown rounds": "3",
    }
    headers = [*map(shown, cells)]
    headers.insert(2, shown("Against {kind}").format(kind=shown("cut")))
    row = [*cells.values()]
    row.insert(2, "5")
    sheet = read_foreign(f"{';'.join(headers)}\n{';'.join(row)}".encode()).mat.figures[0].sheet
    assert sheet.armour == (Armour(name="mail", cut=5, penalty=2),)
    (hail,) = sheet.spells
    assert (hail.cost, hail.casting, hail.duration, hail.cooldown) == (4, "1", "2", "3")


def test_a_second_table_has_its_own_headers():
    text = b"name,side,agility\nAda,PC,12\n\nathletics,name,side\n8,Orc,NPC\n"
    ada, orc = read_foreign(text).mat.figures
    assert (ada.sheet.primaries, orc.name) == ({"agility": 12}, "Orc")
    assert orc.sheet == Character(secondaries={"athletics": 8})


def test_a_character_to_a_column_is_the_same_list():
    rows = read_foreign(b"Nome;Agilita;Atletica;Nuoto\nAda;12;30;5\nBea;11;;\n")
    columns = read_foreign(b"Nome;Ada;Bea\nAgilita;12;11\n\nAtletica;30\nNuoto;5;\n")
    assert columns.mat == rows.mat and "Each column is read as a character" in said(columns)


def test_a_character_called_luck_does_not_turn_the_list():
    found = read_foreign(b"Name;Swimming\nLuck;3\nAda;4\nWill;5\nBea;6\n")
    assert [each.name for each in found.mat.figures] == ["Luck", "Ada", "Will", "Bea"]


def test_those_above_the_first_side_are_named():
    assert "one of their own: Ada." in said(read_foreign(b"name,side\nAda,\nBea,PC\n"))


@LANGUAGES
def test_spells_are_listed_as_weapons_are(shown):
    spells = figure_with(shown, "Spells", "Hail, Fog").sheet.spells
    assert [each.name for each in spells] == ["Hail", "Fog"]


@LANGUAGES
def test_standing_orders_go_to_the_gms_figures_and_a_players_is_warned_of(shown):
    rows = [f"{kind};Orcs;{shown(word(name))}" for kind, name in ORDERS.items()]
    header = f"name;side;{shown('Standing order')}"
    found = read_foreign("\n".join([header, *rows, "Idle;Orcs;", "Ada;Party;flee"]).encode())
    game = opened_alone(found).game
    mat, orders = game.now.mat, game.now.rules.standing_orders
    given = {mat.figure(key).name: order.kind for key, order in orders.items()}
    assert given == {kind: kind for kind in ORDERS} and not found.warnings
    guard = next(each for each in mat.figures if each.name == "guard")
    assert orders[guard.id].post == guard.at
    assert game.journal[-1].message.key == "myst.no.players_figure"
