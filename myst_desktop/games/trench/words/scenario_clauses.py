"""The English for the clauses that only a scenario's rules have."""

from myst_desktop.games.trench.words.conditions import REPLACES, blanks
from myst_desktop.games.trench.words.topics import listed_under
from myst_desktop.i18n.rule_words import STEPS
from myst_desktop.i18n.wording import noop

_COUNTED = ("when.each_side", "when.each_model", "when.each_marker", "when.holds")
_OF_A_MODEL = ("if.record", "if.ground", "if.near_marker", "if.on_marker", "if.marker_within")
_SCORING = ("do.score", "do.score_up_to", "do.score_cost", "do.deed")
_CHOOSING = ("do.choose_models", "do.choose_markers")
_MOMENTS = {
    "after_deployment": noop("after deployment"),
    "turn_start": noop("at the start of a turn"),
    "activation_end": noop("after an activation"),
    "turn_end": noop("at the end of a turn"),
    "game_end": noop("at the end of the battle"),
    "victory": noop("once its side has won"),
}
_WHICH = {"it": noop("it"), "other": noop("the other model")}
_WHOSE = {
    "its": noop("its side"),
    "others": noop("the other model's side"),
    "enemy": noop("the enemy side"),
    "attacker": noop("the attacking side"),
    "defender": noop("the defending side"),
}
_IS = {"True": noop("is"), "False": noop("is not")}
_AMOUNTS = {
    "1": noop("1"),
    "2": noop("2"),
    "3": noop("3"),
    "4": noop("4"),
    "5": noop("5"),
    "6": noop("6"),
    "D3": noop("D3"),
    "D6": noop("D6"),
}
_ANY_OBJECTIVE = (
    *("when.holds", "when.at_marker", "when.comes_near", "when.marker_hit"),
    *("if.near_marker", "if.on_marker"),
)

