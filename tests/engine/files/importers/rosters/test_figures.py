import itertools

import pytest
from msgspec.structs import replace

from engine.files.importers import BringIn, Choices, opened_alone, read_foreign
from engine.files.importers.rosters.spellings import weapon_from
from engine.mat import Mat, Zone
from engine.myst import MystRules
from engine.play import Game, State
from engine.trench import Profile, Weapon
from engine.trench.profiles import Kit
from tests import foreign
from tests.foreign import CAST, ROSTER, WARBAND, as_json, as_xml, zipped

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def test_a_companion_warband():
    found = read_foreign(WARBAND)
    first, second = found.mat.figures
    assert (first.name, second.name, first.base_mm) == ("Digger", "Digger 2", 25)
    assert (first.sheet.ranged, first.sheet.armour) == (1, -2)
    assert (second.sheet.move, second.sheet.keywords) == (9, ("FLYING",))
    assert second.sheet.weapons[0].fights
    assert [weapon.name for weapon in found.guessed.weapons] == ["Eel Gun"]


def test_a_weapon_in_the_library_is_not_asked_for():
    known = Profile(weapons=(Weapon(name="EEL-GUN", range=7),))
    found = read_foreign(WARBAND, Choices(armoury=(known,)))
    assert (found.guessed, found.mat.figures[0].sheet.weapons[0].range) == (None, 7)


@pytest.mark.parametrize(
    ("written", "move", "remark"),
    [("", 6, "import.stat_missing"), ('5"/8"/Infantry/Flying', 5, "import.stat_taken")],
)
def test_a_doubtful_movement_is_reported(written, move, remark):
    found = read_foreign(foreign.companion(foreign.companion_model("Odd", written)))
    assert (found.mat.figures[0].sheet.move, found.mat.figures[0].sheet.keywords) == (move, ())
    assert remark in [each.key for each in found.assumed]


@pytest.mark.parametrize("data", [as_json(ROSTER), as_xml(ROSTER), zipped(as_xml(ROSTER))])
def test_a_newrecruit_roster_in_each_form(data):
    figures = read_foreign(data).mat.figures
    assert [(f.name, f.base_mm) for f in figures] == [("Zoë", 32), ("Ringer", 60), ("Ringer 2", 60)]
    assert figures[1].sheet.oval_mm == 30
    gun = Weapon(name="Eel Gun", range=12, melee=True, keywords=("RISKY", "HEAVY"))
    assert figures[0].sheet == Profile(
        ranged=1,
        armour=-1,
        weapons=(gun,),
        keywords=("TOUGH",),
        kit=(Kit(name="Plate", armour=-1),),
    )


@pytest.mark.parametrize(
    ("reach", "written", "keywords"),
    [
        ('24"', "+1D to Hit, -1D Injury", ["+1 DICE", "-1 INJURY DICE"]),
        ("Melee", "+1D to Hit and Injure", ["+1 DICE", "+1 INJURY DICE"]),
        ("Melee", "+1 to Injury Rolls, 2 Attacks", ["+1 INJURY MODIFIER", "CLEAVE 2"]),
        ("6''", "2 Attacks, Ignores Armor", ["AUTOMATIC 2", "IGNORE ARMOUR"]),
        ("8", 'ARMOUR-PIERCING BLAST\xa03" FIRE', ["ARMOUR PIERCING", "BLAST 3", "FIRE"]),
        ("Melee/24“", "HEAVY CUMBERSOME, -", ["HEAVY", "CUMBERSOME"]),
        ("Melee", "+1D to Hit against eels", ["+1D to Hit against eels"]),
    ],
)
def test_spellings_of_keywords(reach, written, keywords):
    assert list(weapon_from("", reach, written).keywords) == keywords


@pytest.mark.parametrize("data", [WARBAND, as_json(ROSTER), as_xml(ROSTER)])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_roster_means_the_same_in_any_encoding(data, encoding):
    assert read_foreign(f"\r\n{data.decode()}\r\n".encode(encoding)) == read_foreign(data)


