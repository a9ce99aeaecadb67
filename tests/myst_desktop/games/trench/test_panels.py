"""The panels follow the battle, and leave alone what has not changed."""

import subprocess
import sys

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication

from engine.trench import BeginSetUp, EndTurn, SetStatus, Status
from myst_desktop.games.trench.action_bar import ActionBar, OfferButton
from myst_desktop.games.trench.panel import BattlePanel
from myst_desktop.games.trench.setup_guide import SetupGuide
from tests.engine.trench.battle import gun, model, table
from tests.myst_desktop.games.trench.test_battle import click_row

MODELS = model("Ada", 5, 10, gun()), model("Bo", 5, 20), model("Rex", 14, 10)


def rows(roster):
    items = map(roster.topLevelItem, range(roster.topLevelItemCount()))
    return [(item.text(0), item.text(1), item.isSelected()) for item in items]


def test_the_roster_touches_only_the_row_that_changed(open_app):
    gm = open_app(table(*MODELS))
    roster, touched = gm.window.findChild(BattlePanel).roster, set()
    roster.model().dataChanged.connect(lambda index, *_: touched.add(index.row()))
    gm.click("Ada")
    gm.click("Bo")
    gm.session.do(SetStatus(gm.figure("Rex").id, Status(down=True)))
    assert touched == {2}
    assert rows(roster) == [("Ada", "", False), ("Bo", "", True), ("Rex", "Down", False)]
    gm.click("Ada")
    gm.key("Del")
    assert rows(roster) == [("Bo", "", False), ("Rex", "Down", False)]


def test_the_bar_keeps_its_buttons_and_they_act_for_the_model_now_selected(open_app):
    gm = open_app(table(*MODELS))
    gm.click("Ada")
    before = gm.window.findChildren(OfferButton)
    gm.click("Bo")
    shown = [each for each in gm.window.findChildren(OfferButton) if each.isVisible()]
    assert shown == before[:4]
    assert [each.accessibleName() for each in shown] == ["Move", "Dash", "Charge", "Fight"]
    gm.click_on(shown[1])
    assert "Bo: Dash" in gm.prompt()


def test_an_ink_stroke_rebuilds_nothing(open_app):
    gm = open_app(table(*MODELS))
    gm.session.do(BeginSetUp())
    guide = gm.window.findChild(SetupGuide)
    gm.key("M")
    before = [each for each in guide.findChildren(QAbstractButton) if each.isVisible()]
    gm.drag((20, 5), (25, 8))
    assert gm.mat.strokes and before and all(each.isVisible() for each in before)


def test_no_part_is_shown_as_a_window_before_it_has_a_parent(open_app):
    gm = open_app(table(*MODELS))
    made = ActionBar(gm.session), BattlePanel(gm.session)
    assert not any(each.isVisible() for each in made)
    assert [w for w in QApplication.topLevelWidgets() if w.isVisible()] == [gm.window]


def test_during_and_after_a_failed_morale_test_nothing_stale_is_said(open_app):
    gm = open_app(table(*MODELS, statuses={"Ada": {"down": True}}))
    bar, panel = gm.window.findChild(ActionBar), gm.window.findChild(BattlePanel)
    assert "Drag a model" in gm.text_of(bar) and "1 of 2 lost: must test" in gm.text_of(panel)
    gm.session.do(EndTurn(overruled=True))
    assert "Morale" in gm.prompt() and "Drag a model" not in gm.text_of(bar)
    gm.roll("11")
    assert "1 of 2 lost" in gm.text_of(panel) and "must test" not in gm.text_of(panel)


def test_the_list_stays_put_whichever_model_is_on_the_card(open_app):
    wordy = model("Cy", 5, 15, gun(), "TOUGH", *(f"A long ability {n}" for n in range(20)))
    gm = open_app(table(*MODELS, wordy))
    roster = gm.control("Models")
    top = roster.mapTo(gm.window, QPoint())
    for name in ("Ada", "Cy", "Rex"):
        click_row(gm, name)
        assert gm.session.selected_figure.name == name
        assert roster.mapTo(gm.window, QPoint()) == top
    gm.push("Down")
    assert "must test" in gm.text_of(gm.window) and roster.mapTo(gm.window, QPoint()) == top


def test_the_card_stays_in_view_at_the_foot_of_a_long_list(open_app):
    gm = open_app(table(*(model(f"M{n}", 2 + n, 5) for n in range(30))))
    gm.click_on(gm.control("Models"))
    click_row(gm, "M29")
    assert gm.session.selected_figure.name == "M29"
    assert not gm.control("Out of Action").visibleRegion().isEmpty()


def test_a_hidden_game_tab_catches_up_when_it_is_shown(open_app):
    gm = open_app(table(*MODELS))
    gm.window.show_page("layers")
    gm.drag("Rex", (16, 10))
    gm.window.show_page("game")
    gm.settle()
    assert gm.control("Activated").isChecked()


def test_the_editors_are_not_imported_until_they_are_shown():
    script = "import sys, myst_desktop.games.trench.ui; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "myst_desktop.games.trench.panel" in loaded
    assert [name for name in loaded if "trench" in name and name.endswith("_editor")] == []
