"""Why a model goes where it does, in the words that a player would use."""

from collections.abc import Sequence

from engine.play import Message, msg, name_of
from engine.trench.computer.board import INCHES, SIGHTS
from engine.trench.computer.outlook import Outlook

_SAFER = 0.03


def why_move(outlook: Outlook, start: int, post: int, guns: Sequence[int]) -> Message:
    """`guns` are those that it could still fire from there."""
    goal = outlook.goal_for(post)
    if goal and goal.region.inside[post]:
        staying = goal.region.inside[start]
        return msg(f"trench.computer.{'to_keep' if staying else 'to_hold'}", goal=goal.name)
    shots = [
        (foe.ours.shots[gun][foe.view.attacked[post]] * foe.worth, number)
        for number, foe in enumerate(outlook.foes)
        for gun in guns
        if not foe.engaged
    ]
    if shots and max(shots)[0] > 0:
        foe = outlook.foes[max(shots)[1]]
        name = name_of(foe.model)
        if SIGHTS[foe.view.attacked[post] // INCHES - 1][1]:
            return msg("trench.computer.to_shoot_down", name=name)
        if SIGHTS[max(0, foe.view.attacking[post] // INCHES - 1)][0]:
            return msg("trench.computer.to_shoot_from_cover", name=name)
        return msg("trench.computer.to_shoot", name=name)
    if goal and goal.region.inches[post] < goal.region.inches[start] - 1:
        return msg("trench.computer.towards", goal=goal.name)
    if outlook.danger[post] < outlook.danger[start] - _SAFER:
        return msg("trench.computer.to_shelter")
    nearest = min(outlook.foes, key=lambda foe: foe.view.gaps[post], default=None)
    if nearest and nearest.view.gaps[post] < nearest.view.gaps[start]:
        return msg("trench.computer.to_close", name=name_of(nearest.model))
    return msg("trench.computer.to_wait")
