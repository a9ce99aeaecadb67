"""The smoke test's proof of floors, scenes, and the pages that load only when they are wanted."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import shapely
from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtWidgets import QApplication

import resources
from engine.files import Scenario, open_scenario
from engine.mat import Mat, Point
from myst_desktop.smoke.input_driver import InputDriver
from myst_desktop.smoke.optional_parts import require
from myst_desktop.smoke.windows import accept_prompts, reopened, window_on

_PAGES = ("library", "lay_out", "analysis", "playtest", "screen_setup", "copy_guide")
_CLEAR_OF_THE_EDGE = 0.7


def check_features(folder: Path) -> Iterator[str]:
    """Yields a line for each feature that works, in each game that has an example of it."""
    for example in _one_of_each_game(lambda each: len(each.game.state.mat.storeys) > 1):
        with window_on(example) as driver:
            yield _floors(driver)
    for example in _one_of_each_game(lambda each: len(each.games()) > 1):
        with window_on(example) as driver:
            yield _scenes(driver, folder / example.name)
    for example in _one_of_each_game(lambda _: True):
        with window_on(example) as driver:
            yield _pages(driver)


def _one_of_each_game(suits: Callable[[Scenario], bool]) -> Iterable[Path]:
    opened = {path: open_scenario(path) for path in resources.examples()}
    found = {each.game.state.rules.key: path for path, each in opened.items() if suits(each)}
    require(found, "the examples have no storeys, or no scenes")
    return found.values()


def _floors(driver: InputDriver) -> str:
    session, title = driver.session, driver.session.state.title
    climber, landing = session.mat.figures_in_play()[0], _landing(session.mat)
    # The way may take a roll.
    session.dice.seed(1)
    driver.drag(climber.at, landing, keys=Qt.KeyboardModifier.AltModifier)
    driver.press(climber.name)
    driver.move(climber.at)
    driver.key("PgUp")
    driver.release(landing)
    accept_prompts(driver)
    require(session.mat.figure(climber.id).z > 0, f"{title}: nobody could go upstairs")
    flat = driver.window.grab().toImage()
    driver.key("F10")
    require(driver.window.grab().toImage() != flat, f"{title}: the tilted view is not shown")
    return f"floors: {climber.name} went upstairs in {title}, which was then tilted"


def _landing(mat: Mat) -> Point:
    """On the first floor, beside a way up."""
    level = min(storey.level for storey in mat.storeys if storey.level > 0)
    floor = shapely.union_all(
        [each.shape() for each in mat.terrain if each.floor and each.z == level]
    )
    ways_up = (each.shape() for each in mat.terrain if each.ramp and each.z == 0)
    way_up = min(ways_up, key=floor.distance)
    clear = floor.difference(way_up).buffer(-_CLEAR_OF_THE_EDGE)
    x, y = shapely.shortest_line(clear, way_up.centroid).coords[0]
    return x, y


def _scenes(driver: InputDriver, copy: Path) -> str:
    left, party = driver.session.scene_id, set(driver.session.state.party.members)
    driver.key("Ctrl+PgDown")
    require(driver.session.scene_id != left, "the next scene is not shown")
    driver.window.table["take_party"].trigger()
    accept_prompts(driver)
    session = reopened(driver.session, copy)
    require(0 < len(party) == len(session.state.party.members), "the party did not arrive")
    require(session.scenario().games() == driver.session.scenario().games(), "a scene was lost")
    return f"scenes: the party went on to {session.state.title}, which was saved and reopened"


def _pages(driver: InputDriver) -> str:
    # The system's own file dialogs cannot be closed from here.
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    table, side, shown = driver.window.table, driver.window.workspace.side, []

    def close_dialog() -> None:
        if dialog := QApplication.activeModalWidget():
            shown.append(dialog.windowTitle())
            dialog.close()

    driver.key("F4")
    closer = QTimer(driver.window, interval=20)
    closer.timeout.connect(close_dialog)
    closer.start()
    for action, built in list(table):
        if action.text.endswith("…") and action.menu not in ("file", "help") and built.isEnabled():
            built.trigger()
            driver.activate()
    closer.stop()
    require(shown, "no dialog opens")
    pages = driver.session.ui.offered(_PAGES)
    for key in pages:
        table[key].trigger()
        driver.settle()
        require(side.opened_by().startswith(key), f"{table[key].text()} does not open")
    return f"pages: {len(pages)}, and {len(shown)} dialogs, on {driver.session.state.title}"
