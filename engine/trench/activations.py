"""Beginning an activation, and counting its actions."""

from msgspec.structs import replace

from engine.mat import Figure, Mat, landscape
from engine.play import Message, Option, Refused, State, Table, msg, name_of
from engine.play.overrule import insist
from engine.trench.harm import terrain_harm
from engine.trench.injuries import injure
from engine.trench.limits import acting_now, why_not_activate
from engine.trench.profiles import keywords_of, profile_of
from engine.trench.rolls import Roll, make_roll
from engine.trench.routes.standing import lies_open
from engine.trench.rules import Acting, closed, rules_of, update, update_acting, update_status
from engine.trench.sides import end_activation, is_active, taking_part


def model_in_play(table: Table, model_id: int) -> Figure:
    model = table.figure(model_id)
    if model not in table.mat.figures_in_play():
        raise Refused("trench.why.not_in_play", name=name_of(model))
    return model


def can_move_on(table: Table, model: int) -> bool:
    return is_active(table, model) and not rules_of(table).status(model).down


def fireteam_partner(state: State, model: Figure) -> Figure | None:
    """FIRETEAM models of one side and one team name pair off in the order they were placed."""
    team = [
        each
        for each in taking_part(state, model.side)
        if "FIRETEAM" in keywords_of(each)
        and profile_of(each).fireteam == profile_of(model).fireteam
    ]
    partner = team.index(model) ^ 1 if model in team else len(team)
    return next((each for each in team[partner : partner + 1] if each.on_mat), None)


def activate(table: Table, model: Figure, *, overruled: bool, to_move: bool = False) -> bool:
    """Makes it the active model, ending another's activation. False if it then cannot act."""
    if is_active(table, model.id):
        return True
    insist(table, why_not_activate(table.state, model), overruled=overruled)
    end_activation(table)
    rules, partner = rules_of(table), fireteam_partner(table.state, model)
    team = [model, *([partner] if partner and partner.id not in rules.activated else [])]
    update(
        table,
        acting=tuple(Acting(model=each.id) for each in team),
        activated=tuple(dict.fromkeys((*rules.activated, *(each.id for each in team)))),
        first=model.side if rules.first is None else rules.first,
        last=model.side,
    )
    table.log(msg("trench.activation.begins", names=tuple(map(name_of, team))), "heading")
    for member in team:
        if is_active(table, member.id) and rules_of(table).status(member.id).down:
            _offer_to_stand(table, member, decided=to_move and member is model)
        if is_active(table, member.id) and in_danger(table.state, member):
            risky = rules.book.activating_in_danger_is_risky
            brave_danger(table, member, msg("trench.danger.inside", name=name_of(member)), risky)
    return can_move_on(table, model.id) if to_move else is_active(table, model.id)


def _offer_to_stand(table: Table, model: Figure, *, decided: bool) -> None:
    if rules_of(table).book.standing_is_optional and not decided:
        title = msg("trench.stand.title", name=name_of(model))
        options = Option("stand", msg("trench.stand.up")), Option("stay", msg("trench.stand.stay"))
        if table.choose("trench.stand", title, *options) == "stay":
            table.say("trench.stand.stays", name=name_of(model))
            return
    stand_up(table, model)


def stand_up(table: Table, model: Figure) -> None:
    update_status(table, model.id, down=False)
    update_acting(table, model.id, halved=True)
    table.say("trench.stand.stands", name=name_of(model))


def in_danger(state: State, model: Figure) -> bool:
    immune = "FLYING" in keywords_of(model) and rules_of(state).book.flyers_ignore_danger
    return not immune and _on_dangerous_ground(state.mat, model)


def _on_dangerous_ground(mat: Mat, model: Figure) -> bool:
    under = landscape(mat).under(model.at)
    return any(p.dangerous and lies_open(p, under[n + 1 :]) for n, p in enumerate(under))


def brave_danger(table: Table, model: Figure, title: Message, risky: bool = True) -> bool:
    notes = (msg("trench.danger.note"),)
    roll = Roll(key="trench.danger", title=title, risky=risky, notes=notes)
    if make_roll(table, model, roll).success:
        return True
    injure(table, model, terrain_harm(rules_of(table), model), msg("trench.danger.cause"))
    return False


def begin_action(table: Table, model: Figure, *keys: str) -> None:
    """Uses up those actions. A move can no longer be adjusted once another action starts."""
    acting = acting_now(table.state, model)
    taken = replace(acting, used=tuple(dict.fromkeys((*acting.used, *keys))))
    everyone = rules_of(table).acting
    update(table, acting=tuple(closed(taken if a.model == model.id else a) for a in everyone))
