"""What a model's kit does beyond giving it keywords: ammunition, proof armour, being used up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.mat import Figure
from engine.play import Option, State, Table, msg, name_of, verbatim
from engine.trench.keywords import read_keywords
from engine.trench.profiles import Profile, Weapon, profile_of
from engine.trench.state import rules_of, update_status

_TAKES_NO_AMMUNITION = ("BLAST", "FIRE", "GAS", "SHRAPNEL")


@dataclass(frozen=True)
class Load:
    kit: str
    keyword: str
    weapon: str


def _ammunition(profile: Profile) -> Iterator[tuple[str, str]]:
    """Each by name, with the keyword that it gives. It may be written among the model's own."""
    for keyword in read_keywords(profile.keywords).ammunition:
        yield f"AMMUNITION ({keyword})", keyword
    for each in profile.kit:
        yield from ((each.name, keyword) for keyword in read_keywords(each.keywords).ammunition)


def _may_take(profile: Profile, loaded: Sequence[Load]) -> list[str]:
    names = (
        weapon.name
        for weapon in profile.weapons
        if weapon.shoots
        and not any(keyword in read_keywords(weapon.keywords) for keyword in _TAKES_NO_AMMUNITION)
        and all(each.weapon != weapon.name for each in loaded)
    )
    return list(dict.fromkeys(names))


def loads(state: State, model: Figure) -> Sequence[Load]:
    """Ammunition for which nobody has chosen is in the first weapon that can take it."""
    profile = profile_of(model)
    if not (profile.kit or read_keywords(profile.keywords).ammunition):
        return ()
    found: list[Load] = []
    for name, keyword in _ammunition(profile):
        if weapons := _may_take(profile, found):
            chosen = rules_of(state).status(model.id).loaded.get(name, "")
            found.append(Load(name, keyword, chosen if chosen in weapons else weapons[0]))
    return found


def load_ammunition(table: Table, model: Figure) -> None:
    """At deployment."""
    profile, found = profile_of(model), list[Load]()
    for name, keyword in _ammunition(profile):
        if weapons := _may_take(profile, found):
            title = msg("trench.ammunition.title", name=name_of(model), kit=name)
            options = (Option(each, verbatim(each)) for each in weapons)
            weapon = table.choose("trench.ammunition", title, *options, by=model)
            found.append(Load(name, keyword, weapon))
            table.say("trench.ammunition.loaded", name=name_of(model), kit=name, weapon=weapon)
    if found:
        update_status(table, model.id, loaded={each.kit: each.weapon for each in found})


def proof_armour(profile: Profile) -> int:
    """The share of its Armour that is IMPERVIOUS."""
    if "IMPERVIOUS" in read_keywords(profile.keywords):
        return profile.armour
    shares = (each.armour for each in profile.kit if "IMPERVIOUS" in read_keywords(each.keywords))
    return max(profile.armour, sum(shares))


def armour_dice(profile: Profile, *, ignored: bool) -> Iterator[tuple[str, int]]:
    """The injury dice that each piece of kit takes away, even if armour is `ignored`."""
    for each in profile.kit:
        keywords = read_keywords(each.keywords)
        if keywords.count("INJURY DICE") < 0 and (not ignored or "IMPERVIOUS" in keywords):
            yield each.name, keywords.count("INJURY DICE")


def _consumables(profile: Profile) -> list[str]:
    return [
        each.name
        for group in (profile.weapons, profile.kit)
        for each in group
        if "CONSUMABLE" in read_keywords(each.keywords).tags
    ]


def use_kit(table: Table, model: Figure, used: Weapon | str | None) -> None:
    """Notes a weapon that has attacked, or the kit behind an ability, if it is CONSUMABLE."""
    name = used.name if isinstance(used, Weapon) else used
    before = rules_of(table).status(model.id).used_kit
    if name and name not in before and name in _consumables(profile_of(model)):
        update_status(table, model.id, used_kit=(*before, name))


def kit_used(state: State, model: Figure) -> list[str]:
    """The CONSUMABLE kit that this battle has cost it. Ammunition goes even if it is not fired."""
    status = rules_of(state).status(model.id)
    owner = f"{model.id} "
    fired = (key.split(" ", 2)[-1] for key in state.used_rules if key.startswith(owner))
    loaded = () if status.benched else (each.kit for each in loads(state, model))
    used = {*status.used_kit, *fired, *loaded}
    return [name for name in _consumables(profile_of(model)) if name in used]
