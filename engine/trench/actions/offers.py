"""The action bar: everything a model could do, and why not for the rest."""

from dataclasses import dataclass
from typing import Literal

from engine.mat import Figure
from engine.play import Message, State, msg, name_of, verbatim
from engine.trench.actions.ability_actions import ability_actions
from engine.trench.actions.available_targets import why_no_charge, why_no_fight, why_no_shot
from engine.trench.actions.commands import (
    Action,
    Activate,
    Charge,
    Dash,
    Fight,
    RetreatInPlace,
    Shoot,
    StandUp,
    TakeAction,
    UseAbility,
)
from engine.trench.actions.fireteams import waiting_partner
from engine.trench.actions.legality import (
    acting_now,
    why_not_activate,
    why_not_charge,
    why_not_extra,
    why_not_fight,
    why_not_move,
    why_not_retreat,
    why_not_shoot,
    why_not_stand,
    why_not_team_up,
)
from engine.trench.measure import engaged_with, tenths
from engine.trench.movement.reach import stages_left
from engine.trench.profiles import profile_of
from engine.trench.scoring.attacking import AttackMarker
from engine.trench.scoring.marker_attacks import marker_attacks
from engine.trench.scoring.markers import told_apart
from engine.trench.state import rules_of
from engine.trench.traits import traits_of

OfferKind = Literal[
    "move", "dash", "charge", "shoot", "fight", "extra", "stand", "fireteam", "retreat"
]


@dataclass(frozen=True)
class Offer:
    kind: OfferKind
    label: Message
    command: Action | None
    """None for the Move, which is made by dragging."""
    note: Message | None = None
    why_not: Message | None = None

    @property
    def risky(self) -> bool:
        return self.note == msg("trench.action.risky")


def offers(state: State, model: Figure) -> list[Offer]:
    profile, waits = profile_of(model), why_not_activate(state, model)
    traits = traits_of(state, model)
    found = [
        _move(state, model, waits),
        Offer(
            "dash",
            msg("trench.action.dash"),
            Dash(model.id),
            msg("trench.action.risky"),
            waits or why_not_move(state, model, "dash"),
        ),
        Offer(
            "charge",
            msg("trench.action.charge"),
            Charge(model.id, then_fight=True),
            msg("trench.action.drop_on_enemy"),
            waits or why_not_charge(state, model) or why_no_charge(state, model),
        ),
    ]
    for number, weapon in enumerate(traits.weapons):
        if weapon.shoots:
            why = waits or why_not_shoot(state, model, weapon) or why_no_shot(state, model, weapon)
            note = msg("trench.action.range", inches=traits.range(weapon))
            found.append(Offer("shoot", verbatim(weapon.name), Shoot(model.id, number), note, why))
    why = waits or why_not_fight(state, model) or why_no_fight(state, model)
    found.append(Offer("fight", msg("trench.action.fight"), Fight(model.id), why_not=why))
    for number, action in enumerate(profile.actions):
        risky = msg("trench.action.risky") if action.risky and action.dice is not None else None
        why = waits or why_not_extra(state, model, number)
        found.append(
            Offer("extra", verbatim(action.name), TakeAction(model.id, number), risky, why)
        )
    for each in ability_actions(state, model):
        risky = msg("trench.action.risky") if each.risky else None
        use = UseAbility(model.id, each.key, each.thing)
        found.append(Offer("extra", each.label, use, risky, waits or each.why_not))
    for marker in {each.marker.id: each.marker for each in marker_attacks(state, model)}.values():
        label = msg("trench.marker.attack", marker=told_apart(state, marker))
        found.append(Offer("extra", label, AttackMarker(model.id, marker.id), why_not=waits))
    if engaged_with(state.mat, model):
        label, why = msg("trench.action.retreat_in_place"), waits or why_not_retreat(state, model)
        found.append(Offer("retreat", label, RetreatInPlace(model.id), why_not=why))
    rules = rules_of(state)
    if rules.status(model.id).down:
        risky = msg("trench.action.risky") if rules.acting_of(model.id) else None
        why = waits or why_not_stand(state, model)
        found.insert(0, Offer("stand", msg("trench.stand.up"), StandUp(model.id), risky, why))
    if not (waits or why_not_team_up(state, model)) and (partner := waiting_partner(state, model)):
        label = msg("trench.action.with_partner", name=name_of(partner))
        together = Activate(model.id, fireteam=True)
        found.append(Offer("fireteam", label, together, msg("trench.action.fireteam")))
    return found


def _move(state: State, model: Figure, waits: Message | None) -> Offer:
    sure = [stage for stage in stages_left(state, model) if not stage.needs_roll]
    label = msg("trench.action.move")
    if not sure:
        return Offer("move", label, None, why_not=waits or why_not_move(state, model))
    begun = acting_now(state, model).open_move
    inches = tenths(sum(stage.inches for stage in sure))
    note = msg("trench.action.drag", inches=inches)
    if sure[-1].begun and begun and begun.origin != model.at:
        note = msg("trench.action.adjust")
    elif engaged_with(state.mat, model):
        note = msg("trench.action.drag_to_retreat")
    return Offer("move", label, None, note, waits)
