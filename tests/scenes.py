"""Small scenarios for tests."""

from PySide6.QtGui import QColor, QImage

from engine.files import GAMES
from engine.mat import Figure, Mat, make_piece
from engine.play import State


def scene(*things, game="myst", playing=False, **mat):
    """On a 20 x 14 mat of squares, unless `mat` says otherwise."""
    mat = Mat(**{"width": 20, "height": 14, **mat}).put(*things)
    return State(mat=mat, rules=GAMES[game](), playing=playing)


def figure(name, x, y, **more):
    return Figure(name=name, at=(float(x), float(y)), **more)


def wall(*points, preset="wall", **more):
    return make_piece(preset, points, **more)


def patch(preset, left, top, right, bottom, **more):
    return make_piece(preset, [(left, top), (right, top), (right, bottom), (left, bottom)], **more)


def plain_picture(colour="#ff00ff", width=200, height=140):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return image
