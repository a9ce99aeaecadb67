"""Where a model stands, what it carries, and how the markers lie."""

from typing import Annotated, Literal

import shapely
from msgspec import Meta

from engine.mat import EPSILON, Figure, Mat, landscape
from engine.mat.geometry.outlines import ground_of
from engine.mat.model.objectives import Reach
from engine.play import State
from engine.play.sentences.clauses import Occasion
from engine.trench.measure import within
from engine.trench.routes.stance import dangers_at
from engine.trench.scoring.clauses.blanks import MarkerName, is_unknown, marker_meant, side_meant
from engine.trench.scoring.clauses.conditions import OfOneModel, OfScenario
from engine.trench.scoring.markers import answers_to, marker_of, markers
from engine.trench.scoring.objectives import claim_on
from engine.trench.scoring.scoreboard import ledger_of
from engine.trench.shots import TOUCHING, is_in_trench

Ground = Literal[
    "own_zone", "enemy_zone", "wholly_own_zone", "wholly_enemy_zone", "edge", "trench", "rough"
]


def touches_an_edge(mat: Mat, model: Figure) -> bool:
    x, y = model.at
    return within(min(x, y, mat.width - x, mat.height - y) - model.radius, TOUCHING)


class StandsIn(OfOneModel, frozen=True, tag="trench.if.ground"):
    ground: Ground = "enemy_zone"

    def fits(self, occasion: Occasion, model: Figure) -> bool:
        mat = occasion.state.mat
        if self.ground == "edge":
            return touches_an_edge(mat, model)
        if self.ground == "trench":
            return any(is_in_trench(mat, model, each) for each in landscape(mat).under(model.at))
        if self.ground == "rough":
            under = landscape(mat).under(model.at)
            hard = (piece for piece in under if piece.going in ("demanding", "critical"))
            at_its_feet = any(p.bottom - EPSILON <= model.z <= p.height + EPSILON for p in hard)
            return at_its_feet or bool(dangers_at(mat, model.at, model.z))
        own, centre = "own" in self.ground, shapely.Point(model.at)
        zone = ground_of(*(z for z in mat.deployment_zones() if (z.side == model.side) == own))
        if "wholly" in self.ground:
            return zone.covers(centre) and within(model.radius, zone.boundary.distance(centre))
        return zone.dwithin(centre, model.radius - EPSILON)


class WithMarker(OfOneModel, frozen=True, kw_only=True):
    marker: MarkerName = ""

    def names_nothing(self, state: State) -> bool:
        return is_unknown(state, self.marker)


class NearMarker(WithMarker, frozen=True, tag="trench.if.near_marker"):
    reach: Reach = 1.0

    def fits(self, occasion: Occasion, model: Figure) -> bool:
        return any(m.reaches(model, self.reach) for m in markers(occasion.state, self.marker))


class OnMarker(WithMarker, frozen=True, tag="trench.if.on_marker"):
    how: Literal["in", "on"] = "in"

    def fits(self, occasion: Occasion, model: Figure) -> bool:
        found = markers(occasion.state, self.marker)
        return any(m.bears(model) if self.how == "on" else m.reaches(model, 0) for m in found)


class Carries(WithMarker, frozen=True, tag="trench.if.carries"):
    """With no name, anything."""

    def fits(self, occasion: Occasion, model: Figure) -> bool:
        state = occasion.state
        tokens = (load.token for load in ledger_of(state).loads if load.model == model.id)
        return any(
            not self.marker.strip() or answers_to(marker_of(state.mat, token), self.marker)
            for token in tokens
        )


class MarkerWithin(OfOneModel, frozen=True, tag="trench.if.marker_within"):
    reach: Reach = 6.0

    def is_so(self, occasion: Occasion) -> bool | None:
        return OfOneModel.is_so(self, occasion) if marker_meant(occasion) else None

    def fits(self, occasion: Occasion, model: Figure) -> bool:
        marker = marker_meant(occasion)
        return marker is not None and marker.reaches(model, self.reach)


class IsClaimed(OfScenario, frozen=True, tag="trench.if.claimed"):
    by: Literal["anyone", "side", "model"] = "anyone"

    def is_so(self, occasion: Occasion) -> bool | None:
        marker, actor = marker_meant(occasion), occasion.event.actor
        if marker is None:
            return None
        claim = claim_on(occasion.state, marker.id)
        return (
            claim is not None
            and {
                "anyone": True,
                "side": claim.side == side_meant(occasion),
                "model": actor is not None and claim.model == actor.id,
            }[self.by]
        )


class MarkersLeft(OfScenario, frozen=True, tag="trench.if.markers_left"):
    """Those that are carried count too."""

    count: Annotated[int, Meta(ge=1, le=99)] = 1
    marker: MarkerName = ""

    def names_nothing(self, state: State) -> bool:
        return is_unknown(state, self.marker)

    def is_so(self, occasion: Occasion) -> bool:
        state = occasion.state
        carried = (marker_of(state.mat, load.token) for load in ledger_of(state).loads)
        left = [*markers(state, self.marker), *(m for m in carried if answers_to(m, self.marker))]
        return len(left) >= self.count
