"""How much a person must read ahead to see that a move loses, and how much it tempts them."""

from itertools import pairwise

from game.progress.measures import number_cards
from game.rules import DRAW, Blockade, Carpet, Move, State
from game.rules.jobs import finish
from game.rules.planning import rule_move
from game.rules.twists import SmallBlockade
from game.solver.blockade.review import walled_in
from game.solver.blockade.routes import routes_for
from game.solver.carpet.bits import is_doomed
from game.solver.carpet.position import Position
from game.solver.small.tens import path_of
from game.tools.puzzles.tree import Node, Unfit, after, choices, is_play

_MOST_POSITIONS = 60  # that a refutation may have, or it isn't two minutes' work
_MOST_ON_A_FULL_BOARD = 6
_ALIKE = 0.75  # positions resemble one another, so twice as many aren't twice the work
# Cards taken in at a glance. Carpet's are counted, but each path is traced, slowest among refills.
_IN_CARPET, _IN_TENS, _ON_A_FULL_BOARD = 6, 4, 1.5
_PLAY, _DRAW, _TOOL, _TEN = 3.0, 1.2, 0.8, 3.0
_BY_CORNERS = {2: 2.5, 3: 1.5}  # a straight path, and one bend
_BY_THE_RULE, _AGAINST_IT = 0.12, 0.9  # face down, as the help's rule of thumb is right or wrong


def effort(node: Node, wrong: Move) -> float:
    """In glances. Raises `Unfit` if it is more than a puzzle should ask."""
    state = node.state
    if node.gap:
        is_misled = (rule_move(state) == DRAW) == (wrong == DRAW)
        # Telling two chances apart takes cases in inverse proportion to the square of their gap.
        return (_AGAINST_IT if is_misled else _BY_THE_RULE) / node.gap**2 + len(state.waste)
    is_full = type(state) is Blockade and state.stock
    most = _MOST_ON_A_FULL_BOARD if is_full else _MOST_POSITIONS
    positions = _positions_to_read(after(state, wrong), most)
    if isinstance(state, Carpet):
        glances = (len(state.cells) // 2 + len(state.stock) + len(state.waste)) / _IN_CARPET
    else:
        glances = len(number_cards(state)) / (_ON_A_FULL_BOARD if is_full else _IN_TENS)
    return float((1 + glances) * positions**_ALIKE)


def _positions_to_read(start: State, most: int) -> int:
    seen, waiting = {start}, [start]
    while waiting:
        state = waiting.pop()
        for move in () if is_plainly_lost(state) else choices(state):
            if (then := after(state, move)) not in seen:
                seen.add(then)
                waiting.append(then)
        if len(seen) > most:
            raise Unfit
    return len(seen)


def is_plainly_lost(state: State) -> bool:
    """Whether courts cut a card off for good, or too many cards wait for a buried one."""
    if type(state) is Carpet:
        return is_doomed(*Position.of(state))
    if type(state) not in (Blockade, SmallBlockade):
        return False
    return bool(walled_in(finish(routes_for(state.columns, state.rows)), state))


def temptation(state: State, move: Move) -> float:
    """A play tempts more than a draw, and a short plain path more than a long bent one."""
    if isinstance(state, Carpet):
        return _PLAY if is_play(move) else _DRAW if move == DRAW else _TOOL
    corners = path_of(state, move)
    if not corners:
        return _TEN
    length = sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in pairwise(corners))
    return _BY_CORNERS.get(len(corners), 1.0) * (1 + 1 / length)
