"""What holds in every position of every mode."""

from contextlib import suppress
from itertools import chain, combinations, product, starmap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import (
    DECK,
    DRAW,
    LAST_DEAL,
    MODES,
    Card,
    Dealt,
    Drawn,
    Founded,
    IllegalMove,
    Lost,
    Move,
    Played,
    Refilled,
    Removed,
    Shuffled,
    Status,
    Won,
)
from game.rules.gravity import Fell
from game.rules.haggle import Exchanged, TakenOut, swap
from game.rules.haggle.content.charms import CHARMS
from game.rules.haggle.content.goods import GOODS
from game.rules.haggle.content.traders import TRADERS
from game.rules.run import (
    BARGAINS,
    LEAVE,
    REROLL,
    RETIRE,
    STAY,
    buy,
    choose_level,
    choose_trader,
    sell,
    shift,
    use,
)
from tests.positions import random_game

every_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
deals = st.integers(1, LAST_DEAL)
repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=20)
EVERY_MOVE = [DRAW, *map(Move, DECK), *(Move(*pair) for pair in combinations(DECK, 2))]
EVERY_MOVE += [REROLL, LEAVE, RETIRE, STAY, *BARGAINS, *map(choose_level, range(7))]
EVERY_MOVE += [trade(ware) for trade in (buy, sell, shift) for ware in (*CHARMS, *GOODS)]
EVERY_MOVE += map(choose_trader, TRADERS)


def moves_to_try(state):
    """With the many that only a trader can make, where one might."""
    if not getattr(state, "trader", ""):
        return EVERY_MOVE
    few = [cards for count in range(3) for cards in combinations(DECK, count)]
    threes = (cards for cards in combinations(DECK, 3) if sum(it.rank for it in cards) == 10)
    marked = (
        cards
        for cards in combinations(DECK, 3)
        if any(state.faces[it].rank != it.rank for it in cards)
    )
    uses = (use(good, *cards) for good in state.goods for cards in few)
    return {*EVERY_MOVE, *starmap(swap, few), *uses, *starmap(Move, chain(threes, marked))}


class Table:
    """Follows events with no knowledge of the rules, as the screen does."""

    def __init__(self, size):
        self.cells = [None] * size
        self.stock, self.waste, self.foundations, self.removed = [], [], {}, set()
        self.status, self.taken_out = Status.PLAYING, set()

    def follow(self, event):
        assert self.status is Status.PLAYING
        match event:
            case Shuffled(stock):
                self.stock, self.cells, self.removed = list(stock), [None] * len(self.cells), set()
                self.removed.update(self.taken_out)
            case Founded(card):
                assert self.stock.pop(0) == card
                self.foundations[card.suit] = card
            case Dealt(card, cell) | Refilled(card, cell, False):
                assert (self.stock.pop(0), self.cells[cell]) == (card, None)
                self.cells[cell] = card
            case Refilled(card, cell, True):
                assert (self.waste.pop(0), self.cells[cell]) == (card, None)
                self.cells[cell] = card
            case Drawn(card):
                assert self.stock.pop(0) == card
                self.waste.insert(0, card)
            case Played(card, cell):
                assert (self.waste.pop(0) if cell is None else self._lift(cell)) == card
                self.foundations[card.suit] = card
            case Removed(cards, cells):
                assert tuple(map(self._lift, cells)) == cards
                self.removed.update(cards)
            case Fell(card, start, cell):
                # Those of one move fall together, so another may have landed on this one's start.
                self.cells[start] = None if self.cells[start] == card else self.cells[start]
                self.cells[cell] = card
            case Exchanged(cards, cells):
                assert tuple(self.cells[cell] for cell in reversed(cells)) == cards
                self.cells[cells[0]], self.cells[cells[1]] = cards
            case TakenOut(card):
                self.cells = [None if each == card else each for each in self.cells]
                self.stock = [each for each in self.stock if each != card]
                self.taken_out.add(card)
                self.removed.add(card)
            case Won():
                self.status = Status.WON
            case Lost():
                self.status = Status.LOST

    def _lift(self, cell):
        card, self.cells[cell] = self.cells[cell], None
        return card

    def assert_shows(self, state):
        assert tuple(self.cells) == state.cells
        assert (tuple(self.stock), tuple(self.waste)) == (state.stock, state.waste)
        assert tuple(self.foundations.values()) == state.foundations
        assert self.removed == state.removed


@every_mode
@repeatable
@given(deals)
def test_all_52_cards_are_always_somewhere(mode, deal):
    for state in random_game(mode, deal):
        built = [Card(rank + 1, top.suit) for top in state.foundations for rank in range(top.rank)]
        everything = [*filter(None, state.cells), *state.stock, *state.waste, *state.removed]
        assert sorted(everything + built) == sorted(DECK)


@every_mode
@repeatable
@given(deals, st.randoms(use_true_random=False))
def test_events_replay_to_the_new_state(mode, deal, rng):
    state = mode.deal(deal)
    table, events = Table(len(state.cells)), state.deal_events()
    while True:
        for event in events:
            table.follow(event)
        table.assert_shows(state)
        if state.status is not Status.PLAYING:
            break
        state, events = state.apply(rng.choice(state.legal_moves()))
    assert table.status is state.status or state == mode.deal(deal)


@every_mode
@repeatable
@given(deals, st.integers(0, 100))
def test_a_move_applies_exactly_when_it_is_listed_once(mode, deal, percent_played):
    game = list(random_game(mode, deal))
    state = game[(len(game) - 1) * percent_played // 100]
    accepted = []
    for move in moves_to_try(state):
        with suppress(IllegalMove):
            state.apply(move)
            accepted.append(move)
    assert sorted(map(str, accepted)) == sorted(map(str, state.legal_moves()))


@every_mode
def test_equal_positions_hash_alike(mode):
    game = list(random_game(mode, 7))
    assert len({*game, *random_game(mode, 7)}) == len(game)


@settings(repeatable, max_examples=100)
@given(deals)
def test_four_by_ten_classic_is_never_lost(deal):
    *_, end = random_game(MODES["four-by-ten/classic"], deal)
    assert end.status is Status.WON
    assert sum(card is not None for card in end.cells) == 12


@settings(repeatable, max_examples=5)
@given(deals)
def test_partners_are_the_pairs_that_classic_takes_whatever_lies_between(deal):
    classic, blockade = (
        MODES[f"four-by-ten/{name}"].deal(deal) for name in ("classic", "blockade")
    )
    pairs = {move for move in classic.legal_moves() if len(move.cards) == 2}
    for first, second in product(blockade.cells, repeat=2):
        assert blockade.are_partners(first, second) == (Move(first, second) in pairs)
