import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
import shapely
from msgspec.structs import replace

import resources
from engine.files import open_scenario
from engine.mat.geometry.cell_stack import cell_map
from engine.myst import EndRound, SetExploring, Walk, goal_outcome, sheet_of
from engine.myst.sheet import RUNNING
from engine.myst.state import myst
from engine.myst.wounds import SetDamage
from engine.play import BackToTheStart, Edit
from engine.play.analysis.contact import time_to_contact
from engine.play.on_vinyl import plots_of
from engine.play.players_view import players_view
from engine.play.work import finished
from engine.trench import Profile, TrenchAnalyst
from engine.trench.movement.reach import reach_of
from engine.trench.routes.standing import moved, no_room
from myst_desktop.i18n.language import use_language
from myst_desktop.smoke.run import risky_drop

PACKAGING = Path(__file__).parents[2] / "packaging"
FILES = {path.stem: open_scenario(path) for path in resources.examples()}
GAMES = {name: scenario.game for name, scenario in FILES.items()}
SCENES = {f"{name}-{n}": game for name, file in FILES.items() for n, game in file.games().items()}
each_example = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
each_scene = pytest.mark.parametrize("game", SCENES.values(), ids=SCENES)


def with_every_layer(mat):
    return replace(mat, layers=tuple(replace(layer, in_play=True) for layer in mat.layers))


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return SimpleNamespace(**runpy.run_path(str(PACKAGING / "write_examples.py")))


def test_the_examples_that_ship_are_those_that_the_scripts_write(script):
    assert {name: file.games() for name, file in script.scenarios().items()} == {
        name: file.games() for name, file in FILES.items()
    }


def test_every_text_has_its_italian_and_the_italian_examples_follow_it(script):
    words = script.italian_for(FILES)
    assert [text for text, italian in words.items() if not italian] == []
    assert words == script.read_catalogue(script.ITALIAN)
    for name, english in FILES.items():
        shipped = open_scenario(resources.example(name, "it"))
        assert shipped.games() == script.translated(english, words.get).games(), name


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_listed_titles_are_those_of_the_files(language):
    listed = resources.titled_examples(language)
    assert listed == {path: open_scenario(path).title for path in listed}
    assert set(listed) == set(next(iter(listed)).parent.glob("*.mystmat"))


def test_in_italian_the_menu_and_the_start_screen_open_italian_examples(open_app):
    gm = open_app(GAMES["toll-at-wren-ford"])
    try:
        gm.menu("language:it")
        assert gm.window.table["example:crooked-lantern"].text() == "La Lanterna Storta"
        gm.menu("example:drowned-bell")
        assert gm.figure("Sagrestano") and gm.session.path is None
        gm.menu("start_screen")
        gm.push("Idrovora Nove")
        assert gm.figure("Capitana Orsa")
    finally:
        use_language("en")


def test_what_an_italian_rule_names_is_translated_with_it():
    state = open_scenario(resources.example("crooked-lantern", "it")).game.state
    (counter,) = state.mat.counters
    (candle,) = myst(state).story.triggers
    assert candle.sentences[0].when.label == counter.label == "Cero funebre"
    dario = sheet_of(next(each for each in state.mat.figures if each.name == "Dario"))
    assert dario.bonus(dario.spells[0].skill) == 17 + 28


@each_scene
def test_it_opens_in_play_with_a_briefing_and_a_prepared_start(game):
    assert game.state.playing and game.state.title and game.state.briefing
    assert game.do(BackToTheStart()).state.mat == game.state.mat


@each_scene
def test_nobody_stands_in_a_wall_or_on_anyone_else(game):
    mat = with_every_layer(game.state.mat)
    if not game.state.rules.on_cells:
        assert {f.name: no_room(mat, f) for f in mat.figures if no_room(mat, f)} == {}
        return
    assert [f.name for f in mat.figures if not cell_map(mat).fits(f.anchor(mat.grid), f.span)] == []
    cells = [cell for figure in mat.figures for cell in figure.cells(mat.grid)]
    assert len(cells) == len(set(cells))


