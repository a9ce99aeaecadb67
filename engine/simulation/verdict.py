"""Who is ahead, and whether the table or the sides put them there."""

from collections.abc import Mapping
from dataclasses import dataclass

import shapely

from engine.mat import Mat
from engine.play import Message, msg
from engine.play.analysis import camps_of
from engine.simulation.series import AS_PREPARED, manned_sides
from engine.simulation.tally import Tally

SIDES = "sides"
"""The cause of a lead that no swap takes away."""
_LEAST_APART = 3.0


@dataclass(frozen=True)
class Verdict:
    leader: int
    runner_up: int
    even: bool
    """Within chance."""
    worth: dict[str, float]
    """What each variation's subject adds to the leader's share of wins, if more than chance."""
    cause: str | None
    """The variation that accounts for most of the lead, or SIDES. None if nothing clearly does."""


def verdict_of(tallies: Mapping[str, Tally]) -> Verdict:
    """A swap turns an advantage into the same handicap, so half of the change is its worth."""
    prepared = tallies[AS_PREPARED]
    manned = [side.id for side in manned_sides(prepared.start.mat)]
    ranked = sorted(prepared.sides, key=lambda side: (-prepared.winners[side], side not in manned))
    leader, runner_up = ranked[0], ranked[:2][-1]
    lead = prepared.lead(leader, runner_up)
    # Among three sides, a swap does not hand the leader's place to the runner-up.
    swaps = {
        name: tally.lead(leader, runner_up)
        for name, tally in tallies.items()
        if name != AS_PREPARED and len(manned) == 2
    }
    parts = {name: (lead.margin - swapped.margin) / 2 for name, swapped in swaps.items()}
    proven = {name: part for name, part in parts.items() if lead.differs_from(swaps[name])}
    cause = None
    if lead.is_clear and swaps:
        largest = max(proven, key=proven.__getitem__, default=None)
        if largest is not None and proven[largest] > lead.margin / 2:
            cause = largest
        elif all(e.is_clear for e in swaps.values()) and sum(parts.values()) < lead.margin / 2:
            cause = SIDES
    # A margin counts each game that changes hands twice.
    worth = {name: part / 2 for name, part in proven.items()}
    return Verdict(leader, runner_up, not lead.is_clear, worth, cause)


def start_name(mat: Mat, side: int, other: int) -> Message:
    """Where a side starts: its zone's label, or else its bearing from the other side."""
    zones = [zone for zone in mat.deployment_zones() if zone.side == side]
    if len(zones) == 1 and zones[0].label:
        return msg("playtest.zone.labelled", label=zones[0].label)
    ours, theirs = (_middle(mat, each) for each in (side, other))
    if not zones or ours.is_empty or theirs.is_empty or ours.distance(theirs) < _LEAST_APART:
        return msg("playtest.zone.of", side=mat.side(side).name)
    east, south = ours.x - theirs.x, ours.y - theirs.y
    if abs(east) > abs(south):
        return msg("playtest.zone.east") if east > 0 else msg("playtest.zone.west")
    return msg("playtest.zone.south") if south > 0 else msg("playtest.zone.north")


def _middle(mat: Mat, side: int) -> shapely.Point:
    return shapely.MultiPoint([camp.at for camp in camps_of(mat) if camp.side == side]).centroid
