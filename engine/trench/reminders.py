"""What the GM is reminded of beside a roll: the rules that the app does not apply."""

import re
from collections.abc import Iterator

from engine.mat import Figure
from engine.play import Message, State, msg, name_of, verbatim
from engine.play.sentences.clauses import NamedRule
from engine.trench.clauses.modifiers import Remind, reminder_of
from engine.trench.keywords import read_keywords
from engine.trench.modifiers_for import Context, modifiers_for
from engine.trench.profiles import Weapon, profile_of

_LONGEST = 260
_ATTACK = r"(?<!melee )(?<!ranged )\battacks?\b(?! (a distanza|in mischia))|\battacc[oh]\w*\b"
_SPEAKS_OF = {
    "shoot": rf"{_ATTACK}|\branged (attack|weapon)|\bshoot|\b(long|short) range|a distanza",
    "fight": rf"{_ATTACK}|\bmelee (attack|weapon)|\bfight|\bmischia",
    "injury": r"\binjur|\bdown\b|out of action|bloodbath|\bferit[ae]|a terra",
    "dash": r"\bdash|\bscatt",
    "climb": r"\bclimb|\barrampic",
    "jump": r"\bjump|\bsalt[aoi]",
    "dive": r"\bdiv(e|ing)|\btuff",
    "danger": r"dangerous|pericolos",
    "charge": r"charge (bonus|roll|distance|die)|\bcarica",
    "morale": r"\bmorale",
    "risky": r"\b(all|any|its|their|for) (\w+ )?risky",
    "any": r"\b(all|any|its|their) success roll",
}
_AIMED_AT = re.compile(
    r"\btarget(s|ing)? (a|an|the|this|it|them|that)\b|against (a|an|the|this|it|them)\b"
    r"|\bsuffer|\bcontro\b",
    re.IGNORECASE,
)
_AS_ITS_OWN = re.compile(
    r"\bmade (by|with)\b|\bmakes?\b|\b(its|their|[’']s)( \w+)? (attack|weapon)|this weapon",
    re.IGNORECASE,
)


def is_left_to_the_gm(rule: NamedRule) -> bool:
    return all(set(each.effects) <= {Remind()} for each in rule.sentences)


def passage(rule: NamedRule, context: Context, *, as_target: bool) -> str | None:
    """The sentences of its text that speak of this roll. None if it cannot matter here.

    With no text nobody can tell, so it is shown on every attack and injury roll.
    """
    if not rule.text.strip():
        return "" if context.injury or "attack" in context.rolls or not as_target else None
    kinds = ["injury"] if context.injury else [k for k in context.rolls if k in _SPEAKS_OF]
    topic = re.compile("|".join(_SPEAKS_OF[kind] for kind in kinds) or "$^", re.IGNORECASE)
    said = [each for each in re.split(r"(?<=[.!?])\s+", rule.text) if topic.search(each)]
    if not context.injury:
        # What it says of an attack's injury roll can wait for that roll.
        said = [each for each in said if not _only_of_injuries(each)]
    said = [each for each in said if _is_its_side(each, context, as_target=as_target)]
    text = " ".join(" ".join(said).split())
    return (text if len(text) <= _LONGEST else f"{text[:_LONGEST].rstrip()}…") or None


def _is_its_side(sentence: str, context: Context, *, as_target: bool) -> bool:
    """Whether it speaks of rolls that the model makes, or of those against it."""
    aimed, own = (bool(each.search(sentence)) for each in (_AIMED_AT, _AS_ITS_OWN))
    if as_target:
        return aimed or (context.injury and not own)
    return own or not (aimed or context.injury)


def _only_of_injuries(sentence: str) -> bool:
    rest = re.sub(r"(?i)injury (dice|modifier|roll)", "", sentence)
    return rest != sentence and not re.search(r"(?i)\bdice\b|success roll", rest)


def untaught(model: Figure, context: Context, *, as_target: bool) -> Iterator[tuple[str, str]]:
    """The name of each of its abilities that may matter here, and what its text says of that."""
    profile, weapon = profile_of(model), context.cause.weapon
    idle = {each.name for each in profile.weapons if each != weapon and not as_target}
    for rule in profile.abilities:
        if rule.sentences or rule.name in idle:
            continue
        if (text := passage(rule, context, as_target=as_target)) is not None:
            yield rule.name, text


def reminders(state: State, context: Context) -> tuple[Message, ...]:
    """For the model that rolls, and then for its target."""
    notes: list[Message] = []
    roller, weapon = context.roller, context.cause.weapon
    for model, as_target in ((roller, False), (context.target, True)):
        if model is not None:
            found = list(untaught(model, context, as_target=as_target))
            names = [name for name, text in found if not text]
            notes += _by_name(model, None if as_target else weapon, names)
            notes += [reminder_of(model, name, text) for name, text in found if text]
    bearing = modifiers_for(state, context)
    for cause in (*bearing.own, *bearing.theirs):
        if Remind() in cause.sentence.effects:
            notes.append(reminder_of(cause.owner, cause.rule.name, cause.rule.text))
    if weapon is not None and weapon.guessed and not context.injury:
        notes.append(msg("trench.roll.guessed", weapon=verbatim(weapon.name)))
    return tuple(notes)


def _by_name(model: Figure, weapon: Weapon | None, abilities: list[str]) -> list[Message]:
    written = profile_of(model).keywords + (weapon.keywords if weapon else ())
    words = tuple(map(verbatim, (*read_keywords(written).reminders, *abilities)))
    return [msg("trench.roll.reminder", name=name_of(model), words=words)] if words else []
