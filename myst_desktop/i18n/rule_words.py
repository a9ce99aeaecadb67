"""The English that the sentences of all games share. See `prose` for how a clause is worded."""

from myst_desktop.i18n.wording import noop


def under(topic: str, *tags: str) -> dict[str, str]:
    """The heading that those clauses have in the editor's lists, in the order given."""
    return {f"{tag}.topic": topic for tag in tags}


STEPS = noop("Costs, rolls and choices")
WORDS = {
    "rule.names_nothing": noop("{rule} was skipped: it names something that has been deleted."),
    "rule.feeds_itself": noop("{rule} was stopped: it would set itself off again and again."),
    "rule.do.otherwise": noop("otherwise"),
    "rule.use_it": noop("Use {rule}?"),
    "rule.use": noop("Use it"),
    "rule.skip": noop("Not now"),
    "rule.signed": noop("{number:+}"),
    "rule.deleted": noop("(deleted)"),
    "rule.thing_at": noop("{name} {place}"),
    "rule.thing_in_cell": noop("{name} ({place})"),
    "rule.door_at": noop("at {place}"),
    "rule.zone": noop("zone of {side}"),
    "rule.template": noop("template"),
    "rule.token.token": noop("token"),
    "rule.token.die": noop("die"),
    "rule.token.objective": noop("objective"),
    "rule.token.note": noop("GM note"),
    **under(STEPS, "rule.do.otherwise"),
}
