"""Makes the manual's pictures in each language, by driving the real app with mouse and keys."""

import math
import os
import tempfile
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

import resources
from engine.files import Scenario, open_scenario
from engine.mat import Figure, Mat, Point
from engine.play import Game, State
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench import COMMON_WEAPONS, Profile, TrenchRules
from engine.trench.clauses.actions import AsAction
from engine.trench.clauses.effects import MarkModel
from engine.trench.clauses.gates import PickModels
from engine.trench.clauses.models import MarkedModels
from engine.trench.clauses.modifiers import Dice
from engine.trench.clauses.weighed import Attacked
from myst_desktop.app import application
from myst_desktop.canvas.legend import preset_name
from myst_desktop.core.session import Session
from myst_desktop.i18n.language import LANGUAGES, use_language
from myst_desktop.i18n.wording import language_in_use, tr
from myst_desktop.panels.mat_dialog import blank_state
from myst_desktop.settings import HOME_VARIABLE
from myst_desktop.shell.window import MainWindow
from myst_desktop.smoke.input_driver import InputDriver

DOCS = Path(__file__).resolve().parent.parent / "docs"
QUALITY = 88
"""Of WebP. Small text stays sharp, in a fifth of the bytes of a PNG."""


def worded(english: str, italian: str) -> str:
    """What the GM in a picture types."""
    return italian if language_in_use() == "it" else english


class Artist(InputDriver):
    def __init__(self, scenario: Scenario) -> None:
        window = MainWindow(Session(scenario))
        window.resize(1366, 768)
        super().__init__(window)

    def option(self, name: str, value: str = "") -> None:
        """Works a control of the tool's options, by its English name."""
        controls = self.window.workspace.options.findChildren(QWidget)
        control = next(each for each in controls if each.accessibleName() == tr(name))
        if isinstance(control, QComboBox):
            control.setCurrentIndex(control.findText(value, Qt.MatchFlag.MatchExactly))
        elif isinstance(control, QLineEdit):
            control.setText(value)
        elif isinstance(control, QAbstractButton):
            control.click()
        self.settle()

    def control(self, name: str) -> QAbstractButton:
        buttons = self.window.findChildren(QAbstractButton)
        return next(each for each in buttons if each.accessibleName() == name and each.isVisible())

    def shoot(self, name: str, part: QWidget | None = None) -> None:
        QTest.qWait(1000)  # Odds and fine painting come once the pointer has rested.
        self.settle()
        self.window.workspace.notice.hide()
        path = DOCS / worded("", "it") / "pictures" / f"{name}.webp"
        path.parent.mkdir(exist_ok=True)
        if not (part or self.window).grab().save(str(path), quality=QUALITY):
            raise OSError(f"{path} could not be written")

    def leave(self) -> None:
        self.window.autosave.close()
        self.window.hide()


def loop(x: float, y: float, across: float, down: float) -> list[Point]:
    """As a hand draws it: not quite round."""
    turns = [n * math.tau / 28 for n in range(29)]
    wobbles = [1 + 0.025 * math.sin(3 * turn + x) for turn in turns]
    return [
        (x + across * w * math.cos(t), y + down * w * math.sin(t))
        for t, w in zip(turns, wobbles, strict=True)
    ]


def build_tavern(gm: Artist) -> None:
    gm.key("R")
    gm.drag((2, 2), (15, 11))
    gm.drag((15, 2), (20, 7))
    gm.key("D")
    for door in ((8.5, 11), (15, 3.5), (18.5, 7)):
        gm.click(door)
    gm.key("D")
    for window in ((4.5, 11), (12.5, 11), (2, 6.5)):
        gm.click(window)
    gm.key("L")
    gm.option("Terrain", preset_name("low_wall"))
    gm.drag((9, 4), (15, 4))
    gm.key("G")
    gm.drag(*loop(17.5, 11.5, 2.2, 1.5))
    gm.option("Terrain", preset_name("tree"))
    gm.drag(*loop(21.8, 9.3, 1.3, 1.3))
    gm.option("Terrain", preset_name("bush"))
    gm.drag(*loop(3.6, 13.2, 1.6, 0.8))
    gm.option("Terrain", preset_name("fire"))
    gm.click((3.5, 2.6))


