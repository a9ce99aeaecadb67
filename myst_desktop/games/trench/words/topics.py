"""The headings under which the editor lists the clauses of a sentence."""

from myst_desktop.i18n.rule_words import STEPS, under
from myst_desktop.i18n.wording import noop


def listed_under(topic: str, tags: str) -> dict[str, str]:
    return under(topic, *(f"trench.{tag}" for tag in tags.split()))


WORDS = {
    "trench.when.always.opening": noop("Always"),
    **listed_under(
        noop("Always, or on a roll"), "when.always when.rolls when.attacked when.injury_roll"
    ),
    **listed_under(noop("As an action"), "when.action"),
    **listed_under(noop("When something happens"), "when.model when.morale when.battle"),
    **listed_under(noop("The attack"), "if.attack if.attack_has if.weapon if.cause"),
    **listed_under(noop("A model"), "if.model if.keyword if.base if.markers if.marked if.other"),
    **listed_under(noop("Places and moves"), "if.nearby if.other_within if.move if.as_far_as"),
    **listed_under(noop("Rolls"), "do.dice do.ignore do.reroll do.risk"),
    **listed_under(noop("Injuries"), "do.injury_dice do.injury_points do.treat_as"),
    **listed_under(
        noop("Profile and weapons"),
        "do.keyword do.characteristic do.weapon_keyword do.weapon_range do.natural_weapon",
    ),
    **listed_under(noop("Exceptions and bans"), "do.allow do.deploys do.forbid do.untargetable"),
    **listed_under(
        noop("Wounds and markers"),
        "do.add_markers do.remove_markers do.move_markers do.injure do.takes_hit do.becomes",
    ),
    **listed_under(
        noop("Moves and attacks"), "do.attack do.again do.move do.swap do.withdraws do.mines"
    ),
    **listed_under(
        STEPS,
        "do.price do.blood_price do.pick do.each do.times do.roll do.critical do.d6"
        " do.if_standing do.if_keyword do.if_base do.ask",
    ),
    **listed_under(noop("Marks and reminders"), "do.mark do.unmark do.remind"),
}
