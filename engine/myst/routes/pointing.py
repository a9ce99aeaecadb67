"""Which of the surfaces in a cell the pointer means."""

import math
from collections.abc import Callable

from engine.mat import Cell, Figure, Mat
from engine.mat.geometry.cell_stack import cell_stack
from engine.mat.geometry.sites import (
    Site,
    set_down,
    site_at,
    site_level,
)


def pointed_at(
    mat: Mat,
    figure: Figure,
    start: Site,
    cell: Cell,
    level: float | None,
    cost_of: Callable[[Site], float | None],
) -> Site:
    """That of the storey in view, or the first under it. With no `level`, the `start`'s storey.

    Where a bridge gives one storey two, it keeps to its level if it can. On stairs it takes the
    end that it comes to first.
    """
    cells, span = cell_stack(mat, figure), figure.span
    if len(cells.levels) == 1:
        return cell
    storey = mat.storey_at(site_level(start) if level is None else level)
    levels = [each for each in cells.levels if mat.storey_at(each) == storey]
    if level in levels[1:]:
        levels = [level]
    levels.sort(key=lambda each: each != site_level(start))
    sites = [set_down(mat, cell, span, each) for each in levels]
    if len(sites) == 1 and len(cells.joined(sites[0], span)) == 1:
        return sites[0]
    for site in sites:
        ends = [site_at(cell, each) for each in cells.joined(site, span)]
        costs = [math.inf if (cost := cost_of(end)) is None else cost for end in ends]
        if min(costs) < math.inf:
            return ends[costs.index(min(costs))]
    return sites[0]
