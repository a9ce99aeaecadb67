"""Writing abilities briefly, and reading a prompt's odds."""

from engine.play.sentences.clauses import Do, If, NamedRule, Sentence, Who


def sentence(when, *clauses, **more):
    return Sentence(
        when=when,
        who=next((each for each in clauses if isinstance(each, Who)), None),
        conditions=tuple(each for each in clauses if isinstance(each, If)),
        effects=tuple(each for each in clauses if isinstance(each, Do)),
        **more,
    )


def ability(name, when, *clauses, **more):
    return NamedRule(name=name, sentences=(sentence(when, *clauses, **more),))


def odds(battle, **values):
    return {
        each.label.key.rpartition(".")[2]: each.probability for each in battle.throw(**values).odds
    }


def lines(battle):
    """The key of each ability's line in the open prompt, by the ability's name."""
    keys = (field.key for field in battle.question.fields)
    return {key.split(" ", 3)[3]: key for key in keys if key.startswith("rule ")}
