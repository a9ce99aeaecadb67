"""The English for the when, the who and the if of a sentence."""

from myst_desktop.i18n.wording import noop


def blanks(field: str, words: dict[str, str], *tags: str) -> dict[str, str]:
    """The same choices for the blank of that name in each clause."""
    return {f"trench.{tag}.{field}.{key}": text for tag in tags for key, text in words.items()}


WHOM = {"it": noop("it"), "other": noop("the other model"), "owner": noop("the ability's owner")}
KIN = {
    "friend": noop("friend (or itself)"),
    "other_friend": noop("other friend"),
    "enemy": noop("enemy"),
    "any": noop("model (or itself)"),
    "other": noop("other model"),
}
_COUNTED_KIN = {
    "friend": noop("of its friends (itself too)"),
    "other_friend": noop("of its other friends"),
    "enemy": noop("of its enemies"),
    "any": noop("of all the models (itself too)"),
    "other": noop("of the other models"),
}
SIGHT = {"True": noop("in sight"), "False": noop("seen or not")}
MARKERS = {"blood": noop("blood"), "blessings": noop("blessing"), "infection": noop("infection")}
REPLACES = {
    "nothing": noop("besides its others"),
    "move": noop("in place of its Move"),
    "dash": noop("in place of its Dash"),
    "shoot": noop("in place of shooting"),
    "fight": noop("in place of fighting"),
}
STANDING = {
    "down": noop("lying Down"),
    "charged": noop("one that charged this turn"),
    "moved": noop("one that moved in this activation"),
    "engaged": noop("within 1″ of an enemy"),
    "active": noop("the active model"),
    "activated": noop("already activated this turn"),
    "terrain": noop("touching terrain"),
    "elevated": noop("on high ground"),
    "shaken": noop("in a shaken warband"),
}
IS = {"True": noop("is"), "False": noop("is not")}
HAS = {"True": noop("has"), "False": noop("does not have")}

