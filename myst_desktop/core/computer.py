"""The computer player, as the window has it."""

import random
from collections.abc import Collection

from engine.play import Game, Refused, State
from engine.play.contest import Contest
from engine.play.dice import Roll
from engine.play.stand_in import StandIn
from myst_desktop.settings import preference

REAL_DICE = "real_dice_for_the_computer"


def contest_in(state: State) -> Contest:
    """Raises Refused. The players are imported when first wanted, so that the app starts sooner."""
    from engine.simulation.contests import contest_of

    return contest_of(state)


def stand_in_for(game: Game, sides: Collection[int], roll: Roll) -> StandIn | None:
    """None for no sides, or in a game that the computer does not play."""
    if not sides:
        return None
    try:
        contest = contest_in(game.state)
    except Refused:
        return None
    # Its whims follow from the game, so that an undo brings back the same move.
    whims = random.Random(len(game.journal))
    dice = None if preference(REAL_DICE) else roll
    return StandIn(contest, sides, whims.random, dice)
