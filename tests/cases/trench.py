"""Cases about Trench Crusade."""

from msgspec.structs import replace

from engine.mat import Figure, Mat, make_piece
from engine.mat.model.terrain import FLOOR_THICKNESS
from engine.play import Answer, Game, Refused, State
from engine.trench import Profile, Shoot, Status, TrenchRules, Weapon
from engine.trench.measure import gap
from engine.trench.movement.reach import Reach, Stage
from engine.trench.turn.initiative import may_choose
from engine.trench.turn.morale import must_test
from tests.cases.mat import LARGE_MAT, duel, figure_from, shifted

UNLIMITED = 1000.0
OPEN_GROUND = {"shooter": {"at": [0, 0]}, "target": {"at": [5, 0]}}


def _duel(mat, given, *, ranged=0, keywords=(), shooter=None, target=None):
    """A game, and the command by which its first figure shoots its second."""
    ada, rex = mat.figures
    gun = Weapon(name="Gun", range=given.get("weapon_range", 24), keywords=keywords)
    mat = mat.put(replace(ada, sheet=Profile(ranged=ranged, weapons=(gun,))))
    models = {ada.id: shooter or Status(), rex.id: target or Status()}
    rules = TrenchRules(edition=given.get("edition", "playtest"), models=models)
    return Game(state=State(mat=mat, rules=rules, playing=True)), Shoot(ada.id, target=rex.id)


def _plain_shot(given, **changes):
    """At its roll to hit, at short range over open ground."""
    game, shoot = _duel(duel(OPEN_GROUND), given, **changes)
    return game.do(shoot)


def _throw(game, **values):
    return game.question.throw({**game.question.defaults(), **values})


def roll(given):
    game = _plain_shot(given, ranged=given["dice"]).answer(Answer(faces=tuple(given["faces"])))
    said = next(e.message.values for e in game.entries if e.message.key == "trench.roll.result")
    return {"total": said["total"], "outcome": said["result"].key.rpartition(".")[2]}


def odds(given):
    hit, critical, *_ = _throw(_plain_shot(given, ranged=given["dice"])).odds
    return {"at_least_7": hit.probability, "critical": critical.probability}


def _so_many(amount, keyword):
    return (f"{'-' if amount < 0 else '+'}1 {keyword}",) * abs(amount)


def injury_odds(given):
    keywords = _so_many(given.get("dice", 0), "INJURY DICE")
    keywords += _so_many(given.get("modifier", 0), "INJURY MODIFIER")
    game = _plain_shot(given, keywords=keywords, target=Status(blood=6))
    throw = _throw(game.answer(Answer(faces=(4, 4))), bloodbath=int(given.get("bloodbath", 0)))
    return {each.label.key.rpartition(".")[2]: each.probability for each in throw.odds}


def shot(given):
    spent = {marker: given.get(marker, 0) for marker in ("blood", "blessings")}
    game, shoot = _duel(duel(given), given, ranged=given.get("dice", 0), shooter=Status(**spent))
    # A case may stand the two in melee, and asks only about range and sight.
    game = game.do(replace(shoot, overruled=True))
    objections = {e.message.values["why"].key for e in game.entries if e.kind == "overruled"}
    if objections - {"trench.why.engaged"}:
        return None
    itemised = game.question.defaults()
    return {
        "distance": gap(*game.now.mat.figures),
        "cover": "cover" in itemised,
        "long": "long_range" in itemised,
        "elevated": "elevated" in itemised,
        "dice": _throw(game, **spent).summary.values.get("net", 0),
    }


def _overhead(floor):
    """In these cases nothing can be climbed."""
    outline, bottom = map(shifted, floor["polygon"]), floor["bottom"]
    holes = tuple(tuple(map(shifted, hole)) for hole in floor.get("holes", []))
    span = {"bottom": bottom, "height": bottom + FLOOR_THICKNESS, "holes": holes}
    return make_piece("floor", outline, going="impassable", access="none", **span)


def path(given):
    size = {key: given[key] for key in ("base_mm", "height") if key in given}
    mat = LARGE_MAT.put(
        figure_from({"at": given["start"], **size}, "Mover", 1),
        *(figure_from(enemy, "Enemy", 2) for enemy in given.get("enemies", [])),
        *(make_piece("rock", map(shifted, points)) for points in given.get("impassable", [])),
        *(make_piece("mud", map(shifted, points)) for points in given.get("difficult", [])),
        *map(_overhead, given.get("overhead", [])),
    )
    reach = Reach(State(mat=mat, rules=TrenchRules()), mat.figures[0], (Stage("move", UNLIMITED),))
    try:
        return reach.plan(shifted(given["end"])).route.cost
    except Refused:
        return None


def _battle(edition, warbands):
    """Each warband is a list of its models' statuses."""
    mat, statuses = Mat(), {}
    for side, warband in enumerate(warbands, start=1):
        for status in warband:
            statuses[mat.next_id] = status
            mat = mat.put(Figure(name="Model", side=side, at=(1.0, 1.0), on_mat=not status.out))
    return State(mat=mat, rules=TrenchRules(edition=edition, models=statuses))


def _warband(standing, down, out=0):
    return [Status()] * standing + [Status(down=True)] * down + [Status(out=True)] * out


def morale(given):
    down, out = given.get("down", 0), given.get("out", 0)
    return must_test(_battle("playtest", [_warband(given["models"] - down - out, down, out)]), 1)


def initiative(given):
    sides = given["sides"]
    warbands = [_warband(side.get("standing", 0), side.get("down", 0)) for side in sides.values()]
    choosers = may_choose(_battle(given.get("edition", "playtest"), warbands))
    return list(sides)[choosers[0] - 1] if len(choosers) == 1 else "roll-off"


ASKS = {
    "trench.roll": roll,
    "trench.odds": odds,
    "trench.injury_odds": injury_odds,
    "trench.shot": shot,
    "trench.path": path,
    "floors.path": path,
    "trench.morale": morale,
    "trench.initiative": initiative,
}
