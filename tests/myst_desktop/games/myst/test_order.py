from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.myst import sheet_of
from engine.myst.state import myst
from engine.play import Edit
from myst_desktop.games.myst.timeline import Timeline
from myst_desktop.smoke.input_driver import LEFT
from tests.engine.myst.referee import BOW, MACE, SWORD, TABLE, state_with
from tests.gm import SHIFT


def set_order(gm, *names):
    for number, name in enumerate(names):
        gm.fill(f"{name}'s dice", f"={90 - number}", then="Enter")
    gm.menu("myst.set_order")
    while gm.prompt():
        gm.key("Enter")


def bars(gm, name):
    shown = gm.control("Timeline", Timeline).bars
    return [(bar.text, bar.first, bar.last) for bar in shown if bar.figure == gm.figure(name).id]


def order(gm):
    return [gm.mat.figure(key).name for key in myst(gm.session.state).ordering.places]


def test_a_step_into_mud_lands_on_the_second_payment(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Bo", "B6", 1)], ground=[("mud", "C3")]))
    gm.key("F6")
    set_order(gm, "Ada", "Bo")
    gm.drag("Ada", "C3")
    gm.drag("Bo", "C6")
    assert (bars(gm, "Ada"), bars(gm, "Bo")) == ([("C3", 1, 2)], [("C6", 1, 1)])
    gm.push("One tick")
    assert (gm.cell_of("Ada"), gm.cell_of("Bo")) == ("B3", "C6")
    gm.push("One PM")
    assert gm.cell_of("Ada") == "C3"


def test_the_archer_is_reached_before_the_shot_leaves(open_app, every_prompt):
    gm = open_app(state_with([("Archer", "B3", 1, BOW), ("Raider", "E3", 2)], factors=TABLE))
    gm.key("F6")
    gm.drag("Archer", "Raider", keys=SHIFT)
    gm.drag("Raider", "Archer")
    set_order(gm, "Archer", "Raider")
    gm.click("Archer")
    gm.key("Shift+G")
    assert "Archer declared shooting, not engaging." in gm.prompt()
    gm.key("Enter")
    gm.press("Raider")
    gm.move("C3")
    assert "Lands in tick 2. Beside Archer before the shot." in gm.lifted.label()
    gm.release("Archer")
    assert bars(gm, "Archer") == [("shoots Raider", 1, 3)]
    assert bars(gm, "Raider")[-1] == ("engages Archer", 3, 5)

    gm.key("N")
    assert gm.cell_of("Raider") == "C3" and "reached by Raider before the shot" in gm.prompt()
    gm.push("Go ahead anyway")
    gm.roll("123")
    assert "Melee: Raider, Archer" in gm.prompt()


def test_ten_plans_play_out_on_one_key(open_app):
    names = [f"Runner {number}" for number in range(10)]
    gm = open_app(state_with([(name, f"B{n + 2}", 1 + n % 2) for n, name in enumerate(names)]))
    gm.key("F6")
    set_order(gm, *names)
    goals = [f"{'DEFG'[n % 4]}{n + 2}" for n in range(10)]
    for name, goal in zip(names, goals, strict=True):
        gm.drag(name, goal)
    gm.key("N")
    assert [gm.cell_of(name) for name in names] == goals
    assert gm.prompt() == "" and "Everyone's PM are spent." in gm.log()


def test_rolling_choosing_and_reordering(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Bo", "B5", 1), ("Orc", "J3", 2)]))
    gm.push("The order matters")
    gm.menu("myst.roll_npcs")
    assert gm.control("Orc's dice").text() and not gm.control("Ada's dice").text()
    gm.fill("Ada's dice", "11 2 3", then="Enter")
    assert gm.notice() == "A d10 has no 11." and gm.control("Ada's dice").text() == "11 2 3"
    gm.roll("000")
    gm.roll("=1")
    assert "= 60  triple: best" in gm.text_of(gm.window)
    gm.key("N")
    gm.push("Late: place 3")
    gm.key("Enter")
    assert order(gm) == ["Bo", "Orc", "Ada"]

    timeline = gm.control("Timeline", Timeline)
    rows = [QPoint(50, int(timeline.box(key, 1, 1).center().y())) for key in timeline.places]
    QTest.mousePress(timeline, LEFT, pos=rows[2])
    QTest.mouseMove(timeline, rows[0])
    QTest.mouseRelease(timeline, LEFT, pos=rows[0])
    assert order(gm) == ["Ada", "Bo", "Orc"]
    gm.menu("myst.later")
    assert order(gm) == ["Bo", "Ada", "Orc"]


def test_the_drag_says_who_gets_there_first(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "H3", 2)]))
    gm.key("F6")
    set_order(gm, "Ada", "Orc")
    gm.press("Ada")
    gm.move("F3")
    assert "Orc could be here first (tick 2)." in gm.lifted.label()
    gm.release("E3")
    gm.drag("Orc", "E3")
    assert "Tick 3, Orc: Ada is in E3." in gm.text_of(gm.window)
    gm.key("N")
    gm.push("Stop here")
    gm.drag("Orc", "F5")
    gm.key("N")
    assert (gm.cell_of("Ada"), gm.cell_of("Orc")) == ("E3", "F5")


