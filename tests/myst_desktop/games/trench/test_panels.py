"""The panels follow the battle, and leave alone what has not changed."""

from PySide6.QtWidgets import QAbstractButton, QApplication

from engine.trench import BeginSetUp, EndTurn, SetStatus, Status
from myst_desktop.games.trench.action_bar import ActionBar, OfferButton
from myst_desktop.games.trench.panel import BattlePanel
from myst_desktop.games.trench.setup_guide import SetupGuide
from tests.engine.trench.battle import gun, model, table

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
    shown = gm.window.findChildren(OfferButton)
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
