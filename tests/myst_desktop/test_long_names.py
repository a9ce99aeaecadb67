"""A name of 200 letters makes no panel wider, and pushes nothing out of it."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QTreeWidget, QWidget

import resources
from engine.files import open_scenario
from engine.mat import Counter, Side, Template, Zone
from myst_desktop.features.importing.import_file import import_file
from myst_desktop.games.trench.offer_button import OfferButton
from myst_desktop.widgets.basic import label
from tests.engine.myst.referee import SWORD, state_with
from tests.engine.trench.battle import gun, model, table
from tests.foreign import companion, companion_model

NAMES = {
    "unbroken": "W" * 200,
    "words": ("Bartholomew " * 17)[:200],
    "longish": "Bartholomew of the Marsh",
}


def renamed(mat, name):
    def longer(things, field):
        return tuple(replace(t, **{field: f"{n}{name}"[:200]}) for n, t in enumerate(things))

    named = {key: longer(getattr(mat, key), "name") for key in ("figures", "sides", "layers")}
    keys = ("templates", "tokens", "counters", "zones")
    return replace(mat, **named, **{key: longer(getattr(mat, key), "label") for key in keys})


def too_wide(gm, widths):
    """What is wrong, with the widest controls of any panel that has to scroll sideways."""
    found = [] if widths_of(gm) == widths else [widths_of(gm)]
    for area in gm.window.findChildren(QScrollArea):
        if area.isVisible() and area.widget().width() > area.viewport().width():
            shown = [each for each in area.widget().findChildren(QWidget) if each.isVisible()]
            found += sorted((w.minimumSizeHint().width(), type(w).__name__) for w in shown)[-6:]
    return found


def widths_of(gm):
    return gm.window.width(), gm.window.workspace.side.width(), gm.view.width()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("example", ["toll-at-wren-ford", "vesper-cross"])
def test_every_page_and_tool(open_app, example, name):
    state = open_scenario(resources.FOLDER / "examples" / f"{example}.mystmat").game.state
    first = state.mat.figures[0]
    mat = state.mat.put(
        replace(first, conditions=(NAMES[name][:40],)),
        Counter(label="", rounds=2, on=first.id),
        Template(shape="circle", origin=first.at, size=2),
        Zone(points=((1, 1), (4, 1), (4, 4))),
    )
    widths = widths_of(open_app(state))
    gm = open_app(replace(state, mat=renamed(mat, NAMES[name]), title=NAMES[name]))
    for thing in (mat.counters[-1], mat.templates[-1], mat.zones[-1], first):
        gm.session.select([thing.id])
        gm.key("Ctrl+2")
        assert too_wide(gm, widths) == [], thing
    gm.move(first.at)
    pages = [f"page:{key}" for key in gm.window.workspace.side.page_titles()]
    tools = [f"tool:{key}" for key in ("figure", "template", "counter", "zone", "select")]
    for action in (*pages, *tools, "analysis:threat", "analysis:contact", "analysis:checks"):
        gm.menu(action)
        assert too_wide(gm, widths) == [], action


def play_out(gm, widths):
    """Answers each prompt with what it offers first."""
    asked = 0
    while gm.session.question is not None and asked < 12:
        assert too_wide(gm, widths) == [], gm.session.question.key
        prompt = gm.window.workspace.side.prompt
        titles = [each for each in prompt.findChildren(QLabel) if each.property("role") == "title"]
        assert titles[0].height() < prompt.height() / 2
        gm.key("Enter")
        asked += 1
    assert asked and too_wide(gm, widths) == []


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_the_prompts_and_the_order_board_of_myst(open_app, every_prompt, name):
    ada, orc, imp = (f"{n}{name}"[:200] for n in range(3))
    sword = replace(SWORD, name=name)
    gm = open_app(state_with([(ada, "C3", 1, sword), (orc, "D3", 2), (imp, "D4", 2)]))
    widths = widths_of(open_app(state_with([])))
    gm.activate()
    gm.click(orc)
    gm.push("Engage: 3 PM")
    play_out(gm, widths)
    gm.key("F6", "N")
    play_out(gm, widths)


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_the_prompts_and_the_action_bar_of_trench_crusade(open_app, name):
    rifle = replace(gun("+8 DICE"), name=name)
    models = model("Ada", 5, 10, rifle), model("Rex", 12, 10), model("Sam", 12, 14)
    state = table(*models, statuses={"Ada": {"blood": 2}, "Rex": {"blood": 2}})
    widths = widths_of(open_app(table()))
    gm = open_app(replace(state, mat=renamed(state.mat, name)))
    gm.click((5, 10))
    gm.click_on(gm.control(name[:12], OfferButton))
    assert too_wide(gm, widths) == []
    gm.click((12, 10))
    play_out(gm, widths)
    gm.key("N")
    gm.drag((12, 14), (22, 14))
    play_out(gm, widths)


def test_what_is_cut_short_is_in_the_tooltip_and_what_wraps_is_all_shown(qtbot):
    name = NAMES["unbroken"]
    cut, wrapped = label(name), label(name, wrap=True)
    cut.resize(200, 20)
    cut.grab()
    assert name in cut.toolTip() and wrapped.text() == name
    assert wrapped.heightForWidth(200) > 8 * wrapped.fontMetrics().height()


def crowded(count, name):
    state = table(model("Ada", 5, 10))
    sides = tuple(Side(id=n + 1, name="", colour="#334455") for n in range(count))
    return replace(state, mat=renamed(replace(state.mat, sides=sides), name))


@pytest.mark.parametrize("count", [2, 49])
def test_the_sides_dialog_fits_the_screen_and_shows_how_names_begin(open_app, count):
    gm = open_app(crowded(count, NAMES["unbroken"]))

    def look(dialog):
        assert gm.control("Name of side 2").cursorPosition() == 0
        gm.push("Add a side")
        gm.settle()
        added = gm.control(f"Name of side {count + 1}")
        assert added.visibleRegion().boundingRect() == added.rect()
        assert dialog.width() < 500 and dialog.height() < 600
        gm.push("Close")

    gm.in_dialogs(lambda: gm.menu("sides"), look)


def test_the_warbands_dialog_adds_to_any_of_fifty_sides(open_app):
    gm = open_app(crowded(50, NAMES["words"]))
    gm.menu("trench.warbands")
    dialog = QApplication.activeModalWidget()
    assert dialog.size().toTuple() == (800, 640)
    gm.pick("Add a model", "7Barth")
    assert gm.mat.figures[-1].side == 8
    dialog.close()


@pytest.mark.parametrize("name", [NAMES["unbroken"], NAMES["words"]], ids=["unbroken", "words"])
def test_an_import_keeps_its_numbers_in_sight_and_a_refusal_wraps(open_app, tmp_path, name):
    gm, path = open_app(table()), tmp_path / name[:100]
    path.write_bytes(companion(companion_model(name)))

    def preview(dialog):
        figures = dialog.findChild(QTreeWidget)
        assert figures.columnViewportPosition(4) < figures.viewport().width()
        assert figures.y() < 90
        gm.push("Cancel")

    def refusal(box):
        assert box.minimumSizeHint().width() < 600
        box.accept()

    gm.in_dialogs(lambda: import_file(gm.window.host, path), preview)
    path.write_bytes(b"")
    gm.in_dialogs(lambda: import_file(gm.window.host, path), refusal)