def test_keys_add_to_a_plan(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "R3", 2)]))
    gm.key("F6")
    set_order(gm, "Ada", "Orc")
    gm.drag("Ada", "D3")
    gm.key("Right", "Q", "N")
    gm.push("It stays where it is")
    assert (gm.cell_of("Ada"), gm.figure("Ada").facing) == ("E3", 270)


def test_another_action_is_declared_before_the_roll(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "R3", 2)]))
    gm.key("F6")
    gm.push("Orc is involved")
    gm.click("Ada")
    gm.key("Shift+C")
    gm.type("Bar the door")
    gm.fill("PM", 4)
    gm.choose("Roll", "None")
    gm.key("Enter")
    gm.menu("myst.roll_all")
    gm.key("N")
    assert order(gm) == ["Ada"] and bars(gm, "Ada") == [("Bar the door", 1, 4)]
    gm.click("Orc")
    gm.menu("myst.join")
    assert order(gm) == ["Ada", "Orc"]


def test_opening_in_the_middle_of_a_round_flashes_no_stray_window(open_app, qapp, tmp_path):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "R3", 2)]))
    gm.key("F6")
    focused = []
    qapp.focusWindowChanged.connect(focused.append)
    gm.reopen(tmp_path / "declaring.mystmat")
    qapp.focusWindowChanged.disconnect(focused.append)
    assert focused == [] and gm.control("Ada's dice").isVisible()


def collision(open_app):
    """Ada gets to E3 in tick 3, just before the orc."""
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "H3", 2), ("Bo", "B9", 1)]))
    gm.key("F6")
    set_order(gm, "Ada", "Orc", "Bo")
    for name, goal in (("Ada", "E3"), ("Orc", "E3"), ("Bo", "F9")):
        gm.drag(name, goal)
    gm.key("N")
    assert "Orc is held up" in gm.prompt()
    return gm


def test_cancelling_a_prompt_keeps_the_ticks_played_before_it(open_app):
    gm = collision(open_app)
    gm.key("Esc")
    assert [gm.cell_of(name) for name in ("Ada", "Orc", "Bo")] == ["E3", "F3", "D9"]
    gm.key("N")
    assert "Orc is held up" in gm.prompt()


def test_the_heading_drops_a_trouble_that_is_over(open_app):
    gm = collision(open_app)
    assert bars(gm, "Orc") == [("G3", 1, 1), ("F3", 2, 2), ("E3", 3, 3)]
    gm.push("Stop here")
    assert "Next: Bo." in gm.text_of(gm.window)


def test_folding_the_timeline_gives_its_height_to_the_mat(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "H3", 2)]))
    gm.key("F6")
    set_order(gm, "Ada", "Orc")
    both = gm.view.height() + gm.control("Timeline", Timeline).height()
    gm.push("Show the timeline")
    gm.settle()
    assert gm.view.height() >= both


def test_a_round_on_hexes_with_a_shot_and_a_melee(open_app, every_prompt):
    cast = [("Ada", "B3", 1, SWORD), ("Orc", "F3", 2, MACE), ("Imp", "B7", 2)]
    state = state_with(cast, grid="hex_pointy", factors=TABLE)
    name_only = replace(state.mat.figures[-1], sheet=None)
    gm = open_app(replace(state, mat=state.mat.put(name_only)))
    gm.key("F6")
    gm.drag("Ada", "Orc")
    gm.drag("Imp", "Ada", keys=SHIFT)
    gm.drag("Orc", "E3")
    set_order(gm, "Imp", "Ada", "Orc")
    gm.key("N")
    gm.fill("Imp: Agility", 12)
    gm.fill("Imp: Ranged", 20, then="Enter")
    # D3 is four rows from B7, and the half-cell shifts of those rows cover the two columns.
    assert "Imp shoots at Ada" in gm.prompt() and "6 m, clear" in gm.prompt()
    assert bars(gm, "Imp") == [("shoots Ada", 1, 3)]
    for typed in ("567", "1", "4"):
        gm.roll(typed)
    assert sheet_of(gm.figure("Ada")).damage == {"head": 4}

    assert bars(gm, "Ada") == [("C3", 1, 1), ("D3", 2, 2), ("engages Orc", 3, 5)]
    gm.key("Enter")
    for typed in ("566", "768", "=71"):
        gm.roll(typed)
    (melee,) = myst(gm.session.state).melees
    assert melee.priority == gm.figure("Orc").id and "Ada discards 1 PM" in gm.log()


