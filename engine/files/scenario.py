"""The .mystmat format: a zip of scenario.json and the pictures that it shows."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from engine.files.checks import check_mat
from engine.files.codec import from_plain, parse_json, to_json
from engine.files.disk import read_bytes, write_safely
from engine.files.errors import FileProblem
from engine.play import Game, msg

SUFFIX = ".mystmat"
FORMAT_VERSION = 1
MAX_JSON_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 400 * 2**20

_FORMAT = "mystmat"
_DOCUMENT = "scenario.json"
_PICTURES = "pictures/"
# A fixed date makes the same scenario give the same bytes.
_NO_DATE = (1980, 1, 1, 0, 0, 0)


@dataclass(frozen=True)
class Scenario:
    game: Game
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """By `picture_name`. Only those that the mat shows are saved."""


def picture_name(data: bytes) -> str:
    """Pictures are named by their content, so each is stored once."""
    return hashlib.sha256(data).hexdigest()[:32]


def encode_scenario(scenario: Scenario) -> bytes:
    document = {"format": _FORMAT, "version": FORMAT_VERSION, "game": scenario.game}
    shown = {name for mat in scenario.game.state.mats() for name in mat.pictures()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        info = zipfile.ZipInfo(_DOCUMENT, _NO_DATE)
        archive.writestr(info, to_json(document), zipfile.ZIP_DEFLATED)
        for name in sorted(shown & scenario.pictures.keys()):
            archive.writestr(zipfile.ZipInfo(_PICTURES + name, _NO_DATE), scenario.pictures[name])
    return packed.getvalue()


def decode_scenario(data: bytes) -> Scenario:
    """Checks shape, not legality, and never replays the journal."""
    text, pictures = _unpacked(data)
    document = parse_json(text)
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise FileProblem("file.not_a_scenario")
    version = document.get("version")
    if not isinstance(version, int) or version < 1:
        raise FileProblem.damaged(msg("file.no_version"))
    if version > FORMAT_VERSION:
        raise FileProblem("file.newer", version=version, known=FORMAT_VERSION)
    game = from_plain(document.get("game"), Game)
    for mat in game.state.mats():
        check_mat(mat, pictures)
    return Scenario(game.resumed(), pictures)


def save_scenario(path: Path, scenario: Scenario) -> None:
    data = encode_scenario(scenario)
    try:
        decode_scenario(data)
    except FileProblem as problem:
        raise FileProblem("file.would_not_read_back", why=problem.message) from None
    write_safely(path, data)


def open_scenario(path: Path) -> Scenario:
    return decode_scenario(read_bytes(path))


def _unpacked(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    if not data:
        raise FileProblem("file.empty")
    if not data.startswith(b"PK"):
        raise FileProblem("file.not_a_scenario")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _DOCUMENT not in archive.namelist():
                raise FileProblem("file.not_a_scenario")
            if archive.getinfo(_DOCUMENT).file_size > MAX_JSON_BYTES:
                raise FileProblem("file.unpacks_too_large", megabytes=MAX_JSON_BYTES // 2**20)
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise FileProblem("file.unpacks_too_large", megabytes=MAX_UNPACKED_BYTES // 2**20)
            pictures = {
                member.filename.removeprefix(_PICTURES): _read(archive, member)
                for member in archive.infolist()
                if member.filename.startswith(_PICTURES) and not member.is_dir()
            }
            return _read(archive, archive.getinfo(_DOCUMENT)), pictures
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise FileProblem.damaged(msg("file.bad_archive")) from None


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(member.filename)
    with archive.open(member) as file:
        # Bounded, because the stated size may be a lie.
        return file.read(member.file_size + 1)
