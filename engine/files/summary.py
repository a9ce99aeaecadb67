"""A scenario in a few plain values, as `myst-desktop inspect` prints it."""

from collections.abc import Sequence
from typing import Any

import shapely

from engine.files.uvtt_export import masonry, openings
from engine.mat import Mat
from engine.play import State


def summary(
    state: State, warnings: Sequence[str] = (), scenes: Sequence[str] = ()
) -> dict[str, Any]:
    """Of the scene in view. `scenes` are the titles of all, if it is not the only one."""
    mat = state.mat
    return {
        "title": state.title,
        "scenes": list(scenes or [state.title]),
        "rules": state.rules.key,
        "edition": getattr(state.rules, "edition", None),
        "grid": mat.grid_kind,
        "size": [mat.width, mat.height],
        "storeys": [{"level": each.level, "name": each.name} for each in mat.storeys],
        "wall_length": round(_wall_length(mat), 3),
        "doors": len(openings(mat)),
        "figures": [{"name": each.name, **state.rules.numbers(each)} for each in mat.figures],
        "warnings": list(warnings),
    }


def _wall_length(mat: Mat) -> float:
    """Of walls and solid outlines on the mat, without doors and windows."""
    outlines = [shapely.LineString(path) for piece in masonry(mat) for path in piece.outlines()]
    on_mat = shapely.intersection(outlines, mat.rectangle())
    return float(shapely.length(on_mat).sum()) if outlines else 0.0
