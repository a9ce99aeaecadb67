"""A scene that is not in view. It is decoded when it is first wanted, and encoded only once."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from engine.files.codec import parse_json, to_json
from engine.files.disk import fingerprint
from engine.files.game_document import document_of, game_from, resumed_safely
from engine.play import Game, Message, msg, verbatim

MAX_SCENES = 100
SceneId = Annotated[int, Meta(ge=1, le=2**31)]


class SceneCard(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What is known of a scene without decoding it."""

    id: SceneId
    title: str = ""
    pictures: tuple[str, ...] = ()
    party: int = 0
    """How many of the party are in it."""

    @property
    def name(self) -> Message:
        return verbatim(self.title) if self.title else msg("scene.numbered", number=self.id)


class Scene:
    """Made from a game or from a file's bytes. It never changes, so any thread may encode it."""

    def __init__(self, card: SceneCard, content: Game | bytes) -> None:
        self.card, self._content = card, content
        self.stamp = object()
        """Tells it from every other, without comparing games or keeping them."""
        self.sound = isinstance(content, bytes)
        """Whether saving it can do no harm: it came from a file, or has been read back."""

    @classmethod
    def of(cls, scene_id: int, game: Game) -> "Scene":
        state = game.state
        card = SceneCard(
            id=scene_id,
            title=state.title,
            pictures=tuple(sorted({name for mat in state.mats() for name in mat.pictures()})),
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
    def data(self) -> bytes:
        content = self._content
        return content if isinstance(content, bytes) else to_json(document_of(content))

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.data)

    def read_back(self, pictures: Collection[str]) -> Game:
        """Raises FileProblem. It runs no rule."""
        return game_from(parse_json(self.data), pictures)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Scene) or self.card != other.card:
            return False
        if isinstance(self._content, bytes) and isinstance(other._content, bytes):
            return self._content == other._content
        return self.game == other.game

    def __hash__(self) -> int:
        return hash(self.card)
