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
