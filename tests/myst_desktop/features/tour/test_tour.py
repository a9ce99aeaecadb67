import pytest
from PySide6.QtWidgets import QToolBar

from engine.mat import Mat
from engine.myst import MystRules
from engine.play import State
from myst_desktop.features.start_screen.panel import StartScreen
from myst_desktop.features.tour.card import TourCard
from myst_desktop.features.tour.menu import offer_tour
from myst_desktop.i18n.wording import tr
from myst_desktop.smoke.run import risky_drop


@pytest.fixture
def gm(open_app):
    return open_app(State(mat=Mat(), rules=MystRules()))


def card(gm):
    return "".join(gm.text_of(each) for each in gm.window.findChildren(TourCard))


def draw(gm):
    gm.key("M")
    gm.drag("C19", "E20", "G19")
    gm.key("V")


def test_it_moves_on_only_when_the_gm_has_done_each_thing(gm):
    gm.menu("tour")
    gm.click("C19")
    assert "Draw on the mat" in card(gm)
    draw(gm)
    assert "drag Ada to a blue cell" in card(gm)
    gm.click("Ada")
    assert "Step 2 of 5" in card(gm)
    gm.drag("Ada", "H13")
    assert "drag Cora past the blue" in card(gm)
    gm.drag("Cora", "D4")
    assert "Roll the dice" in card(gm)
    gm.roll("111")
    assert "Rule on the result" in card(gm)
    while gm.session.question is not None:
        gm.key("Enter")
    assert "You are ready" in card(gm)
    gm.push("Finish")
    assert card(gm) == ""


def test_a_cancelled_roll_is_asked_for_again(gm):
    gm.menu("tour")
    draw(gm)
    gm.drag("Ada", "H13")
    gm.drag("Cora", "D4")
    gm.key("Esc")
    assert "Take a risk" in card(gm)


def test_things_done_out_of_order_count(gm):
    gm.menu("tour")
    figure, beyond = risky_drop(gm.session)
    gm.drag(figure.at, beyond)
    assert "Roll the dice" in card(gm)
    while gm.session.question is not None:
        gm.key("Enter")
    assert "Draw on the mat" in card(gm)
    draw(gm)
    assert "You are ready" in card(gm)


def test_skipping_takes_its_marks_off_the_mat_and_help_starts_it_afresh(gm):
    gm.menu("tour")
    x, y = gm.point("Ada")
    on_the_ring = (x + gm.figure("Ada").radius + 0.45, y)
    plain = gm.colour_at(on_the_ring)
    draw(gm)
    assert gm.colour_at(on_the_ring) != plain
    gm.push("Skip the tour")
    assert (card(gm), gm.colour_at(on_the_ring)) == ("", plain)
    gm.in_dialogs(lambda: gm.menu("tour"), gm.reads("Save the changes", then="Discard"))
    assert "Step 1 of 5" in card(gm)


def test_it_never_replaces_unsaved_work_unasked(gm):
    draw(gm)
    gm.in_dialogs(lambda: gm.menu("tour"), gm.reads("Save the changes", then="Cancel"))
    assert (card(gm), len(gm.mat.strokes)) == ("", 1)


def test_a_click_on_the_card_does_not_reach_the_mat(gm):
    gm.menu("tour")
    gm.key("M")
    strokes = gm.mat.strokes
    gm.click_on(gm.window.findChild(TourCard))
    assert gm.mat.strokes == strokes


@pytest.mark.parametrize(("reply", "tours"), [("Take the tour", True), ("Skip the tour", False)])
def test_it_is_offered_on_the_first_run_only(gm, reply, tours):
    offer_tour(gm.window.host)
    gm.settle()
    gm.push(reply)
    assert bool(card(gm)) == tours
    offer_tour(gm.window.host)
    assert gm.window.findChild(QToolBar, "tour_offer") is None


def test_switching_language_on_the_first_run_keeps_the_start_screen_and_the_offer(gm):
    gm.menu("start_screen")
    offer_tour(gm.window.host)
    gm.menu("language:it")
    assert gm.window.findChild(StartScreen).isVisible()
    shown = gm.text_of(gm.window)
    assert "New here?" not in shown and tr("New here? Draw, move and roll in two minutes.") in shown


def test_switching_language_keeps_the_tour_at_its_step(gm):
    gm.menu("tour")
    draw(gm)
    gm.key("U")
    gm.menu("language:it")
    assert "2" in card(gm) and "Ada" in card(gm) and "drag" not in card(gm)
    assert gm.window.workspace.toolbox.active.key == "ruler"
