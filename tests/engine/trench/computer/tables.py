"""Tables for the computer to play on, and playing them."""

import random

from msgspec.structs import replace

from engine.mat import Figure, Mat, Objective, Token
from engine.mat.building.table_layout import Wish
from engine.mat.building.table_plans import TABLE_KINDS, missing_zones
from engine.play import Game, State
from engine.play.commands.lay_out import propose
from engine.play.sentences.clauses import NamedRule
from engine.simulation.match import Match
from engine.trench import COMMON_WEAPONS, Profile, Scenario, TrenchRules, profile_of
from engine.trench.computer import CONTEST
from engine.trench.routes.standing import nearest_room
from engine.trench.scoring.patterns import StartFrom, patterns
from tests.engine.trench.abilities.random_abilities import any_sentence
from tests.engine.trench.random_player import random_table
from tests.engine.trench.scoring.scenarios import token
from tests.engine.trench.scoring.test_random_scenarios import random_rule

MOST_STEPS = 1500


def armed(*weapons, **profile):
    return Profile(weapons=tuple(COMMON_WEAPONS[each] for each in weapons), **profile)


RIFLES = (armed("bolt_action_rifle", "bayonet"),) * 5
MIXED = (
    armed("pistol", "sword", ranged=1, melee=2, armour=-1, keywords=("LEADER", "TOUGH")),
    armed("bolt_action_rifle", "bayonet", ranged=1),
    armed("shotgun", "frag_grenade", "knife"),
    armed("great_hammer", melee=2, armour=-2, keywords=("STRONG",)),
    armed("submachine_gun", "knife"),
)
ELITE = (armed("automatic_rifle", "sword", ranged=2, melee=2, armour=-2, keywords=("TOUGH",)),) * 5


def even_table(seed=None, bands=(MIXED, MIXED), *, flags=3, edition="final", size=(36, 30)):
    """The same after half a turn. With a seed the app lays out its terrain, and with none it is
    bare. The models stand ready, and nobody has been named to go first."""
    width, height = size
    mat = Mat(width=width, height=height, grid_kind="none")
    state = State(mat=mat.put(*missing_zones(mat)), rules=TrenchRules(edition=edition))
    if seed is not None:
        wish = Wish(kind=TABLE_KINDS[seed % len(TABLE_KINDS)])
        state = propose(state, wish, random.Random(seed).random, mat.layers[0].id).state
    mat = state.mat
    for number in range(len(bands[0])):
        ours = Figure(name=f"A{number}", at=(4, height * (number + 1) / (len(bands[0]) + 1)))
        ours = nearest_room(mat, replace(ours, sheet=bands[0][number]), 6, lambda m: m.z == 0)
        across = (width - ours.at[0], height - ours.at[1])
        theirs = replace(ours, name=f"B{number}", side=2, at=across, sheet=bands[1][number])
        mat = mat.put(ours, theirs)
    for number in range(flags):
        at = (width / 2, height * (number + 1) / (flags + 1))
        mat = mat.put(Token(at=at, kind="objective", objective=Objective()))
    return replace(state, mat=mat)


def patterned(kind, **layout):
    pattern = patterns(lambda message: message.key.rpartition("pattern.")[2])[kind]
    return Game(state=even_table(flags=0, **layout)).do(StartFrom(pattern)).state


def odd_table(seed):
    """Random terrain and warbands, deployed by the players, with random abilities and rules."""
    dice = random.Random(seed)
    state = random_table(dice, ("playtest", "final")[seed % 2], floors=seed % 4 == 3)
    mat = state.mat.put(*(token("Crate", x, 8, objective=Objective()) for x in (3.5, 11, 18.5)))
    for model in mat.figures:
        gifts = (NamedRule(name=f"Gift {n}", sentences=(any_sentence(dice),)) for n in range(3))
        mat = mat.put(replace(model, sheet=replace(profile_of(model), abilities=tuple(gifts))))
    rules = tuple(random_rule(dice, number) for number in range(seed % 3 * 4))
    scenario = Scenario(turns=3, attacker=1, deployed_first=dice.choice((0, 0, 2)), rules=rules)
    return replace(state, mat=mat, rules=replace(state.rules, scenario=scenario, phase="scenario"))


def played(start, skills, seed):
    dice, whims = random.Random(f"dice {seed}"), random.Random(f"whims {seed}")
    sides = zip(start.mat.sides, skills, strict=True)
    players = {side.id: CONTEST.player(skill, side.id, whims.random) for side, skill in sides}

    def roll(count, sides):
        return tuple(dice.randint(1, sides) for _ in range(count))

    match = Match(CONTEST, CONTEST.begun(start), players, roll)
    while match.step() and len(match.steps) < MOST_STEPS:
        pass
    return match


def replayed(match):
    game = Game(state=match.start)
    for step in match.steps:
        game = game.do(step.command)
        for answer in step.answers:
            game = game.answer(answer)
    return game


def winner(match):
    """A side, or None for a draw."""
    outcome = CONTEST.outcome(match.state)
    assert outcome is not None, "unfinished"
    return outcome.winner
