"""How a player who wants a goal narrows their moves. No tactic reads the order of the stock."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from game.progress.measures import Steps, number_cards
from game.rules import DRAW, Card, Event, Move, Removed, State
from game.rules.cards import KING, TEN
from game.rules.events import GridPoint
from game.rules.scoring import LOW_RANK

# From the steps so far and the goal's target, how much the player wants each move.
Wish = Callable[[Move], float]
Tactic = Callable[[Steps, int], Wish]


@lru_cache(20_000)
def applied(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """`apply`, remembered, because tries at one stall meet the same positions over and over."""
    return state.apply(move)


def narrowed(moves: Sequence[Move], wish: Wish) -> list[Move]:
    wanted = [wish(move) for move in moves]
    most = max(wanted)
    return [move for move, want in zip(moves, wanted, strict=True) if want == most]


def _any_move(move: Move) -> float:
    return 0


def _any_play(move: Move) -> float:
    return move != DRAW


def _wait_for_low_cards(steps: Steps, target: int) -> Wish:
    state = steps[-1].state
    if state.waste and state.waste[0].rank <= LOW_RANK:
        # Played straight from the waste, the low card would fill no gap.
        return lambda move: {DRAW: 0, Move(state.waste[0]): 1}.get(move, 2)
    return (lambda move: move == DRAW) if len(state.stock) > 1 else _any_move


def _save_up_a_chain(steps: Steps, target: int) -> Wish:
    state, links = replace(steps[-1].state, stock=()), steps[-1].tally.combo
    while links < target and state.waste and (plays := state.legal_moves()):
        state, links = state.apply(plays[0])[0], links + 1
    return _any_play if links >= target else _wait_for_low_cards(steps, target)


def _save_up_a_suit(steps: Steps, target: int) -> Wish:
    state = steps[-1].state
    played = [step.move.cards[0].suit for step in steps[1:] if step.move and step.move.cards]
    in_view = {*state.cells, *state.waste[:1]}

    def reach(top: Card) -> int:
        so_far = next((n for n, suit in enumerate(played[::-1]) if suit != top.suit), len(played))
        ranks = range(top.rank + 1, KING + 2)
        ahead = next(n for n, rank in enumerate(ranks) if Card(rank, top.suit) not in in_view)
        return so_far + ahead

    best = max(state.foundations, key=reach)
    wanted = 1 if reach(best) >= target else -1
    return lambda move: wanted if move != DRAW and move.cards[0].suit == best.suit else 0


def _dig_out_a_suit(steps: Steps, suit: int) -> Wish:
    is_buried = any(card.suit == suit for card in steps[-1].state.waste)
    return lambda move: 0 if move == DRAW else 2 if move.cards[0].suit == suit else is_buried


def _play_from_the_waste(steps: Steps, target: int) -> Wish:
    waste = steps[-1].state.waste

    def wish(move: Move) -> float:
        if move == DRAW:
            return 1
        card = move.cards[0]
        if card in waste:
            return 3
        return 0 if Card(card.rank + 1, card.suit) in waste[:1] else 2

    return wish if waste else lambda move: move == DRAW


def _keep_the_waste_short(steps: Steps, most: int) -> Wish:
    return _any_play if len(steps[-1].state.waste) >= most - 1 else _any_move


def _keep_suits_together(steps: Steps, target: int) -> Wish:
    left = set(number_cards(steps[-1].state))

    def wish(move: Move) -> float:
        partners = {Card(TEN - card.rank, card.suit) for card in move.cards}
        return -len(partners & left - set(move.cards))

    return wish


def _is_mixed(move: Move) -> bool:
    return len({card.suit.is_red for card in move.cards}) == 2


def _vary_the_ranks(steps: Steps, target: int) -> Wish:
    last = steps[-1].move.cards[0].rank if steps[-1].move else None
    left = Counter(card.rank for card in number_cards(steps[-1].state))
    left[5] //= 2
    return lambda move: -1 if move.cards[0].rank == last else left[move.cards[0].rank]


def _keep_a_pair_back(steps: Steps, rank: int) -> Wish:
    left = sum(card.rank in (rank, TEN - rank) for card in number_cards(steps[-1].state))
    return lambda move: not (left == 2 and move.cards[-1].rank == rank)


def _by_path(worth: Callable[[State, tuple[GridPoint, ...]], float]) -> Tactic:
    def tactic(steps: Steps, target: int) -> Wish:
        state = steps[-1].state

        def wish(move: Move) -> float:
            removal = applied(state, move)[1][0]
            assert isinstance(removal, Removed)
            return worth(state, removal.path)

        return wish

    return tactic


def _keeps_inside(state: State, path: tuple[GridPoint, ...]) -> bool:
    return all(0 <= x < state.columns and 0 <= y < state.rows for x, y in path)


TACTICS: dict[str, Tactic] = {
    "score": _wait_for_low_cards,
    "chain": _save_up_a_chain,
    "suit-run": _save_up_a_suit,
    "low-fills": _wait_for_low_cards,
    "waste-plays": _play_from_the_waste,
    "waste": _keep_the_waste_short,
    "draws": lambda steps, target: _any_play,
    "suit-home": _dig_out_a_suit,
    "suited": _keep_suits_together,
    "one-colour": lambda steps, target: lambda move: not _is_mixed(move),
    "two-colours": lambda steps, target: lambda move: _is_mixed(move) or len(move.cards) == 1,
    "tens-last": lambda steps, target: lambda move: len(move.cards),
    "no-repeats": _vary_the_ranks,
    "rank-last": _keep_a_pair_back,
    "bends": _by_path(lambda state, path: len(path) == 4),
    "straight": _by_path(lambda state, path: len(path) in (0, 2)),
    "lane": _by_path(_keeps_inside),
    "time": lambda steps, target: _any_move,
    "streak": lambda steps, target: _any_move,
    "timed-score": _keep_suits_together,
}
