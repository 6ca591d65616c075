"""What the net is told about a position in which the player is about to draw.

A feature is the number of a row of weights. Training compiles this file with numba, so the net is
played with the very code that it learned with. Any change here needs new weights.
"""

from collections.abc import Sequence

from game.solver.carpet.bits import ALL, SUIT_BITS, stuck

RANKS = 12  # aces never move
CARDS = 4 * RANKS

# The places of a card. "Behind" means that a lower card of its suit is in the waste.
_FREE, _STUCK, _STUCK_BEHIND, _UNSEEN, _UNSEEN_BEHIND, _IN_WASTE = range(6)
_PLACES = _IN_WASTE + 2 * 12

# The first row of each group of facts about the table.
_ROOM = RANKS * _PLACES
_STOCK = _ROOM + 32
_WASTE = _STOCK + 44
_FREE_AND_STOCK = _WASTE + 20
_WORST_NOW = _FREE_AND_STOCK + 16 * 10
_WORST_AT_END = _WORST_NOW + 24
_LEAST_SLACK = _WORST_AT_END + 24
_SLACK_AND_THREAT = _LEAST_SLACK + 20
_EXCESS_AND_DEPTH = _SLACK_AND_THREAT + 12 * 16
ROWS = _EXCESS_AND_DEPTH + 24 * 3


def features(unseen: int, waste: Sequence[int], room: int) -> list[int]:
    """A row for each of the 48 cards, suit by suit, and then rows for the table."""
    held = 0
    for card in waste:
        held |= card
    stuck_now, behind = stuck(ALL ^ unseen ^ held), stuck(ALL ^ held)
    rows = [0] * (CARDS + 7 + 2 * len(waste))
    for suit in range(4):
        card = 1 << (SUIT_BITS * suit)
        for rank in range(RANKS):
            card <<= 1
            if card & unseen:
                place = _UNSEEN_BEHIND if card & behind else _UNSEEN
            elif card & stuck_now:
                place = _STUCK_BEHIND if card & behind else _STUCK
            else:
                place = _FREE
            rows[suit * RANKS + rank] = rank * _PLACES + place

    free = room - stuck_now.bit_count()
    worst_now, worst_at_end, least_slack = -free, -room, room
    under, depth, at = 0, len(waste), CARDS + 7
    for card in waste:
        depth -= 1
        blocked = stuck(ALL ^ under)  # by the cards under this one, for as long as it stays
        index = (card - 1).bit_count()
        suit, rank = index // SUIT_BITS, index % SUIT_BITS - 1
        place = _IN_WASTE + 2 * min(depth, 11) + (1 if card & blocked else 0)
        rows[suit * RANKS + rank] = rank * _PLACES + place
        excess = stuck(ALL ^ unseen ^ under).bit_count() - room
        threat = (blocked & unseen).bit_count()
        slack = room - blocked.bit_count() + threat
        worst_now = max(worst_now, excess)
        worst_at_end = max(worst_at_end, threat - slack)
        least_slack = min(least_slack, slack)
        rows[at] = _SLACK_AND_THREAT + 16 * min(slack, 11) + min(threat, 15)
        rows[at + 1] = _EXCESS_AND_DEPTH + 24 * min(depth, 2) + _centred(excess)
        at += 2
        under |= card

    stock = unseen.bit_count()
    rows[CARDS] = _ROOM + min(room, 31)
    rows[CARDS + 1] = _STOCK + min(stock, 43)
    rows[CARDS + 2] = _WASTE + min(len(waste), 19)
    rows[CARDS + 3] = _FREE_AND_STOCK + 10 * min(free, 15) + min(stock // 4, 9)
    rows[CARDS + 4] = _WORST_NOW + _centred(worst_now)
    rows[CARDS + 5] = _WORST_AT_END + _centred(worst_at_end)
    rows[CARDS + 6] = _LEAST_SLACK + min(least_slack, 19)
    return rows


def _centred(excess: int) -> int:
    return max(0, min(excess + 10, 23))