WORDS = {
    **blanks("whom", WHOM, "if.model", "if.keyword", "if.base", "if.markers", "if.nearby"),
    **blanks("whom", WHOM, "if.other_within", "if.marked"),
    **blanks("kin", KIN, "who.nearby", "who.anywhere"),
    **blanks("kin", _COUNTED_KIN, "if.nearby"),
    **blanks("in_sight", SIGHT, "who.nearby", "if.nearby"),
    **blanks("marker", MARKERS, "if.markers"),
    **blanks("so", IS, "if.attack", "if.cause", "if.move", "if.as_far_as", "if.weapon"),
    **blanks("so", IS, "if.model", "if.other", "if.other_within", "if.marked"),
    **blanks("so", HAS, "if.attack_has", "if.keyword", "if.base", "if.markers", "if.nearby"),
    "trench.when.model": noop("it {event}"),
    "trench.when.model.event.activation_begins": noop("is activated"),
    "trench.when.model.event.activation_ends": noop("ends its activation"),
    "trench.when.model.event.deployed": noop("is deployed"),
    "trench.when.model.event.move_ends": noop("ends a move"),
    "trench.when.model.event.charges": noop("declares a charge"),
    "trench.when.model.event.is_charged": noop("is charged"),
    "trench.when.model.event.engages": noop("reaches an enemy with a charge"),
    "trench.when.model.event.hits": noop("hits a model"),
    "trench.when.model.event.is_hit": noop("is hit"),
    "trench.when.model.event.misses": noop("misses a model"),
    "trench.when.model.event.is_missed": noop("is missed"),
    "trench.when.model.event.wounds": noop("wounds a model"),
    "trench.when.model.event.is_wounded": noop("is wounded"),
    "trench.when.model.event.draws_blood": noop("gives a model blood markers"),
    "trench.when.model.event.bleeds": noop("gains blood markers"),
    "trench.when.model.event.survives": noop("survives an injury roll"),
    "trench.when.model.event.passes_risky": noop("passes a RISKY roll"),
    "trench.when.model.event.retreats_from": noop("retreats from a model"),
    "trench.when.model.event.is_retreated_from": noop("has an enemy retreat from it"),
    "trench.when.model.event.stands_up": noop("stands up"),
    "trench.when.model.event.puts_down": noop("puts a model Down"),
    "trench.when.model.event.goes_down": noop("goes Down"),
    "trench.when.model.event.puts_out": noop("takes a model Out of Action"),
    "trench.when.model.event.goes_out": noop("goes Out of Action"),
    "trench.when.model.event.falls": noop("falls"),
    "trench.when.battle": noop("the battle reaches {event}"),
    "trench.when.battle.event.turn_start": noop("the start of a turn"),
    "trench.when.battle.event.turn_end": noop("the end of a turn"),
    "trench.when.battle.event.after_deployment": noop("the end of deployment"),
    "trench.when.battle.event.game_end": noop("its end"),
    "trench.when.morale": noop("the warband {event}"),
    "trench.when.morale.event.morale_tested": noop("has tested its morale"),
    "trench.when.morale.event.morale_passed": noop("passes its morale test"),
    "trench.when.morale.event.morale_failed": noop("fails its morale test"),
    "trench.when.action": noop("it takes this as an action, {replaces}, {repeatable}"),
    "trench.when.action.repeatable.True": noop("again and again"),
    "trench.when.action.repeatable.False": noop("once an activation"),
    **blanks("replaces", REPLACES, "when.action"),
    "trench.who.marked": noop("any model that this rule has marked"),
    "trench.if.marked": noop("{whom} {so} marked by this rule"),
    "trench.who.nearby": noop(
        "any {kin} within {inches}″, {in_sight}, with keyword {keyword}, {adds_up}"
    ),
    "trench.who.nearby.adds_up.False": noop("counted once"),
    "trench.who.nearby.adds_up.True": noop("adding up"),
    "trench.who.anywhere": noop("any {kin} on the table, with keyword {keyword}"),
    "trench.if.attack": noop("the attack {so} {fact}"),
    "trench.if.attack.fact.melee": noop("a melee attack"),
    "trench.if.attack.fact.ranged": noop("a ranged attack"),
    "trench.if.attack.fact.short": noop("at short range"),
    "trench.if.attack.fact.long": noop("at long range"),
    "trench.if.attack.fact.critical": noop("a critical"),
    "trench.if.attack.fact.cover": noop("into cover or over an obstacle"),
    "trench.if.attack.fact.elevated": noop("from an elevated position"),
    "trench.if.attack.fact.charged": noop("made after a charge"),
    "trench.if.attack.fact.dive": noop("made after a diving charge"),
    "trench.if.attack.fact.off_hand": noop("made with the off hand"),
    "trench.if.attack.fact.parting": noop("against a retreating model"),
    "trench.if.attack.fact.blast": noop("a blast"),
    "trench.if.attack.fact.bloodbath": noop("a bloodbath"),
    "trench.if.cause": noop("the cause {so} {source}"),
    "trench.if.cause.source.attack": noop("an attack"),
    "trench.if.cause.source.fall": noop("a fall"),
    "trench.if.cause.source.terrain": noop("dangerous terrain"),
    "trench.if.cause.source.mine": noop("a mine"),
    "trench.if.cause.source.rule": noop("an ability or a scenario's rule"),
    "trench.if.cause.source.gm": noop("the GM's ruling"),
    "trench.if.move": noop("the move {so} {fact}"),
    "trench.if.move.fact.move": noop("a standard move"),
    "trench.if.move.fact.dash": noop("a Dash"),
    "trench.if.move.fact.retreat": noop("a retreat"),
    "trench.if.move.fact.charge": noop("a charge"),
    "trench.if.as_far_as": noop("the move or fall {so} of {inches}″ or more"),
    "trench.if.attack_has": noop("the attack {so} the keyword {keyword}"),
    "trench.if.weapon": noop("the weapon {so} called {name}"),
    "trench.if.model": noop("{whom} {so} {standing}"),
    **blanks("standing", STANDING, "if.model"),
    "trench.if.keyword": noop("{whom} {so} the keyword {keyword}"),
    "trench.if.base": noop("{whom} {so} a base of {mm} mm or more"),
    "trench.if.markers": noop("{whom} {so} {count} or more {marker} markers"),
    "trench.if.nearby": noop(
        "{whom} {so} at least {count} {kin} within {inches}″, {in_sight}, with keyword {keyword},"
        " on a base of {mm} mm or more"
    ),
    "trench.if.other": noop("the other model {so} {relation}"),
    "trench.if.other.relation.enemy": noop("its enemy"),
    "trench.if.other.relation.seen": noop("in its sight"),
    "trench.if.other.relation.nearest": noop("its nearest enemy"),
    "trench.if.other.relation.owner": noop("the ability's owner"),
    "trench.if.other_within": noop("the other model {so} within {inches}″ of {whom}"),
}
