import pytest

from engine.files.importers.rosters.cast import read_cast
from engine.myst import Armour, Deed, Skill, Weapon, WoundLimit
from myst_desktop.i18n.wording import word

ENGLISH = """\
Name,Weapon,Damage,Ranged weapon,Range,Damage bonus,Armour,Penalty,Covers,Wound limits,\
Spell,Roll,Difficulty,Cost,Casting time,Range,Area,Effect,Duration,Cooldown
Ada,axe,2d6+1 cut,sling (1d4 impact),20,-1,mail 4/1/2,-2,"body, head",8: -3; head 9: out,\
Hail,Agility + Ice,55,4,1,24 m,cone 9 60,"2d6 impact, stunned",1d4,3 rounds
"""
ITALIAN = """\
Nome;Arma;Danni;Tipo;Arma a distanza;Gittata;Bonus ai danni;Armatura;Taglio;Impatto;Punta;Penalità;\
Copre;Soglie di ferita;Incantesimo;Tiro;Difficoltà;Costo;Tempo di lancio;Gittata;Area;Effetto;\
Durata;Ricarica
Ada;axe;2d6+1;taglio;sling 1d4 impatto;20;-1;mail;4;1;2;2;tronco, testa;"8: -3; testa 9: fuori";\
Hail;Agilità + Ice;55;4;1;24;cono 9 60;2d6 impatto, stordito;1d4;3
"""


@pytest.mark.parametrize("text", [ENGLISH, ITALIAN])
def test_a_whole_sheet_is_read_and_previewed(text):
    found = read_cast(text)
    sheet = found.mat.figures[0].sheet
    assert (found.left_out, sheet.damage_bonus) == ((), -1)
    assert sheet.weapons == (
        Weapon(name="axe", damage="2d6+1", damage_type="cut"),
        Weapon(name="sling", ranged=True, range=20, damage="1d4", damage_type="impact"),
    )
    covers = ("head", "chest", "belly")
    assert sheet.armour == (
        Armour(name="mail", covers=covers, cut=4, impact=1, point=2, penalty=2),
    )
    assert sheet.wound_limits == (
        WoundLimit(damage=8, penalty=3),
        WoundLimit(damage=9, where="head", condition="out_of_the_fight"),
    )
    assert sheet.spells == (
        Deed(
            name="Hail",
            skill=Skill("agility", "Ice"),
            difficulty=55,
            cost=4,
            casting="1",
            range=24,
            area="cone",
            size=9,
            width=60,
            damage="2d6",
            damage_type="impact",
            condition="stunned",
            duration="1d4",
            cooldown="3",
        ),
    )
    assert "Hail: 2d6 impact, stunned, Cone 9 m, cooldown 3" in " ".join(map(word, found.read))


def test_each_cell_that_cannot_be_read_is_named_and_the_rest_kept():
    found = read_cast(
        "Name;Weapon;Damage;Wound limits;Spell;Area;Spell;Cost\nAda;axe;lots;0: 1;Hail;cone;;3"
    )
    assert [each.values["written"] for each in found.left_out] == ["lots", "0: 1", "cone", "3"]
    sheet = found.mat.figures[0].sheet
    assert [each.name for each in (*sheet.weapons, *sheet.spells)] == ["axe", "Hail"]
