"""Stepping aside where one move of two would end on a friend."""

import math
from collections.abc import Iterator
from itertools import takewhile

from engine.mat import bearing, towards
from engine.trench.routes.last_leg import Place
from engine.trench.routes.route import Route
from engine.trench.routes.router import Router
from engine.trench.routes.search import Terms

_OFFSETS = [side * 0.3 * step for step in range(1, 10) for side in (1, -1)]
_REJOIN_BEYOND = 3.0


def sidesteps(router: Router, terms: Terms, route: Route) -> Iterator[Route]:
    """Routes to the same place that are farther and farther to one side at the pause."""
    inches = terms.pause
    _, rest = route.split(inches)
    walked = list(takewhile(lambda step: step.is_walked, rest.steps))
    if not walked:
        return
    far = (n for n, step in enumerate(walked) if math.dist(rest.start, step.end) > _REJOIN_BEYOND)
    rejoin = next(far, len(walked) - 1)
    onward = Route(walked[rejoin].end, rest.steps[rejoin + 1 :])
    heading = bearing(walked[0].start, walked[0].end)
    for offset in _OFFSETS:
        point = towards(rest.start, heading + 90, offset)
        z = router.relief.ground.land.elevation(point, walked[0].z)
        aside = Place(point, z).last_leg(router.search(terms))
        first = aside.split(inches)[0] if aside else None
        if first is not None and first.steps and first.steps[-1].end_z == walked[0].z:
            back = terms.straight(router.relief.floor(walked[0].z), first.end, onward.start)
            if back is not None:
                yield first + back + onward
