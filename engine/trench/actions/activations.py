"""Beginning an activation, and counting its actions."""

from msgspec.structs import replace

from engine.mat import Figure
from engine.play import Message, Option, Refused, State, Table, msg, name_of, verbatim
from engine.play.overrule import insist
from engine.trench.actions.fireteams import active_partner, waiting_partner
from engine.trench.actions.legality import acting_now, why_not_activate
from engine.trench.combat.injuries import injure, is_there
from engine.trench.combat.injury_odds import terrain_harm
from engine.trench.events import happen
from engine.trench.keywords import read_keywords, shrugs_off
from engine.trench.markers import give_markers
from engine.trench.rolls import Roll, make_roll
from engine.trench.routes.stance import dangers_at
from engine.trench.state import Acting, closed, rules_of, update, update_acting, update_status
from engine.trench.traits import keywords_now, traits_of
from engine.trench.turn.opening import catch_up
from engine.trench.turn.sides import end_activation, is_active


def model_in_play(table: Table, model_id: int) -> Figure:
    model = table.figure(model_id)
    if model not in table.mat.figures_in_play():
        raise Refused("trench.why.not_in_play", name=name_of(model))
    return model


def can_move_on(table: Table, model: int) -> bool:
    return is_active(table, model) and not rules_of(table).status(model).down


def activate(
    table: Table, model: Figure, *, overruled: bool, to_move: bool = False, fireteam: bool = False
) -> bool:
    """Makes it active, beside its FIRETEAM partner or in another's place. False if it cannot act.

    `fireteam` activates the partner with it.
    """
    team = []
    if not is_active(table, model.id):
        why_not = why_not_activate(table.state, model)
        insist(table, why_not, overruled=overruled)
        if not catch_up(table):
            return False
        leading = active_partner(table.state, model)
        if leading is None or (leading.used and why_not is None):
            end_activation(table)
        if not is_there(table, model):
            return False
        team.append(model)
    if fireteam and (partner := waiting_partner(table.state, model)):
        team.append(partner)
    if not team:
        return True
    rules = rules_of(table)
    update(
        table,
        acting=(
            *rules.acting,
            *(Acting(model=each.id, began_down=rules.status(each.id).down) for each in team),
        ),
        activated=tuple(dict.fromkeys((*rules.activated, *(each.id for each in team)))),
        first=model.side if rules.first is None else rules.first,
        last=model.side,
    )
    names = tuple(name_of(table.figure(each.model)) for each in rules_of(table).acting)
    table.log(msg("trench.activation.begins", names=names), "heading")
    for member in team:
        if is_active(table, member.id):
            _regenerate(table, member)
            if rules_of(table).status(member.id).infection:
                give_markers(table, member, "infection", 1, msg("trench.marker.spreads"))
            happen(table, "activation_begins", member)
        if is_active(table, member.id) and rules_of(table).status(member.id).down:
            _offer_to_stand(table, member, decided=to_move and member is model)
        if is_active(table, member.id) and in_danger(table.state, member):
            risky = rules.book.activating_in_danger_is_risky
            title = msg("trench.danger.inside", name=name_of(member))
            brave_danger(table, member, title, member, risky=risky)
    return can_move_on(table, model.id) if to_move else is_active(table, model.id)


def _regenerate(table: Table, model: Figure) -> None:
    """A GOLEM's own side can never take blood from it."""
    keywords, held = keywords_now(table.state, model), rules_of(table).status(model.id).blood
    if (healed := min(held, keywords.count("REGENERATE"))) and "GOLEM" not in keywords:
        update_status(table, model.id, blood=held - healed)
        table.say("trench.activation.regenerates", name=name_of(model), was=held, now=held - healed)


def _offer_to_stand(table: Table, model: Figure, *, decided: bool) -> None:
    if why := traits_of(table.state, model).why_forbidden("stand"):
        update_acting(table, model.id, stayed_down=True)
        table.log(msg("trench.rule.stays_down", name=name_of(model), why=why), "warning")
        return
    if rules_of(table).book.standing_is_optional and not decided:
        title = msg("trench.stand.title", name=name_of(model))
        options = Option("stand", msg("trench.stand.up")), Option("stay", msg("trench.stand.stay"))
        if table.choose("trench.stand", title, *options) == "stay":
            update_acting(table, model.id, stayed_down=True)
            table.say("trench.stand.stays", name=name_of(model))
            return
    stand_up(table, model)


def stand_up(table: Table, model: Figure) -> None:
    update_status(table, model.id, down=False)
    update_acting(table, model.id, halved=True)
    table.say("trench.stand.stands", name=name_of(model))
    happen(table, "stands_up", model)


def in_danger(state: State, model: Figure) -> bool:
    keywords = keywords_now(state, model)
    if "FLYING" in keywords and rules_of(state).book.flyers_ignore_danger:
        return False
    dangers = dangers_at(state.mat, model.at, model.z)
    return not all(shrugs_off(keywords.negated_ground, p, "DANGEROUS TERRAIN") for p in dangers)


def brave_danger(
    table: Table, model: Figure, title: Message, ground: Figure, *, risky: bool = True
) -> bool:
    """An injury has the keywords of the dangerous terrain where `ground` stands."""
    written = ",".join(
        piece.danger_keywords for piece in dangers_at(table.mat, ground.at, ground.z)
    )
    keywords = tuple(dict.fromkeys(filter(None, map(str.strip, written.split(",")))))
    notes = [msg("trench.danger.note")]
    if unknown := read_keywords(keywords).reminders:
        words = tuple(map(verbatim, unknown))
        notes.append(msg("trench.roll.reminder", name=msg("trench.danger.cause"), words=words))
    roll = Roll(key="trench.danger", title=title, risky=risky, notes=tuple(notes))
    if make_roll(table, model, roll).success:
        return True
    harm = terrain_harm(table.state, model, keywords=keywords)
    injure(table, model, harm, msg("trench.danger.cause"))
    return False


def begin_action(table: Table, model: Figure, *keys: str) -> None:
    """Uses up those actions. A move can no longer be adjusted once another action starts."""
    acting = acting_now(table.state, model)
    taken = replace(acting, used=tuple(dict.fromkeys((*acting.used, *keys))))
    everyone = rules_of(table).acting
    update(table, acting=tuple(closed(taken if a.model == model.id else a) for a in everyone))
