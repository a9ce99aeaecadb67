"""A scene out of view is encoded once, whichever of its size and its bytes is wanted first."""

import gzip

import pytest

from engine.files import scenes
from engine.files.codec import to_json
from engine.play import Game
from tests.scenes import figure, scene


@pytest.mark.parametrize("order", [("size", "packed"), ("packed", "size")])
def test_it_is_encoded_once(order, monkeypatch):
    encoded = []
    monkeypatch.setattr(scenes, "to_json", lambda value: encoded.append(value) or to_json(value))
    made = scenes.Scene.of(1, Game(state=scene(figure("Ada", 1, 1))))
    for name in order:
        getattr(made, name)
    assert made.size == len(gzip.decompress(made.packed))
    assert len(encoded) == 1
