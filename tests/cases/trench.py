"""Cases about Trench Crusade."""

from msgspec.structs import replace

from engine.mat import Figure, Mat, make_piece
from engine.play import Refused, State
from engine.trench import Profile, Status, TrenchRules, Weapon, dice
from engine.trench.editions import EDITIONS
from engine.trench.harm import dice_kept, flat_modifier
from engine.trench.initiative import may_choose
from engine.trench.morale import must_test
from engine.trench.reach import Reach, Stage
from engine.trench.rolls import dice_in_use, sum_of
from engine.trench.shots import weigh_shot
from tests.cases.mat import LARGE_MAT, duel, figure_from, shifted

UNLIMITED = 1000.0


def roll(given):
    total = sum(dice.kept(given["dice"], given["faces"]))
    return {"total": total, "outcome": dice.outcome(total)}


def odds(given):
    return {
        "at_least_7": dice.chance_of(dice.SUCCESS, given["dice"]),
        "critical": dice.chance_of(dice.CRITICAL, given["dice"]),
    }


def injury_odds(given):
    modifier = flat_modifier(EDITIONS[given.get("edition", "playtest")], given.get("modifier", 0))
    keep = dice_kept(deadly=False, bloodbath=given.get("bloodbath", False))
    return dice.injury_odds(given.get("dice", 0), modifier, keep)


def shot(given):
    mat = duel(given)
    shooter, target = mat.figures
    shooter = replace(shooter, sheet=Profile(ranged=given.get("dice", 0)))
    state = State(mat=mat.put(shooter), rules=TrenchRules(edition=given.get("edition", "playtest")))
    weighed = weigh_shot(state, shooter, Weapon(name="Gun", range=given["weapon_range"]), target)
    if weighed.why_not is not None:
        return None
    spent = {marker: given.get(marker, 0) for marker in ("blood", "blessings")}
    return {
        "distance": weighed.distance,
        "cover": weighed.cover is not None,
        "long": weighed.long,
        "elevated": weighed.elevated,
        "dice": sum_of(dice_in_use(weighed.modifiers, spent)),
    }


def path(given):
    mat = LARGE_MAT.put(
        figure_from({"at": given["start"], "base_mm": given.get("base_mm", 25)}, "Mover", 1),
        *(figure_from(enemy, "Enemy", 2) for enemy in given.get("enemies", [])),
        *(make_piece("rock", map(shifted, points)) for points in given.get("impassable", [])),
        *(make_piece("mud", map(shifted, points)) for points in given.get("difficult", [])),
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
    "trench.morale": morale,
    "trench.initiative": initiative,
}
