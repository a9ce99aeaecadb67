"""What a sentence does to a model when it fires: markers, injuries, attacks and marks."""

from math import ceil
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.play import Message, Number, Table, Throw, msg, name_of, verbatim
from engine.play.sentences.clauses import Act, Gate, Occasion, Sentence, Use, When
from engine.play.targets import pick_target
from engine.trench.actions.legality import is_pinned_by_melee, replaced_key
from engine.trench.clauses.models import Whom, is_marked, marker_of, meant
from engine.trench.clauses.moments import Happens
from engine.trench.clauses.prices import may_give_blood, may_take_blood
from engine.trench.combat.aiming import aim, shot_candidates
from engine.trench.combat.injuries import injure, is_there, take_down, take_out
from engine.trench.combat.injury_odds import terrain_harm
from engine.trench.combat.melee import (
    melee_candidate,
    melee_candidates,
    one_weapon,
    strike_as_often_as_it_may,
)
from engine.trench.combat.shooting import shoot_once
from engine.trench.combat.targets import Candidate, best_first, nearest_first
from engine.trench.events import befall, caused_by, happen
from engine.trench.markers import give_markers
from engine.trench.profiles import Bonus, StandardAction
from engine.trench.shots import weigh_shot
from engine.trench.state import (
    MAX_MARKERS,
    Marked,
    Marker,
    Until,
    rules_of,
    update,
    update_acting,
    update_status,
)
from engine.trench.traits import traits_of
from engine.trench.turn.sides import end_activation, is_active

HowMany = Literal["1", "2", "3", "4", "5", "all", "D3", "D6"]
_OF_AN_INJURY = (
    *("wounds", "is_wounded", "draws_blood", "bleeds", "survives"),
    *("puts_down", "goes_down", "puts_out", "goes_out"),
)


class OnModel(Struct, Act, frozen=True, kw_only=True):
    """It does nothing if there is no such model on the table."""

    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")
    brings_about: ClassVar[tuple[str, ...]] = ()

    whom: Whom = "it"

    def proposed_for(self, sentence: Sentence) -> Self:
        """After a choice of models, it is nearly always meant for them."""
        chosen = any(isinstance(each, Gate) and each.picks_models for each in sentence.effects)
        return replace(self, whom="other") if chosen else self

    def apply(self, table: Table, occasion: Occasion) -> None:
        model = meant(occasion, self.whom)
        if model is not None and is_there(table, model):
            self.befall(table, occasion, table.figure(model.id))

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        raise NotImplementedError

    def sets_off(self, when: When) -> bool:
        return isinstance(when, Happens) and when.event in self.brings_about


def opposite(occasion: Occasion, model: Figure) -> Figure | None:
    """Of the two models that an event is about, the one that this is not, or else its enemy."""
    pair = (meant(occasion, "it"), occasion.event.other)
    others = [each for each in pair if each and each.id != model.id]
    return min(others, key=lambda each: each.side == model.side, default=None)


def _doer(occasion: Occasion, victim: Figure) -> Figure | None:
    """Who gets the credit. Nobody does for what a model brings on itself."""
    doer = occasion.owner or occasion.event.actor
    return doer if doer and doer.id != victim.id else None


def rolled_number(table: Table, title: Message, die: Literal["D3", "D6"]) -> int:
    summary = msg("trench.rule.d3") if die == "D3" else None
    (face,) = table.roll("trench.rule_die", title, Throw(1, 6, summary))
    number = ceil(face / 2) if die == "D3" else face
    table.say("trench.rule.rolled", title=title, die=die, number=number)
    return number


def _counted(table: Table, occasion: Occasion, count: HowMany) -> int:
    if count == "D3" or count == "D6":
        return rolled_number(table, verbatim(occasion.rule.name), count)
    return MAX_MARKERS if count == "all" else int(count)


class AddMarkers(OnModel, frozen=True, tag="trench.do.add_markers"):
    brings_about: ClassVar[tuple[str, ...]] = ("draws_blood", "bleeds")

    count: HowMany = "1"
    marker: Marker = "blood"

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        if self.marker == "blood" and not may_give_blood(occasion, model):
            return
        count, why = _counted(table, occasion, self.count), verbatim(occasion.rule.name)
        if give_markers(table, model, self.marker, count, why) and self.marker == "blood":
            befall(table, "draws_blood", model, caused_by("rule", _doer(occasion, model)))

    def sets_off(self, when: When) -> bool:
        return self.marker == "blood" and super().sets_off(when)


