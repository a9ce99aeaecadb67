"""The panels follow the battle, and leave alone what has not changed."""

import subprocess
import sys

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from engine.trench import BeginSetUp, EndTurn, ExtraAction, SetStatus, Status, Weapon
from myst_desktop.games.trench.action_bar import ActionBar, OfferButton
from myst_desktop.games.trench.panel import BattlePanel
from myst_desktop.games.trench.roster import Roster
from myst_desktop.games.trench.setup_guide import SetupGuide
from tests.engine.trench.battle import blade, gun, model, table
from tests.myst_desktop.games.trench.test_battle import click_row

MODELS = model("Ada", 5, 10, gun()), model("Bo", 5, 20), model("Rex", 14, 10)


def rows(gm):
    items = [each.item(n) for each in gm.window.findChildren(Roster) for n in range(each.count())]
    said = Qt.ItemDataRole.AccessibleDescriptionRole
    return [(item.text(), item.data(said), item.isSelected()) for item in items]


def buttons(gm):
    return [b.accessibleName() for b in gm.window.findChildren(OfferButton) if b.isVisible()]


def more(gm, choose=None):
    """The lines of the bar's menu, from which one may be chosen."""
    menu, lines = gm.control("More actions").menu(), []

    def read():
        lines.extend(action.text() for action in menu.actions())
        wanted = [a for a in menu.actions() if choose and a.text().startswith(choose)]
        if wanted:
            spot = menu.actionGeometry(wanted[0]).center()
            QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
        menu.close()

    menu.aboutToShow.connect(lambda: QTimer.singleShot(0, read), Qt.SingleShotConnection)
    gm.push("More actions")
    gm.activate()
    return lines


def test_the_roster_touches_only_the_row_that_changed(open_app):
    gm, touched = open_app(table(*MODELS)), set()
    for roster in gm.window.findChildren(Roster):
        roster.model().dataChanged.connect(lambda index, *_: touched.add(index.data()))
    gm.click("Ada")
    gm.click("Bo")
    gm.session.do(SetStatus(gm.figure("Rex").id, Status(down=True)))
    assert touched == {"Rex"}
    assert rows(gm) == [("Ada", "", False), ("Bo", "", True), ("Rex", "Down", False)]
    gm.click("Ada")
    gm.key("Del")
    assert rows(gm) == [("Bo", "", False), ("Rex", "Down", False)]


def test_ten_a_side_are_all_in_view(open_app):
    sides = (("Ada", 5), ("Rex", 30))
    gm = open_app(table(*(model(f"{n} {k}", x, 2 + 2 * k) for n, x in sides for k in range(10))))
    gm.drag("Ada 0", (8, 2))
    rosters = gm.window.findChildren(Roster)
    assert [roster.count() for roster in rosters] == [10, 10]
    for roster in rosters:
        last = roster.visualItemRect(roster.item(9))
        assert roster.viewport().visibleRegion().boundingRect().contains(last)


def test_the_bar_shows_what_the_selected_model_may_do(open_app):
    gm = open_app(table(*MODELS))
    gm.click("Ada")
    assert buttons(gm) == ["Dash", "Charge", "Gun"]
    gm.click("Bo")
    assert buttons(gm) == ["Dash"]
    gm.push("Dash")
    assert "Bo: Dash" in gm.prompt() and not buttons(gm)


def test_the_menu_says_why_not_and_overrules_in_one_step(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun("HEAVY")), model("Rex", 20, 10)))
    gm.drag("Ada", (8, 10))
    assert buttons(gm) == ["Dash"]
    lines = more(gm, choose="Gun")
    assert "Gun: HEAVY: it has already moved." in lines and "Charge: It has used its Move." in lines
    assert "Ada shoots Rex" in gm.prompt() and "Allowed despite: HEAVY" in gm.log()