def furnish_tavern(gm: Artist) -> None:
    gm.option("Terrain", preset_name("furniture"))
    for x, y in ((5, 6), (5, 9), (12, 8)):
        gm.drag(*loop(x, y, 0.9, 0.85))
    gm.key("M")
    gm.option("Brown")
    for barrel in (17, 18.1, 19.2):
        gm.drag(*loop(barrel, 2.7, 0.4, 0.4))
    gm.key("S")
    gm.option("Red")
    gm.option("Arrow")
    gm.drag((12, 14), (9, 12))
    gm.key("T")
    gm.option("Blue")
    inn = worded("The Drowned Rat", "Al Topo Annegato")
    for at, text in (((8.5, 1.2), inn), ((17.5, 5), tr("Cellar"))):
        gm.click(at)
        gm.type(text)
        gm.key("Enter")
    gm.key("F")
    sailor = worded("Sailor 1", "Marinaio 1")
    for name, cells in (("Ada", "H9"), ("Bruno", "G6"), ("Cora", "I13"), (sailor, "K7 M7 N10")):
        gm.option("Name", name)
        gm.option("Side", gm.session.mat.sides[name == sailor].name)
        for cell in cells.split():
            gm.click(cell)


def drawing() -> None:
    gm = Artist(Scenario(Game(state=blank_state("myst", Mat(width=24, height=15)))))
    build_tavern(gm)
    furnish_tavern(gm)
    gm.key("G", "Ctrl+5")
    gm.shoot("drawing")
    gm.key("A")
    gm.option("Cone")
    gm.option("Label", worded("Sleep", "Sonno"))
    gm.drag("Ada", "M7")
    gm.key("K")
    gm.option("Condition", tr("Stunned"))
    gm.click("N10")
    gm.key("I", "Ctrl+4")
    gm.drag("Bruno", "L3")
    gm.shoot("line-of-fire")
    gm.leave()


def dragging(
    example: str, figure: str, offset: Point, name: str, *, prompt_too: bool = False
) -> None:
    gm = Artist(open_scenario(resources.example(example, language_in_use())))
    x, y = gm.point(figure)
    beyond = (x + offset[0], y + offset[1])
    gm.press(figure)
    gm.move(beyond)
    gm.shoot(f"{name}-drag")
    gm.release(beyond)
    if prompt_too:
        gm.shoot(f"{name}-prompt")
    gm.leave()


def storeys() -> None:
    gm = Artist(open_scenario(resources.example("vesper-cross", language_in_use())))
    gm.key("F10")
    gm.shoot("tilted-view")
    gm.leave()


def abilities() -> None:
    text = "Add +1 DICE to this model’s Ranged Attacks at Long Range."
    spot = Sentence(
        when=AsAction(), effects=(PickModels("enemy", 18, True), MarkModel(whom="other"))
    )
    spotted = Sentence(when=Attacked("shoot"), who=MarkedModels(), effects=(Dice(1),))
    spotter = worded("Spotter", "Osservatore")
    own = (
        NamedRule(name=worded("Far eye", "Occhio di falco"), text=text),
        NamedRule(
            name=spotter,
            text=worded(
                "It can point out an enemy in sight within 18″. Shots at that enemy have +1 DICE"
                " until the turn ends.",
                "Può indicare un nemico in vista entro 18″. Chi spara a quel nemico ha +1 DADO"
                " fino alla fine del turno.",
            ),
            sentences=(spot, spotted),
        ),
    )
    rifle = replace(COMMON_WEAPONS["bolt_action_rifle"], name=tr("Bolt-action rifle"))
    mat = Mat(width=24, height=14, grid_kind="none").put(
        Figure(
            name="Ilse",
            at=(4, 7),
            sheet=Profile(weapons=(rifle,), abilities=own),
        ),
        Figure(name=worded("Raider", "Predone"), at=(20, 6), side=2),
    )
    gm = Artist(Scenario(Game(state=State(mat=mat, rules=TrenchRules(), playing=True))))
    gm.click("Ilse")
    gm.key("Shift+F")
    gm.control(tr("More: {what}", what=tr("Other dice"))).click()
    gm.shoot("teach", gm.window.workspace.side)
    gm.key("Esc")
    gm.window.show_page("inspector")
    gm.settle()
    gm.control(spotter).click()
    gm.shoot("ability", QApplication.activeModalWidget())
    gm.key("Esc")
    gm.leave()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ[HOME_VARIABLE] = folder
        application(headless=True)
        for language in LANGUAGES:
            use_language(language)
            drawing()
            dragging("toll-at-wren-ford", "Ada", (7, 1), "myst", prompt_too=True)
            dragging("pump-house-nine", "Ilse", (9.8, -0.8), "trench")
            storeys()
            abilities()


if __name__ == "__main__":
    main()
