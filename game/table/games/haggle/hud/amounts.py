"""What each held charm gives as things stand, worked out from the scores that it is part of."""

from collections import defaultdict

from game.rules.haggle import Haggle
from game.rules.run import Effect, Score


def given(run: Haggle, score: Score) -> dict[str, int]:
    """By each held charm that has an amount of its own, and fires in this score."""
    effects = {name: run.edition.charms[name].effect for name in run.charms}
    return {it.source: it.amount for it in score.steps if effects.get(it.source) is it.effect}


def live_amounts(run: Haggle, is_in_view: bool) -> dict[str, set[int]]:
    """For each held charm, what it gives for the removals on the board, or else as it is listed.

    While the board is not in view, a live amount is told only if it is the same for them all.
    """
    live: dict[str, list[int]] = defaultdict(list)
    for removal in run.removals:
        for name, amount in given(run, run.score(removal)).items():
            live[name].append(amount)
    if not is_in_view:
        count = len(run.removals)
        live = {name: each for name, each in live.items() if each.count(each[0]) == count}
    listed = {
        it.name: it.grown + (0 if run.charm(it.name).grows else run.charm(it.name).amount)
        for it in run.held
    }
    for name in run.charms:
        if run.charm(name).grows:  # it gives what it has, and its sentence says what it gains
            live.pop(name, None)
    return {name: set(live.get(name, [amount])) for name, amount in listed.items()}


def copied(run: Haggle, name: str) -> list[str]:
    """The held charms that a copier fires as."""
    charm, lineup = run.charm(name), run.lineup
    if charm.effect is not Effect.COPIES or not charm.copies or name in run.asleep:
        return []
    place = run.charms.index(name) - len(run.asleep)
    return [other.name for other, _grown in charm.copies(lineup[:place], lineup[place + 1 :], ())]
