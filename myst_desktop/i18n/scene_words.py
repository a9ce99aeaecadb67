"""The words for scenes and the party."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "scene.numbered": noop("Scene {number}"),
    "scene.plural": noop("scenes"),
    "scene.missing": noop("a scene is missing"),
    "scene.altered": noop("a scene is not as it was written"),
    "scene.unreadable": noop("in {scene}, {why}"),
    "scene.other_game": noop("it is for another game than this scenario"),
    "scene.not_a_place": noop("it holds figures and no map. File > Import adds them to a scene"),
    "scene.too_many": noop("A scenario holds at most {most} scenes."),
    "scene.last": noop("A scenario needs at least one scene."),
    "scene.holds_party": noop(
        "Some of the party are in {scene}. Take them to another scene before you delete it."
    ),
    "scene.prompt_open": noop("A prompt is open in {scene}. Finish or cancel it first."),
    "scene.undo_there": noop(
        "That step also changed {scene}, where more has happened since. Undo there first."
    ),
    "scene.redo_there": noop("That step cannot be redone while {scene} is not as it was then."),
    "scene.deleted_since": noop("That step also changed {scene}. Bring that scene back first."),
    "party.nobody": noop("There is nobody in the party to take."),
    "party.already_here": noop("The party is already here."),
    "party.not_here": noop("None of the party is in this scene."),
    "party.rest.title": noop("The party rests"),
    "party.rest.note": noop("The rules leave this to you. Enter how things stand afterwards."),
    "party.rest.rounds": noop("Rounds that pass"),
    "party.rest.damage": noop("{name}: {place}"),
    "party.rest.points": noop("{name}: spell points"),
    "party.rest.still": noop("{name}: still {condition}"),
    "party.rest.as_entered": noop("Say how much heals, and how long it takes"),
    "party.rest.in_full": noop("Heal all damage, and let their counters run out"),
    "party.rest.needless": noop("Nobody is hurt, and nothing is running."),
    "party.rest.done": noop("A rest"),
    "party.rest.healed": noop("{name} heals {healed} damage, and has {left} left."),
    "party.rest.regained": noop("{name} now has {points} spell {points:point|points}."),
    "party.rest.ended": noop("{name} is no longer {condition}."),
    "party.left": noop("On to {scene}: {names}"),
    "party.arrived": noop("From {scene}: {names}"),
    "party.stand_ins": noop("Stand-ins for a rehearsal: {names}"),
    "party.replaced": noop("They take the place of their stand-ins: {names}."),
    "party.left_out": noop("Not in the party, and so still in “{scene}”: {names}."),
    "party.no_room": noop("There is no room on the mat for {names}."),
    "party.with": noop("{name} is with the party."),
    "party.sits_out": noop("{name} sits this scene out."),
    "party.stays": noop("{name} stays behind."),
    "party.apart": noop("{name} leaves the party."),
    "party.kept": noop(
        "{name} is one of the party, and so only sits this scene out. "
        "To delete a character, take it out of the party first."
    ),
}