WORDS = {
    **listed_under(
        noop("At a marker"), "when.at_marker when.comes_near when.marker_hit when.holds"
    ),
    **listed_under(
        noop("At a count"), "when.each_side when.each_model when.each_marker when.ticked"
    ),
    **listed_under(noop("When something happens"), "when.leaves"),
    **listed_under(noop("The side and the turn"), "if.role if.side if.turn"),
    **listed_under(noop("A model"), "if.record"),
    **listed_under(noop("Places and moves"), "if.ground"),
    **listed_under(noop("Points and deeds"), " ".join((*_SCORING, "do.nth", "do.end_battle"))),
    **listed_under(
        noop("Markers on the mat"),
        "if.near_marker if.on_marker if.carries if.marker_within if.claimed if.markers_left "
        "do.claim do.take_up do.let_go do.remove_marker do.place_marker do.mine",
    ),
    **listed_under(STEPS, "do.each_near_marker do.each_marker"),
    **listed_under(noop("Arriving and leaving"), "do.reinforce do.leave"),
    **listed_under(
        noop("Secret choices"), " ".join((*_CHOOSING, "do.reveal if.secret if.secrets_out"))
    ),
    **blanks("replaces", REPLACES, "when.at_marker"),
    **blanks("moment", _MOMENTS, *_COUNTED),
    **blanks("whom", _WHICH, *_OF_A_MODEL, "if.carries", "do.score_cost", "do.mine"),
    **blanks("to", _WHOSE, *_SCORING),
    **blanks("side", _WHOSE, *_CHOOSING, "do.reinforce"),
    **blanks("so", _IS, *_OF_A_MODEL, "if.role", "if.side", "if.turn", "if.claimed", "if.secret"),
    **blanks("amount", _AMOUNTS, "do.place_marker", "do.reinforce"),
    **blanks("marker", {"empty": noop("any objective")}, *_ANY_OBJECTIVE),
    **blanks("marker", {"empty": noop("objective")}, "when.each_marker", "do.each_marker"),
    **blanks("marker", {"empty": noop("objectives")}, "if.markers_left", "do.choose_markers"),
    **{f"trench.{tag}.opening": noop("For {when}") for tag in _COUNTED[:3]},
    "trench.when.each_side": noop("each side {moment}"),
    "trench.when.each_model": noop("each model {which} {moment}"),
    "trench.when.each_model.which.on_table": noop("on the table"),
    "trench.when.each_model.which.out": noop("that is Out of Action"),
    "trench.when.each_model.which.not_out": noop("that is not Out of Action"),
    "trench.when.each_marker": noop("each {marker} {moment}"),
    "trench.when.holds": noop("a side holds {marker} {held} within {reach}″ {moment}"),
    "trench.when.holds.held.presence": noop("by presence"),
    "trench.when.holds.held.majority": noop("by majority"),
    "trench.when.holds.held.on_top": noop("from on top or by majority"),
    "trench.when.holds.held.alone": noop("with no enemy"),
    "trench.when.holds.held.claim": noop("by its claim"),
    "trench.when.at_marker": noop("it takes an action at {marker} within {reach}″, {replaces}"),
    "trench.when.comes_near": noop("it moves to within {reach}″ of {marker}"),
    "trench.when.marker_hit": noop("its attack hits {marker}"),
    "trench.when.leaves": noop("it leaves the battle"),
    "trench.when.ticked": noop("the GM ticks it on the scoreboard"),
    "trench.if.role": noop("its side {so} {role}"),
    "trench.if.role.role.attacker": noop("the attacking side"),
    "trench.if.role.role.defender": noop("the defending side"),
    "trench.if.side": noop("its side {so} {side}"),
    "trench.if.turn": noop("this {so} turn {turn} {span}"),
    "trench.if.turn.span.later": noop("or later"),
    "trench.if.turn.span.earlier": noop("or earlier"),
    "trench.if.turn.span.exactly": noop("exactly"),
    "trench.if.record": noop("{whom} {so} {fact}"),
    "trench.if.record.fact.began_down": noop("one that began this activation Down"),
    "trench.if.record.fact.killer": noop("one that has taken an enemy out before"),
    "trench.if.record.fact.covered": noop("in cover from its opponent"),
    "trench.if.ground": noop("{whom} {so} {ground}"),
    "trench.if.ground.ground.own_zone": noop("in its own deployment zone"),
    "trench.if.ground.ground.enemy_zone": noop("in its enemy's deployment zone"),
    "trench.if.ground.ground.wholly_own_zone": noop("wholly in its own deployment zone"),
    "trench.if.ground.ground.wholly_enemy_zone": noop("wholly in its enemy's deployment zone"),
    "trench.if.ground.ground.edge": noop("touching the table's edge"),
    "trench.if.ground.ground.trench": noop("in a trench"),
    "trench.if.ground.ground.rough": noop("on difficult or dangerous ground"),
    "trench.if.near_marker": noop("{whom} {so} within {reach}″ of {marker}"),
    "trench.if.on_marker": noop("{whom} {so} {how} {marker}"),
    "trench.if.on_marker.how.in": noop("in or on"),
    "trench.if.on_marker.how.on": noop("on top of"),
    "trench.if.carries": noop("{whom} {so} {marker}"),
    "trench.if.carries.so.True": noop("carries"),
    "trench.if.carries.so.False": noop("does not carry"),
    "trench.if.carries.marker.empty": noop("a marker"),
    "trench.if.marker_within": noop("{whom} {so} within {reach}″ of that marker"),
    "trench.if.claimed": noop("that marker {so} claimed {by}"),
    "trench.if.claimed.by.anyone": noop("by anyone"),
    "trench.if.claimed.by.side": noop("by its side"),
    "trench.if.claimed.by.model": noop("by this model"),
    "trench.if.markers_left": noop("the number of {marker} left is {so} {count}"),
    "trench.if.markers_left.so.True": noop("at least"),
    "trench.if.markers_left.so.False": noop("under"),
    "trench.if.secret": noop("{what} {so} the secret {title} {of}"),
    **blanks("what", {**_WHICH, "marker": noop("that marker")}, "if.secret"),
    "trench.if.secret.of.its": noop("of its side"),
    "trench.if.secret.of.enemy": noop("of the enemy side"),
    "trench.if.secret.of.anyone": noop("of any side"),
    "trench.if.secrets_out": noop("{so} secret {title} of its side is Out of Action"),
    "trench.if.secrets_out.so.True": noop("every"),
    "trench.if.secrets_out.so.False": noop("not every"),
    "trench.do.score": noop("score {points} VP for {to}"),
    "trench.do.score_up_to": noop("score {points} VP for {to}, up to {most} {within}"),
    **blanks(
        "within",
        {
            "game": noop("in the battle"),
            "turn": noop("in one turn"),
            "activation": noop("in one activation"),
        },
        "do.score_up_to",
        "do.nth",
    ),
    "trench.do.score_cost": noop(
        "score for {to} 1 VP for each {ducats} ducats and each {glory} glory that {whom} costs"
    ),
    "trench.do.deed": noop("record a deed worth {points} VP for {to} {once}, called {title}"),
    "trench.do.deed.title.empty": noop("as its rule is"),
    "trench.do.deed.once.first": noop("if it is the first"),
    "trench.do.deed.once.each_side": noop("once for each side"),
    "trench.do.nth": noop("on reaching {count} {of} {by} {within}:"),
    "trench.do.nth.of.times": noop("times"),
    "trench.do.nth.of.markers": noop("different markers"),
    "trench.do.nth.of.models": noop("different models"),
    "trench.do.nth.of.turns": noop("turns running"),
    "trench.do.nth.by.model": noop("for this model"),
    "trench.do.nth.by.side": noop("for its side"),
    "trench.do.nth.by.anyone": noop("for all sides together"),
    "trench.do.end_battle": noop("end the battle {result}"),
    "trench.do.end_battle.result.points": noop("on points"),
    "trench.do.end_battle.result.draw": noop("in a draw"),
    "trench.do.end_battle.result.its": noop("as a win for its side"),
    "trench.do.end_battle.result.enemy": noop("as a win for the enemy"),
    "trench.do.end_battle.result.attacker": noop("as a win for the attacker"),
    "trench.do.end_battle.result.defender": noop("as a win for the defender"),
    "trench.do.claim": noop("claim that marker {until}"),
    "trench.do.claim.until.game": noop("until another does"),
    "trench.do.claim.until.turn": noop("for this turn"),
    "trench.do.remove_marker": noop("remove that marker"),
    "trench.do.place_marker": noop("place {amount} × {marker} {where}"),
    "trench.do.place_marker.where.marker": noop("at that marker"),
    "trench.do.place_marker.where.it": noop("where it stands"),
    "trench.do.place_marker.where.other": noop("where the other model stands"),
    "trench.do.take_up": noop("it carries that marker until it {dropped}"),
    "trench.do.take_up.dropped.down": noop("goes Down"),
    "trench.do.take_up.dropped.out": noop("goes Out of Action"),
    "trench.do.let_go": noop("what is carried {how}"),
    "trench.do.let_go.how.drops": noop("is dropped by it"),
    "trench.do.let_go.how.hands": noop("passes to the other model"),
    "trench.do.let_go.how.other_drops": noop("is dropped by the other model"),
    "trench.do.mine": noop("{whom} is hit as by a mine"),
    "trench.do.each_near_marker": noop(
        "for each {kin} within {reach}″ of that marker, with keyword {keyword}:"
    ),
    "trench.do.each_near_marker.kin.any": noop("model"),
    "trench.do.each_near_marker.kin.enemy": noop("enemy"),
    "trench.do.each_near_marker.kin.friend": noop("friend (or itself)"),
    "trench.do.each_marker": noop("for each {marker} within {reach}″ of it:"),
    "trench.do.reinforce": noop(
        "{side} brings on {amount} from its reserve {at_the_edge}, over {apart}″ from any enemy"
    ),
    "trench.do.reinforce.at_the_edge.True": noop("at the table's edge in its zone"),
    "trench.do.reinforce.at_the_edge.False": noop("anywhere in its zone"),
    "trench.do.leave": noop("it leaves the battle with what it carries"),
    "trench.do.choose_models": noop(
        "{side} secretly chooses {count} {among} as its {title}, with keyword {keyword}"
    ),
    "trench.do.choose_models.among.enemy": noop("of the enemy's models"),
    "trench.do.choose_models.among.own": noop("of its own models"),
    "trench.do.choose_markers": noop("{side} secretly chooses {count} of {marker} as its {title}"),
    "trench.do.reveal": noop("reveal that secret"),
}
