"""One scene, with and without each kind of secret."""

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QProgressDialog

from engine.mat import Counter, Figure, Layer, Mat, Stroke, Template, Token, Writing, make_piece
from engine.mat.fog.known_ground import Fog
from engine.mat.geometry.outlines import closed, rectangle
from engine.myst import MystRules
from engine.play import Game, State
from engine.play.commands.fog import SetFog


def scene(*, secrets=False, fog=False):
    layers = (Layer(id=1), Layer(id=2, gm_only=True), Layer(id=3, in_play=False))
    mat = Mat(width=18, height=12, layers=layers if secrets else layers[:1]).put(
        Figure(name="Ada", at=(3.5, 4.5), notes="Cursed" if secrets else ""),
        Figure(name="Orc", at=(6.5, 3.5), side=2),
        Template(shape="circle", origin=(5.5, 5.5), size=2),
        make_piece("wall", [(9, 1), (9, 9)]),
    )
    if not secrets:
        mat = mat.put(make_piece("wall", closed(rectangle((1, 1), (16, 9)))))
    else:
        spy = Figure(id=50, name="Spy", at=(5.5, 5.5), side=2, hidden=True)
        mat = mat.put(
            make_piece("wall", [(5, 1), (16, 1), (16, 9), (4, 9)]),
            make_piece("door", [(4, 1), (5, 1)], secret=True),
            make_piece("wall", [(3, 9), (1, 9), (1, 1), (4, 1)]),
            make_piece("door", [(3, 9), (4, 9)], secret=True, layer=2),
            spy,
            Template(shape="circle", origin=spy.at, size=1, follows=spy.id),
            Counter(label="Poison", rounds=2, on=spy.id),
            Token(at=(2.5, 2.5), kind="note", label="Trap"),
            Stroke(paths=(((2, 7), (7, 7)),), layer=2),
            Figure(name="Ghost", at=(2.5, 6.5), side=2, layer=2),
            Figure(name="Wave", at=(7.5, 7.5), side=2, layer=3),
            make_piece("swamp", rectangle((2, 2), (4, 4)), layer=3),
        )
    if secrets and fog:
        mat = mat.put(
            Figure(name="Lurker", at=(9.5, 4.5), side=2, conditions=("prone",)),
            Template(shape="circle", origin=(10.5, 4.5), size=3),
            Writing(at=(10, 7), text="A long way to the treasure"),
            make_piece("wall", [(9, 6), (12, 6)]),
            make_piece("tree", rectangle((9, 2), (11, 4))),
            Stroke(paths=(((9.1, 8), (12, 8)),)),
        )
    state = State(mat=mat, rules=MystRules(), briefing="It is a trap" if secrets else "")
    return Game(state=state).do(SetFog(replace(Fog(), on=fog))).state


def naming(path):
    def handle(dialog):
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return handle


def cancel_progress(gm, start):
    """Calls `start`, and presses Cancel in the progress dialog that must appear."""
    pressed = []

    def cancel():
        if not pressed and isinstance(QApplication.activeModalWidget(), QProgressDialog):
            pressed.append(True)
            gm.push("Cancel")

    timer = QTimer(interval=5)
    timer.timeout.connect(cancel)
    timer.start()
    start()
    timer.stop()
    assert pressed, "no progress was shown"
    if QApplication.activeModalWidget() is None:
        gm.activate()
