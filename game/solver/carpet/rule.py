"""The rule of thumb that the help teaches. docs/coach.md compares it with others."""

from game.rules import DRAW, Card, Move, State
from game.solver.carpet.position import Position

LOW = 5
# By places in the carpet: the share of deals won by this rule, and by playing whatever fits.
WIN_RATES = {20: (0.878, 0.714), 16: (0.563, 0.277), 12: (0.145, 0.031)}


def rule_move(state: State) -> Move:
    """Plays while the waste holds a low card, or its top card's wait fits the free places."""
    plays = [move for move in state.legal_moves() if move != DRAW]
    if plays and (not state.stock or holds_a_low_card(state) or wait_is_short(state)):
        return plays[0]
    return DRAW


def holds_a_low_card(state: State) -> bool:
    return any(card.rank <= LOW for card in state.waste)


def wait_is_short(state: State) -> bool:
    return bool(state.waste) and waits_for(state, state.waste[0]) <= Position.of(state).free


def waits_for(state: State, card: Card) -> int:
    """How many lower cards of its suit are still in the stock or the waste."""
    missing = (*state.stock, *state.waste)
    return sum(other.suit == card.suit and other.rank < card.rank for other in missing)
