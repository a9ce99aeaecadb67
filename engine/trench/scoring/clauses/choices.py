"""A side's secret choice of models or markers, and asking after it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.mat import Point
from engine.play import Mark, Message, Option, Pick, Question, State, Table, msg, name_of
from engine.play.sentences.clauses import Occasion, Sentence, Suggested
from engine.trench.clauses.models import has_keyword
from engine.trench.scoring.clauses.blanks import (
    MAX_NAME,
    Makes,
    MarkerName,
    ScenarioAct,
    Whose,
    is_unknown,
    lacks_roles,
    made_by_rules,
    marker_meant,
    model_meant,
    side_meant,
    sides_meant,
)
from engine.trench.scoring.clauses.conditions import OfScenario
from engine.trench.scoring.ledger import Secret
from engine.trench.scoring.markers import markers, told_apart
from engine.trench.scoring.scoreboard import ledger_of, side_name, update_ledger
from engine.trench.scoring.secrets import reveal, secrets_called
from engine.trench.state import rules_of
from engine.trench.turn.sides import taking_part

_NONE = "none"
Candidate = tuple[int, Message, Point | None]


def _titles(state: State) -> list[str]:
    return sorted(set(made_by_rules(state, "secret")))


Title = Annotated[str, Meta(max_length=MAX_NAME), Suggested(_titles)]


class Chooses(Struct, ScenarioAct, Makes, frozen=True, kw_only=True):
    side: Whose = "its"
    count: Annotated[int, Meta(ge=1, le=12)] = 1
    title: Title = ""

    def made(self) -> tuple[Literal["secret"], str]:
        return "secret", self.title

    def names_nothing(self, state: State) -> bool:
        return lacks_roles(state, self.side)

    def candidates(self, state: State, side: int) -> list[Candidate]:
        raise NotImplementedError

    def apply(self, table: Table, occasion: Occasion) -> None:
        for side in sides_meant(occasion, self.side):
            if candidates := self.candidates(table.state, side):
                self._choose(table, side, candidates)

    def _choose(self, table: Table, side: int, candidates: list[Candidate]) -> None:
        """A new choice takes the place of the side's last one of that title."""
        title, name = self.title.strip(), side_name(table.state, side)
        options = [Option(str(number), label) for number, label, _ in candidates]
        spare = Option(_NONE, msg("trench.secret.none"))
        fields = tuple(
            Pick(
                f"choice{number}",
                msg("trench.secret.numbered", title=title, number=number + 1),
                (*options, spare) if number else tuple(options),
                option.key,
            )
            for number, option in enumerate(options[: self.count])
        )
        answer = table.ask(
            Question(
                key="trench.secret",
                title=msg("trench.secret.title", side=name, title=title),
                notes=(msg("trench.secret.note"),),
                fields=fields,
                secret=True,
                marks=tuple(Mark(at, label) for _, label, at in candidates if at),
            )
        )
        chosen = (
            Secret(title=title, side=side, chosen=number, name=label)
            for number, label, _ in candidates
            if str(number) in answer.values.values()
        )
        old = [each for each in secrets_called(table.state, title) if each.side == side]
        kept = (each for each in ledger_of(table).secrets if each not in old)
        update_ledger(table, secrets=(*kept, *chosen))
        table.say("trench.secret.chosen", side=name, title=title)


class ChooseModels(Chooses, frozen=True, tag="trench.do.choose_models"):
    among: Literal["enemy", "own"] = "enemy"
    keyword: str = ""

    def candidates(self, state: State, side: int) -> list[Candidate]:
        return [
            (model.id, name_of(model), None)
            for model in taking_part(state)
            if (model.side == side) == (self.among == "own")
            and has_keyword(model, self.keyword)
            and not rules_of(state).status(model.id).out
        ]


class ChooseMarkers(Chooses, frozen=True, tag="trench.do.choose_markers"):
    marker: MarkerName = ""

    def names_nothing(self, state: State) -> bool:
        return Chooses.names_nothing(self, state) or is_unknown(state, self.marker)

    def candidates(self, state: State, side: int) -> list[Candidate]:
        return [(m.id, told_apart(state, m), m.at) for m in markers(state, self.marker)]


class OfSecret(OfScenario, frozen=True, kw_only=True):
    title: Title = ""

    def names_nothing(self, state: State) -> bool:
        return self.title.strip().casefold() not in map(str.casefold, _titles(state))

    def secrets(self, occasion: Occasion) -> list[Secret]:
        """Those that make it so."""
        raise NotImplementedError

    def is_so(self, occasion: Occasion) -> bool | None:
        return bool(self.secrets(occasion))


class IsSecret(OfSecret, frozen=True, tag="trench.if.secret"):
    what: Literal["other", "it", "marker"] = "other"
    of: Literal["its", "enemy", "anyone"] = "its"

    def secrets(self, occasion: Occasion) -> list[Secret]:
        meant = (
            marker_meant(occasion) if self.what == "marker" else model_meant(occasion, self.what)
        )
        side = side_meant(occasion)
        return [
            each
            for each in secrets_called(occasion.state, self.title)
            if meant is not None
            and each.chosen == meant.id
            and (self.of == "anyone" or (each.side == side) == (self.of == "its"))
        ]


class SecretsOut(OfSecret, frozen=True, tag="trench.if.secrets_out"):
    def secrets(self, occasion: Occasion) -> list[Secret]:
        state, side = occasion.state, side_meant(occasion)
        own = [each for each in secrets_called(state, self.title) if each.side == side]
        return own if all(rules_of(state).status(each.chosen).out for each in own) else []


def _secrets_behind(occasion: Occasion) -> Iterator[Secret]:
    for condition in occasion.sentence.conditions:
        if isinstance(condition, OfSecret) and condition.so:
            yield from condition.secrets(occasion)


def reveal_what_scored(table: Table, occasion: Occasion) -> None:
    """A side cannot take points for a secret and keep it."""
    reveal(table, list(_secrets_behind(occasion)))


class Reveal(Struct, ScenarioAct, frozen=True, tag="trench.do.reveal"):
    """Those that the sentence's conditions asked after."""

    def suits(self, sentence: Sentence) -> bool:
        return any(isinstance(each, OfSecret) for each in sentence.conditions)

    def apply(self, table: Table, occasion: Occasion) -> None:
        reveal_what_scored(table, occasion)
