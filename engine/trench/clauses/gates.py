"""Effects that the rest of a sentence depends on: a choice of models, a roll, or a choice."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import MAX_BASE_MM, Figure
from engine.play import Chance, Option, Table, Throw, msg, name_of, verbatim
from engine.play.sentences.clauses import Gate, Occasion, Use
from engine.play.targets import pick_target
from engine.trench.clauses.conditions import BaseIs, ModelIs, Standing
from engine.trench.clauses.models import Around, Whom, has_keyword, marker_of, meant
from engine.trench.clauses.prices import decider_of
from engine.trench.combat.targets import Candidate, best_first
from engine.trench.modifiers_for import Context
from engine.trench.pools import Modifier, present, success_roll
from engine.trench.profiles import Bonus
from engine.trench.rolls import Roll, make_roll
from engine.trench.state import rules_of

_CRITICAL = "rolled a critical"
Only = Literal["any", "down", "standing", "blood", "infection", "blessings", "unactivated"]


class Gating(Gate):
    __slots__ = ()

    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")


class Among(Around, Gating, frozen=True):
    """Each model that passes is "the other model" for the effects that follow."""

    picks_models: ClassVar[bool] = True

    only: Only = "any"
    whom: Whom = "it"

    def models(self, occasion: Occasion) -> list[Figure]:
        centre, rules = meant(occasion, self.whom), rules_of(occasion.state)

        def passes(model: Figure) -> bool:
            status = rules.status(model.id)
            match self.only:
                case "down" | "standing":
                    return status.down == (self.only == "down")
                case "blood" | "infection" | "blessings":
                    return status.held(self.only) > 0
                case "unactivated":
                    return model.id not in rules.activated
            return True

        return list(filter(passes, self.found(occasion.state, centre))) if centre else []

    def is_open(self, occasion: Occasion) -> bool:
        still_to_be_picked = self.whom == "other" and occasion.event.other is None
        return still_to_be_picked or bool(self.models(occasion))


def with_other(occasion: Occasion, other: Figure) -> Occasion:
    return replace(occasion, event=replace(occasion.event, other=other))


class ForEach(Among, frozen=True, tag="trench.do.each"):
    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        """Its owner comes last, since its abilities go if it does."""
        models = sorted(self.models(occasion), key=lambda each: each.id == marker_of(occasion))
        return [with_other(occasion, each) for each in models]


class PickModels(Among, frozen=True, tag="trench.do.pick"):
    most: Annotated[int, Meta(ge=1, le=6)] = 1

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        left, picked = self.models(occasion), list[Figure]()
        title = msg("trench.rule.pick", rule=occasion.rule.name)
        while left and len(picked) < self.most:
            stop = msg("trench.rule.no_more") if picked else None
            targets = best_first([*map(Candidate, left)])
            model = pick_target(table, title, targets, stop=stop, decider=decider_of(occasion))
            if model is None:
                break
            picked.append(model)
            left.remove(model)
        if picked:
            table.say(
                "trench.rule.picked", rule=occasion.rule.name, names=tuple(map(name_of, picked))
            )
        return [with_other(occasion, each) for each in picked]


class RollsFor(Struct, Gating, frozen=True, tag="trench.do.roll"):
    """A success roll. One that is RISKY ends its maker's activation if it fails."""

    whom: Whom = "it"
    risky: bool = True
    dice: Bonus = 0
    wanted: Literal["success", "failure"] = "success"

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        model, name = meant(occasion, self.whom), occasion.rule.name
        if model is None or not model.on_mat:
            return ()
        against = Context(
            model, ("action",), occasion.event.other if self.whom != "other" else None
        )
        roll = Roll(
            key="trench.extra",
            title=msg("trench.extra.title", name=name_of(model), action=name),
            modifiers=present(Modifier("action", verbatim(name), self.dice)),
            risky=self.risky,
            context=success_roll(table.state, against, risky=self.risky),
        )
        rolled = make_roll(table, model, roll)
        if rolled.success != (self.wanted == "success"):
            return ()
        facts = occasion.event.facts - {_CRITICAL} | {*[_CRITICAL] * rolled.critical}
        return [replace(occasion, event=replace(occasion.event, facts=facts))]


class WasCritical(Struct, Gating, frozen=True, tag="trench.do.critical"):
    """Of the last success roll of the same sentence."""

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        return [occasion] * (_CRITICAL in occasion.event.facts)


class OnADie(Struct, Gating, frozen=True, tag="trench.do.d6"):
    least: Annotated[int, Meta(ge=2, le=6)] = 4

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        about = occasion.event.other or occasion.event.actor
        rule = verbatim(occasion.rule.name)
        title = msg("trench.extra.title", name=name_of(about), action=rule) if about else rule
        odds = Chance(msg("trench.rule.or_more", least=self.least), (7 - self.least) / 6, "good")
        (face,) = table.roll("trench.rule_die", title, Throw(1, 6, odds=(odds,)))
        table.say("trench.rule.die", title=title, face=face, least=self.least)
        return [occasion] * (face >= self.least)


class IfItIs(Struct, Gating, frozen=True, tag="trench.do.if_standing"):
    """As things stand after the effects before it."""

    whom: Whom = "other"
    so: bool = True
    standing: Standing = "down"

    def is_open(self, occasion: Occasion) -> bool:
        if self.whom == "other" and occasion.event.other is None:
            # An earlier choice has still to say who that is.
            return True
        return ModelIs(whom=self.whom, so=self.so, standing=self.standing).holds(occasion)

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        return [occasion] * (meant(occasion, self.whom) is not None and self.is_open(occasion))


class IfItHas(Struct, Gating, frozen=True, tag="trench.do.if_keyword"):
    whom: Whom = "other"
    so: bool = True
    keyword: str = ""

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        model = meant(occasion, self.whom)
        passes = model is not None and has_keyword(model, self.keyword, occasion) == self.so
        return [occasion] * passes


class IfItsBase(Struct, Gating, frozen=True, tag="trench.do.if_base"):
    whom: Whom = "other"
    so: bool = True
    mm: Annotated[int, Meta(ge=1, le=MAX_BASE_MM)] = 40

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        return [occasion] * BaseIs(whom=self.whom, so=self.so, mm=self.mm).holds(occasion)


class IfChosen(Struct, Gating, frozen=True, tag="trench.do.ask"):
    """Also for a condition that only the people at the table can judge."""

    question: str = ""

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        title = msg("trench.rule.asks", rule=occasion.rule.name, question=self.question)
        options = Option("yes", msg("trench.rule.yes")), Option("no", msg("trench.rule.no"))
        chosen = table.choose("trench.rule_asks", title, *options, by=occasion.owner)
        return [occasion] * (chosen == "yes")