def test_half_typed_dice_outlive_a_change_in_the_cast(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "H3", 2), ("Imp", "H5", 2)]))
    gm.key("F6")
    gm.fill("Ada's dice", "5", then=None)
    gm.session.do(Edit(remove=(gm.figure("Orc").id,)))
    gm.roll("67")
    assert "= 48" in gm.text_of(gm.window) and "Orc" not in gm.text_of(gm.window.workspace.strip)


def test_stopping_to_give_a_plan_leaves_that_figure_selected(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Bo", "B6", 1)]))
    gm.key("F6")
    set_order(gm, "Ada", "Bo")
    gm.drag("Ada", "D3")
    gm.key("N")
    gm.push("Stop, so I can give it a plan")
    assert gm.session.selected_figure.name == "Bo"


def test_esc_at_a_later_question_keeps_the_earlier_answers(open_app):
    gm = open_app(state_with([("Bo", "B9", 1), ("Ada", "B3", 1), ("Orc", "H3", 2)]))
    gm.key("F6")
    set_order(gm, "Bo", "Ada", "Orc")
    gm.drag("Ada", "E3")
    gm.drag("Orc", "E3")
    gm.key("N")
    gm.push("It stays where it is")
    assert "Orc is held up" in gm.prompt()
    gm.key("Esc")
    assert gm.prompt() == "" and (gm.cell_of("Ada"), gm.cell_of("Orc")) == ("E3", "F3")
    assert gm.log().count("Ada B3 to E3") == 1
    gm.key("N")
    assert "Orc is held up" in gm.prompt()
    gm.key("Ctrl+Z", "Ctrl+Z")
    assert "Orc is held up" in gm.prompt()
    gm.key("Ctrl+Z", "Ctrl+Z")
    assert gm.cell_of("Ada") == "B3"


def test_a_figure_left_out_stays_out_until_it_is_ticked_again(open_app, tmp_path):
    gm = open_app(state_with([("Ada", "B3", 1), ("Cow", "H3", 2)]))
    gm.key("F6")
    gm.push("Cow is involved")
    gm.key("F8")
    gm.reopen(tmp_path / "cow.mystmat")
    gm.key("F8")
    assert gm.session.state.round == 3 and not gm.control("Cow is involved").isChecked()
    gm.push("Cow is involved")
    gm.key("F8")
    assert gm.control("Cow is involved").isChecked()


def test_the_run_goes_on_through_ticks_in_which_everyone_only_waits(open_app):
    gm = open_app(state_with([("Ada", "B3", 1, SWORD), ("Orc", "C3", 2, MACE), ("Bo", "B9", 1)]))
    gm.key("F6")
    gm.drag("Ada", "Orc")
    set_order(gm, "Ada", "Orc", "Bo")
    gm.key("N")
    gm.push("Everyone without a plan stays")
    gm.key("Enter")
    for typed in ("=60", "=50", "=70"):
        gm.roll(typed)
    assert gm.text_of(gm.window).count("Everyone's PM are spent.") == 1
    gm.key("N")
    assert gm.session.state.round == 2
    assert gm.text_of(gm.window.workspace.strip).splitlines().count("melee") == 2


def test_a_figure_that_walked_before_the_order_is_shown_to_have_no_plan(open_app):
    def row(*walk):
        gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "H3", 2)]))
        gm.click("Ada")
        gm.key(*walk, "F6")
        set_order(gm, "Ada", "Orc")
        timeline = gm.control("Timeline", Timeline)
        return timeline.grab(timeline.box(gm.figure("Ada").id, 1, 2).toRect()).toImage()

    assert row("Right") == row()


def test_n_sets_the_order_even_from_a_dice_box(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "H3", 1)]))
    gm.key("F6")
    gm.fill("Ada's dice", "570", then="Enter")
    gm.type("112")
    assert gm.focused() is gm.control("Orc's dice")
    gm.key("N")
    while gm.prompt():
        gm.key("Enter")
    assert order(gm) == ["Ada", "Orc"] and not gm.notice()


def ringed(gm):
    return [f.name for f in gm.mat.figures if gm.session.ui.status(gm.session.state, f).active]


def test_the_ring_is_on_whoever_the_prompt_is_about(open_app):
    gm = open_app(state_with([("Ada", "B3", 1, BOW), ("Orc", "J3", 2)], factors=TABLE))
    gm.key("F6")
    gm.click("Ada")
    gm.key("Shift+F")
    gm.drag("Orc", "J8")
    set_order(gm, "Ada", "Orc")
    gm.click("Orc")
    gm.key("Shift+C")
    assert ringed(gm) == ["Orc"]
    gm.key("Esc")
    assert ringed(gm) == ["Ada"]
    gm.key("N")
    assert "Ada shoots at Orc" in gm.prompt() and ringed(gm) == ["Ada"]
    gm.roll("123")
    assert not gm.prompt() and ringed(gm) == [] and gm.cell_of("Orc") == "J8"
