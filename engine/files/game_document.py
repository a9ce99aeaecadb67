"""One scene's game as a JSON document, and back."""

from collections.abc import Collection

from msgspec import Raw
from msgspec.structs import replace

from engine.files.codec import from_json, from_plain, parse_json, to_json
from engine.files.errors import FileProblem
from engine.files.id_checks import check_state, dangling_in_rules
from engine.files.migrations import SCENARIO_STEPS, Document, newest_version, upgraded
from engine.play import Game, msg

FORMAT_VERSION = newest_version(SCENARIO_STEPS)

_FORMAT = "mystmat"
_AS_WRITTEN_TODAY = to_json({"format": _FORMAT, "version": FORMAT_VERSION})[:-1] + b","


def document_of(game: Game) -> Document:
    if dangling_in_rules(state := game.state):
        # A slip in a game's bookkeeping must not keep the GM from saving.
        rules = state.rules.after_edit(replace(state.mat, figures=()), state.mat)
        game = replace(game, state=replace(state, rules=rules))
    return {"format": _FORMAT, "version": FORMAT_VERSION, "game": game}


def parse_document(text: bytes) -> object:
    """A game that needs no upgrading is left Raw, since it is built twice as fast from that."""
    if not text.startswith(_AS_WRITTEN_TODAY):
        return parse_json(text)
    parts = from_json(text, dict[str, Raw])
    return {key: raw if key == "game" else parse_json(bytes(raw)) for key, raw in parts.items()}


def up_to_date(document: object) -> Document:
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise FileProblem("file.not_a_scenario")
    return upgraded(document, SCENARIO_STEPS)


def game_from(document: object, pictures: Collection[str]) -> Game:
    """Checks shape, not legality, and never replays the journal."""
    game = from_plain(up_to_date(document).get("game"), Game)
    check_state(game.state, pictures)
    return game


def resumed_safely(game: Game) -> Game:
    try:
        return game.resumed()
    except Exception:
        # Whatever is wrong with an unfinished command, it must not lock the GM out of the rest.
        dropped = msg("prompt.dropped", why=msg("file.pending_unreadable"))
        return game.withdrawn().warned(dropped)
