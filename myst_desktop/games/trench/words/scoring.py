"""The English for the score, the markers, secret choices and the report."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "trench.score.award": noop("{side}: {points:+} VP, {total} in all. {why}"),
    "trench.score.holds": noop("Holds {name}"),
    "trench.score.flags": noop("Objectives"),
    "trench.score.by_hand": noop("Set by hand"),
    "trench.score.deed": noop("Deed: {reason}"),
    "trench.score.by": noop("{reason} ({name})"),
    "trench.score.about": noop("{reason}: {what}"),
    "trench.score.changed": noop("{side}: now {points} VP for “{why}”."),
    "trench.score.struck_out": noop("{side}: “{why}” is struck out."),
    "trench.score.gone": noop("That is no longer on the scoreboard."),
    "trench.score.too_many": noop("A line of the scoreboard holds {most} VP at most."),
    "trench.score.not_for_them": noop("The conditions of “{rule}” do not allow that."),
    "trench.score.skipped": noop(
        "“{rule}” is skipped at “{clause}”: there is no such marker, secret or attacker."
    ),
    "trench.deed.for": noop("for “{deed}”"),
    "trench.battle.ended_by": noop("“{rule}” ends the battle."),
    "trench.marker.at": noop("{name} at {place}"),
    "trench.marker.claimed": noop("{name} claims {marker}."),
    "trench.marker.placed": noop("{marker} is placed at {place}."),
    "trench.marker.too_many": noop(
        "No {marker} is placed: rules have placed {most} markers already."
    ),
    "trench.marker.removed": noop("{marker} is removed."),
    "trench.marker.taken_up": noop("{name} now carries {marker}."),
    "trench.marker.leaves": noop("{name} leaves the battle."),
    "trench.marker.reached": noop("{name} comes within {inches}″ of {marker}."),
    "trench.marker.hit": noop("{marker} is hit."),
    "trench.marker.attack": noop("Attack {marker}"),
    "trench.marker.attack_with": noop("{name} attacks {marker}: with what?"),
    "trench.reinforce.purpose": noop("for reinforcements"),
    "trench.reinforce.title": noop("Reinforcements for {side}: {name}"),
    "trench.reinforce.at_the_edge": noop(
        "In its zone, touching the table's edge, and over {inches}″ from any enemy."
    ),
    "trench.reinforce.in_zone": noop("In its zone, and over {inches}″ from any enemy."),
    "trench.reinforce.off_the_edge": noop("It must touch the table's edge."),
    "trench.reinforce.too_near": noop("It would be only {inches}″ from {name}."),
    "trench.reinforce.skip": noop("It does not come on"),
    "trench.reinforce.held_back": noop("{name} stays in reserve."),
    "trench.deploy.enough": noop("{side} has deployed its {most} models. The rest are in reserve."),
    "trench.secret.title": noop("{side} chooses in secret: {title}"),
    "trench.secret.note": noop("Neither the log nor the player screen will show it."),
    "trench.secret.numbered": noop("{title} {number}"),
    "trench.secret.none": noop("No more"),
    "trench.secret.chosen": noop("{side} has chosen in secret: {title}."),
    "trench.marker.dropped": noop("{name} drops {marker} at {place}."),
    "trench.secret.revealed": noop("{side} reveals {title}: {names}."),
    "trench.casualty.unknown": noop("cause not recorded"),
    "trench.report.under_way": noop("Still being fought, in turn {turn}"),
    "trench.report.after_turn": noop("in turn {turn}"),
}