def test_actions_that_the_bar_has_no_room_for_are_in_the_menu(open_app):
    extras = tuple(ExtraAction(name=f"A long prayer, number {n}") for n in range(9))
    gm = open_app(table(model("Ada", 5, 10, actions=extras), model("Rex", 30, 10)))
    gm.click("Ada")
    assert 1 < len(buttons(gm)) <= 6 and gm.window.width() == 1366
    more(gm, choose="A long prayer, number 8")
    assert "number 8" in gm.log() + gm.prompt() and "Allowed despite" not in gm.log()


def test_a_retreat_without_moving_is_attacked_and_uses_the_move(open_app):
    gm = open_app(table(model("Ada", 5, 10), model("Rex", 6, 10, blade()), edition="final"))
    gm.click("Ada")
    more(gm, choose="Retreat without moving")
    gm.key("Enter")
    assert "Rex attacks Ada" in gm.prompt()
    gm.roll("1 1")
    assert gm.figure("Ada").at == (5, 10)
    assert "Retreat without moving: It has used its Move." in more(gm)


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
    assert "Drag a model" in gm.text_of(bar) and "1/2: morale" in gm.text_of(panel)
    gm.session.do(EndTurn(overruled=True))
    assert "Morale" in gm.prompt() and "Drag a model" not in gm.text_of(bar)
    gm.roll("11")
    assert "1/2 fallen" in gm.text_of(panel) and "morale" not in gm.text_of(panel)


def test_the_list_stays_put_whichever_model_is_on_the_card(open_app):
    wordy = model("Cy", 5, 15, gun(), "TOUGH", *(f"A long ability {n}" for n in range(20)))
    gm = open_app(table(*MODELS, wordy))
    roster = gm.control("Models of A")
    top = roster.mapTo(gm.window, QPoint())
    for name in ("Ada", "Cy", "Rex"):
        click_row(gm, name)
        assert gm.session.selected_figure.name == name
        assert roster.mapTo(gm.window, QPoint()) == top
    gm.push("Down")
    assert "morale" in gm.text_of(gm.window) and roster.mapTo(gm.window, QPoint()) == top


def test_the_card_stays_in_view_at_the_foot_of_a_long_list(open_app):
    gm = open_app(table(*(model(f"M{n}", 2 + n, 5) for n in range(30))))
    gm.click_on(gm.control("Models of A"))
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


def test_actions_that_do_not_fit_the_bar_go_under_more_and_the_others_are_not_squeezed(open_app):
    names = [f"Blessed long rifle {n}" for n in range(1, 5)]
    rifles = (Weapon(name=name, range=24.0) for name in names)
    gm = open_app(table(model("Ada", 5, 10, *rifles), model("Rex", 14, 10)))
    click_row(gm, "Ada")
    shown = [each for each in gm.window.findChildren(OfferButton) if each.isVisible()]
    assert all(each.width() >= each.sizeHint().width() for each in shown)
    assert names[0] in " ".join(buttons(gm)) and names[-1] not in " ".join(buttons(gm))
    gm.window.resize(1920, 1080)
    QApplication.processEvents()
    assert names[-1] in " ".join(buttons(gm))
    gm.window.resize(1366, 768)
    QApplication.processEvents()
    gm.pick("More", names[-1])
    assert names[-1] in gm.prompt()


def test_the_game_tab_offers_to_start_the_battle(open_app):
    gm = open_app(table(model("Ada", 3, 3)))
    gm.key("F4")
    gm.push("Play by the rules")
    assert gm.session.state.playing and "Play by the rules" not in gm.text_of(gm.window)


def test_the_bar_names_whose_activation_ends_while_another_is_selected(open_app):
    gm = open_app(table(model("Ada", 3, 3), model("Bo", 3, 9), model("Zed", 30, 3)))
    gm.drag("Ada", (6, 3))
    gm.click("Bo")
    assert "End activation: Ada" in gm.text_of(gm.window.findChild(ActionBar))