@each_scene
def test_every_sheet_is_filled_in(game):
    for figure in game.state.mat.figures:
        assert figure.sheet.weapons, figure.name
        if not isinstance(figure.sheet, Profile):
            sheet = sheet_of(figure)
            skills = (RUNNING, sheet.defence, *(weapon.skill for weapon in sheet.weapons))
            assert None not in map(sheet.bonus, skills), figure.name


@each_example
def test_a_risky_drop_asks_for_a_roll(open_app, game):
    gm = open_app(game)
    figure, beyond = risky_drop(gm.session)
    gm.drag(figure.at, beyond)
    assert "RISKY" in gm.prompt()


def test_the_dungeon_shows_the_players_only_the_first_room():
    state = GAMES["drowned-bell"].state
    shown = players_view(state).mat
    assert {figure.name for figure in shown.figures} == {"Ada", "Bruno", "Cora", "Dario", "Elsa"}
    assert not shown.tokens
    assert shapely.box(0, 11, 11, 23).covers(state.fog.lifted())


@pytest.mark.parametrize(
    "name",
    [
        "drowned-bell-1",
        "ambush-at-crow-gap-1",
        "boarding-the-marigold-1",
        *(f"crooked-lantern-{n}" for n in (1, 2, 3)),
    ],
)
def test_with_the_doors_open_everyone_can_be_walked_to(name):
    mat = with_every_layer(SCENES[name].state.mat)
    mat = mat.put(*(replace(piece, door="open") for piece in mat.terrain if piece.door))
    floor = cell_map(mat)
    reached, edge = set(), {mat.figures[0].anchor(mat.grid)}
    while edge:
        reached |= edge
        ways = (zip(mat.grid.neighbours(c), floor.ground(c).exits, strict=True) for c in edge)
        edge = {to for way in ways for to, is_open in way if is_open and floor.usable(to)} - reached
    assert [f.name for f in mat.figures if f.anchor(mat.grid) not in reached] == []


@pytest.mark.parametrize("name", ["ambush-at-crow-gap", "boarding-the-marigold"])
def test_the_second_wave_arrives_in_round_3_as_the_briefing_says(open_app, name):
    gm = open_app(GAMES[name])
    waiting = []
    for _ in range(3):
        waiting.append(len(gm.mat.figures) - len(gm.mat.figures_in_play()))
        gm.key("F8")
    assert waiting == [2, 2, 0]


def test_both_sides_of_vesper_cross_reach_each_lamp_in_the_same_turn():
    contact = finished(time_to_contact(GAMES["vesper-cross"].state, TrenchAnalyst()))
    assert len(contact.goals) == 4 and all(all(goal.journeys) for goal in contact.goals)
    assert [goal.name for goal in contact.goals if goal.uneven] == []


def test_a_move_of_6_climbs_the_tower_of_vesper_cross_by_its_ladder():
    state = GAMES["vesper-cross"].state
    jory = next(each for each in state.mat.figures if each.name == "Jory")
    jory = moved(state.mat, jory, (7.0, 19.6))
    plan = reach_of(replace(state, mat=state.mat.put(jory)), jory).plan((7.0, 18.5))
    assert plan.end.z > 4 and not plan.rolls


def test_all_the_inns_storeys_find_room_on_the_mat_that_it_is_drawn_for():
    plots = plots_of(GAMES["night-at-the-heron"].state)
    assert {level: plot.fits for level, plot in plots.items()} == {-3: True, 3: True}


def test_the_dungeons_triggers_play_out_and_its_goal_can_be_met():
    game = GAMES["drowned-bell"].do(SetExploring(True))
    mat = game.state.mat
    ids = {figure.name: figure.id for figure in mat.figures}
    game = game.do(Edit(tuple(replace(p, door="open") for p in mat.terrain if p.is_known_door)))
    game = game.do(Walk(ids["Ada"], mat.grid.named("S19")))
    assert "The ossuary" in str(game.journal)
    assert not game.state.mat.figure(ids["Ghoul"]).hidden
    game = game.do(SetDamage(ids["Vane"], "chest", 1)).do(SetExploring(False))
    game = game.do(EndRound()).do(EndRound())
    assert all(layer.in_play for layer in game.state.mat.layers)
    assert goal_outcome(game.state) == "open"
    game = game.do(SetExploring(True)).do(Walk(ids["Sexton"], mat.grid.named("D21")))
    assert goal_outcome(game.state) == "met"
