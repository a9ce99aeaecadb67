"""The .mystmat format: a zip of the scene in view, the other scenes, and their pictures."""

import io
import re
import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from dataclasses import replace as changed
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from engine.files.archives import check_unpacked_size, opened_archive, read_member
from engine.files.codec import from_plain, parse_json, to_json
from engine.files.disk import check_file_size, fingerprint, read_bytes, write_safely
from engine.files.errors import FileProblem
from engine.files.game_document import (
    FORMAT_VERSION,
    document_of,
    game_from,
    parse_document,
    resumed_safely,
    up_to_date,
)
from engine.files.migrations import Document
from engine.files.scenes import COMPRESSION_LEVEL, MAX_SCENES, Scene, SceneCard, SceneId
from engine.play import Game, msg
from engine.play.scenes.sharing import sharing

SUFFIX = ".mystmat"
MAX_JSON_BYTES = 64 * 2**20
MAX_UNPACKED_BYTES = 250 * 2**20

_DOCUMENT = "scenario.json"
_PICTURES = "pictures/"
_A_PICTURE = re.compile(rf"{_PICTURES}[0-9a-f]{{32}}")
_LEAVES_THE_ARCHIVE = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)")
# A fixed date makes the same scenario give the same bytes.
_NO_DATE = (1980, 1, 1, 0, 0, 0)


@dataclass(frozen=True)
class Scenario:
    game: Game
    """Of the scene in view. Its settings and house rules hold for every scene."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """By `picture_name`. Only those that a scene shows are saved."""
    others: tuple[Scene, ...] = ()
    place: int = 0
    """How many of the `others` come before the scene in view."""
    scene_id: int = 1
    last_id: int = 1
    """The highest id that a scene has had. None is used twice, so no door leads astray."""

    @classmethod
    def of_scenes(
        cls, games: Sequence[Game], pictures: Mapping[str, bytes] | None = None, in_view: int = 1
    ) -> "Scenario":
        """The scenes' ids count from 1."""
        others = tuple(Scene.of(n, game) for n, game in enumerate(games, 1) if n != in_view)
        return cls(games[in_view - 1], pictures or {}, others, in_view - 1, in_view, len(games))

    @property
    def title(self) -> str:
        """The first scene's, which stays the same whichever is in view."""
        return self.others[0].card.title if self.place else self.game.state.title

    def scenes(self) -> tuple[Scene, ...]:
        """In their order, with the one in view."""
        shown = Scene.of(self.scene_id, self.game)
        return (*self.others[: self.place], shown, *self.others[self.place :])

    def games(self) -> dict[int, Game]:
        """Every scene's, by id and in order. Raises FileProblem if one is damaged."""
        return {scene.id: game_beside(scene, self.game) for scene in self.scenes()}


