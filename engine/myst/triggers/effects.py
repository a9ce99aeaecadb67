"""What a trigger does. Each effect tells the GM so, under the trigger's name."""

from itertools import takewhile
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import MAX_ROUNDS, Counter, Figure, Piece
from engine.mat.editing.placement import in_free_cells, is_on_another, occupied_sites
from engine.mat.geometry.cell_stack import sites_of
from engine.mat.geometry.sites import site_of
from engine.mat.model.terrain import Door
from engine.myst.items import Item, Movement, Step
from engine.myst.measure import site_name
from engine.myst.state import myst, set_rules, set_status
from engine.myst.triggers.figures import AFigure
from engine.myst.triggers.moments import ADoor, DoorMoves
from engine.myst.triggers.places import Crossing
from engine.play import Message, Table, msg, name_of, verbatim
from engine.play.commands.edits import edit_mat
from engine.play.sentences.clauses import Act, Names, Occasion, Sentence, Use, When
from engine.play.sentences.named_things import middle_of, title_of
from engine.play.sentences.watching import notice

TOLD = "myst.trigger.told"
"""The key of every line that a trigger puts in the journal."""
MAX_NOTE = 4000


class Effect(Struct, Act, frozen=True):
    uses: ClassVar[tuple[Use, ...]] = ("trigger",)

    def apply(self, table: Table, occasion: Occasion) -> None:
        if (what := self.done(table, occasion)) is not None:
            table.say(TOLD, rule=occasion.rule.name, what=what)
            # From inside the effect, so that a trigger which sets itself off is known and stopped.
            notice(table)

    def done(self, table: Table, occasion: Occasion) -> Message | None:
        """Does it, and says what it did. None if there was nothing to do."""
        raise NotImplementedError


class ShowNote(Effect, frozen=True, tag="myst.do.note"):
    text: Annotated[str, Meta(max_length=MAX_NOTE)] = ""
    """Empty for the trigger's own text, or else that of the token that set it off."""

    def done(self, table: Table, occasion: Occasion) -> Message:
        actor, pinned = occasion.event.actor, getattr(occasion.event.thing, "text", "")
        text = self.text.strip() or occasion.rule.text.strip() or pinned.strip()
        note = verbatim(text) if text else msg("myst.trigger.fires")
        return msg("myst.trigger.about", name=name_of(actor), note=note) if actor else note


class Stop(Effect, frozen=True, tag="myst.do.stop"):
    """A move made at once has already been cut short. A plan loses the rest of itself."""

    def suits(self, sentence: Sentence) -> bool:
        return isinstance(sentence.when, Crossing)

    def done(self, table: Table, occasion: Occasion) -> Message | None:
        if (figure := occasion.event.actor) is None:
            return None
        mat, rules = table.mat, myst(table)
        if not rules.exploring:
            rest = _to_a_free_cell(table, figure, rules.status(figure.id).plan)
            set_status(table, figure.id, plan=rest, paid=0, planned=True)
        place = site_name(mat, site_of(mat, figure))
        return msg("myst.trigger.stops", name=name_of(figure), place=place)


def _to_a_free_cell(table: Table, figure: Figure, plan: tuple[Item, ...]) -> tuple[Item, ...]:
    """A move may not end on someone."""
    if not is_on_another(table.mat, figure):
        return ()
    taken = occupied_sites(table.mat, figure)
    moves = tuple(takewhile(lambda item: isinstance(item, Movement), plan))
    free = (n for n, item in enumerate(moves) if isinstance(item, Step) and item.site not in taken)
    return moves[: next(free, len(moves)) + 1]


class MoveLayer(Effect, frozen=True, tag="myst.do.layer"):
    layer: Annotated[int | None, Names("layer")] = None
    in_play: bool = True

    def done(self, table: Table, occasion: Occasion) -> Message | None:
        mat = table.mat
        if self.layer is None or (old := mat.layer(self.layer)).in_play == self.in_play:
            return None
        new = replace(old, in_play=self.in_play, visible=self.in_play, arrives=None)
        taken = occupied_sites(mat).keys()
        after = replace(mat, layers=tuple(new if each is old else each for each in mat.layers))
        arrivals = (each for each in after.figures_in_play() if each.layer == self.layer)
        displaced = [each for each in arrivals if not taken.isdisjoint(sites_of(after, each))]
        edit_mat(table, after.put(*in_free_cells(after, displaced)))
        name = title_of(mat, Names("layer"), self.layer)
        return msg("layer.arrives" if self.in_play else "myst.trigger.layer_leaves", name=name)


class SetCounter(Effect, frozen=True, tag="myst.do.counter"):
    """It lies where the trigger fired."""

    label: str = ""
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 3
    shown: Literal["gm", "all"] = "gm"

    def done(self, table: Table, occasion: Occasion) -> Message:
        mat, source = table.mat, occasion.event.thing or occasion.event.actor
        at, z = middle_of(source) if source else (mat.grid.centre(mat.grid.cell_at((1, 1))), 0.0)
        # Not the layer of what set it off, which may be the GM's own or about to leave play.
        layer = min(mat.layers, key=lambda each: (not each.in_play, each.gm_only, not each.visible))
        label = self.label or occasion.rule.name
        counter = Counter(label=label, rounds=self.rounds, at=at, z=z, layer=layer.id)
        table.put(replace(counter, secret=self.shown == "gm"))
        return msg("counter.started", counter=label, rounds=self.rounds)


class MoveDoor(Effect, frozen=True, tag="myst.do.door"):
    to: Door = "closed"
    door: ADoor = None

    def sets_off(self, when: When) -> bool:
        return isinstance(when, DoorMoves) and when.to == self.to and when.door in (None, self.door)

    def done(self, table: Table, occasion: Occasion) -> Message | None:
        door = table.mat.find(self.door)
        if not isinstance(door, Piece) or door.door in (None, self.to):
            return None
        said = len(table.entries)
        edit_mat(table, table.mat.put(replace(door, door=self.to)))
        return table.entries.pop().message if len(table.entries) > said else None


class Reveal(Effect, frozen=True, tag="myst.do.reveal"):
    figure: AFigure = None

    def done(self, table: Table, occasion: Occasion) -> Message | None:
        figure = table.mat.find(self.figure)
        if not (isinstance(figure, Figure) and figure.hidden):
            return None
        table.put(replace(figure, hidden=False))
        return msg("myst.trigger.revealed", name=name_of(figure))


class SettleGoal(Effect, frozen=True, tag="myst.do.goal"):
    """The first outcome stands, unless the GM rules otherwise."""

    outcome: Literal["met", "lost"] = "met"

    def done(self, table: Table, occasion: Occasion) -> Message | None:
        story = myst(table).story
        if story.outcome != "open":
            return None
        set_rules(table, story=replace(story, outcome=self.outcome))
        return msg(f"myst.goal.{self.outcome}")
