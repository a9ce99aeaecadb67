"""The English for what the computer player says."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "myst.computer.settled": noop("The goal is already settled, so there is nothing to play for."),
    "myst.computer.one_side": noop("A playtest needs figures of two sides on the mat."),
    "myst.computer.too_many": noop(
        "A playtest takes up to {most} figures, and this scenario has {count}."
    ),
    "myst.computer.missing": noop(
        "The computer invents no numbers, and needs these: {gaps:join=; }."
    ),
    "myst.computer.gap": noop("for {names}: {numbers}"),
    "myst.computer.table": noop("the table for shots (under the cog in the Game tab)"),
    "myst.computer.dice_of": noop("the damage dice of “{weapon}”"),
    "myst.computer.a_weapon": noop("a weapon with damage dice"),
    "myst.computer.a_limit": noop("the wound limit for “out of the fight”"),
    "myst.computer.its_difficulty": noop("its difficulty"),
    "myst.computer.not_cast": noop("{name} never casts {spell}. Missing: {numbers}."),
    "myst.computer.only_the_gm": noop("Only the GM can answer this: {what}"),
    "myst.computer.begins": noop("The order matters from here on."),
    "myst.computer.plays_on": noop("Everyone has a plan."),
    "myst.computer.fights": noop("The melee goes on."),
    "myst.computer.ends_round": noop("Nothing is left to do in this round."),
    "myst.computer.wakes": noop("{name} notices the enemy, and joins in."),
    "myst.computer.shows_itself": noop(
        "{name} has an enemy within reach, and comes out of hiding."
    ),
    "myst.computer.nearest": noop("{name} goes for {target}, who is nearest."),
    "myst.computer.weighs": noop("{name} goes for {target}, where a blow counts most."),
    "myst.computer.joins": noop("{name} gangs up on {target}, who cannot strike at both."),
    "myst.computer.shoots_nearest": noop("{name} shoots at {target}, the nearest in sight."),
    "myst.computer.shoots_best": noop(
        "{name} shoots at {target}, where a hit counts most: {chance:%}."
    ),
    "myst.computer.finds_a_shot": noop("{name} moves to a safer place with a line of fire."),
    "myst.computer.reloads": noop("{name} keeps away while reloading."),
    "myst.computer.holds_fire": noop("{name} has no shot from there."),
    "myst.computer.guards": noop("{name} guards its place."),
    "myst.computer.runs": noop("{name} keeps away from the enemy."),
    "myst.computer.errand": noop("{name} plays for “{goal}”."),
    "myst.computer.searches": noop("{name} goes looking for the enemy."),
    "myst.computer.opens": noop("{name} opens the door in the way."),
    "myst.computer.stays": noop("{name} has nothing to gain by moving."),
    "myst.computer.casts": noop("{name} casts {spell}, which does more than a weapon would."),
    "myst.computer.drops_spell": noop("{spell} is given up, since things have changed."),
    "myst.computer.hangs_back": noop("{name} leaves the first blow to the stronger fighters."),
    "myst.computer.shelters": noop("{name} must not fall, and keeps behind its friends."),
    "myst.computer.clears": noop(
        "{name} cannot get past {target}, who has fallen and is taken off the mat."
    ),
    "myst.computer.whim": noop("{name} acts on a whim."),
}
