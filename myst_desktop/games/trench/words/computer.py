"""The English for the computer player's reasons."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "trench.computer.not_deployed": noop("Models start where they stand, and are not deployed."),
    "trench.computer.no_points": noop("Nothing scores points here, so only a rout wins."),
    "trench.computer.untaught": noop("Abilities do nothing here until they are taught: {counts}."),
    "trench.computer.untaught_of": noop("{side} has {count} untaught"),
    "trench.computer.all_play": noop("{why} All of them play here."),
    "trench.computer.over": noop("This battle is over, so there is nothing left to play."),
    "trench.computer.one_side": noop("A battle needs models on at least two sides."),
    "trench.computer.too_many": noop(
        "The computer plays battles of up to {most} models, and this one has {count}."
    ),
    "trench.computer.moves": noop("Moves {why}."),
    "trench.computer.dares": noop("Takes a risky way ({chance:%} to pass) {why}."),
    "trench.computer.dashes": noop("Tries a Dash ({chance:%}) {why}."),
    "trench.computer.to_hold": noop("to reach {goal}"),
    "trench.computer.to_keep": noop("to hold {goal} from a better place"),
    "trench.computer.towards": noop("to get nearer to {goal}"),
    "trench.computer.ground": noop("ground that scores"),
    "trench.computer.to_shoot": noop("to get a shot at {name}"),
    "trench.computer.to_shoot_down": noop("to shoot down on {name}"),
    "trench.computer.to_shoot_from_cover": noop("to shoot at {name} from cover"),
    "trench.computer.to_shelter": noop("to get out of harm's way"),
    "trench.computer.to_close": noop("to close in on {name}"),
    "trench.computer.to_wait": noop("to be better placed next turn"),
    "trench.computer.shoots": noop("{name} is its best target for the {weapon}."),
    "trench.computer.fights": noop("{name} is the best target within reach."),
    "trench.computer.charges": noop("Charges {name}: it has most to gain there."),
    "trench.computer.uses": noop("{rule} is worth using now."),
    "trench.computer.attacks": noop("A hit on {marker} counts in this scenario."),
    "trench.computer.stands": noop("It is easier to injure while it is Down."),
    "trench.computer.done": noop("Nothing more would help."),
    "trench.computer.holds": noop("{name} is best where it stands."),
    "trench.computer.together": noop("{name} and its partner act before the enemy can."),
    "trench.computer.deploys": noop("This is the best place left for {name}."),
}
