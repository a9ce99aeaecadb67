"""A planned attack whose target is out of sight, out of reach or gone when its PM are paid."""

from msgspec.structs import replace

from engine.mat import Figure, Mat
from engine.myst.items import Engagement, Shot
from engine.myst.legality import candidate, pick_figure
from engine.myst.measure import enemies_beside, straight_between
from engine.myst.order.ordering import Ordering
from engine.myst.order.ticks import Trouble, trouble_with
from engine.myst.sheet import sheet_of
from engine.myst.shooting import pick_target
from engine.myst.state import myst, set_ordering
from engine.play import Mark, Message, Option, Question, State, Table, msg, name_of
from engine.play.overrule import insist

Attack = Shot | Engagement


def under_orders(table: Table, figure: Figure) -> bool:
    return figure.id in myst(table).standing_orders


def choose_for(
    table: Table, key: str, title: Message, why: Message, figure: Figure, *options: Option
) -> str:
    """In trouble, a figure with a standing order takes the first option unasked."""
    mark = Mark(figure.at, name_of(figure), figure.span / 2, "bad")
    by = figure if key != "myst.no_plan" and under_orders(table, figure) else None
    question = Question(key=key, title=title, notes=(why,), options=options, marks=(mark,), by=by)
    return table.ask(question).option or options[0].key


def aimed_at(mat: Mat, figure: Figure, attack: Attack, target: Figure) -> Attack:
    """A shooter who takes a new aim knows who stands beside it."""
    if isinstance(attack, Engagement):
        return replace(attack, target=target.id)
    beside = tuple(enemy.id for enemy in enemies_beside(mat, figure))
    return replace(attack, target=target.id, beside=beside)


def attack_despite(
    table: Table, figure: Figure, planned: Attack, trouble: Trouble | None
) -> Attack | None:
    """The attack that is made after all, or None if it is dropped."""
    attack = planned
    while trouble:
        foes = still_open(table.state, figure, attack)
        choice = _ask(table, figure, attack, trouble, foes)
        if choice == "drop":
            return None
        if choice == "anyway":
            insist(table, trouble.why, overruled=True)
            break
        target = foes[0] if choice == "instead" else _another(table, figure, attack, foes)
        attack = aimed_at(table.mat, figure, attack, target)
        trouble = trouble_with(table.state, figure, attack)
    if attack.target != planned.target:
        _correct_timeline(table, figure, planned, attack)
    return attack


def still_open(state: State, figure: Figure, attack: Attack) -> list[Figure]:
    """The other enemies whom it could attack, nearest first."""
    mat = state.mat
    others = (foe for foe in mat.enemies_of(figure) if foe.id != attack.target)
    return [
        foe
        for foe in sorted(others, key=lambda foe: straight_between(mat, figure, foe))
        if not trouble_with(state, figure, aimed_at(mat, figure, attack, foe))
    ]


def _another(table: Table, figure: Figure, attack: Attack, foes: list[Figure]) -> Figure:
    if isinstance(attack, Shot):
        return pick_target(table, figure, sheet_of(figure).weapon(attack.weapon, ranged=True))
    if len(foes) == 1:
        return foes[0]
    title = msg("myst.melee.whom", name=name_of(figure))
    return pick_figure(table, title, figure, [candidate(foe) for foe in foes])


def _ask(table: Table, figure: Figure, attack: Attack, trouble: Trouble, foes: list[Figure]) -> str:
    """Enter takes the first option, so that one must always lead on."""
    mat, shooting = table.mat, isinstance(attack, Shot)
    obeys = under_orders(table, figure)
    options = [Option("drop", msg("myst.tick.drop"))]
    if foes or (shooting and any(foe.id != attack.target for foe in mat.enemies_of(figure))):
        place = 0 if foes and not obeys else 1
        options.insert(place, Option("retarget", msg("myst.trouble.retarget")))
    # One who has been reached does not shoot on unless the GM says so.
    if obeys and foes and not trouble_with(table.state, figure, replace(attack, target=foes[0].id)):
        options.insert(0, Option("instead", msg("myst.trouble.instead", target=name_of(foes[0]))))
    within = mat.figures_in_play() if shooting else mat.fighters()
    if any(each.id == attack.target for each in within):
        options.append(Option("anyway", msg("myst.trouble.anyway")))
    name = name_of(figure)
    title = (
        msg("myst.trouble.shot", name=name) if shooting else msg("myst.trouble.engage", name=name)
    )
    return choose_for(table, "myst.changed", title, trouble.why, figure, *options)


def _correct_timeline(table: Table, figure: Figure, planned: Attack, made: Attack) -> None:
    past = (
        replace(beat, item=made, trouble=None)
        if (beat.figure, beat.item) == (figure.id, planned)
        else beat
        for beat in (myst(table).ordering or Ordering()).past
    )
    set_ordering(table, past=tuple(past))
