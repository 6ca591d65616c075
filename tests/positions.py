"""Positions drawn as text. `..` is a gap, and piles are written top card first."""

import random
from collections.abc import Iterable, Iterator

from game.rules import (
    Blockade,
    Card,
    Carpet,
    FourByTen,
    Mode,
    Move,
    State,
    parse_card,
    parse_moves,
)


def cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split()))


def carpet(grid: str, stock: str = "", waste: str = "", foundations: str = "AC AD AH AS") -> Carpet:
    return Carpet(*_grid(grid), cards(stock), cards(waste), cards(foundations))


def four_by_ten(grid: str, stock: str = "") -> FourByTen:
    return FourByTen(*_grid(grid), cards(stock))


def blockade(grid: str, stock: str = "") -> Blockade:
    return Blockade(*_grid(grid), cards(stock))


def after(state: State, moves: str | Iterable[Move]) -> State:
    """The position after some moves, such as "draw 2H"."""
    for move in parse_moves(moves) if isinstance(moves, str) else moves:
        state, _ = state.apply(move)
    return state


def legal(state: State) -> set[str]:
    return set(map(str, state.legal_moves()))


def random_game(mode: Mode, deal: int) -> Iterator[State]:
    """Each position of a game of random moves, the same every time, from the deal to the end."""
    rng = random.Random(deal)
    state = mode.deal(deal)
    yield state
    while moves := state.legal_moves():
        state, _ = state.apply(rng.choice(moves))
        yield state


def _grid(text: str) -> tuple[int, tuple[Card | None, ...]]:
    rows = [line.split() for line in text.strip().splitlines()]
    assert len(set(map(len, rows))) == 1, "the rows differ in length"
    cells = tuple(None if name == ".." else parse_card(name) for row in rows for name in row)
    return len(rows[0]), cells
