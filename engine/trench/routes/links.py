"""The ways between floors that are open to one model.

They are tried at intervals along each edge, and straight ahead of each ladder and of the model.
Only those last are worked out for each move.
"""

from collections.abc import Iterator

import numpy as np

from engine.mat import EPSILON
from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Floats, lengths
from engine.trench.routes.climbs import Brinks
from engine.trench.routes.edge_samples import Samples, ahead_of, all_along, joined
from engine.trench.routes.ground import Ground
from engine.trench.routes.jumps import jumps
from engine.trench.routes.lens import Lens
from engine.trench.routes.link_table import Limits, Links
from engine.trench.routes.local_ground import Relief, walkable
from engine.trench.routes.mover import FREE_JUMPS, SLACK
from engine.trench.routes.passages import ladder_middles
from engine.trench.routes.stairways import between_skylines, up_and_down_stairs

_brinks = derived_many(16)(Brinks)


def find_links(relief: Relief, longest: float, lens: Lens | None = None) -> Links:
    """Those that cost no more than `longest` and are in reach, with room at both ends."""
    ground, mover, scenario = relief.ground, relief.mover, relief.mover.scenario
    rules = (mover.book, scenario.strict_jumps, scenario.ladders_cost_height)
    limits = Limits(mover.movement, longest, *rules, relief.start_z < ground.lowest)
    parts = [*(between_skylines(relief) if mover.airborne else _on_foot(relief, limits, lens))]
    links = Links.joined([*parts, up_and_down_stairs(relief)] if ground.stairs else parts)
    least = lengths(links.starts - relief.start) + links.costs
    links = links[least <= relief.inches + FREE_JUMPS * links.most_free + SLACK]
    if lens:
        allowed = lens.risky | ~links.are("climb", "jump")
        links = links[allowed & lens.holds_steps(links.starts, links.ends, links.costs)]
    usable = links.costs <= longest + EPSILON
    usable &= ground.may_go_down_to(links.starts, links.z) | (links.z == relief.start_z)
    usable &= ground.may_go_down_to(links.ends, links.end_z)
    for points, levels in ((links.starts, links.z), (links.ends, links.end_z)):
        for level in set(levels[usable].tolist()):
            here = usable & (levels == level)
            usable[here] = walkable(ground, level).holds(points[here])
    return links[usable]


def _on_foot(relief: Relief, limits: Limits, lens: Lens | None) -> Iterator[Links]:
    ground, brinks = relief.ground, _brinks(relief.ground, limits)

    def ahead(edges: Floats) -> Samples:
        found = ahead_of(edges, np.array([relief.start]), relief.inches + ground.gait.clearance)
        return found.take(lens.holds(found.points, 2 * ground.gait.clearance)) if lens else found

    yield _for_anyone(ground, limits)
    yield brinks.links_at(ahead(brinks.edges))
    if not lens or lens.risky or ground.gait.flying:
        yield jumps(ground, limits, ahead)


@derived_many(16)
def _for_anyone(ground: Ground, limits: Limits) -> Links:
    brinks, (centre, inches, _) = _brinks(ground, limits), ground.extent

    def sampled(edges: Floats, samples: Samples | None = None) -> Samples:
        by_ladders = ahead_of(edges, ladder_middles(ground), limits.longest)
        samples = joined(samples or all_along(edges), by_ladders)
        return samples.within(inches + ground.gait.clearance, centre)

    over = brinks.links_at(sampled(brinks.edges, brinks.samples))
    return Links.joined((over, jumps(ground, limits, sampled))).distinct()
