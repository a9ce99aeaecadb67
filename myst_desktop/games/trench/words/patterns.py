"""The English for the ready patterns. It is written into the scenario in the GM's language."""

from myst_desktop.i18n.wording import noop

_WORDS = {
    "started": noop("The scenario now follows the pattern “{pattern}”."),
    "attacker": noop("{side} attacks. Battle rules can change that."),
    "needs_sides": noop("A pattern needs two sides."),
    "hold_ground": noop("Hold ground"),
    "hold_ground.text": noop("Three posts, each worth 1 VP a turn to the side with more models."),
    "post": noop("Post"),
    "sweep": noop("Clean sweep"),
    "sweep.text": noop("The first side to hold all three posts at the end of a turn scores 2 VP."),
    "breakthrough": noop("Breakthrough"),
    "breakthrough.text": noop("1 VP, once a side, for ending a turn wholly in the enemy's zone."),
    "hunt": noop("Hunt"),
    "hunt.text": noop("Points for kills, and more for one enemy chosen in secret."),
    "quarry": noop("Quarry"),
    "quarry.text": noop("Each side secretly chooses an enemy model. Taking it out scores 4 VP."),
    "toll": noop("Toll"),
    "toll.text": noop("1 VP for each enemy taken out, and 2 VP a turn at most."),
    "first_blood": noop("First to strike"),
    "first_blood.text": noop("1 VP for the first enemy taken out in the battle."),
    "sabotage": noop("Sabotage"),
    "sabotage.text": noop("The attacker must burn three fuel dumps, and the defender save them."),
    "dump": noop("Fuel dump"),
    "set_fire": noop("Set fire"),
    "set_fire.text": noop(
        "An attacker within 1″ of a dump may roll to burn it, for 3 VP. "
        "Each defender within 3″ of it then takes an injury roll with FIRE."
    ),
    "saved": noop("Saved from the fire"),
    "saved.text": noop("At the end, the defender scores 2 VP for each dump that is left."),
    "razed": noop("Nothing left to burn"),
    "razed.text": noop("The battle ends with the turn in which the last dump burns."),
    "carry_off": noop("Carry off"),
    "carry_off.text": noop("Three strongboxes to pick up and take off your own edge."),
    "strongbox": noop("Strongbox"),
    "lift": noop("Pick up"),
    "lift.text": noop(
        "A model within 1″ of a strongbox may pick it up. "
        "It cannot charge with it, and drops it on going Down."
    ),
    "get_away": noop("Get away"),
    "get_away.text": noop("A carrier at the table's edge in its own zone may leave, for 3 VP."),
    "in_hand": noop("Still in hand"),
    "in_hand.text": noop("At the end, 1 VP for each strongbox that is being carried."),
}
WORDS = {f"trench.pattern.{key}": text for key, text in _WORDS.items()}