class RemoveMarkers(OnModel, frozen=True, tag="trench.do.remove_markers"):
    count: HowMany = "1"
    marker: Marker | Literal["either"] = "blood"
    """Either is blood or infection, in any mix."""

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        status, why = rules_of(table).status(model.id), verbatim(occasion.rule.name)
        kinds: list[Marker] = ["blood", "infection"] if self.marker == "either" else [self.marker]
        held = {
            kind: status.held(kind)
            for kind in kinds
            if status.held(kind) and (kind != "blood" or may_take_blood(occasion, model))
        }
        if not held:
            return
        count = min(sum(held.values()), _counted(table, occasion, self.count))
        taken = dict.fromkeys(held, count)
        if len(held) > 1 and self.count != "all":
            least, most = max(0, count - held["blood"]), min(count, held["infection"])
            mix = Number(
                "trench.infection_taken", msg("trench.marker.infection"), most, least, most
            )
            title = msg("trench.rule.which_markers", rule=why, count=count)
            infection = most if least == most else table.number(title, mix)
            taken = {"blood": count - infection, "infection": infection}
        for kind, number in taken.items():
            give_markers(table, model, kind, -number, why)


class MoveMarkers(OnModel, frozen=True, tag="trench.do.move_markers"):
    """Only as many as the one has, and the other has room for."""

    count: HowMany = "1"
    marker: Marker = "blood"
    to: Whom = "other"
    becoming: Marker = "blood"

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        taker, rules, why = meant(occasion, self.to), rules_of(table), verbatim(occasion.rule.name)
        if taker is None or not is_there(table, taker):
            return
        if self.marker == "blood" and not may_take_blood(occasion, model):
            return
        if self.becoming == "blood" and not may_give_blood(occasion, taker):
            return
        room = MAX_MARKERS - rules.status(taker.id).held(self.becoming)
        if most := min(room, rules.status(model.id).held(self.marker)):
            count = min(most, _counted(table, occasion, self.count))
            give_markers(table, model, self.marker, -count, why)
            give_markers(table, taker, self.becoming, count, why)


class Injure(OnModel, frozen=True, tag="trench.do.injure"):
    brings_about: ClassVar[tuple[str, ...]] = _OF_AN_INJURY

    dice: Bonus = 0
    keywords: str = ""
    """With commas between."""

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        name, by = verbatim(occasion.rule.name), _doer(occasion, model)
        written = (*self.keywords.split(","), f"{self.dice:+} INJURY DICE")
        keywords = tuple(filter(None, map(str.strip, written)))
        harm = terrain_harm(table.state, model, keywords=keywords, source="rule", by=by, name=name)
        injure(table, model, harm, name)


class Becomes(OnModel, frozen=True, tag="trench.do.becomes"):
    state: Literal["standing", "down", "out", "activated", "ready"] = "standing"

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        rules, cause = rules_of(table), caused_by("rule", _doer(occasion, model))
        down, activated = rules.status(model.id).down, model.id in rules.activated
        already = {"standing": not down, "down": down, "ready": not activated}
        active = is_active(table, model.id)
        if already.get(self.state, self.state == "activated" and activated and not active):
            return
        state = msg(f"trench.rule.now.{self.state}")
        table.say("trench.rule.now", rule=occasion.rule.name, name=name_of(model), state=state)
        if self.state == "standing":
            update_status(table, model.id, down=False)
            happen(table, "stands_up", model)
        elif self.state == "down":
            take_down(table, model, cause)
        elif self.state == "out":
            take_out(table, model, cause)
        else:
            if active:
                end_activation(table)
            others = tuple(each for each in rules_of(table).activated if each != model.id)
            update(table, activated=(*others, model.id) if self.state == "activated" else others)


