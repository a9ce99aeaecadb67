import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.files.scenario import encode_and_check
from engine.files.scenes import Scene
from engine.play import Game
from myst_desktop.features.scenes.thumbnails import SceneList
from tests.myst_desktop.canvas.test_backdrop import largest_difference
from tests.scenes import figure, scene, wall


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


@pytest.mark.parametrize("game", ["myst", "trench"])
def test_nothing_of_the_last_scene_shows_on_the_pictures_that_are_used_again(open_app, game):
    rooms = (scene(figure("Ada", x, 5), wall((x + 2, 1), (x + 2, 9)), game=game) for x in (3, 9))
    games = [Game(state=state) for state in rooms]
    gm = open_app(Scenario.of_scenes(games))
    gm.menu("fog")
    gm.key("Ctrl+PgDown")
    turned_to = gm.view.viewport().grab().toImage()
    fresh = open_app(Scenario.of_scenes(games, in_view=2)).view.viewport().grab().toImage()
    assert largest_difference(turned_to, fresh) < 16


def test_a_scene_that_was_changed_and_left_is_checked_before_the_save(open_app, qtbot, monkeypatch):
    gm = open_app(Scenario.of_scenes([Game(state=scene(figure("Ada", 3, 5)))] * 2))
    gm.drag("Ada", "F4")
    gm.key("Ctrl+PgDown")
    left, read, read_back = gm.session.scenes.scene(1), [], Scene.read_back
    monkeypatch.setattr(Scene, "read_back", lambda *a: read.append(a[0]) or read_back(*a))
    qtbot.waitUntil(lambda: any(each is left for each in read))
    read.clear()
    saved = decode_scenario(encode_and_check(gm.session.scenario()))
    assert not any(each is left for each in read)
    assert saved.games()[1].state.mat == left.game.state.mat


def test_each_frame_of_a_change_of_scene_shows_one_scene_or_the_other(open_app):
    games = [Game(state=scene(figure("Ada", x, 5), playing=True)) for x in (3, 9)]
    gm = open_app(Scenario.of_scenes(games))
    old = gm.view.viewport().grab().toImage()
    QTest.keyClick(gm.view, Qt.Key.Key_PageDown, Qt.KeyboardModifier.ControlModifier)
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    frames = [gm.view.viewport().grab().toImage() for _ in range(4)]
    gm.settle()
    corner = (old.width() - 3, old.height() - 3)
    middle = gm.view.to_screen((6.5, 9.5)).toPoint().toTuple()
    assert gm.session.scene_id == 2
    for spot in (corner, middle):
        lightness = [each.pixelColor(*spot).lightness() for each in frames]
        assert lightness == pytest.approx([old.pixelColor(*spot).lightness()] * 4, abs=16)


def test_each_scene_is_seen_again_as_it_was_left(open_app):
    games = [Game(state=scene(figure("Ada", x, 5))) for x in (3, 9)]
    gm = open_app(Scenario.of_scenes(games))
    whole = gm.view.zoom
    gm.move("Ada")
    gm.key("+", "+", "+")
    zoom, corner = gm.view.zoom, gm.view.shown().topLeft()
    gm.key("Ctrl+PgDown")
    assert gm.view.zoom == whole < zoom
    gm.key("Ctrl+PgUp")
    assert (gm.view.zoom, gm.view.shown().topLeft()) == (zoom, corner)
