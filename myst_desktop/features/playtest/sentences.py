"""A playtest's result in plain sentences."""

from collections.abc import Iterator

from engine.simulation import Rate, Tally
from engine.simulation.verdict import SIDES, Verdict, start_name, verdict_of
from myst_desktop.features.playtest.runner import ENOUGH_GAMES, Run
from myst_desktop.i18n.wording import shortened, tr, whole_percent, word

_LONGEST_NAME = 40
_WIDEST_EVEN = 7
"""With a wider interval, a table that is far from even could still show no clear lead."""


def share(rate: Rate) -> str:
    return tr("{share}%", share=whole_percent(rate.share))


def give_or_take(rate: Rate) -> int:
    """In points of a percentage."""
    return max(1, round(100 * rate.give_or_take))


def side_name(tally: Tally, side: int) -> str:
    return shortened(tally.start.mat.side(side).name, _LONGEST_NAME)


def headline(run: Run) -> str:
    tally = run.tally
    if tally.games < ENOUGH_GAMES:
        return tr("Too few games to tell yet.")
    if tally.finished < len(tally.unfinished):
        return tr("Most games did not finish, so there is no telling who wins.")
    if tally.party:
        return tr(
            "The party wins {wins}, give or take {n}; a character falls in {falls} of games.",
            wins=share(tally.party_wins()),
            n=give_or_take(tally.party_wins()),
            falls=share(tally.character_falls()),
        )
    verdict = verdict_of(run.tallies)
    ahead, behind = tally.wins(verdict.leader), tally.wins(verdict.runner_up)
    values = {"side": side_name(tally, verdict.leader), "wins": share(ahead)}
    if not ahead.count:
        return tr("Nobody won: every game that finished was a draw.")
    if verdict.even:
        values |= {"other": side_name(tally, verdict.runner_up), "others": share(behind)}
        scores = tr(
            "{side} wins {wins} and {other} {others}, give or take {n}",
            n=give_or_take(ahead),
            **values,
        )
        if give_or_take(ahead) > _WIDEST_EVEN:
            return tr("No clear lead so far: {scores}.", scores=scores)
        return tr("Even, within chance: {scores}.", scores=scores)
    if verdict.cause is None:
        return tr("{side} wins {wins}, give or take {n}.", n=give_or_take(ahead), **values)
    return tr(
        "{side} wins {wins}, give or take {n}; most of that is {cause}.",
        n=give_or_take(ahead),
        cause=_subject(run, verdict, verdict.cause),
        **values,
    )


def _subject(run: Run, verdict: Verdict, variation: str) -> str:
    if variation == SIDES:
        return tr("the warbands, not the table")
    if variation == "zones":
        return word(start_name(run.series.start.mat, verdict.leader, verdict.runner_up))
    return tr("who goes first")


def swap_findings(run: Run) -> Iterator[str]:
    verdict = verdict_of(run.tallies)
    side = side_name(run.tally, verdict.leader)
    for variation in list(run.tallies)[1:]:
        subject, worth = _subject(run, verdict, variation), verdict.worth.get(variation)
        if worth is None:
            yield tr("No more than chance comes of {cause}.", cause=subject)
        else:
            values = {"side": side, "n": max(1, round(100 * abs(worth))), "cause": subject}
            yield (
                tr("{side} wins about {n} more games in 100 because of {cause}.", **values)
                if worth > 0
                else tr("{side} wins about {n} fewer games in 100 because of {cause}.", **values)
            )


def comparison(run: Run, last: Run) -> str:
    """Empty until there is something to compare."""
    now, then = run.tally, last.tally
    if now.games < ENOUGH_GAMES:
        return ""
    if now.party and then.party:
        wins, falls = then.party_wins(), then.character_falls()
        return " ".join(
            (
                tr("Last time the party won {wins}: {verdict}.", **_beside(now.party_wins(), wins)),
                tr(
                    "A character fell in {wins}: {verdict}.",
                    **_beside(now.character_falls(), falls),
                ),
            )
        )
    # The change was aimed at the side that was ahead, but may tell only for the new leader.
    leaders = [verdict_of(each.tallies).leader for each in (last, run)]
    known = (each for each in leaders if each in now.sides and each in then.sides)
    side = next((e for e in known if now.wins(e).differs_from(then.wins(e))), leaders[0])
    if side not in now.sides:
        return ""
    return tr(
        "Last time {side} won {wins}, and now {now}: {verdict}.",
        side=side_name(now, side),
        now=share(now.wins(side)),
        **_beside(now.wins(side), then.wins(side)),
    )


def _beside(now: Rate, then: Rate) -> dict[str, str]:
    real = now.differs_from(then)
    verdict = tr("the change is more than chance") if real else tr("the change could be chance")
    return {"wins": share(then), "verdict": verdict}


def troubles(run: Run) -> Iterator[str]:
    unfinished = {n: error for each in run.tallies.values() for n, error in each.unfinished.items()}
    if unfinished:
        yield tr("{n} {n:game|games} did not finish.", n=len(unfinished))
    if errors := sorted((number, error) for number, error in unfinished.items() if error):
        number, error = errors[0]
        yield tr(
            "Game {number} stopped on an error: {error}", number=number, error=shortened(error, 200)
        )
