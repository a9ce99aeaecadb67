"""Everything that the rules read and change."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Self, TypeVar

from msgspec import Meta, Struct

from engine.mat import Figure, Mat
from engine.mat.fog.known_ground import Fog
from engine.mat.model.real_mat import RealMat
from engine.play.scenes.exits import Exit
from engine.play.scenes.party import Party, Record
from engine.play.sentences.clauses import NamedRule


class Rules:
    """One game's own state: settings, turn, phase. Subclasses are also frozen Structs.

    The Struct's tag names the game, and it can be made with no arguments.
    """

    __slots__ = ()

    key: ClassVar[str]
    on_cells: ClassVar[bool]
    """Whether figures stand in cells, so that the game needs a grid."""

    @property
    def figures_block_sight(self) -> bool:
        """Whether a figure hides what is behind it. Otherwise it only screens."""
        return False

    @property
    def activation(self) -> str:
        """It differs from one activation of a round to the next."""
        return ""

    def named_rules(self, mat: Mat) -> Sequence[tuple[Figure | None, NamedRule]]:
        """The scenario's rules, and the abilities of the figures in play with their owners."""
        return ()

    def lies_down(self, figure: Figure) -> bool:
        """Whether its miniature is laid on its side."""
        return figure.is_out or "prone" in figure.conditions

    def after_edit(self, before: Mat, after: Mat) -> Self:
        """Catch up with a correction by the GM: figures may have gone, come or been moved."""
        return self

    def sharing(self, other: "Rules") -> Self:
        """With the settings and house rules of another scene. Itself, if it has them already."""
        return self

    def joined_from(self, other: "Rules", ids: Mapping[int, int]) -> Self:
        """With what travellers bring from another scene. `ids` gives their things' new ids."""
        return self

    def copied_from(self, other: "Rules", copies: Mapping[int, Figure]) -> Self:
        """With what goes with a copied figure. `copies` are by their originals' ids in `other`."""
        return self

    def renumbered(self, ids: Mapping[int, int]) -> Self:
        """With its sentences naming those who are back from another scene by their new ids."""
        return self

    def record_of(self, state: "State") -> Record | None:
        """What the party would keep of this scene, if it left now."""
        return None

    def sitting_out(self, figure_id: int) -> Self:
        """The figure has been taken off the mat for the rest of the scene."""
        return self

    def without_secrets(self) -> Self:
        """For the players' view."""
        return self

    def references(self) -> tuple[set[int], set[int]]:
        """The ids of the figures and of the sides that it names."""
        return set(), set()

    def numbers(self, figure: Figure) -> dict[str, float | bool | None]:
        """A figure's headline numbers, for a summary of the file."""
        raise NotImplementedError


R = TypeVar("R", bound=Rules)


class State(Struct, frozen=True, kw_only=True, dict=True):
    mat: Mat
    rules: Rules
    title: str = ""
    round: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    playing: bool = False
    """Play spends movement and rolls; Prepare moves things freely."""
    briefing: str = ""
    fog: Fog = Fog()
    real_mat: RealMat = RealMat()
    used_rules: dict[str, str] = {}
    """For each sentence that may be used only once in a while, when it last was."""
    party: Party = Party()
    exits: tuple[Exit, ...] = ()
    start: "State | None" = None
    """The scenario as it was prepared, once a game is under way."""

    def mats(self) -> tuple[Mat, ...]:
        """Every mat that it holds."""
        return (self.mat, *(self.start.mats() if self.start else ()))

    def records(self) -> tuple[Record, ...]:
        """The party's, with this scene's own if there is one to make."""
        own = None if self.party.recorded else self.rules.record_of(self)
        return (*self.party.records, own) if own else self.party.records

    def refereed(self) -> object:
        """All that the rules read. It compares equal after ink, notes or templates have changed."""
        mat = self.mat
        things = (mat.figures, mat.terrain, mat.tokens, mat.zones, mat.counters)
        board = (mat.grid, mat.scale, mat.layers, mat.sides, mat.storeys)
        return (self.rules, self.playing, self.round, self.used_rules, board, things)

    def rules_as(self, kind: type[R]) -> R:
        if not isinstance(self.rules, kind):
            raise TypeError(f"this is a game of {self.rules.key}, not of {kind.key}")
        return self.rules