class _Contents(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The key `scenes` of scenario.json."""

    others: tuple[SceneCard, ...] = ()
    place: int = 0
    in_view: SceneId = 1
    last_id: SceneId = 1


def game_beside(scene: Scene, shown: Game) -> Game:
    """The scene's game, with the settings of the one in view. Raises FileProblem."""
    try:
        game = scene.game
        if game.state.rules.key != shown.state.rules.key:
            raise FileProblem("scene.other_game")
    except FileProblem as problem:
        raise FileProblem("scene.unreadable", scene=scene.card.name, why=problem.message) from None
    state = sharing(game.state, shown.state)
    return game if state is game.state else resumed_safely(replace(game, state=state))


def picture_name(data: bytes) -> str:
    """Pictures are named by their content, so each is stored once."""
    return fingerprint(data)


def pictures_shown(scenario: Scenario) -> dict[str, bytes]:
    shown = {name for mat in scenario.game.state.mats() for name in mat.pictures()}
    shown.update(*(scene.card.pictures for scene in scenario.others))
    return {name: scenario.pictures[name] for name in sorted(shown & scenario.pictures.keys())}


def main_document(scenario: Scenario) -> Document:
    contents = _Contents(
        others=tuple(scene.card for scene in scenario.others),
        place=scenario.place,
        in_view=scenario.scene_id,
        last_id=scenario.last_id,
    )
    return {**document_of(scenario.game), "scenes": contents}


def scenario_from(
    document: object, pictures: Mapping[str, bytes], scene_data: Callable[[int], bytes]
) -> Scenario:
    """Only the scene in view is decoded. Its prompt is not reopened yet."""
    document = up_to_date(document)
    contents = from_plain(document.get("scenes", {}), _Contents)
    ids = [contents.in_view, *(card.id for card in contents.others)]
    if len(ids) > MAX_SCENES:
        raise FileProblem("file.over_limit", what=msg("scene.plural"), most=MAX_SCENES)
    if len(set(ids)) < len(ids):
        raise FileProblem.damaged(msg("file.id_repeated"))
    if any(name not in pictures for card in contents.others for name in card.pictures):
        raise FileProblem.damaged(msg("file.picture_missing"))
    game = game_from(document, pictures)
    others = tuple(Scene(card, scene_data(card.id)) for card in contents.others)
    for scene in others:
        check_unpacked_size(scene.size, MAX_JSON_BYTES)
    place = min(max(contents.place, 0), len(others))
    return Scenario(game, pictures, others, place, contents.in_view, max(contents.last_id, *ids))


def reopened(scenario: Scenario) -> Scenario:
    """With the prompt that was open when it was saved."""
    return changed(scenario, game=resumed_safely(scenario.game))


def encode_scenario(scenario: Scenario) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        main, text = zipfile.ZipInfo(_DOCUMENT, _NO_DATE), to_json(main_document(scenario))
        archive.writestr(main, text, zipfile.ZIP_DEFLATED, COMPRESSION_LEVEL)
        for scene in scenario.others:
            archive.writestr(zipfile.ZipInfo(_member(scene.id), _NO_DATE), scene.packed)
        for name, data in pictures_shown(scenario).items():
            archive.writestr(zipfile.ZipInfo(_PICTURES + name, _NO_DATE), data)
    return packed.getvalue()


def decode_scenario(data: bytes) -> Scenario:
    return reopened(_unpacked(data))


def encode_and_check(scenario: Scenario) -> bytes:
    """Bytes that are known to open again. It runs no rule, so any thread may call it."""
    data = encode_scenario(scenario)
    try:
        check_file_size(len(data))
        pictures = _unpacked(data).pictures
        for scene in scenario.others:
            scene.check(pictures)
    except FileProblem as problem:
        raise FileProblem("file.would_not_read_back", why=problem.message) from None
    return data


def save_scenario(path: Path, scenario: Scenario) -> None:
    write_safely(path, encode_and_check(scenario))


def is_a_scenario(data: bytes) -> bool:
    """By its content, even if that is cut short: a zip names its members in plain text."""
    return data.startswith(b"PK") and _DOCUMENT.encode() in data


def is_of_an_older_format(data: bytes) -> bool:
    """Whether it is a scenario that an earlier release can open, and could not once it is saved."""
    try:
        with opened_archive(data) as archive:
            document = parse_json(_read(archive, _DOCUMENT))
    except FileProblem:
        return False
    return isinstance(document, dict) and document.get("version") in range(1, FORMAT_VERSION)


def open_scenario(path: Path) -> Scenario:
    return decode_scenario(read_bytes(path))


def _member(scene_id: int) -> str:
    return f"scenes/{scene_id}.json.gz"


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    try:
        member = archive.getinfo(name)
    except KeyError:
        raise FileProblem.damaged(msg("scene.missing")) from None
    check_unpacked_size(member.file_size, MAX_JSON_BYTES)
    return read_member(archive, member)


def _unpacked(data: bytes) -> Scenario:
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
        document = parse_document(text := _read(archive, _DOCUMENT))
        scenario = scenario_from(document, pictures, lambda n: _read(archive, _member(n)))
    sizes = (len(text), *map(len, pictures.values()), *(each.size for each in scenario.others))
    check_unpacked_size(sum(sizes), MAX_UNPACKED_BYTES)
    return scenario
