"""The English for the score, the markers, secret choices and the report."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "trench.score.award": noop("{side}: {points:+} VP, {total} in all. {why}"),
    "trench.score.holds": noop("Holds {name}"),
    "trench.score.flags": noop("Objectives"),
    "trench.score.by_hand": noop("Set by hand"),
    "trench.score.deed": noop("Deed: {reason}"),
    "trench.score.by": noop("{reason} ({name})"),
    "trench.marker.dropped": noop("{name} drops {marker} at {place}."),
    "trench.secret.revealed": noop("{side} reveals {title}: {names}."),
    "trench.casualty.unknown": noop("cause not recorded"),
    "trench.report.under_way": noop("Still being fought, in turn {turn}"),
    "trench.report.after_turn": noop("in turn {turn}"),
}
