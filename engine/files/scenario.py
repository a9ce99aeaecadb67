"""The .mystmat format: a zip of scenario.json and the pictures that it shows."""

import io
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from engine.files.archives import check_unpacked_size, opened_archive, read_member
from engine.files.codec import from_plain, parse_json, to_json
from engine.files.disk import check_file_size, fingerprint, read_bytes, write_safely
from engine.files.errors import FileProblem
from engine.files.id_checks import check_state, dangling_in_rules
from engine.files.migrations import SCENARIO_STEPS, Document, newest_version, upgraded
from engine.play import Game, msg

SUFFIX = ".mystmat"
FORMAT_VERSION = newest_version(SCENARIO_STEPS)
MAX_JSON_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 250 * 2**20
COMPRESSION_LEVEL = 3

_FORMAT = "mystmat"
_DOCUMENT = "scenario.json"
_PICTURES = "pictures/"
_A_PICTURE = re.compile(rf"{_PICTURES}[0-9a-f]{{32}}")
_LEAVES_THE_ARCHIVE = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)")
# A fixed date makes the same scenario give the same bytes.
_NO_DATE = (1980, 1, 1, 0, 0, 0)


@dataclass(frozen=True)
class Scenario:
    game: Game
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """By `picture_name`. Only those that the mat shows are saved."""


def picture_name(data: bytes) -> str:
    """Pictures are named by their content, so each is stored once."""
    return fingerprint(data)


def pictures_shown(scenario: Scenario) -> dict[str, bytes]:
    shown = {name for mat in scenario.game.state.mats() for name in mat.pictures()}
    return {name: scenario.pictures[name] for name in sorted(shown & scenario.pictures.keys())}


def document_of(game: Game) -> Document:
    if dangling_in_rules(state := game.state):
        # A slip in a game's bookkeeping must not keep the GM from saving.
        rules = state.rules.after_edit(replace(state.mat, figures=()), state.mat)
        game = replace(game, state=replace(state, rules=rules))
    return {"format": _FORMAT, "version": FORMAT_VERSION, "game": game}


def _game_from(document: object, pictures: Mapping[str, bytes]) -> Game:
    """Checks shape, not legality, and never replays the journal."""
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise FileProblem("file.not_a_scenario")
    game = from_plain(upgraded(document, SCENARIO_STEPS).get("game"), Game)
    check_state(game.state, pictures)
    return game


def scenario_from(document: object, pictures: Mapping[str, bytes]) -> Scenario:
    game = _game_from(document, pictures)
    try:
        return Scenario(game.resumed(), pictures)
    except Exception:
        # Whatever is wrong with an unfinished command, it must not lock the GM out of the rest.
        dropped = msg("prompt.dropped", why=msg("file.pending_unreadable"))
        return Scenario(game.withdrawn().warned(dropped), pictures)


def encode_scenario(scenario: Scenario) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        text = to_json(document_of(scenario.game))
        archive.writestr(
            zipfile.ZipInfo(_DOCUMENT, _NO_DATE), text, zipfile.ZIP_DEFLATED, COMPRESSION_LEVEL
        )
        for name, data in pictures_shown(scenario).items():
            archive.writestr(zipfile.ZipInfo(_PICTURES + name, _NO_DATE), data)
    return packed.getvalue()


def decode_scenario(data: bytes) -> Scenario:
    text, pictures = _unpacked(data)
    return scenario_from(parse_json(text), pictures)


def encode_and_check(scenario: Scenario) -> bytes:
    """Bytes that are known to open again. It runs no rule, so any thread may call it."""
    data = encode_scenario(scenario)
    try:
        check_file_size(len(data))
        text, pictures = _unpacked(data)
        _game_from(parse_json(text), pictures)
    except FileProblem as problem:
        raise FileProblem("file.would_not_read_back", why=problem.message) from None
    return data


def save_scenario(path: Path, scenario: Scenario) -> None:
    write_safely(path, encode_and_check(scenario))


def is_a_scenario(data: bytes) -> bool:
    """By its content, even if that is cut short: a zip names its members in plain text."""
    return data.startswith(b"PK") and _DOCUMENT.encode() in data


def open_scenario(path: Path) -> Scenario:
    return decode_scenario(read_bytes(path))


def _unpacked(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    if not data:
        raise FileProblem("file.empty")
    if not data.startswith(b"PK"):
        raise FileProblem("file.not_a_scenario")
    with opened_archive(data) as archive:
        if _DOCUMENT not in archive.namelist():
            raise FileProblem("file.not_a_scenario")
        if any(map(_LEAVES_THE_ARCHIVE.search, archive.namelist())):
            raise FileProblem("file.path_in_archive")
        check_unpacked_size(archive.getinfo(_DOCUMENT).file_size, MAX_JSON_BYTES)
        check_unpacked_size(sum(each.file_size for each in archive.infolist()), MAX_UNPACKED_BYTES)
        pictures = {
            member.filename.removeprefix(_PICTURES): read_member(archive, member)
            for member in archive.infolist()
            if _A_PICTURE.fullmatch(member.filename)
        }
        return read_member(archive, archive.getinfo(_DOCUMENT)), pictures
