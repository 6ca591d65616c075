"""Carpet's hints. A play is shown whenever one keeps the win, so a draw always has a reason."""

from game.rules import DRAW, Card, Carpet, Move
from game.solver.answers import Advice, Line
from game.solver.carpet import search
from game.solver.jobs import Job


def advise(state: Carpet, solution: Line) -> Job[Advice]:
    plays = [move for move in state.legal_moves() if move != DRAW]
    if not plays:
        return Advice(DRAW, "Nothing fits a foundation yet, so draw", solution)
    incoming = next(iter(state.waste or state.stock), None)
    if incoming is None:
        reason = f"Every card is in the open: play the {_words(solution[0])} and the rest follow"
        return Advice(solution[0], reason, solution)
    # Every play releases the same card, so if one of them loses they all do.
    play = next(move for move in (Move(incoming), solution[0], *plays) if move in plays)
    line = solution if play == solution[0] else (yield from _line_after(state, play))
    if line is None:
        reason = f"Draw first: playing now would pull the {incoming.words} into the carpet"
        return Advice(DRAW, reason, solution)
    return Advice(play, (yield from _why_play(state, play, incoming)), line)


def _why_play(state: Carpet, play: Move, incoming: Card) -> Job[str]:
    name = _words(play)
    if play == Move(incoming):
        return f"The {name} goes straight up from the waste, which is always safe"
    if not state.waste:
        return f"Play the {name}: the stock's next card, the {incoming.words}, fits in"
    if _has_its_lower_cards(state, incoming):
        return f"Play the {name}: the {incoming.words} comes in and won't get stuck"
    if not state.stock:
        return f"Play the {name} to bring the {incoming.words} out of the waste"
    if (yield from _line_after(state, DRAW)) is None:
        return f"Play the {name} now: a draw would bury the {incoming.words} too deep"
    return f"Play the {name}: the carpet has room for the {incoming.words}"


def _line_after(state: Carpet, move: Move) -> Job[Line | None]:
    after, _ = state.apply(move)
    assert isinstance(after, Carpet)
    yield
    answer = yield from search(after, 0)
    return None if answer.solution is None else (move, *answer.solution)


def _has_its_lower_cards(state: Carpet, card: Card) -> bool:
    missing = range(state.foundations[card.suit].rank + 1, card.rank)
    return all(Card(rank, card.suit) in state.cells for rank in missing)


def _words(play: Move) -> str:
    return play.cards[0].words
