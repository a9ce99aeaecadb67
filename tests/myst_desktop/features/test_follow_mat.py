"""Which miniatures to move where, with real mouse and key events."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from engine.files import Scenario
from engine.mat import make_piece
from engine.mat.model.real_mat import Dash, Fit, RealMat
from engine.myst import SetOut
from engine.play import Edit, Game, Place
from engine.trench.corrections import SetStatus
from engine.trench.state import Status
from myst_desktop.features.follow_mat.card import ErrandCard
from myst_desktop.features.player_screen.controller import ScreenController
from tests.engine.myst.referee import state_with
from tests.engine.trench.battle import blade, gun, model, table
from tests.gm import ALT

PARTY = [("Ada", "B3", 1), ("Bo", "B6", 1), ("Orc", "J3", 2)]


def listed(gm):
    return gm.text_of(gm.window.findChild(ErrandCard)).splitlines()[1:]


def moved_by_the_app(gm, name, cell):
    gm.session.do(Place(gm.figure(name).id, gm.point(cell)))
    gm.settle()


def battle(*models):
    return table(*models, model("Bo", 5, 20), model("Zed", 34, 22))


def test_what_the_hand_puts_there_is_not_listed_but_its_undoing_is(open_app):
    gm = open_app(state_with(PARTY))
    gm.drag("Ada", "D3")
    gm.key("Right")
    assert gm.cell_of("Ada") == "E3" and listed(gm) == []
    gm.key("Ctrl+Z")
    assert listed(gm) == ["Ada: E3 → D3"]
    gm.key("Ctrl+Z")
    assert listed(gm) == ["Ada: E3 → B3"]
    gm.key("Ctrl+Y", "Ctrl+Y")
    assert listed(gm) == ["Ada: D3 → E3 (taken back)"]


def test_a_line_that_undo_cancels_stays_until_it_is_dismissed(open_app):
    gm = open_app(state_with(PARTY))
    moved_by_the_app(gm, "Ada", "E3")
    gm.session.do(Edit(remove=(gm.figure("Orc").id,)))
    gm.key("Ctrl+Z", "Ctrl+Z")
    assert listed(gm) == ["Ada: E3 → B3 (taken back)", "Orc: put at J3 (taken back)"]
    gm.key("Ctrl+Y")
    assert listed(gm)[0] == "Ada: B3 → E3"
    gm.key("Ctrl+Z")
    gm.drag("Ada", "B4")
    assert listed(gm) == ["Orc: put at J3 (taken back)"]
    gm.key("Y")
    assert listed(gm) == []


def test_ticks_merge_into_one_line_until_one_key_dismisses_it(open_app):
    gm = open_app(state_with(PARTY[:2]))
    gm.key("F6")
    gm.drag("Ada", "E3")
    gm.drag("Bo", "D6")
    for _ in range(8):
        if gm.cell_of("Ada") != "E3":
            gm.key("Enter" if gm.prompt() else "N")
    assert listed(gm) == ["Ada: B3 → E3", "Bo: B6 → D6"]
    gm.key("Y")
    assert listed(gm) == []
    moved_by_the_app(gm, "Ada", "F3")
    assert listed(gm) == ["Ada: E3 → F3"]
    gm.push("Moved (Y)")
    assert listed(gm) == []


def test_a_dash_is_listed_only_if_it_fails(open_app):
    gm = open_app(battle(model("Ada", 5, 10, gun())))
    gm.drag("Ada", (14, 10))
    assert listed(gm) == []
    gm.roll("66")
    assert listed(gm) == []
    gm = open_app(battle(model("Ada", 5, 10, gun())))
    gm.drag("Ada", (14, 10))
    gm.roll("1 1")
    (line,) = listed(gm)
    assert line.startswith("Ada: F11 → ") and line.endswith("(11.0″, 10.0″)")


def test_a_charge_is_listed(open_app):
    gm = open_app(battle(model("Ada", 5, 10, blade()), model("Rex", 13, 10)))
    gm.drag("Ada", "Rex")
    gm.roll("6")
    assert listed(gm)[0].startswith("Ada: F11 → ")


def test_laying_down_and_taking_off(open_app):
    gm = open_app(battle(model("Ada", 5, 10), model("Rex", 13, 10)))
    gm.session.do(SetStatus(gm.figure("Ada").id, Status(down=True)))
    gm.session.do(SetStatus(gm.figure("Rex").id, Status(out=True)))
    gm.settle()
    assert listed(gm) == ["Rex: take off from N11", "Ada: lay down at F11"]
    gm.key("Y", "Ctrl+Z", "Ctrl+Z")
    assert listed(gm) == ["Ada: stand up at F11", "Rex: put at N11 (13.0″, 10.0″)"]


def test_preparing_lists_nothing_and_going_back_to_the_start_does(open_app):
    gm = open_app(replace(state_with(PARTY), playing=False))
    moved_by_the_app(gm, "Ada", "C3")
    assert listed(gm) == []
    gm.key("F5")
    gm.drag("Ada", "H8", keys=ALT)
    gm.menu("back_to_start")
    assert listed(gm) == ["Ada: H8 → C3"]


def test_places_are_those_of_a_real_mat_of_another_size(open_app):
    fit = Fit(width=8, height=8, shift=(1, 2))
    gm = open_app(replace(state_with(PARTY), real_mat=RealMat(fit=fit)))
    moved_by_the_app(gm, "Ada", "C3")
    moved_by_the_app(gm, "Bo", "K6")
    assert listed(gm) == ["Ada: C5 → D5", "Bo: C8 → beyond the real mat"]


def test_the_players_see_the_arrows_and_nothing_of_a_hidden_figure(open_app):
    gm = open_app(state_with(PARTY))
    gm.session.do(Edit((replace(gm.figure("Orc"), hidden=True),)))
    gm.key("Y", "F12")
    gm.activate()
    screen = gm.window.findChild(ScreenController).window
    before = screen.grab().toImage()
    moved_by_the_app(gm, "Orc", "H3")
    assert listed(gm) == [] and screen.grab().toImage() == before
    gm.session.do(Edit((replace(gm.figure("Orc"), hidden=False),)))
    gm.settle()
    assert listed(gm) == ["Orc: put at H3"]
    marked = screen.grab().toImage()
    gm.key("Y")
    assert screen.grab().toImage() != marked


def test_the_list_keeps_off_the_figures_and_can_be_switched_off(open_app):
    gm = open_app(battle(model("Ada", 2, 22)))
    moved_by_the_app(gm, "Ada", (3.0, 23.0))
    card = gm.window.findChild(ErrandCard).geometry()
    assert not any(card.contains(gm.view.to_screen(f.at).toPoint()) for f in gm.mat.figures)
    gm.menu("follow_mat")
    moved_by_the_app(gm, "Ada", (8.0, 8.0))
    assert listed(gm) == []


def test_a_group_walk_lists_those_who_follow(open_app):
    state = state_with([("Ada", "C3", 1), ("Bo", "B3", 1)])
    gm = open_app(replace(state, rules=replace(state.rules, exploring=True)))
    gm.key("Shift+P")
    gm.drag("Ada", "P10")
    assert listed(gm) == ["Bo: B3 → O10"]
    gm.key("Y", "P")
    gm.drag("Ada", "P5")
    assert (gm.cell_of("Ada"), gm.cell_of("Bo")) == ("P5", "O5") and listed(gm) == []


def test_with_figures_in_every_corner_the_list_is_whole_between_them(open_app):
    corners = [(x, y) for x in (2, 34) for y in (2, 6, 18, 22)]
    gm = open_app(table(*(model(f"Ada {n}", *at) for n, at in enumerate(corners))))
    for number, (x, y) in enumerate(corners):
        moved_by_the_app(gm, f"Ada {number}", (x + 1.0, float(y)))
    assert [line[:5] for line in listed(gm)] == [f"Ada {n}" for n in range(8)]


def test_a_look_at_another_scene_keeps_the_list(open_app):
    # The real mat goes with the scene in view, so the first is not quite as it was left.
    drawn = replace(state_with(PARTY), real_mat=RealMat(drawn=(Dash((1, 1), (2, 1)),)))
    gm = open_app(Scenario.of_scenes([Game(state=drawn), Game(state=state_with(PARTY[2:]))]))
    moved_by_the_app(gm, "Orc", "H3")
    for scene, lines in ((2, []), (1, ["Orc: J3 → H3"])):
        gm.window.documents.show_scene(scene)
        gm.settle()
        assert gm.text_of(gm.view.findChild(ErrandCard)).splitlines()[1:] == lines


def test_a_list_of_one_is_shown_however_crowded_the_view_is(open_app):
    crowd = [(f"F{x}{y}", f"{x}{y}", 1) for x in "DEFGHIJK" for y in range(4, 11)]
    gm = open_app(state_with([*PARTY, *crowd]))
    gm.view.frame(QRectF(6, 6, 2, 2))
    gm.view.zoom_by(2.5)
    moved_by_the_app(gm, "Orc", "H3")
    assert listed(gm) == ["Orc: J3 → H3"]


def test_the_fallen_stay_on_the_vinyl_when_the_party_walks_out_of_sight(open_app):
    state = state_with([("Ada", "B3", 1), ("Orc", "C3", 2)])
    walled = state.mat.put(make_piece("wall", [(6, 0), (6, state.mat.height)]))
    gm = open_app(replace(state, mat=walled))
    gm.menu("fog")
    gm.session.do(SetOut(gm.figure("Orc").id, True))
    gm.key("Y")
    gm.drag("Ada", "J3", keys=ALT)
    assert gm.cell_of("Ada") == "J3" and listed(gm) == []


def test_finishing_the_guide_leaves_no_miniature_to_move(open_app):
    gm = open_app(state_with(PARTY))
    moved_by_the_app(gm, "Orc", "H3")
    gm.key("Ctrl+G")
    gm.push("Finish")
    assert listed(gm) == []


def test_a_passing_message_keeps_off_the_list(open_app):
    gm = open_app(table(model("Ada", 2, 2), model("Zed", 34, 2)))
    moved_by_the_app(gm, "Ada", (3.0, 3.0))
    gm.session.notify("It is kept in the library. " * 8)
    card, notice = gm.window.findChild(ErrandCard), gm.window.workspace.notice
    assert card.y() > gm.view.height() / 2 and notice.isVisible()
    assert not card.geometry().intersects(notice.geometry())
