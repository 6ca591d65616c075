"""Finds goals for a layout: two that few of its wins meet, and one line that meets both."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from random import Random
from typing import Any

from game.progress.goals import Goal, GoalState, play_out
from game.progress.twist_goals import both
from game.rules import DECK, Carpet, Mode, Move, State
from game.rules.cards import TEN
from game.rules.twists import Hammer, Jar, Mirrors, SmallBlockade, Swap, Turn
from game.rules.twists.falling import Falling
from game.session.session import Session

_WINS = 120
_SECOND, _THIRD = 0.35, 0.12  # the shares of wins to aim for
_MOST = 0.6
_COUNTS = range(1, 14)


def wins(mode: Mode, deal: int, count: int = _WINS) -> list[Session]:
    """Seeded games in which each move is any that keeps the win."""

    @cache
    def winning(state: State) -> list[Move]:
        following = {move: state.apply(move)[0] for move in state.legal_moves()}
        return [move for move, after in following.items() if after.is_won or winning(after)]

    rng, games = Random(mode.code(deal)), [Session(mode, deal) for _ in range(count)]
    for game in games:
        while not game.state.is_won:
            game.play(rng.choice(winning(game.state)))
    return games


def _candidates(state: State) -> Iterator[Goal]:
    cards = [card for card in (*state.cells, *state.stock, *state.waste) if card]
    numbers, courts = ([card for card in cards if card.is_face is each] for each in (False, True))
    of_cards: dict[Any, dict[str, Any]] = {
        Carpet: {"kept-out": cards, "let-in": cards, "home-early": cards},
        Jar: {"jar": cards},
        Swap: {"swap": cards},
        Hammer: {"break": courts},
        Falling: {"no-fall": numbers},
    }
    of_counts: dict[Any, tuple[str, ...]] = {
        Jar: ("jars",),
        Turn: ("late-turn",),
        SmallBlockade: ("bends", "straight"),
        Mirrors: ("bounces",),
    }
    for rules, kinds in of_cards.items():
        for kind, named in kinds.items() if isinstance(state, rules) else ():
            yield from (Goal(kind, DECK.index(card)) for card in named)
    for rules, counted in of_counts.items():
        for kind in counted if isinstance(state, rules) else ():
            yield from (Goal(kind, count) for count in _COUNTS)
    if not isinstance(state, Carpet):
        yield from (Goal("card-last", DECK.index(card)) for card in numbers)
        for first, second in combinations(sorted(numbers, reverse=True), 2):
            if first.rank + second.rank <= TEN:
                yield Goal("pair", both(first, second))
        yield from (Goal("before", both(*two)) for two in permutations(numbers, 2))


def choose(mode: Mode, deal: int, liked: tuple[str, ...] = ()) -> dict[str, Any] | None:
    """A stall's entry in stalls.json, if the layout has two such goals of different kinds."""
    games = wins(mode, deal)
    met = {
        goal: {game for game in games if goal.status(game.steps, 0).state is GoalState.MET}
        for goal in _candidates(mode.deal(deal))
    }
    goals = [goal for goal in met if 0 < len(met[goal]) <= _MOST * _WINS]

    def misfit(pair: tuple[Goal, Goal]) -> float:
        """A pair in which the harder goal gives the other for nothing is a poor one."""
        second, third = (met[goal] for goal in pair)
        off = abs(len(second) / _WINS - _SECOND) + abs(len(third) / _WINS - _THIRD)
        return off + len(second & third) / len(third) / 2 - sum(g.kind in liked for g in pair) / 4

    pairs = [
        (second, third)
        for second in goals
        for third in goals
        if second.kind != third.kind and len(met[second]) >= len(met[third])
        if met[second] & met[third] and met[second] != met[third]
    ]
    if not pairs:
        return None
    best = min(pairs, key=misfit)
    line = next(game for game in games if all(game in met[goal] for goal in best)).moves
    proof = Session(mode, deal)
    while not proof.state.is_won:
        proof.play(line[proof.cursor])
        play_out((Goal("win"), *best), proof)
    return {
        "mode": mode.key,
        "deal": deal,
        "open_stock": True,
        "opening": "",
        "proof": " ".join(map(str, proof.moves)),
        "goals": {goal.kind: goal.target for goal in best},
    }
