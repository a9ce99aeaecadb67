"""Everything that differs between the two editions, as data."""

import math
from dataclasses import dataclass
from typing import Literal

from engine.mat import EPSILON

EditionName = Literal["playtest", "final"]
MoraleFailure = Literal["flees", "shaken_once", "shaken_retest", "shaken", "nothing"]
"""`shaken_once` is Shaken for a turn and flight at any later failure. `shaken_retest` is Shaken
until a pass, and flight at a second failure in a row."""

# "Over 2 inches" is written as "at least a hair more than 2", so that each height is one number.
_OVER = 10 * EPSILON


@dataclass(frozen=True, kw_only=True)
class Edition:
    equals_roll_off_to_deploy: bool
    """Otherwise the first player's warband starts."""
    initiative_counts_down: bool
    initiative_orders_events: bool
    """Whoever has it orders the effects at the start and end of a turn."""
    may_charge_unseen: bool
    """After a RISKY roll."""
    may_charge_several: bool
    charge_is_intercepted: bool
    """By another enemy within 1" of its route. Otherwise that target is illegal."""
    charge_may_carry_on: bool
    """Round its target and in contact with it, to engage other enemies too."""
    any_skirmisher_dodges: bool
    """Also one that the charge would merely run into. Otherwise only its target."""
    may_move_in_melee_after_charging: bool
    retreat_must_get_clear: bool
    assault_shots: float
    """How many shots of an ASSAULT weapon go with a charge."""
    shooting_bars_melee: bool
    any_heavy_item_counts: bool
    elevated_from: float
    elevated_from_over_large: float
    """Against a base of 50 mm or more."""
    least_cover_height: float
    own_surface_covers: bool
    """Whether the roof that a model stands on can give it cover."""
    grenades_ignore_modifiers: bool
    """GRENADE alone drops cover and long range."""
    down_defends_obstacles: bool
    obstacle_is_cover: bool
    """Otherwise a defended obstacle has any length, and rises from the target's base."""
    shooter_picks_in_melee: bool
    """Of those in the melee that it could target. Otherwise a die picks, 1" round the target."""
    may_fight_unarmed: bool
    off_hand_is_named: bool
    off_hand_is_an_action: bool
    """Of its own, so that other actions may come before it."""
    pistol_may_use_melee: bool
    jump_adds_rise_to_width: bool
    jump_landing_is_free: bool
    """Setting the base down beyond the gap."""
    fall_hurts_from: float
    jump_down_hurts_from: float
    falls_hurt_flyers: bool
    dive_from_at_most: float
    dive_is_measured_to_target: bool
    """Its least height. Otherwise that is measured to where it lands."""
    dive_lands_within: float
    dive_injury_dice: int
    dive_ignores_obstacles: bool
    dive_helps_one_attack: bool
    """The next, on anyone. Otherwise it helps every attack on its target."""
    failed_dive_is_down_first: bool
    """Before the injury roll for its fall."""
    activating_in_danger_is_risky: bool
    one_danger_roll_a_move: bool
    flyers_ignore_danger: bool
    """And mines."""
    flyers_go_through_the_air: bool
    """Otherwise they climb and jump as others do, but with no roll."""
    down_die_only_in_melee: bool
    worst_injury_modifier: float
    demons_negate_fire: bool
    frag_bystander_dice: int
    """On the injuries of those whom a grenade with SHRAPNEL catches, but for its target."""
    blast_critical_for_all: bool
    blast_is_seen_by_victims: bool
    """They must see its centre. Otherwise its centre must see them."""
    blast_catches_engaged_friends: bool
    scatter_needs_sight: bool
    """Of the point aimed at, from a place on the table."""
    standing_is_optional: bool
    down_ends_activation: bool
    any_down_is_an_injury: bool
    """However it comes, it gives the blood marker."""
    ledge_roll_precedes_down: bool
    morale_failure: MoraleFailure
    down_leader_counts: bool
    """And so does one that is still to arrive."""


