"""Trench Crusade's scenes. The players' dice are typed."""

import pytest

from engine.mat import Zone
from tests.engine.trench.battle import blade, gun, model, table
from tests.pace.counting import Scene

FAR_OFF = model("Bo", 2, 22, gun()), model("Zed", 34, 2, gun())


def status(gm, name):
    return gm.session.game.state.rules.status(gm.figure(name).id)


def shot(open_app):
    enemies = model("Rex", 12, 10), model("Sam", 13, 15), model("Tom", 20, 5)
    gm = open_app(table(model("Ada", 3, 10, gun(), blade()), *enemies, *FAR_OFF, edition="final"))
    gm.drag("Ada", (5, 10))
    assert gm.session.state.rules.acting_of(gm.figure("Ada").id)
    with gm.counting():
        gm.click("Sam")
        assert "Ada shoots Sam" in gm.prompt()
        gm.roll("4 5")
        gm.roll("3 4")
    assert gm.session.question is None and "Injury to Sam" in gm.log()
    assert [status(gm, name).down for name in ("Rex", "Sam", "Tom")] == [False, True, False]


def charge_and_fight(open_app):
    things = model("Ada", 5, 10, gun(), blade()), model("Rex", 15, 10, blade())
    gm = open_app(table(*things, model("Sam", 14, 16), *FAR_OFF, edition="final"))
    with gm.counting():
        gm.drag("Ada", "Rex")
        assert "at least a 2 on the D6" in gm.prompt()
        gm.roll("5")
        gm.roll("4 5")
        gm.roll("3 4")
    assert gm.figure("Ada").at == pytest.approx((14, 10), abs=0.05)
    assert gm.session.question is None and "Injury to Rex (Blade)" in gm.log()
    assert status(gm, "Rex").down


def deploy_14(open_app):
    zones = (
        Zone(points=((0, 0), (8, 0), (8, 24), (0, 24)), side=1),
        Zone(points=((28, 0), (36, 0), (36, 24), (28, 24)), side=2),
    )
    places = {
        f"{name} {n}": (x + n % 3, 3.0 * n)
        for n in range(1, 8)
        for name, x in (("Ada", 4.0), ("Rex", 30.0))
    }
    models = [model(name, 10 + number, 12, gun()) for number, name in enumerate(places)]
    gm = open_app(table(*zones, *models, edition="final", goes_first=1))
    gm.push("Set up")
    gm.key(*"NNNNNN")
    gm.roll("5 2")
    assert gm.session.state.rules.phase == "deployment" and not gm.mat.figures_in_play()
    with gm.counting():
        gm.key("N")
        for name, place in places.items():
            assert f"Deploy {name}" in gm.prompt()
            gm.click(place)
    assert gm.session.question is None and len(gm.mat.figures_in_play()) == 14
    for name, place in places.items():
        assert gm.figure(name).at == pytest.approx(place, abs=0.1)


SCENES = [
    Scene("trench_shot", "The active model picks among several targets, to the injury", 3, shot),
    Scene("trench_charge_and_fight", "A charge and a fight, to the injury", 4, charge_and_fight),
    Scene("trench_deploy_14", "Fourteen models, each to a chosen place", 15, deploy_14),
]
