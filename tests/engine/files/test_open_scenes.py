"""The party's journeys, and undo across scenes."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.files.open_scenes import OpenScenes
from engine.files.party_travel import journey, with_stand_ins
from engine.files.scenario import encode_and_check
from engine.files.scenes import MAX_SCENES
from engine.mat import Counter, Stroke
from engine.myst.items import Deed
from engine.myst.rounds import Configure, EndRound, SetSheet
from engine.myst.settings import Settings
from engine.myst.sheet import Character
from engine.myst.state import Casting
from engine.play import (
    BackToTheStart,
    Edit,
    Game,
    KeepAsTheStart,
    Refused,
    SetPlaying,
    StartCounter,
)
from engine.play.scenes.commands import SetExit, SetRole
from tests.evening import ADA, BO, CRYPT, DOOR, INN, ROAD, evening
from tests.scenes import figure, scene, wall

INK = Edit((Stroke(paths=(((1.0, 1.0), (2.0, 2.0)),)),))


@pytest.fixture
def scenes():
    return OpenScenes(evening())


def do(scenes, *commands):
    for command in commands:
        scenes.history.record(scenes.history.game.do(command))


def go(scenes, to, **how):
    scenes.record(journey(scenes, to, **how))
    scenes.show(to)


def named(scenes, name):
    (found,) = (each for each in scenes.history.game.now.mat.figures if each.name == name)
    return found


def whereabouts(scenes):
    return sorted((each.name, scene_id) for scene_id, each in scenes.party())


def wound(scenes, name, damage):
    do(scenes, SetSheet(named(scenes, name).id, Character(damage={"head": damage})))


def refusal(step):
    with pytest.raises(Refused) as caught:
        step()
    return caught.value.message.key


def test_the_party_comes_into_the_zone_with_its_wounds_conditions_and_spells(scenes):
    go(scenes, ROAD)
    mat, ada = scenes.history.game.state.mat, named(scenes, "Ada")
    assert all(1 < f.at[0] < 5 and 10 < f.at[1] < 13 for _, f in scenes.party())
    assert (ada.sheet.damage, ada.conditions) == ({"head": 3}, ("stunned",))
    (light,) = mat.templates
    assert light.follows == ada.id
    assert [(c.label, c.rounds, c.on) for c in mat.counters] == [
        ("Light", 5, light.id),
        ("Daze", 2, ada.id),
    ]
    inn = scenes.game(INN).state.mat
    assert [each.name for each in inn.figures] == ["Thug"]
    assert [(each.label, each.rounds) for each in inn.counters] == [("Fire", 9)]
    do(scenes, SetPlaying(True), EndRound(), EndRound())
    assert named(scenes, "Ada").conditions == ()


def test_going_back_finds_everyone_where_they_stood(scenes):
    before = {each.name: each.at for each in scenes.game(INN).state.mat.figures}
    go(scenes, ROAD)
    wound(scenes, "Bo", 4)
    go(scenes, INN)
    assert {each.name: each.at for each in scenes.game(INN).state.mat.figures} == before
    assert named(scenes, "Bo").sheet.damage == {"head": 4}


def test_a_spell_being_cast_takes_effect_in_the_next_scene():
    first = evening()
    state = first.game.state
    mat = state.mat.put(Counter(label="Ward", rounds=1, then=3, on=BO))
    spell = Deed(name="Ward", condition="warded")
    casting = Casting(counter=mat.counters[-1].id, caster=ADA, spell=spell)
    state = replace(state, mat=mat, rules=replace(state.rules, castings=(casting,)))
    scenes = OpenScenes(Scenario.of_scenes([Game(state=state), first.games()[ROAD]]))
    go(scenes, ROAD)
    do(scenes, SetPlaying(True), EndRound())
    assert named(scenes, "Bo").conditions == ("warded",)


def test_an_aura_keeps_its_metres_on_a_mat_of_another_scale(scenes):
    go(scenes, scenes.add(Game(state=scene(scale=3.0))))
    assert scenes.history.game.state.mat.templates[0].size == 1.0


def test_one_stays_behind_and_is_fetched_and_one_sits_a_scene_out(scenes):
    do(scenes, SetRole((BO,), "stays"))
    go(scenes, ROAD)
    assert whereabouts(scenes) == [("Ada", ROAD), ("Bo", INN)]
    do(scenes, SetRole((named(scenes, "Ada").id,), "sits_out"))
    assert not named(scenes, "Ada").on_mat
    go(scenes, INN)
    go(scenes, CRYPT)
    assert whereabouts(scenes) == [("Ada", CRYPT), ("Bo", CRYPT)]
    assert named(scenes, "Ada").on_mat


def test_deleting_a_characters_figure_only_takes_it_off_the_mat(scenes):
    do(scenes, Edit(remove=(ADA,)))
    assert not named(scenes, "Ada").on_mat
    go(scenes, ROAD)
    assert len(scenes.history.game.state.mat.counters) == 2
    do(scenes, SetRole((ada := named(scenes, "Ada").id,), "apart"), Edit(remove=(ada,)))
    assert whereabouts(scenes) == [("Bo", ROAD)]


def test_back_to_the_start_gives_the_party_as_it_came_and_never_one_that_has_left(scenes):
    do(scenes, SetPlaying(True))
    wound(scenes, "Bo", 2)
    scenes.show(ROAD)
    do(scenes, SetPlaying(True))
    go(scenes, ROAD)
    wound(scenes, "Bo", 9)
    do(scenes, BackToTheStart())
    assert named(scenes, "Bo").sheet.damage == {"head": 2}
    scenes.show(INN)
    do(scenes, BackToTheStart())
    assert [each.name for each in scenes.game(INN).state.mat.figures] == ["Thug"]
    assert whereabouts(scenes) == [("Ada", ROAD), ("Bo", ROAD)]


def test_stand_ins_suffer_alone_and_give_way_to_the_party(scenes):
    scenes.show(ROAD)
    scenes.record(with_stand_ins(scenes, ROAD))
    do(scenes, SetPlaying(True))
    wound(scenes, "Ada", 20)
    assert whereabouts(scenes) == [("Ada", INN), ("Bo", INN)]
    go(scenes, ROAD)
    assert named(scenes, "Ada").sheet.damage == {"head": 3}
    do(scenes, BackToTheStart())
    assert named(scenes, "Ada").sheet.damage == {"head": 3}
    assert len(scenes.history.game.state.mat.templates) == 1


def test_through_a_door_they_come_in_by_the_door_that_leads_back(scenes):
    corners = [(10.0, 6.0), (10.0, 2.0), (16.0, 2.0), (16.0, 10.0), (10.0, 10.0), (10.0, 7.0)]
    vault = scene(wall(*corners), wall((10.0, 6.0), (10.0, 7.0), preset="door"), width=30)
    vault_id = scenes.add(Game(state=vault).do(SetExit(2, INN)))
    do(scenes, SetExit(DOOR, vault_id), SetPlaying(True))
    go(scenes, vault_id, on_foot=True)
    assert scenes.history.game.state.playing
    assert all(10 < f.at[0] < 12 and 5 < f.at[1] < 8 for _, f in scenes.party())


def test_a_journey_is_undone_and_redone_in_both_scenes(scenes):
    before = evening().games()
    go(scenes, ROAD)
    scenes.undo()
    assert scenes.scenario({}).games() == before
    scenes.redo()
    do(scenes, INK)
    scenes.show(INN)
    assert refusal(scenes.undo) == "scene.undo_there"
    assert whereabouts(scenes) == [("Ada", ROAD), ("Bo", ROAD)]


def test_nobody_leaves_a_scene_whose_prompt_is_open(scenes):
    do(scenes, StartCounter(Counter(label="Rain", rounds=0), "1d6"))
    assert refusal(lambda: journey(scenes, ROAD)) == "scene.prompt_open"


def test_settings_are_shared_and_undo_in_another_scene_leaves_them(scenes):
    do(scenes, INK, SetPlaying(True))
    scenes.show(ROAD)
    do(scenes, Configure(Settings(door_pm=2, poor_visibility=True)))
    scenes.show(INN)
    for step in (lambda: do(scenes, BackToTheStart()), scenes.undo, scenes.undo, scenes.undo):
        step()
        assert scenes.history.game.state.rules.settings == Settings(door_pm=2)
    assert not scenes.history.game.state.mat.strokes


def test_looking_at_another_scene_leaves_nothing_to_save(scenes):
    do(scenes, Configure(Settings(door_pm=2)))
    scenes = OpenScenes(decode_scenario(encode_scenario(scenes.scenario({}))))
    for each in (CRYPT, ROAD, INN):
        scenes.show(each)
        assert scenes.history.game.state.rules.settings.door_pm == 2 and not scenes.modified
    scenes.move(INN, 2)
    assert scenes.modified


def test_a_deleted_scene_comes_back_in_its_place_with_its_undo(scenes):
    assert refusal(lambda: scenes.delete(INN)) == "scene.holds_party"
    scenes.show(ROAD)
    do(scenes, INK)
    scenes.delete(ROAD)
    assert (scenes.order, scenes.in_view) == ((INN, CRYPT), INN)
    scenes.show(scenes.bring_back())
    scenes.undo()
    assert scenes.order == (INN, ROAD, CRYPT) and not scenes.modified


def test_the_players_figures_become_the_party_once_there_are_two_scenes():
    scenes = OpenScenes(Scenario(Game(state=scene(figure("Ada", 1.5, 1.5)))))
    scenes.show(scenes.add(Game(state=scene())))
    assert whereabouts(scenes) == [("Ada", 1)]


def test_there_is_a_limit_on_scenes_and_all_are_of_one_game(scenes):
    assert refusal(lambda: scenes.add(Game(state=scene(game="trench")))) == "scene.other_game"
    while len(scenes) < MAX_SCENES:
        scenes.add(Game(state=scene()))
    assert refusal(lambda: scenes.add(Game(state=scene()))) == "scene.too_many"


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_done_and_undone_each_character_is_in_one_scene(scenes, seed):
    rng = random.Random(seed)

    def somebody():
        return rng.choice([f.id for key, f in scenes.party() if key == scenes.in_view] or [0])

    def delete():
        scenes.delete(rng.choice(scenes.order))

    steps = [
        *[scenes.undo, scenes.undo, scenes.redo, delete] * 2,
        *[lambda: scenes.show(rng.choice(scenes.order))] * 3,
        *[lambda: go(scenes, rng.choice(scenes.order), on_foot=rng.random() < 0.5)] * 3,
        *[lambda: scenes.deleted and scenes.bring_back()] * 3,
        lambda: scenes.record(with_stand_ins(scenes, scenes.in_view)),
        lambda: do(scenes, SetPlaying(rng.random() < 0.7)),
        lambda: do(scenes, rng.choice([BackToTheStart(), KeepAsTheStart(), INK])),
        lambda: do(scenes, Configure(Settings(door_pm=rng.randint(0, 2)))),
        lambda: do(scenes, SetRole((somebody(),), rng.choice(["with", "stays", "sits_out"]))),
        lambda: do(scenes, Edit(remove=(somebody(),))),
    ]
    for _ in range(150):
        with suppress(Refused):
            rng.choice(steps)()
        assert [name for name, _ in whereabouts(scenes)] == ["Ada", "Bo"]
    saved = scenes.scenario({})
    assert decode_scenario(encode_and_check(saved)).games() == saved.games()