EDITIONS: dict[EditionName, Edition] = {
    "playtest": Edition(
        equals_roll_off_to_deploy=False,
        initiative_counts_down=True,
        initiative_orders_events=False,
        may_charge_unseen=True,
        may_charge_several=True,
        charge_is_intercepted=True,
        charge_may_carry_on=False,
        any_skirmisher_dodges=True,
        may_move_in_melee_after_charging=False,
        retreat_must_get_clear=False,
        assault_shots=1,
        shooting_bars_melee=False,
        any_heavy_item_counts=True,
        elevated_from=2 + _OVER,
        elevated_from_over_large=4,
        least_cover_height=0,
        own_surface_covers=False,
        grenades_ignore_modifiers=True,
        down_defends_obstacles=False,
        obstacle_is_cover=False,
        shooter_picks_in_melee=False,
        may_fight_unarmed=True,
        off_hand_is_named=True,
        off_hand_is_an_action=True,
        pistol_may_use_melee=False,
        jump_adds_rise_to_width=False,
        jump_landing_is_free=False,
        fall_hurts_from=2 + _OVER,
        jump_down_hurts_from=3 + _OVER,
        falls_hurt_flyers=True,
        dive_from_at_most=6,
        dive_is_measured_to_target=True,
        dive_lands_within=2,
        dive_injury_dice=1,
        dive_ignores_obstacles=True,
        dive_helps_one_attack=False,
        failed_dive_is_down_first=False,
        activating_in_danger_is_risky=False,
        one_danger_roll_a_move=False,
        flyers_ignore_danger=True,
        flyers_go_through_the_air=False,
        down_die_only_in_melee=False,
        worst_injury_modifier=-math.inf,
        demons_negate_fire=False,
        frag_bystander_dice=-1,
        blast_critical_for_all=True,
        blast_is_seen_by_victims=False,
        blast_catches_engaged_friends=False,
        scatter_needs_sight=False,
        standing_is_optional=True,
        down_ends_activation=False,
        any_down_is_an_injury=False,
        ledge_roll_precedes_down=False,
        morale_failure="flees",
        down_leader_counts=True,
    ),
    "final": Edition(
        equals_roll_off_to_deploy=True,
        initiative_counts_down=False,
        initiative_orders_events=True,
        may_charge_unseen=False,
        may_charge_several=False,
        charge_is_intercepted=False,
        charge_may_carry_on=True,
        any_skirmisher_dodges=False,
        may_move_in_melee_after_charging=True,
        retreat_must_get_clear=True,
        assault_shots=math.inf,
        shooting_bars_melee=True,
        any_heavy_item_counts=False,
        elevated_from=3,
        elevated_from_over_large=3,
        least_cover_height=0.5,
        own_surface_covers=True,
        grenades_ignore_modifiers=False,
        down_defends_obstacles=True,
        obstacle_is_cover=True,
        shooter_picks_in_melee=True,
        may_fight_unarmed=False,
        off_hand_is_named=False,
        off_hand_is_an_action=False,
        pistol_may_use_melee=True,
        jump_adds_rise_to_width=True,
        jump_landing_is_free=True,
        fall_hurts_from=3,
        jump_down_hurts_from=3,
        falls_hurt_flyers=False,
        dive_from_at_most=math.inf,
        dive_is_measured_to_target=False,
        dive_lands_within=1,
        dive_injury_dice=0,
        dive_ignores_obstacles=False,
        dive_helps_one_attack=True,
        failed_dive_is_down_first=True,
        activating_in_danger_is_risky=True,
        one_danger_roll_a_move=True,
        flyers_ignore_danger=False,
        flyers_go_through_the_air=True,
        down_die_only_in_melee=True,
        worst_injury_modifier=-3,
        demons_negate_fire=True,
        frag_bystander_dice=0,
        blast_critical_for_all=False,
        blast_is_seen_by_victims=True,
        blast_catches_engaged_friends=True,
        scatter_needs_sight=True,
        standing_is_optional=False,
        down_ends_activation=True,
        any_down_is_an_injury=True,
        ledge_roll_precedes_down=True,
        morale_failure="shaken_retest",
        down_leader_counts=False,
    ),
}
