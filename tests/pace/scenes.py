"""Every game's scenes: the `SCENES` of the module that is named after it."""

import importlib
from pathlib import Path

from engine.files import GAMES

SCENES = [
    scene
    for game in GAMES
    if Path(__file__).with_name(f"{game}.py").exists()
    for scene in importlib.import_module(f"tests.pace.{game}").SCENES
]
