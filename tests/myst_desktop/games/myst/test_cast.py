from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.wounds import SetDamage
from engine.play import Edit
from engine.play.players_view import players_view
from tests.engine.myst.referee import SWORD, state_with

CAST = [("Ada", "B3", 1), ("Bo", "B5", 1), ("Orc", "J3", 2)]


def rows(gm):
    cast = gm.control("Figures in play")
    items = map(cast.topLevelItem, range(cast.topLevelItemCount()))
    return [(item.text(0), item.text(2), item.isSelected()) for item in items]


def test_a_move_touches_only_its_own_row(open_app):
    gm, touched = open_app(state_with(CAST)), set()
    model = gm.control("Figures in play").model()
    model.dataChanged.connect(lambda index, *_: touched.add(index.row()))
    gm.drag("Bo", "D5")
    assert rows(gm) == [("Ada", "6 PM", False), ("Bo", "4 PM", True), ("Orc", "6 PM", False)]
    assert touched == {1}


def test_the_list_follows_figures_that_come_go_and_change_sides(open_app):
    gm = open_app(state_with(CAST))
    gm.click("Ada")
    put = (replace(gm.figure("Ada"), side=2), Figure(name="Cy", at=(7.5, 7.5)))
    gm.session.do(Edit(put=put, remove=(gm.figure("Bo").id,)))
    assert rows(gm) == [("Cy", "6 PM", False), ("Ada", "6 PM", True), ("Orc", "6 PM", False)]
    gm.key("Ctrl+Z")
    assert [name for name, *_ in rows(gm)] == ["Ada", "Bo", "Orc"]


def test_ink_is_no_news_to_the_panels(open_app):
    gm, heard = open_app(state_with(CAST)), []
    gm.session.refereed.connect(lambda: heard.append(gm.cell_of("Ada")))
    gm.drag("Ada", "C3")
    gm.pick("Drawing tools", "Marker")
    gm.drag("E8", "H9")
    assert len(gm.mat.strokes) == 1 and heard == ["C3"]


def test_the_card_offers_what_applies_and_the_rest_is_in_its_menu(open_app):
    gm = open_app(state_with(CAST))
    card = gm.window.workspace.side.pages["game"].card
    gm.click("Ada")
    assert {"Shoot: 3 PM", "Sprint"} <= set(gm.text_of(card).splitlines())
    gm.drag("Ada", "F3")
    assert "Shoot" not in gm.text_of(card) and "Fight" not in gm.text_of(card)
    gm.pick("More", "Look about: 1 PM")
    assert rows(gm)[0] == ("Ada", "1 PM", True)


def test_exploring_shows_no_pm(open_app):
    gm = open_app(state_with(CAST))
    panel = gm.window.workspace.side.pages["game"]
    gm.push("Explore")
    gm.push("Select the party")
    assert [selected for *_, selected in rows(gm)] == [True, True, False]
    assert panel.cast.isColumnHidden(2) and "End the round" not in gm.text_of(panel)


def test_several_of_the_gms_figures_are_offered_standing_orders(open_app):
    gm = open_app(state_with([*CAST, ("Imp", "J5", 2)]))
    gm.drag("I2", "K6")
    gm.push("Attack the nearest")
    assert [each.kind for each in gm.session.state.rules.standing_orders.values()] == ["attack"] * 2
    assert gm.control("Attack the nearest").isChecked()


def test_wounds_are_in_the_list_but_the_players_see_only_their_own(open_app):
    gm = open_app(state_with(CAST))
    for name in ("Ada", "Orc"):
        gm.session.do(SetDamage(gm.figure(name).id, "head", 4))
    assert "4" in gm.control("Figures in play").topLevelItem(2).toolTip(1)
    assert gm.control("Figures in play").verticalScrollBar().maximum() == 0
    view = players_view(gm.session.state)
    shown = {each.name: gm.session.ui.status(view, each).marks for each in view.mat.figures}
    assert shown["Ada"][0].count == "4" and shown["Orc"] == ()


def test_only_the_actions_that_apply_have_a_button(open_app):
    gm = open_app(state_with([("Ada", "B3", 1, SWORD), ("Orc", "R3", 2)]))
    side = gm.window.workspace.side
    gm.click("Ada")
    assert "Engage" in gm.text_of(side) and "Shoot" not in gm.text_of(side)
    gm.push("Sprint")
    gm.roll("=99")
    assert gm.prompt() == "" and "Engage" not in gm.text_of(side)
