"""Every right way through a puzzle, as far as the position at which it is decided."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from game.rules import DRAW, Blockade, Carpet, Move, State
from game.rules.moves import WordMove
from game.solver import Verdict, finish, odds, solve
from game.solver.answers import Line
from game.solver.carpet.odds import usual_play
from game.solver.methods import is_by_odds
from game.tools.players.tactics import applied

CLEAR_GAP = 0.10  # between the chances of a face-down choice
_MOST_CARPET_MOVES, _MOST_REMOVALS, _MOST_FACE_DOWN = 8, 5, 4
_QUICK_BUDGET = 300  # so that the player never waits for a ruling


class Unfit(Exception):
    """The position is too long, or too slow to judge, to be a puzzle."""


@dataclass(frozen=True)
class Node:
    """One with no moves is decided. In Carpet one play stands for all: they release one card."""

    state: State
    right: dict[Move, "Node"] = field(default_factory=dict)
    wrong: tuple[Move, ...] = ()
    gap: float = 0  # in the chances, where the stock is face down

    @property
    def proof(self) -> Line:
        """A longest line. As many moves decide the puzzle, whichever way it goes."""
        return max(((move, *it.proof) for move, it in self.right.items()), key=len, default=())

    def along(self, line: Line) -> Iterator[tuple["Node", Move]]:
        node = self
        for move in line:
            yield node, move
            node = node.right[move]

    def walk(self) -> Iterator["Node"]:
        yield self
        for node in self.right.values():
            yield from node.walk()


def grow(state: State, open_stock: bool) -> Node:
    """Raises `Unfit`."""
    if is_by_odds(state, open_stock):
        return _by_odds(state, _MOST_FACE_DOWN)
    moves = choices(state)
    if 2 * sum(can_win(after(state, move)) for move in moves) > len(moves):
        raise Unfit  # few moves may keep the win
    if isinstance(state, Carpet):
        return _face_up(state, _is_easy, _MOST_CARPET_MOVES)
    is_steering = state.stock and type(state) is Blockade
    return _face_up(state, _has_landed if is_steering else _cant_lose, _MOST_REMOVALS)


def after(state: State, move: Move) -> State:
    return applied(state, move)[0]


@lru_cache(20_000)
def choices(state: State) -> tuple[Move, ...]:
    """The legal moves, with one play for all that take the waste's top or fill a gap."""
    moves = state.legal_moves()
    if not isinstance(state, Carpet):
        return moves
    alike = [it for it in moves if is_play(it) and it.cards[0] in (*state.cells, *state.waste[:1])]
    if state.move_kinds or not alike:  # a tool can tell one card in the carpet from another
        return moves
    return usual_play(state, alike), *(move for move in moves if move not in alike)


def is_play(move: Move) -> bool:
    return move != DRAW and not isinstance(move, WordMove)


@lru_cache(20_000)
def can_win(state: State) -> bool:
    verdict = solve(state, _QUICK_BUDGET).verdict
    if verdict is Verdict.UNKNOWN:
        raise Unfit
    return verdict is Verdict.WINNABLE


def _by_odds(state: State, moves_left: int) -> Node:
    """It ends at a draw, which would bring in luck, or at the first close choice."""
    if not (moves_left and state.waste and len(choices(state)) > 1):
        return Node(state)
    found = finish(odds(state))
    worse, better = sorted(choices(state), key=found.moves.__getitem__)
    gap = found.moves[better] - found.moves[worse]
    if gap < CLEAR_GAP:
        return Node(state)
    then = _by_odds(after(state, better), 0 if better == DRAW else moves_left - 1)
    return Node(state, {better: then}, (worse,), gap)


def _face_up(state: State, is_decided: Callable[[State, Move], bool], moves_left: int) -> Node:
    if not moves_left:
        raise Unfit
    right = {}
    for move in choices(state):
        if can_win(then := after(state, move)):
            is_over = then.is_won or is_decided(then, move)
            right[move] = Node(then) if is_over else _face_up(then, is_decided, moves_left - 1)
    return Node(state, right, tuple(move for move in choices(state) if move not in right))


def _is_easy(state: State, last: Move) -> bool:
    """Haste now wins, and any digging is done. A run of forced draws ends with its play."""
    is_over = (is_play(last) or len(choices(state)) > 1) and haste_wins(state)
    return is_over and (not state.stock or can_win(after(state, DRAW)))


def _has_landed(state: State, last: Move) -> bool:
    return not state.stock


def _cant_lose(state: State, last: Move) -> bool:
    return not can_lose(state)


@lru_cache(20_000)
def can_lose(state: State) -> bool:
    moves = choices(state)
    return any(can_lose(after(state, move)) for move in moves) if moves else not state.is_won


@lru_cache(20_000)
def haste_wins(state: State) -> bool:
    """For a Carpet player who plays whatever fits, and uses no tool."""
    moves = [move for move in choices(state) if not isinstance(move, WordMove)]
    if state.plays_itself and not state.move_kinds:
        return True
    return haste_wins(after(state, max(moves, key=is_play))) if moves else state.is_won
