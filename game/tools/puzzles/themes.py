"""Finds a puzzle's themes by rule, from its positions. Their words are in `progress/puzzles`."""

from collections.abc import Iterator

from game.progress.puzzles.themes import THEMES
from game.rules import DRAW, Card, Carpet, Move, State
from game.rules.moves import WordMove
from game.rules.planning import LOW, free_room, stuck_cards
from game.rules.twists import Mirrors
from game.rules.twists.falling import Falling
from game.solver import DEFAULT_BUDGET, finish, solve
from game.solver.answers import Line
from game.solver.causes.futures import futures
from game.solver.small.tens import path_of
from game.tools.puzzles.tree import Node, after, choices, is_play

# Of two that one move shows, the earlier says more.
_TELLING = (
    *("right-tool", "stop-in-time", "steer-the-stock", "mind-the-fall", "lonely-card"),
    *("open-the-wall", "follow-the-beam", "round-the-edge", "wrong-partner", *THEMES),
)


def themes_of(root: Node) -> tuple[str, ...]:
    """Those of each move of the proof that could have gone wrong, in that order."""
    found: list[str] = []
    last = None
    for node, move in root.along(root.proof):
        if node.wrong:
            is_carpet = isinstance(node.state, Carpet)
            shown = _of_carpet(node, move, last) if is_carpet else _of_tens(node, move)
            found += sorted(shown, key=_TELLING.index)
        last = move
    return tuple(dict.fromkeys(found))


def _of_carpet(node: Node, move: Move, last: Move | None) -> Iterator[str]:
    state = node.state
    if isinstance(move, WordMove) or all(isinstance(each, WordMove) for each in node.wrong):
        yield "right-tool"
    elif is_play(move) and DRAW in node.wrong and state.waste:
        top, *under = state.waste
        sticks = top in stuck_cards(after(state, move))
        is_digging = sticks and any(card.rank <= LOW and card.rank < top.rank for card in under)
        yield "dig" if is_digging else "before-the-draw"
    elif move == DRAW and (plays := [*filter(is_play, node.wrong)]) and state.waste:
        played = after(state, plays[0])
        if last and is_play(last):
            yield "stop-in-time"
        if state.waste[0] in stuck_cards(played):
            yield "let-it-lie" if free_room(played) else "last-place"


def _of_tens(node: Node, move: Move) -> Iterator[str]:
    state, then = node.state, node.right[move]
    if state.stock:
        yield "steer-the-stock"
    if any(card.is_face for wrong in node.wrong for card in wrong.cards):
        yield "right-tool"
    win = move, *(solve(then.state).solution or ())
    if isinstance(state, Falling) and any(wrong in win for wrong in node.wrong):
        yield "mind-the-fall"
    if not state.stock:
        yield from _of_partners(node, win)
    corners = path_of(state, move)
    if isinstance(state, Mirrors) and len(corners) > 2:
        yield "follow-the-beam"
    if not all(0 <= x < state.columns and 0 <= y < state.rows for x, y in corners):
        yield "round-the-edge"


def _of_partners(node: Node, win: Line) -> Iterator[str]:
    state, now = node.state, choices(node.state)
    opened = set(choices(after(state, win[0]))).difference(now).intersection(win)
    for wrong in node.wrong:
        if wrong in win or not path_of(state, wrong):
            continue
        robbed = [each for each in win if set(each.cards) & set(wrong.cards)]
        others = {card for each in robbed for card in each.cards}.difference(wrong.cards)
        if any(_is_hemmed_in(state, it) and len(_partners(state, it)) == 1 for it in others):
            yield "lonely-card"
        if opened.intersection(robbed):
            yield "open-the-wall"
        if any(_apart(state, wrong) < _apart(state, each) for each in robbed):
            yield "wrong-partner"


def _apart(state: State, move: Move) -> int:
    """The rows and the columns that its cards span."""
    rows, columns = zip(*(_place(state, card) for card in move.cards), strict=True)
    return int(max(rows) - min(rows) + max(columns) - min(columns))


def _place(state: State, card: Card) -> tuple[int, int]:
    return divmod(state.cells.index(card), state.columns)


def _is_hemmed_in(state: State, card: Card) -> bool:
    """By courts or the board's edge, on three sides."""
    row, column = _place(state, card)
    sides = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    inside = ((y, x) for y, x in sides if 0 <= y < state.rows and 0 <= x < state.columns)
    beside = (state.cells[y * state.columns + x] for y, x in inside)
    return sum(not (each and each.is_face) for each in beside) <= 1


def _partners(start: State, card: Card) -> set[Card]:
    """Those that it can leave with, in any line."""
    found = finish(futures(start, DEFAULT_BUDGET))
    assert found  # a puzzle has far fewer positions
    return {other for move in found.moves if card in move.cards for other in move.cards} - {card}
