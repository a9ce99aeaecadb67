"""Telling what a file is from its content. Its name is never looked at."""

import re
import zipfile

from engine.files.archives import check_unpacked_size, opened_archive, read_member
from engine.files.errors import FileProblem
from engine.files.importers.maps.donjon import read_donjon
from engine.files.importers.maps.dwellings import read_dwelling
from engine.files.importers.maps.house_plan import is_a_house
from engine.files.importers.maps.uvtt import read_uvtt
from engine.files.importers.maps.watabou import read_dungeon
from engine.files.importers.other_kinds import (
    refuse_by_beginning,
    refuse_by_keys,
    refuse_by_members,
)
from engine.files.importers.result import MAX_TEXT_BYTES, Choices, Found
from engine.files.importers.rosters.cast import read_cast
from engine.files.importers.rosters.catalogue_files import is_catalogue
from engine.files.importers.rosters.companion import read_companion
from engine.files.importers.rosters.newrecruit import read_roster, roster_from_xml
from engine.files.importers.text import PICTURE, ZIP, as_utf8, fields, json_of

_JSON = re.compile(rb'\s*(\{|\[\s*[\[\]{"0-9])')
# As text copied from a chat or a web page has them.
_FENCE = re.compile(rb"\A\s*```\w*\r?\n|\n```\s*\Z")
_COMMENTED_JSON = re.compile(rb"\s*(//[^\n]*\n\s*)+\{")
_XML = re.compile(rb"\s*<(\?xml|!|(\w+:)?roster\b)", re.IGNORECASE)


def read_foreign(data: bytes, choices: Choices | None = None) -> Found:
    """Raises FileProblem, and nothing else, for a file that cannot be used."""
    choices = choices or Choices()
    if PICTURE.match(data):
        raise FileProblem("import.is_a_picture")
    if is_catalogue(data):
        raise FileProblem("import.is_a_catalogue")
    if data.startswith(ZIP):
        data = _unzipped(data)
    refuse_by_beginning(data)
    data = as_utf8(data)
    if b"\0" in data[:1000].rstrip(b"\0"):
        raise FileProblem("import.not_text")
    if not data or data.isspace():
        raise FileProblem("file.empty")
    if data.lstrip().startswith(b"```"):
        data = _FENCE.sub(b"", data)
    if _JSON.match(data) or _COMMENTED_JSON.match(data[:1000]):
        return _from_json(json_of(data), choices)
    if len(data) > MAX_TEXT_BYTES:
        raise FileProblem("import.text_too_large", megabytes=MAX_TEXT_BYTES // 2**20)
    if _XML.match(data):
        return read_roster(roster_from_xml(data.decode()), choices)
    return read_cast(data.decode())


def _from_json(document: object, choices: Choices) -> Found:
    top = fields(document[0] if isinstance(document, list) and len(document) == 1 else document)
    if top.keys() & {"resolution", "lineofsight", "portals"}:
        return read_uvtt(top, choices)
    if "rects" in top:
        return read_dungeon(top, choices)
    if top.keys() >= {"cells", "cellbit"}:
        return read_donjon(top, choices)
    if is_a_house(top):
        return read_dwelling(top)
    if "warbanddata" in top:
        raise FileProblem("import.share_link")
    if top.keys() & {"models", "warbandname"}:
        return read_companion(top, choices)
    if top.keys() & {"roster", "forces"}:
        return read_roster(top.get("roster", document), choices)
    if top.get("format") == "mystlibrary":
        raise FileProblem("import.is_a_library")
    refuse_by_keys(top)
    raise FileProblem("import.unknown")


def _unzipped(data: bytes) -> bytes:
    """The one roster in an archive."""
    with opened_archive(data) as archive:
        member = _the_roster(archive.infolist())
        check_unpacked_size(member.file_size, MAX_TEXT_BYTES)
        return read_member(archive, member)


def _the_roster(members: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    names = [member.filename for member in members]
    if any(re.search(r"^[/\\]|^[A-Za-z]:[/\\]|(^|[/\\])\.\.([/\\]|$)", name) for name in names):
        raise FileProblem("import.path_in_archive")
    if not any(name.lower().endswith(".ros") for name in names):
        refuse_by_members(names)
    # macOS adds a hidden twin of each file that it zips.
    files = [m for m in members if not re.search(r"^$|/$|(^|/)\.(_|DS_Store)", m.filename)]
    rosters = [member for member in files if member.filename.lower().endswith(".ros")] or files
    if len(rosters) != 1:
        raise FileProblem("import.not_one_roster")
    return rosters[0]
