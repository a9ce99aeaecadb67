"""Refusing a change after which the scenario could not be saved, or would not open again."""

import zlib
from dataclasses import replace as changed
from typing import Any

from msgspec.structs import replace

from engine.files.codec import MAX_VALUES, count_values, from_json, to_json
from engine.files.disk import MAX_FILE_BYTES
from engine.files.errors import FileProblem
from engine.files.game_document import document_of
from engine.files.id_checks import check_state
from engine.files.scenario import (
    MAX_JSON_BYTES,
    MAX_UNPACKED_BYTES,
    Scenario,
    main_document,
    pictures_shown,
)
from engine.files.scenes import COMPRESSION_LEVEL
from engine.mat import Mat
from engine.play import Game, Message, Refused, State, msg

_HEADER_BYTES = 200
# For the archive's own index, and the path that a snapshot adds.
_SPARE = 2**16
_BLANK = Mat()


class SaveGuard:
    """It asks the loader's own checks, but only about what is new since the game it last passed."""

    def __init__(self, scenario: Scenario) -> None:
        self._passed = (changed(scenario, pictures=pictures_shown(scenario)), 0)
        """With the bytes that can surely be added to it before the whole must be measured."""

    def check(self, scenario: Scenario) -> None:
        """Raises Refused."""
        (before, room), pictures = self._passed, pictures_shown(scenario)
        game = document_of(scenario.game)["game"]
        news = to_json({"game": _news(game, before.game)})
        try:
            from_json(news, dict[str, Game])
            check_state(game.state, pictures, besides=before.game.state.mats())
        except FileProblem as problem:
            why = problem.message.values.get("detail", problem.message)
            raise Refused("edit.unsaveable", why=why) from None
        added = pictures.keys() - before.pictures.keys()
        room -= len(news) + sum(len(pictures[name]) + _HEADER_BYTES for name in added)
        same = list(map(id, scenario.others)) == list(map(id, before.others))
        if room < 0 or not same or game.state.start is not before.game.state.start:
            room, limit = _room_in(scenario)
            # Work that is already too large must be free to shrink step by step.
            if room < 0 and room < _room_in(before)[0]:
                raise Refused("edit.too_large", limit=limit)
            # Packing does not grow exactly in step with what is packed.
            room //= 2
        self._passed = (changed(scenario, game=game, pictures=pictures), room)


def _room_in(scenario: Scenario) -> tuple[int, Message]:
    """How far it is from the nearest limit on a file's size, and that limit."""
    text = to_json(main_document(scenario))
    unpacked = len(text) + sum(scene.size + _HEADER_BYTES for scene in scenario.others)
    pictures = sum(len(data) + _HEADER_BYTES for data in pictures_shown(scenario).values())
    tight = pictures + unpacked + _SPARE > MAX_FILE_BYTES
    packed = unpacked
    if tight:
        packed = len(zlib.compress(text, COMPRESSION_LEVEL))
        packed += sum(len(scene.packed) + _HEADER_BYTES for scene in scenario.others)
    rooms = [
        (most - used - _SPARE, msg(key, most=most // unit))
        for key, most, used, unit in (
            ("limit.file_megabytes", MAX_FILE_BYTES, pictures + packed, 2**20),
            ("limit.file_megabytes", MAX_UNPACKED_BYTES, pictures + unpacked, 2**20),
            ("limit.text_megabytes", MAX_JSON_BYTES, len(text), 2**20),
            ("limit.values", MAX_VALUES, count_values(text), 1),
        )
    ]
    return min(rooms, key=lambda room: room[0])


def _news(game: Game, before: Game) -> Game:
    """Without the bulky parts that `before` has too."""
    known = len(before.journal) if game.journal[: len(before.journal)] == before.journal else 0
    return replace(game, state=_new_state(game.state, before.state), journal=game.journal[known:])


def _new_state(state: State, before: State) -> State:
    blank = State(mat=_BLANK, rules=type(state.rules)())
    fields: dict[str, Any] = {
        name: getattr(state, name)
        for name in state.__struct_fields__
        if getattr(state, name) is not getattr(before, name)
    }
    if "mat" in fields:
        fields["mat"] = state.mat.changed_since(before.mat)
    if state.start is not None and "start" in fields:
        fields["start"] = _new_state(state.start, before)
    return replace(blank, **fields)
