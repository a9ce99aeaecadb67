import html

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from engine.files import GAMES
from engine.mat import Counter, Layer, Side, Token
from tests.gm import ALT
from tests.scenes import figure, scene

NAME = "<b>Bob</b> =1+1 A&B %1 {x} [*] שלום"


def offences(window):
    for widget in window.findChildren(QWidget):
        if isinstance(widget, QLabel) and "Bob" in widget.text():
            if widget.textFormat() != Qt.TextFormat.PlainText or NAME not in widget.text():
                yield widget.text()
        elif isinstance(widget, QAbstractButton) and "A&B" in widget.text():
            yield widget.text()
        if "Bob" in widget.toolTip() and html.escape("<b>Bob</b>") not in widget.toolTip():
            yield widget.toolTip()


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_as_typed_in_every_panel_the_log_and_the_prompt(open_app, game):
    state = scene(
        figure(NAME, 2.5, 5.5, facing=0),
        figure(NAME + " 2", 17.5, 1.5, side=2),
        Counter(label=NAME, rounds=2, on=1),
        Token(at=(9, 12), kind="note", label=NAME),
        layers=(Layer(id=1, name=NAME),),
        sides=tuple(Side(id=n, name=NAME, colour="#336699") for n in (1, 2)),
        game=game,
        playing=True,
    )
    gm = open_app(state)
    gm.drag(NAME, (3.5, 5.5), keys=ALT)
    assert NAME in gm.log()
    for page in range(1, 6):
        gm.key(f"Ctrl+{page}")
        assert list(offences(gm.window)) == []
    gm.drag(NAME, (11.5, 5.5))
    assert NAME in gm.prompt()
    assert list(offences(gm.window)) == []


@pytest.mark.parametrize("name", ["שלום", "سلام 2", "Bob \u202e", "\u2067שלום", "\u2069שלום"])
def test_a_right_to_left_name_leaves_the_rest_of_its_line_in_order(open_app, name):
    gm = open_app(scene(figure(name, 2.5, 5.5, facing=0), playing=True))
    gm.drag(name, "E6")
    block = gm.window.workspace.log.document().lastBlock()
    text, line = block.text(), block.layout().lineAt(0)
    letters = [n for n in range(text.index("C6"), line.textLength()) if text[n].isalnum()]
    xs = [
        line.cursorToX(n)[0] for n in (text.index(name[-1 if name[0] > "\u2000" else 0]), *letters)
    ]
    assert len(xs) > 10 and xs == sorted(xs) and xs[0] < 100