class Attacks(OnModel, frozen=True, tag="trench.do.attack"):
    """It uses up no action. With no other model, it is on any that it can attack."""

    brings_about: ClassVar[tuple[str, ...]] = (
        *("hits", "is_hit", "misses", "is_missed"),
        *_OF_AN_INJURY,
    )

    kind: Literal["fight", "shoot"] = "fight"
    target: Literal["other", "chosen"] = "other"
    weapon: str = ""
    """Any part of its name."""

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        state, traits = table.state, traits_of(table.state, model)
        held = traits.melee_weapons if self.kind == "fight" else traits.ranged_weapons
        named = [each for each in held if self.weapon.strip().casefold() in each.name.casefold()]
        weapon, aimed_at = one_weapon(table, model, named), opposite(occasion, model)
        if weapon is None and (self.kind == "shoot" or self.weapon.strip()):
            return
        if self.kind == "shoot" and is_pinned_by_melee(state, model):
            table.say("trench.rule.no_target", rule=occasion.rule.name, name=name_of(model))
            return
        shoots = weapon if self.kind == "shoot" else None
        found = shot_candidates(state, model, shoots) if shoots else melee_candidates(state, model)
        if self.target == "other" and aimed_at is not None:
            found = [melee_candidate(state, model, aimed_at)] * aimed_at.on_mat
            if shoots and found:
                found = [
                    Candidate(aimed_at, why_not=weigh_shot(state, model, shoots, aimed_at).why_not)
                ]
        title = msg("trench.rule.pick", rule=occasion.rule.name)
        at_a_point = shoots and self.target == "chosen" and "BLAST" in traits.keywords(shoots)
        target = (
            aim(table, model, shoots)
            if shoots and at_a_point
            else pick_target(table, title, best_first(nearest_first(model, found)), decider=model)
        )
        if target is None:
            table.say("trench.rule.no_target", rule=occasion.rule.name, name=name_of(model))
        elif shoots:
            shoot_once(table, model, shoots, target)
        else:
            strike_as_often_as_it_may(table, model, weapon, target)


class TakesTheHit(OnModel, frozen=True, tag="trench.do.takes_hit"):
    """In place of the model that has just been hit. If that is itself, the hit does nothing."""

    whom: Whom = "owner"

    def suits(self, sentence: Sentence) -> bool:
        return sentence.when == Happens("is_hit")

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        if (hit := occasion.event.actor) is not None:
            update_status(table, hit.id, hit_goes_to=0 if model.id == hit.id else model.id)
            key = "trench.rule.no_hit" if model.id == hit.id else "trench.rule.takes_hit"
            table.say(key, rule=occasion.rule.name, name=name_of(model))


class ActAgain(OnModel, frozen=True, tag="trench.do.again"):
    action: StandardAction = "shoot"

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        acting, spent = (
            rules_of(table).acting_of(model.id),
            (self.action, replaced_key(self.action)),
        )
        if acting is not None and any(key in acting.used for key in spent):
            used = tuple(key for key in acting.used if key not in spent)
            update_acting(table, model.id, used=used, open_move=None)
            action = msg(f"trench.do.again.action.{self.action}")
            table.say(
                "trench.rule.again", rule=occasion.rule.name, name=name_of(model), what=action
            )


class MarkModel(OnModel, frozen=True, tag="trench.do.mark"):
    """Other sentences of the same rule can then be about the models that it has marked."""

    until: Until = "turn"

    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        mark = Marked(rule=occasion.rule.name, by=marker_of(occasion), until=self.until)
        update_status(table, model.id, marks=(*_other_marks(occasion, model), mark))
        until = msg(f"trench.do.mark.until.{self.until}")
        table.say("trench.rule.marks", rule=mark.rule, name=name_of(model), until=until)


class UnmarkModel(OnModel, frozen=True, tag="trench.do.unmark"):
    def befall(self, table: Table, occasion: Occasion, model: Figure) -> None:
        if is_marked(occasion, model):
            update_status(table, model.id, marks=_other_marks(occasion, model))
            table.say("trench.rule.unmarks", rule=occasion.rule.name, name=name_of(model))


def _other_marks(occasion: Occasion, model: Figure) -> tuple[Marked, ...]:
    own = (occasion.rule.name, marker_of(occasion))
    return tuple(
        m for m in rules_of(occasion.state).status(model.id).marks if (m.rule, m.by) != own
    )
