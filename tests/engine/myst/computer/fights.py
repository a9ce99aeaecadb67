"""Small fights with every number filled in, and playing them out."""

from msgspec.structs import replace

from engine.mat import Figure, Layer
from engine.myst import Character, SetStory, Settings, Weapon, WoundLimit
from engine.myst.state import StandingOrder
from engine.play import Game
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.simulation import Series, played_out
from myst_desktop.features.playtest.chance import seeded
from tests.engine.myst.referee import TABLE
from tests.scenes import scene

PARTY, FOES, LATER = 1, 2, 2
SWORD = Weapon(name="sword", reach=5, damage="2d6")
BOW = Weapon(name="bow", ranged=True, range=30.0, damage="1d10")


def fighter(name, x, y, side, *, skill=30, life=12, arms=(SWORD,), **more):
    sheet = Character(
        primaries={"agility": 12},
        secondaries={"athletics": 12, "melee": skill, "ranged": skill, "defence": skill},
        weapons=arms,
        wound_limits=(WoundLimit(damage=life, condition="out_of_the_fight"),),
    )
    facing = 0.0 if side == PARTY else 180.0
    return Figure(name=name, at=(x + 0.5, y + 0.5), side=side, facing=facing, sheet=sheet, **more)


def hero(x=2, y=4, **more):
    """She beats a `rat` every time."""
    return fighter("Ada", x, y, PARTY, skill=90, life=200, **more)


def rat(x=11, y=4, name="Rat", **more):
    return fighter(name, x, y, FOES, skill=1, life=2, **more)


def fight(*things, arrives=None, orders=None, door_pm=None, **mat):
    """On 14 x 9 squares. `orders` are by name. The layer LATER is not in play."""
    layers = (Layer(id=1), Layer(id=LATER, in_play=False, arrives=arrives))
    state = scene(*things, **{"width": 14, "height": 9, "layers": layers, **mat})
    given = {
        figure.id: StandingOrder(kind, figure.at if kind == "guard" else None)
        for figure in state.mat.figures
        if (kind := (orders or {}).get(figure.name))
    }
    settings = Settings(factors=TABLE, door_pm=door_pm)
    return replace(state, rules=replace(state.rules, settings=settings, standing_orders=given))


def named(state, name):
    return next(each for each in state.mat.figures if each.name == name)


def once(when, *effects, **more):
    return Sentence(when=when, effects=effects, **{"once_each": "game", **more})


def with_story(state, *triggers, goal=None):
    rules = tuple(NamedRule(name=f"Trigger {n}", sentences=(s,)) for n, s in enumerate(triggers))
    aim = None if goal is None else NamedRule(name="The goal", sentences=tuple(goal))
    return Game(state=state).do(SetStory(rules, aim)).state


def play(state, players="best", number=1):
    """The match, played to its end, and its record."""
    match = Series.of(state, players.split(",")).match(number, seeded(1))
    return match, played_out(match)


def wins(state, players, games):
    """For the party, and for the foes. Every game must end."""
    series = Series.of(state, players.split(","))
    records = [played_out(series.match(n + 1, seeded(1))) for n in range(games)]
    assert all(each.finished for each in records)
    return [sum(each.winner == side for each in records) for side in (PARTY, FOES)]


def replayed(match):
    game = Game(state=match.start)
    for step in match.steps:
        game = game.do(step.command)
        for answer in step.answers:
            game = game.answer(answer)
        assert game.pending is None
    return game


def mirrored(*kits, **more):
    """One figure for each kit of weapons, on either side."""
    figures = [
        fighter(f"{name} {n}", x, 2 + 2 * n, side, arms=kit)
        for name, x, side in (("Blue", 2, PARTY), ("Red", 11, FOES))
        for n, kit in enumerate(kits)
    ]
    return fight(*figures, **more)
