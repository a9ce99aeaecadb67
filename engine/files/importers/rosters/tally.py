"""What a warband costs, and how much of it the app applies."""

from collections.abc import Iterable, Sequence

from engine.files.importers.text import name_key
from engine.mat import Figure
from engine.play import Message, msg
from engine.trench import profile_of
from engine.trench.keywords import read_keywords
from engine.trench.reminders import is_left_to_the_gm


def total_cost(models: Iterable[Figure]) -> Message | None:
    """None if no cost is known."""
    profiles = [profile_of(model) for model in models]
    ducats, glory = sum(p.ducats for p in profiles), sum(p.glory for p in profiles)
    if not ducats and not glory:
        return None
    return msg("import.cost.both" if glory else "import.cost.ducats", ducats=ducats, glory=glory)


def tally(models: Sequence[Figure], bases: int) -> list[Message]:
    """`bases` is how many are known. Each name counts once, and tags do not count."""
    profiles = [profile_of(model) for model in models]
    weapons = [weapon for profile in profiles for weapon in profile.weapons]
    written = [p.keywords for p in profiles] + [w.keywords for w in weapons]
    written += [piece.keywords for profile in profiles for piece in profile.kit]
    read = [read_keywords(each) for each in dict.fromkeys(written)]
    keywords = {key for each in read for key in each.sizes}
    keywords |= {f"NEGATE {key}" for each in read for key in each.negated}
    keywords |= {"AMMUNITION" for each in read if each.ammunition}
    rules = [rule for profile in profiles for rule in profile.abilities]
    taught = {name_key(rule.name) for rule in rules if not is_left_to_the_gm(rule)}
    untaught = [rule.name for rule in rules if is_left_to_the_gm(rule)]
    left = {name_key(n): n for n in (*untaught, *(n for each in read for n in each.reminders))}
    names = {name_key(weapon.name) for weapon in weapons}
    sure = names - {name_key(weapon.name) for weapon in weapons if weapon.guessed}
    cost, count = total_cost(models), len(models)
    return [
        msg("import.count.priced" if cost else "import.count.models", count=count, cost=cost or ""),
        msg("import.known", weapons=len(sure), carried=len(names), bases=bases, count=count),
        msg("import.applied", keywords=len(keywords), abilities=len(taught)),
        *[msg("import.left_to_gm", count=len(left), names=", ".join(left.values()))] * bool(left),
        msg("import.armour_included"),
    ]
