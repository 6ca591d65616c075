"""Finds a puzzle's themes by rule, from its positions. Their words are in `progress/puzzles`."""

from collections.abc import Iterator

from game.progress.measures import number_cards
from game.progress.puzzles.themes import THEMES
from game.rules import DRAW, Card, Carpet, Move, State
from game.rules.moves import WordMove
from game.rules.planning import LOW, free_room, stuck_cards
from game.rules.twists import Mirrors
from game.rules.twists.falling import Falling
from game.solver import solve
from game.tools.puzzles.sight import path_of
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
    spoilt = {card for wrong in node.wrong if wrong not in win for card in wrong.cards}
    if not state.stock and any(not card.is_face and card.rank < 10 for card in spoilt):
        yield "wrong-partner"
        if any(len(partners) == 1 and partners <= spoilt for partners in _partners(state, spoilt)):
            yield "lonely-card"
        opened = set(choices(then.state)).difference(choices(state)).intersection(win)
        if any(spoilt.intersection(each.cards) for each in opened):
            yield "open-the-wall"
    corners = path_of(state, move)
    if isinstance(state, Mirrors) and len(corners) > 2:
        yield "follow-the-beam"
    if not all(0 <= x < state.columns and 0 <= y < state.rows for x, y in corners):
        yield "round-the-edge"


def _partners(start: State, but: set[Card]) -> Iterator[set[Card]]:
    """Of each other card: those that it can leave with, in any line."""
    met: dict[Card, set[Card]] = {card: set() for card in number_cards(start) if card not in but}
    seen, waiting = {start}, [start]
    while waiting:
        state = waiting.pop()
        for move in choices(state):
            for card in met.keys() & move.cards:
                met[card].update(set(move.cards) - {card})
            if (then := after(state, move)) not in seen:
                seen.add(then)
                waiting.append(then)
    return iter(met.values())
