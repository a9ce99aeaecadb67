import pytest
from msgspec.structs import replace

from engine.files.importers import read_foreign
from engine.files.importers.rosters.changes import changes
from engine.files.importers.rosters.updating import Present, newcomers, updates_for, with_room
from engine.mat import Figure, Mat
from engine.myst import Deed
from engine.play import State
from engine.trench import TrenchRules, Weapon
from myst_desktop.i18n.wording import word
from tests.catalogues import digger
from tests.engine.files.test_library_abilities import taught
from tests.foreign import companion

CAST = (
    "name;side;Will;athletics;weapon;reach;damage bonus;base;notes\n"
    "Eric;PC;12;30;Axe 2d6;5;2;32;Owes: 3\n"
)


def present(data, **changed):
    mat = read_foreign(data).mat
    return [Present(1, replace(f, **changed), mat.side(f.side).name) for f in mat.figures]


def edited(each, **sheet):
    return each._replace(figure=replace(each.figure, sheet=replace(each.figure.sheet, **sheet)))


def worded(update):
    return "; ".join(map(word, changes(update.old, update.new)))


@pytest.mark.parametrize("data", [CAST.encode(), companion(digger(), digger())])
def test_the_same_file_changes_nothing(data):
    found = read_foreign(data)
    updates = updates_for(found, present(data, at=(4, 4)))
    assert [each.new for each in updates] == [each.figure for each in present(data, at=(4, 4))]
    assert newcomers(found, updates).mat.figures == () and worded(updates[0]) == ""


def test_a_character_takes_the_new_numbers_and_keeps_its_state_and_what_is_left_blank():
    state = {"at": (4, 4), "portrait": "face", "conditions": ("stunned",), "hidden": True}
    (eric,) = present(CAST.encode(), notes="Owes: 3\nFears geese", **state)
    eric = edited(eric, damage={"head": 3}, spell_points=2, spells=(Deed(name="Fog", cost=4),))
    again = (
        "nome;volontà;arma;reach;spells;spell points;notes\nERIC;14;Axe, Knife;0;Fog;9;Owes: 5\nAda"
    )
    found = read_foreign(again.encode())
    (update,) = updates = updates_for(found, [eric])
    axe = replace(eric.figure.sheet.weapons[0], reach=0)
    sheet = replace(eric.figure.sheet, primaries={"Will": 14}, weapons=update.new.sheet.weapons)
    assert update.new == replace(eric.figure, sheet=sheet, notes="Owes: 5\nFears geese")
    assert sheet.weapons == (axe, type(axe)(name="Knife"))
    assert worded(update).startswith("Will 12 → 14; gains Knife; now Axe")
    assert [figure.name for figure in newcomers(found, updates).mat.figures] == ["Ada"]


@pytest.mark.parametrize("playing", [False, True])
def test_a_base_that_grows_steps_clear_only_before_the_battle(playing):
    mat = Mat().put(Figure(name="Ada", at=(5, 5)), Figure(name="Bo", at=(6, 5)))
    state = State(mat=mat, rules=TrenchRules(), playing=playing)
    ada, bo = with_room(state, [replace(mat.figures[0], base_mm=60)]).figures
    assert (ada.at == (5, 5), ada.base_mm, bo.at) == (playing, 60, (6, 5))


def test_of_namesakes_the_one_on_the_same_side_is_updated():
    both = [*present(b"name;side\nEric;Foes"), *present(b"name;side\nEric;PC", at=(9, 9))]
    assert [each.old.at for each in updates_for(read_foreign(CAST.encode()), both)] == [(9, 9)]


def test_a_model_keeps_what_the_gm_has_taught_confirmed_and_measured():
    (ada,) = present(companion(digger(gear=[("Eel Gun", "ranged"), ("Net", "melee")])), base_mm=40)
    gun = Weapon(name="Eel Gun", range=7)
    rules = (taught("Wade"), taught("Net"), taught("Scarred"))
    ada = edited(ada, weapons=(gun, ada.figure.sheet.weapons[1]), abilities=rules, arrives=2)
    better = digger(abilities=["Wade", "Swim"], cost={"ducats": 60}, **{"stat-melee": "+1"})
    (update,) = updates_for(read_foreign(companion(better)), [ada])
    sheet = update.new.sheet
    assert (update.new.base_mm, sheet.weapons, sheet.arrives) == (40, (gun,), 2)
    taught_now = {rule.name: bool(rule.sentences) for rule in sheet.abilities}
    assert taught_now == {"Wade": True, "Swim": False, "Scarred": True}
    assert worded(update) == (
        "Melee 0 → 1; loses Net; gains Swim; Cost 50 ducats and 1 glory → 60 ducats"
    )


def test_repeated_names_are_told_apart_by_their_weapons_whatever_their_numbers():
    rake, net, gun = (digger("Hand", gear=[(name, "melee")]) for name in ("Rake", "Net", "Maul"))
    here = present(companion(digger("Hand", gear=[]), rake, net, gun))[1:]
    updates = updates_for(read_foreign(companion(rake, gun)), here)
    assert [(each.new.name, each.old == each.new) for each in updates] == [
        ("Hand 2", True),
        ("Hand 4", True),
    ]
