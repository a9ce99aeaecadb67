from PySide6.QtTest import QTest

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.play import Game
from myst_desktop.features.scenes.thumbnails import SceneList
from tests.scenes import figure, scene


def test_only_the_scenes_on_either_side_and_the_one_pointed_at_are_decoded_ahead(open_app, qtbot):
    games = [Game(state=scene(figure(f"Rat {n}", n, 1), playing=True)) for n in range(5)]
    gm = open_app(decode_scenario(encode_scenario(Scenario.of_scenes(games, in_view=2))))

    def decoded():
        return [n for n in (1, 3, 4, 5) if "game" in vars(gm.session.scenes.scene(n))]

    qtbot.waitUntil(lambda: decoded() == [1, 3])
    listed = gm.window.findChild(SceneList)
    spot = listed.viewport().mapTo(gm.window, listed.visualItemRect(listed.item(4)).center())
    QTest.mouseMove(gm.window.windowHandle(), spot)
    qtbot.waitUntil(lambda: decoded() == [1, 3, 5])
    assert not gm.session.modified


def test_the_last_scene_s_picture_gives_way_to_the_new_one(open_app):
    games = [Game(state=scene(figure("Ada", x, 5), playing=True)) for x in (3, 9)]
    gm = open_app(Scenario.of_scenes(games))
    first, second = (game.state.mat.figures[0].at for game in games)
    base, vinyl = gm.colour_at(first), gm.colour_at(second)
    gm.key("Ctrl+PgDown")
    assert gm.colour_at(second) != vinyl and gm.colour_at(first) != base
