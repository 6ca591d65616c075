"""Follows hints to the end, and checks what each reason claims through the real rules."""

import re
from collections import Counter
from itertools import islice

import pytest

from game.rules import DECK, DRAW, MODES, Card, Move
from game.solver import advise, finish, solve
from tests.positions import after, carpet, legal

CARDS = {card.words: card for card in DECK}
CARD = r"(\w+ of (?:clubs|diamonds|hearts|spades))"


def winnable(state):
    return solve(state).solution is not None


def plays(state):
    return [move for move in state.legal_moves() if move != DRAW]


def brings_in(state, move, played, incoming):
    cell = state.cells.index(played)
    return move == Move(played) and after(state, [move]).cells[cell] == incoming


def plays_out(state):
    while moves := state.legal_moves():
        state = after(state, moves[-1:])
    return state.is_won


def never_stuck(state, card):
    lower = (Card(rank, card.suit) for rank in range(2, card.rank))
    return not {*lower} & {*state.stock, *state.waste}


def arrivals(state, move):
    return state.stock[: len(move.cards)]


def ranks_left(state):
    return {card.rank for card in (*state.cells, *state.stock) if card}


# Each reason, and what must be so of the position `s`, the move `m` and the cards that it names.
CARPET_CLAIMS = {
    "Nothing fits a foundation yet, so draw": lambda s, m: legal(s) == {"draw"},
    "Draw first: playing now would pull the {} into the carpet": lambda s, m, card: (
        m == DRAW
        and plays(s)
        and all(card in after(s, [play]).cells for play in plays(s))
        and not any(winnable(after(s, [play])) for play in plays(s))
    ),
    "Every card is in the open: play the {} and the rest follow": lambda s, m, card: (
        m == Move(card) and not s.stock and not s.waste and plays_out(s)
    ),
    "The {} goes straight up from the waste, which is always safe": lambda s, m, card: (
        m == Move(card) and s.waste[0] == card
    ),
    "Play the {}: the {} comes in and won't get stuck": lambda s, m, a, b: (
        brings_in(s, m, a, b) and never_stuck(s, b)
    ),
    "Play the {} to bring the {} out of the waste": lambda s, m, a, b: (
        brings_in(s, m, a, b) and b in s.waste
    ),
    "Play the {} now: a draw would bury the {} too deep": lambda s, m, a, b: (
        brings_in(s, m, a, b) and b in s.waste and not winnable(after(s, "draw"))
    ),
    "Play the {} now and dig for the {}: a draw would lose": lambda s, m, a, b: (
        brings_in(s, m, a, s.waste[0]) and b in s.waste[1:] and not winnable(after(s, "draw"))
    ),
    "Play the {}: the stock's next card, the {}, fits in": lambda s, m, a, b: (
        brings_in(s, m, a, b) and b == s.stock[0] and never_stuck(s, b)
    ),
    "Play the {}: the carpet has room for the {}": brings_in,
}
CLASSIC_CLAIMS = {
    "The {} makes ten by itself": lambda s, m, card: m == Move(card),
    "The {} and the {} make ten": lambda s, m, a, b: m == Move(a, b),
    "The {} and the {} make ten, and one suit scores more": lambda s, m, a, b: (
        m == Move(a, b) and a.suit == b.suit
    ),
}
BLOCKADE_CLAIMS = {
    "Two face cards drop into these cells, where they wall nothing in": lambda s, m: (
        [card.is_face for card in arrivals(s, m)] == [True, True]
    ),
    "The {} replaces the {}, where it walls nothing in": lambda s, m, a, b: (
        a.is_face and after(s, [m]).cells[s.cells.index(b)] == a
    ),
    "This opens a path between the {} and the {}": lambda s, m, a, b: (
        {a, b} <= {*s.cells} and str(Move(a, b)) in legal(after(s, [m])) - legal(s)
    ),
    "The {} drops in with a clear path to the {}": lambda s, m, a, b: (
        a in arrivals(s, m) and str(Move(a, b)) in legal(after(s, [m]))
    ),
    "This clears the last of the number cards": lambda s, m: after(s, [m]).is_won,
    "A ten leaves from anywhere, and this one lets in the {}": lambda s, m, card: (
        arrivals(s, m) == (card,) and m.cards[0].rank == 10
    ),
    "With the stock empty, taking a ten can only open paths": lambda s, m: (
        not s.stock and m.cards[0].rank == 10
    ),
    "These two are the last of their kind, so they have to go together": lambda s, m: (
        not {card.rank for card in m.cards} & ranks_left(after(s, [m]))
    ),
    "Paired this way, every number card that is left can still be cleared": lambda s, m: (
        len(m.cards) == 2
    ),
}
CLAIMS = {
    "carpet/classic": CARPET_CLAIMS,
    "carpet/runner": CARPET_CLAIMS,
    "carpet/doormat": CARPET_CLAIMS,
    "four-by-ten/classic": CLASSIC_CLAIMS,
    "four-by-ten/blockade": BLOCKADE_CLAIMS,
}


def checked_wording(claims, state, advice):
    for wording, is_true in claims.items():
        if found := re.fullmatch(wording.replace("{}", CARD), advice.reason):
            assert is_true(state, advice.move, *map(CARDS.get, found.groups())), advice.reason
            return wording
    raise AssertionError(f"nothing checks: {advice.reason}")


@pytest.mark.parametrize("key", CLAIMS)
def test_hints_alone_win_and_every_reason_is_true(key):
    deals = (MODES[key].deal(deal) for deal in range(1, 200))
    proved = ((state, line) for state in deals if (line := solve(state, 500).solution))
    used = Counter()
    for state, line in islice(proved, 15):
        while line:
            advice = finish(advise(state, line))
            assert advice.solution[0] == advice.move
            used[checked_wording(CLAIMS[key], state, advice)] += 1
            state, line = after(state, [advice.move]), advice.solution[1:]
        assert state.is_won
    assert set(used) == set(CLAIMS[key])


def test_reasons_fit_on_one_line_with_the_longest_names():
    for wording in {**CARPET_CLAIMS, **CLASSIC_CLAIMS, **BLOCKADE_CLAIMS}:
        assert len(wording.format("queen of diamonds", "10 of diamonds")) <= 84


def test_a_safe_play_is_shown_instead_of_a_needless_draw():
    state = carpet("JS", stock="QS KS", foundations="KC KD KH TS")
    line = (DRAW, *solve(after(state, "draw")).solution)
    advice = finish(advise(state, line))
    assert str(advice.move) == "JS"
    assert after(state, advice.solution).is_won


def test_blockade_keeps_to_the_given_line():
    state = MODES["four-by-ten/blockade"].deal(2)
    line = solve(state).solution
    assert finish(advise(state, line)).solution == line


def test_a_won_game_has_no_advice():
    with pytest.raises(ValueError, match="at least one move"):
        advise(carpet("..", foundations="KC KD KH KS"), ())
