"""The triggers that doors, rounds, counters and wounds set off."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from engine.mat import MAX_ROUNDS, Counter, Figure, Mat
from engine.mat.model.terrain import Door
from engine.myst.sheet import sheet_of
from engine.myst.state import myst
from engine.myst.triggers.figures import Whose, belongs
from engine.myst.triggers.places import Trigger
from engine.play import State
from engine.play.sentences.clauses import Names, Sentence, Suggested
from engine.play.sentences.watching import Change, Seen

ADoor = Annotated[int | None, Names("door")]
Round = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]


class DoorMoves(Struct, Trigger, frozen=True, tag="myst.when.door"):
    to: Door = "open"
    door: ADoor = None
    """None for any."""

    def seen_in(self, change: Change) -> Iterator[Seen]:
        before, mat = change.before.mat, change.after.mat
        if not change.before.playing or before.terrain is mat.terrain:
            return
        other_way = {each.id for each in before.terrain if each.door not in (None, self.to)}
        for piece in mat.in_play(mat.terrain):
            if piece.door == self.to and piece.id in other_way and self.door in (None, piece.id):
                yield Seen(thing=piece)


def _round_begins(change: Change) -> bool:
    """Also the first of a game, and the first after exploring."""
    before, after = change.before, change.after
    was_under_way = (before.playing or before.start) and not myst(before).exploring
    return not myst(after).exploring and (after.round > before.round or not was_under_way)


class RoundStarts(Struct, Trigger, frozen=True, tag="myst.when.round"):
    number: Round = 3

    def seen_in(self, change: Change) -> Iterator[Seen]:
        if change.after.round == self.number and _round_begins(change):
            yield Seen()


class AnyRoundStarts(Struct, Trigger, frozen=True, tag="myst.when.any_round"):
    def begun(self) -> Sentence:
        return Sentence(when=self)

    def seen_in(self, change: Change) -> Iterator[Seen]:
        if _round_begins(change):
            yield Seen()


def counter_labels(state: State) -> list[str]:
    """Of those on the mat, and those that a trigger would start."""
    sentences = (each for rule in myst(state).story.rules() for each in rule.sentences)
    planned = (getattr(effect, "label", "") for each in sentences for effect in each.effects)
    return list(filter(None, (*planned, *(counter.label for counter in state.mat.counters))))


class CounterRunsOut(Struct, Trigger, frozen=True, tag="myst.when.counter"):
    """By the end of a round, and not by being taken away."""

    label: Annotated[str, Suggested(counter_labels)] = ""

    def seen_in(self, change: Change) -> Iterator[Seen]:
        if change.after.round > change.before.round:
            for counter in change.before.mat.counters:
                if self.names(counter) and change.after.mat.find(counter.id) is None:
                    yield Seen(thing=counter)

    def names(self, counter: Counter) -> bool:
        return counter.label.strip().casefold() == self.label.strip().casefold()


class Befalls(Struct, Trigger, frozen=True, tag="myst.when.figure"):
    has_actor: ClassVar[bool] = True

    fate: Literal["out", "wounded", "prone", "off_the_mat"] = "out"

    def seen_in(self, change: Change) -> Iterator[Seen]:
        before, mat = change.before.mat, change.after.mat
        if change.before.playing and before.figures is not mat.figures:
            for old in before.figures_in_play():
                now = mat.find(old.id)
                if isinstance(now, Figure) and now is not old and self._befell(old, now):
                    yield Seen(now)

    def _befell(self, old: Figure, now: Figure) -> bool:
        return self._measure(now) > self._measure(old)

    def _measure(self, figure: Figure) -> int:
        return {
            "out": figure.is_out,
            "wounded": sum(sheet_of(figure).damage.values()),
            "prone": "prone" in figure.conditions,
            "off_the_mat": not figure.on_mat,
        }[self.fate]


def standing(mat: Mat, whose: Whose) -> list[Figure]:
    return [figure for figure in mat.fighters() if belongs(mat, figure, whose)]


class NoneLeft(Struct, Trigger, frozen=True, tag="myst.when.none_left"):
    """The GM's last figure may also be taken off the mat. The players' must fall.

    A party that walks on to another scene is not beaten.
    """

    whose: Whose = "gm"

    def seen_in(self, change: Change) -> Iterator[Seen]:
        before, after = (standing(state.mat, self.whose) for state in (change.before, change.after))
        if not change.before.playing or not before or after:
            return
        last = change.after.mat.find_all(figure.id for figure in before)
        if self.whose == "gm" or any(isinstance(f, Figure) and f.is_out for f in last):
            yield Seen()
