"""A scene that is not in view. It is decoded when it is first wanted, and encoded only once."""

import gzip
import zlib
from collections.abc import Collection
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from engine.files.codec import to_json
from engine.files.disk import fingerprint
from engine.files.errors import FileProblem
from engine.files.game_document import document_of, game_from, parse_document, resumed_safely
from engine.play import Game, Message, msg, verbatim

MAX_SCENES = 100
COMPRESSION_LEVEL = 3
_GZIP = 16 + zlib.MAX_WBITS
SceneId = Annotated[int, Meta(ge=1, le=2**31)]


class SceneCard(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What is known of a scene without decoding it."""

    id: SceneId
    title: str = ""
    pictures: tuple[str, ...] = ()
    party: int = 0
    """How many of the party are in it."""
    asking: bool = False
    """Whether it has an open prompt."""

    @property
    def name(self) -> Message:
        return verbatim(self.title) if self.title else msg("scene.numbered", number=self.id)


class Scene:
    """Made from a game or from `packed` bytes. It never changes, so any thread may encode it."""

    def __init__(self, card: SceneCard, content: Game | bytes) -> None:
        self.card, self._content = card, content
        self._text = b""
        """Its JSON, from being measured until it is packed."""
        self.stamp = object()
        """Tells it from every other, without comparing games or keeping them."""
        self._sound = isinstance(content, bytes)
        """Whether saving it can do no harm: it came from a file, or has been read back."""

    @classmethod
    def of(cls, scene_id: int, game: Game) -> "Scene":
        state = game.state
        card = SceneCard(
            id=scene_id,
            title=state.title,
            pictures=tuple(sorted({name for mat in state.mats() for name in mat.pictures()})),
            asking=game.pending is not None,
            party=len(state.party.figures(state.mat)),
        )
        return cls(card, game)

    @property
    def id(self) -> int:
        return self.card.id

    @cached_property
    def game(self) -> Game:
        """Raises FileProblem. It may run the rules, to reopen a prompt."""
        if isinstance(self._content, Game):
            return self._content
        return resumed_safely(self.read_back(self.card.pictures))

    @cached_property
    def packed(self) -> bytes:
        """Its JSON as gzip. Unpacking thirty would take as long as showing one, so none is yet."""
        if isinstance(self._content, bytes):
            return self._content
        packed = gzip.compress(self._json(self._content), COMPRESSION_LEVEL, mtime=0)
        self._text = b""
        return packed

    @cached_property
    def size(self) -> int:
        """Of its JSON. A gzip ends with that, and is never unpacked further."""
        if isinstance(self._content, Game) and "packed" not in vars(self):
            return len(self._json(self._content))
        return int.from_bytes(self.packed[-4:], "little")

    def _json(self, game: Game) -> bytes:
        text = self._text = self._text or to_json(document_of(game))
        return text

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.packed)

    def check(self, pictures: Collection[str]) -> None:
        """Raises FileProblem unless it would open again. It runs no rule."""
        if not self._sound:
            self.read_back(pictures)
            self._sound = True

    def read_back(self, pictures: Collection[str]) -> Game:
        """Raises FileProblem. It runs no rule."""
        try:
            text = (stream := zlib.decompressobj(_GZIP)).decompress(self.packed, self.size + 1)
        except zlib.error:
            raise FileProblem.damaged(msg("scene.altered")) from None
        if not stream.eof:
            raise FileProblem.damaged(msg("scene.altered"))
        return game_from(parse_document(text), pictures)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Scene) or self.card != other.card:
            return False
        if isinstance(self._content, bytes) and isinstance(other._content, bytes):
            return self._content == other._content
        return self.game == other.game

    def __hash__(self) -> int:
        return hash(self.card)
