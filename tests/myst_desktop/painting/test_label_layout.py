"""No label hides another, or any part of a figure, however crowded the frame is."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF

from engine.mat import Counter, Template, Token, Zone
from engine.myst.state import Melee
from engine.myst.status import Status as MystStatus
from engine.trench.state import Status
from myst_desktop.painting.tags import CellNumber, DistanceTag
from tests.gm import ALT
from tests.myst_desktop.canvas.test_backdrop import largest_difference
from tests.myst_desktop.inn import guest, inn
from tests.scenes import figure, scene

ZONE = Zone(points=((2, 2), (7, 2), (7, 9), (2, 9)), label="Pilgrims deploy here")


def crowd(game, width, seed=0):
    """Ada's three friends stand in the zone's corner, and ten enemies in a block."""
    rng, apart = random.Random(seed), 1 if game == "myst" else 1.3
    spots = rng.sample([(9.5 + apart * (n % 4), 4.5 + apart * (n // 4)) for n in range(12)], 10)
    enemies = [
        figure(f"Heretic trooper {n}", *at, side=2, conditions=("immobile",) * (n % 2))
        for n, at in enumerate(spots)
    ]
    friends = [figure(f"Pilgrim {n}", 2.5 + n, 2.5, conditions=("immobile",)) for n in range(3)]
    gas = Template(shape="circle", origin=(10.5, 6.5), size=2, label="Gas")
    relic = Token(at=(7.5, 8.5), label="Relic", kind="objective")
    things = figure("Ada", 4.5, 6.5), *friends, *enemies, ZONE, gas, relic
    return scene(*things, game=game, playing=True, width=width, height=width * 2 // 3)


def texts(gm):
    return [tag.text for label in gm.view.labels for tag in label.tags]


def box_of(gm, text):
    return next(e.place.box for e in gm.view.labels if any(text in tag.text for tag in e.tags))


def assert_all_can_be_read(gm):
    view, boxes = gm.view, [label.place.box for label in gm.view.labels]
    assert not [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])]
    for each in (*gm.mat.figures, *([gm.lifted.figure] if gm.lifted else [])):
        half = each.radius * view.zoom - 1
        base = QRectF(view.to_screen(each.at) - QPointF(half, half), QSizeF(2 * half, 2 * half))
        hiding = [e for e in view.labels if QRectF(e.place.box).intersects(base)]
        # A cell's number lies under the figure that is carried over it.
        carried = gm.lifted is not None and each is gm.lifted.figure
        assert not [e for e in hiding if not (carried and isinstance(e.tags[0], CellNumber))]


@pytest.mark.parametrize("game", ["myst", "trench"])
@pytest.mark.parametrize("width", [18, 27, 42])
def test_a_crowded_frame_at_rest_in_a_drag_and_under_the_measuring_tools(open_app, game, width):
    gm = open_app(crowd(game, width, seed=width))
    assert_all_can_be_read(gm)
    assert {"Pilgrims deploy here", "Relic"} <= set(texts(gm))
    gm.press("Ada")
    for spot in ((5.5, 5.5), (7.5, 6.4), (8.4, 4.5), (8.5, 3.4), (3.5, 3.6), (0.6, 0.6)):
        gm.move(spot)
        assert_all_can_be_read(gm)
        assert gm.lifted.label() in texts(gm)
        distances = sum(isinstance(e.tags[0], DistanceTag) for e in gm.view.labels)
        assert distances >= 7 or not gm.lifted.drag.shows_fire
    gm.key("Esc")
    gm.release((0.6, 0.6))
    for key in ("U", "I"):
        gm.key(key)
        gm.drag("Ada", (10.6, 5.6))
        assert_all_can_be_read(gm)
        assert gm.window.workspace.toolbox.active.reading() in texts(gm)


def test_a_reach_has_its_numbers_and_a_charge_its_odds(open_app):
    gm = open_app(crowd("myst", 27))
    gm.press("Ada")
    gm.move("E10")
    numbers = {e.tags[0].at: e.tags[0].text for e in gm.view.labels if hasattr(e.tags[0], "at")}
    assert (numbers[4.5, 5.5], numbers[4.5, 4.5]) == ("1", "2")
    gm = open_app(scene(figure("Ada", 3, 7), figure("Orc", 9, 7, side=2), game="trench"))
    gm.press("Ada")
    assert "Charge 100%" in texts(gm)
    gm.move((4, 7))
    assert "Charge 100%" in texts(gm)


def test_an_analysis_shares_the_frame(open_app, qtbot):
    gm = open_app(crowd("trench", 27))
    resting = len(texts(gm))
    gm.menu("analysis:exposure")
    qtbot.waitUntil(lambda: len(texts(gm)) > resting + 20, timeout=60_000)
    assert_all_can_be_read(gm)


def test_a_label_steps_aside_for_the_dragged_figure_and_comes_back(open_app):
    gm = open_app(scene(figure("Ada", 3, 7), figure("Orc", 11.7, 7, side=2), game="trench"))
    gm.press("Ada", ALT)
    gm.move((4, 7))
    home = box_of(gm, "clear")
    gm.move((5, 8))
    assert box_of(gm, "clear") == home
    gm.move(gm.view.to_mat(QPointF(home.center())))
    assert_all_can_be_read(gm)
    gm.move((5, 8))
    assert box_of(gm, "clear") == home


def test_labels_that_a_drag_covered_are_painted_again(open_app):
    gm, straight = open_app(crowd("myst", 18)), open_app(crowd("myst", 18))
    pictures = []
    for each, spots in ((gm, ["F7", "C4", "B2", "D4", "F7"]), (straight, ["F7"])):
        each.activate()
        each.press("Ada", ALT)
        for spot in spots:
            each.move(spot)
        left = QRect(0, 0, round(each.view.to_screen((7, 0)).x()), each.view.height())
        pictures.append(each.view.viewport().grab(left).toImage())
        each.release("F7")
    assert largest_difference(*pictures) < 16


def test_a_templates_caption_names_the_dragged_figure_once(open_app):
    gas = Template(shape="circle", origin=(10.5, 6.5), size=2, label="Gas")
    gm = open_app(scene(figure("Ada", 3.5, 6.5), gas))
    gm.press("Ada")
    gm.move((10.5, 6.5))
    assert [text for text in texts(gm) if "Gas" in text] == ["Gas: Ada"]


def test_labels_keep_off_the_column_letters_and_in_view(open_app):
    gm = open_app(
        scene(
            figure("Ada", 0.5, 0.5),
            Token(at=(1.5, 0.5), label="A long-lost relic"),
            width=40,
            height=28,
        )
    )
    corner = gm.view.to_screen((0, 0))
    assert (
        box_of(gm, "relic").top() >= corner.y() - 1 and box_of(gm, "relic").left() >= corner.x() - 1
    )
    gm.key("U")
    gm.drag("Ada", (39.5, 27.5))
    assert gm.view.viewport().rect().contains(box_of(gm, "cells"))


@pytest.mark.parametrize("width", [20, 48])
def test_a_zones_label_is_read_beside_the_models_in_its_corner(open_app, width):
    models = [figure(f"Pilgrim {n}", 2.7 + 1.3 * (n % 3), 2.7 + 1.3 * (n // 3)) for n in range(6)]
    gm = open_app(scene(ZONE, *models, game="trench", width=width, height=width * 2 // 3))
    assert ZONE.label in texts(gm)
    assert_all_can_be_read(gm)


def melee_of_six(game):
    """Two ranks in base contact on a large mat, and an archer who can see them."""
    marked = [("stunned",), ("prone", "Cursed"), ("immobile", "higher_ground", "Blind")]
    six = [
        figure(
            f"Veteran {n}", 20.5 + n // 2, 20.5 + n % 2, side=1 + n % 2, conditions=marked[n % 3]
        )
        for n in range(6)
    ]
    state = scene(*six, figure("Ada", 21.5, 26.5), game=game, playing=True, width=48, height=48)
    ids = [each.id for each in state.mat.figures[:6]]
    if game == "myst":
        melees = tuple(Melee(pair=pair) for pair in zip(ids[::2], ids[1::2], strict=True))
        rules = replace(
            state.rules, melees=melees, statuses=dict.fromkeys(ids, MystStatus(spent=3))
        )
    else:
        hurt = Status(blood=2, blessings=1, down=True)
        rules = replace(state.rules, models=dict.fromkeys(ids, hurt), activated=tuple(ids[:2]))
    counters = (Counter(label="Poison", rounds=3, on=key) for key in ids)
    return replace(state, rules=rules, mat=state.mat.put(*counters))


@pytest.mark.parametrize("game", ["myst", "trench"])
@pytest.mark.parametrize("framed", [False, True])
def test_no_labels_overlap_in_a_melee_of_six_marked_models(open_app, game, framed):
    gm = open_app(melee_of_six(game))
    six = [gm.view.mat_scene.items_by_id[each.id].sprite for each in gm.mat.figures[:6]]
    assert all(len(each.status.marks) >= 3 for each in six)
    if framed:
        gm.click("Veteran 2")
        gm.key(".")
        assert gm.view.zoom >= 44 and "Veteran 0" in texts(gm)
    assert_all_can_be_read(gm)
    gm.press("Ada")
    for spot in ((21.5, 24.5), (18.5, 23.5), (24.5, 22.5)):
        gm.move(spot)
        assert len(gm.view.labels) > 3
        assert_all_can_be_read(gm)


@pytest.mark.parametrize("width", [16, 26])
def test_labels_keep_clear_of_each_other_where_figures_are_stacked(open_app, width):
    stacks = (
        guest(f"Guest {x} {z}", x + 0.5, 9.5, z, side=1 + x % 2)
        for x in range(7, 11)
        for z in (-3, 0, 3)
    )
    state = inn(*stacks)
    gm = open_app(replace(state, mat=replace(state.mat, width=width, height=13)))
    gm.press((7.5, 9.5))
    for key in ("PgUp", "PgDown", "PgDown"):
        gm.move((8.5, 6.5))
        gm.key(key)
        assert any("Place at I7" in text for text in texts(gm))
        assert_all_can_be_read(gm)
