"""Opening and saving scenarios."""

from engine.files.disk import read_bytes, write_safely
from engine.files.errors import FileProblem
from engine.files.game_document import FORMAT_VERSION
from engine.files.games import GAMES
from engine.files.scenario import (
    SUFFIX,
    Scenario,
    decode_scenario,
    encode_scenario,
    open_scenario,
    picture_name,
    save_scenario,
)
from engine.files.summary import summary

__all__ = [
    "FORMAT_VERSION",
    "GAMES",
    "SUFFIX",
    "FileProblem",
    "Scenario",
    "decode_scenario",
    "encode_scenario",
    "open_scenario",
    "picture_name",
    "read_bytes",
    "save_scenario",
    "summary",
    "write_safely",
]
