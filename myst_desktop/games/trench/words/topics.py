"""The headings under which the editor lists the clauses of a sentence."""

from myst_desktop.i18n.rule_words import under
from myst_desktop.i18n.wording import noop


def _under(topic: str, tags: str) -> dict[str, str]:
    return under(topic, *(f"trench.{tag}" for tag in tags.split()))


WORDS = {
    "trench.when.always.opening": noop("Always"),
    **_under(noop("Always, or on a roll"), "when.always when.rolls when.attacked when.injury_roll"),
    **_under(noop("As an action"), "when.action"),
    **_under(noop("When something happens"), "when.model when.morale when.battle"),
    **_under(noop("The attack"), "if.attack if.attack_has if.weapon if.cause"),
    **_under(noop("A model"), "if.model if.keyword if.base if.markers if.other"),
    **_under(noop("Places and moves"), "if.nearby if.other_within if.move if.as_far_as"),
    **_under(noop("Rolls"), "do.dice do.ignore do.reroll do.risk"),
    **_under(noop("Injuries"), "do.injury_dice do.injury_points do.treat_as"),
    **_under(
        noop("Profile and weapons"),
        "do.keyword do.characteristic do.weapon_keyword do.weapon_range do.natural_weapon",
    ),
    **_under(noop("Bans and prices"), "do.forbid do.untargetable do.price"),
}
