"""Deploying with one click a model."""

from tests.engine.trench.battle import box, model, table
from tests.myst_desktop.games.trench.test_battle import ZONES

MODELS = model("Ada", 5, 5), model("Bo", 5, 9), model("Rex", 30, 5), model("Sam", 30, 9)


def deploying(open_app, *things, **scenario):
    gm = open_app(table(*ZONES, *things, goes_first=1, **scenario))
    gm.push("Set up")
    gm.key(*"NNNNNN")
    return gm


def placed(gm):
    return [each.name for each in gm.mat.figures_in_play()]


def test_another_model_is_chosen_and_stopping_keeps_those_placed(open_app):
    gm = deploying(open_app, *MODELS)
    gm.key("N")
    gm.push("Bo")
    gm.click((3, 20))
    assert "Deploy Rex" in gm.prompt() and "in all: 3" in gm.prompt()
    gm.key("1")
    gm.click((33, 20))
    gm.key("Esc")
    assert placed(gm) == ["Bo", "Sam"] and not gm.prompt()
    gm.key("N", "Enter")
    gm.push("Stop for now")
    assert placed(gm) == ["Ada", "Bo", "Sam"] and not gm.prompt()


def test_undo_takes_back_one_model_and_a_saved_deployment_goes_on(open_app, tmp_path):
    gm = deploying(open_app, *MODELS)
    gm.key("N", "Enter", "Enter", "Ctrl+Z")
    gm.reopen(tmp_path / "half.mystmat")
    assert placed(gm) == ["Ada"] and "Deploy Rex" in gm.prompt()


def test_overruling_one_place_frees_no_other_model(open_app):
    gm = deploying(open_app, *MODELS)
    gm.key("N")
    gm.push("allow any place")
    gm.click((15, 5))
    gm.click((20, 15))
    assert placed(gm) == ["Ada"] and "wholly inside its zone" in gm.prompt()


def test_equal_warbands_roll_off_in_the_final_edition(open_app):
    gm = deploying(open_app, *MODELS, edition="final")
    assert "Roll-off to deploy first" in gm.prompt()
    gm.roll("3 3")
    gm.roll("2 5")
    gm.key("N")
    assert "Deploy Rex" in gm.prompt() and gm.session.state.rules.first == 1


def test_nobody_rolls_off_if_one_is_larger_or_is_named(open_app):
    for things, named in ((MODELS[1:], None), (MODELS, 2)):
        gm = deploying(open_app, *things, edition="final", deploys_first=named)
        gm.key("N")
        assert "Deploy Rex" in gm.prompt()


def test_an_infiltrators_hiding_places_are_shaded(open_app):
    house, ivy = box("building", 20, 2, 23, 9, height=4.0), model("Ivy", 5, 5, "INFILTRATOR")
    gm = deploying(open_app, house, ivy, MODELS[2])
    hidden, seen = (16.5, 5.5), (16.5, 20.5)
    gm.key("N")
    before = gm.colour_at(hidden), gm.colour_at(seen)
    gm.key("Enter")
    assert gm.colour_at(hidden) != before[0] and gm.colour_at(seen) == before[1]
    gm.click(hidden)
    assert placed(gm) == ["Ivy", "Rex"]


def test_once_all_are_placed_nothing_speaks_of_placing_or_skipping(open_app):
    gm = deploying(open_app, *MODELS)
    stale = ("click a place", "Skip to turn 1")
    assert all(words in gm.text_of(gm.window) for words in stale)
    gm.key("N", *["Enter"] * 4)
    assert not any(words in gm.text_of(gm.window) for words in stale)
