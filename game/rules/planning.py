"""What a Carpet player can work out from the cards in view, and the help's rule of thumb."""

from game.rules.cards import Card
from game.rules.moves import DRAW, Move
from game.rules.scoring import LOW_RANK
from game.rules.state import State

LOW = 5
# By places in the carpet: the share of deals won by the rule, and by playing whatever fits.
WIN_RATES = {20: (0.878, 0.714), 16: (0.563, 0.277), 12: (0.145, 0.031)}


def waits_for(state: State, card: Card) -> int:
    """How many lower cards of its suit are still in the stock or the waste."""
    missing = (*state.stock, *state.waste)
    return sum(other.suit == card.suit and other.rank < card.rank for other in missing)


def stuck_cards(state: State) -> frozenset[Card]:
    """The carpet's cards that wait for a lower card in the stock or the waste."""
    lowest = {card.suit: card.rank for card in sorted((*state.stock, *state.waste), reverse=True)}
    return frozenset(c for c in state.cells if c and c.rank > lowest.get(c.suit, c.rank))


def free_room(state: State) -> int:
    """The places in the carpet that hold no stuck card."""
    return len(state.cells) - len(stuck_cards(state))


def marked_cards(state: State) -> dict[Card, str]:
    """The exceptions: "lock" for the stuck cards, or "unlock" for the rest if they are fewer."""
    stuck = stuck_cards(state)
    free = set(filter(None, state.cells)) - stuck
    return dict.fromkeys(stuck, "lock") if len(stuck) < len(free) else dict.fromkeys(free, "unlock")


def buried_and_wanted(state: State) -> set[Card]:
    """The cards under the waste's top one that the foundations are asking for."""
    wanted = {Card(top.rank + 1, top.suit) for top in state.foundations}
    return wanted.intersection(state.waste[1:])


def holds_a_low_card(state: State) -> bool:
    return any(card.rank <= LOW for card in state.waste)


def wait_is_short(state: State) -> bool:
    return bool(state.waste) and waits_for(state, state.waste[0]) <= free_room(state)


def rule_move(state: State) -> Move:
    """Plays while the waste holds a low card, or its top card's wait fits the free places."""
    plays = [move for move in state.legal_moves() if move != DRAW]
    if plays and (not state.stock or holds_a_low_card(state) or wait_is_short(state)):
        return plays[0]
    return DRAW


def patiently(state: State) -> bool:
    """Whether to play: for a card that scores or won't get stuck, or with the stock nearly out."""
    is_welcome = (top.rank <= LOW_RANK or not waits_for(state, top) for top in state.waste[:1])
    return len(state.stock) <= 1 or any(is_welcome)


def patient_move(state: State) -> Move:
    plays = (move for move in state.legal_moves() if move != DRAW)
    return next(plays, DRAW) if patiently(state) else DRAW