def test_a_cast_list():
    mat = read_foreign(CAST).mat
    hero, orc = mat.figures
    assert (hero.name, hero.sheet.primaries) == ("Niccolò", {"agility": 12})
    assert hero.sheet.secondaries == {"athletics": 30, "melee": 35, "defence": 28, "Nuoto": 20}
    assert (hero.sheet.weapons[0].reach, orc.sheet.secondaries) == (5, {})
    assert [(side.name, side.players) for side in mat.sides] == [("PG", True), ("PNG", False)]


def test_a_cast_list_means_the_same_however_it_is_saved():
    header, *rows = CAST.decode().splitlines()
    english = "Name;Side;Agility;Athletics;Attack;Defense;Reach;Nuoto"
    headers = (header, header.upper().replace("NUOTO", "Nuoto"), english)
    tops = ([], ["sep=;"], ["Personaggi, atto primo;;", ";;", ""])
    for head, top, separator, ending, encoding in itertools.product(
        headers, tops, ";,\t|", ("\n", "\r\n", "\r"), ENCODINGS
    ):
        text = ending.join([*top, head, rows[0], ";;;", "", rows[1], ""]).replace(";", separator)
        assert read_foreign(text.encode(encoding)).mat == read_foreign(CAST).mat, (text, encoding)


def test_only_the_name_is_required_and_a_bad_number_is_named():
    assert [f.name for f in read_foreign(b"Cast\nNAME\nAda\nAda\n").mat.figures] == ["Ada", "Ada 2"]
    (remark,) = read_foreign(b"agility,name\n25,Ada\n").left_out
    assert (remark.key, remark.values["row"], remark.values["written"]) == (
        "import.bad_cell",
        2,
        "25",
    )


@pytest.mark.parametrize("written", ["12", " +12 ", "12,0", "1.2E+01", "１２", "'12", '="12"'])
def test_numbers_as_spreadsheets_write_them(written):
    (ada,) = read_foreign(f"name;agility\nAda;{written}\n# the end\n".encode()).mat.figures
    assert ada.sheet.primaries == {"agility": 12}


def test_figures_line_up_in_their_zone_and_never_overlap():
    mat = Mat().put(Zone(points=((4, 4), (6, 4), (6, 5), (4, 5)), side=1))
    game = Game(state=State(mat=mat, rules=MystRules()))
    cast = read_foreign(b"name,side\nA,pg\nB,pg\nC,pg\n")
    spots = [figure.at for figure in game.do(BringIn.of(cast, 1)).now.mat.figures]
    assert (sorted(spots[:2]), len(set(spots))) == ([(4.5, 4.5), (5.5, 4.5)], 3)


def test_a_second_warband_takes_the_free_side_and_a_third_a_new_one():
    game = opened_alone(read_foreign(WARBAND)).game
    for name in ("Bell Ringers", "Latecomers"):
        game = game.do(BringIn.of(read_foreign(as_json(ROSTER | {"name": name})), 1))
    assert [side.name for side in game.now.mat.sides] == ["Mudlarks", "Bell Ringers", "Latecomers"]


def _into_a_dungeon(cast, near=None):
    mat = opened_alone(read_foreign(foreign.dungeon())).game.state.mat
    state = State(mat=replace(mat, width=10, height=10), rules=MystRules())
    return Game(state=state).do(BringIn.of(read_foreign(cast), 1, near=near)).state.mat.figures


def test_with_no_zone_each_side_takes_a_room_of_the_dungeon():
    assert sorted(figure.at for figure in _into_a_dungeon(CAST)) == [(1.5, 1.5), (4.5, 1.5)]


def test_a_cast_dropped_in_a_room_fills_it_before_it_spills_through_the_wall():
    figures = _into_a_dungeon(b"name\n" + b"Rat\n" * 10, near=(2.5, 2.5))
    assert sum(x < 3 and y < 3 for x, y in (figure.at for figure in figures)) == 9
    assert len({figure.at for figure in figures}) == 10
