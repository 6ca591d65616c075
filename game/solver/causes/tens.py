"""Why a move lost a game of Blockade, or of a twist of Four by Ten: one card, and its walls."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import combinations, takewhile
from random import Random

from game.rules import Card, Move, State
from game.rules.cause import Cause
from game.rules.jobs import Job
from game.rules.twists import Blend, Broken, Fell
from game.solver.answers import Line
from game.solver.causes import walls
from game.solver.causes.futures import Futures, futures
from game.solver.causes.slip import Slip, played
from game.solver.methods import is_small
from game.solver.small.tens import turners

_SMALL, _FULL = 4000, 60  # the most positions to try, on each size of board
_TRIES = 4


def cause(slip: Slip) -> Job[Cause | None]:
    """The plainest first: what the courts prove at a glance, then what playing on shows."""
    after, fixed = slip.after, walls.has_fixed_walls(slip.after)
    if fixed and (plain := (yield from _by_the_courts(after))):
        return _blaming_the_move(slip, plain)
    never: list[Card] = []
    if found := (yield from futures(after, _SMALL if is_small(after) else _FULL)):
        line = found.best(_cards_left)
        taken = {card for move in found.moves for card in move.cards}
        never = [card for card in walls.numbers(played(after, line)) if card not in taken]
        if not never and (shared := _shared(after, found, line)):
            return shared
    else:
        line = yield from _good_try(after)
        never = walls.never_freed(after) if fixed and not after.stock else []
    yield
    return (yield from _for_good(slip, line, never) if never else _one_try(after, line))


def _by_the_courts(state: State) -> Job[Cause | None]:
    """A card that the courts alone cut off, or two that they leave with one partner."""
    yield
    ways, courts = walls.ways_out(state), walls.courts(state)
    found = []
    for card in (card for card in ways if not ways[card]):
        yield
        round_it = walls.fewest_walls(state, card, walls.hopes(state, card), courts)
        cards = card, *walls.partners(state, card)
        found.append(Cause((), cards, round_it, "walled_in", {"card": card}))
    if found:
        return min(found, key=lambda cause: len(cause.walls))
    if not (three := walls.rivals(state, ways)):
        return None
    others = [card for card in walls.partners(state, three[0]) if card not in three]
    between = (wall for c in three[:2] for wall in walls.fewest_walls(state, c, others, courts))
    return Cause((), three, tuple(dict.fromkeys(between)), "rivals", _rivalry(three))


def _rivalry(three: Sequence[Card]) -> dict[str, Card]:
    return dict(zip(("card", "second", "target"), three, strict=True))


def _blaming_the_move(slip: Slip, cause: Cause) -> Cause:
    """Says what the move did to build that wall, where one thing did."""
    before, after, card = slip.before, slip.after, cause.cards[0]
    if cause.code != "walled_in":
        return cause
    if card not in before.cells:
        return replace(cause, code="lands_walled_in")
    for court in cause.walls:
        if court not in before.cells:
            return replace(cause, code="court_lands", facts={"card": card, "incoming": court})
    if walls.awaits_a_partner(before, card):  # which might have landed within its reach
        return cause
    gone = [other for other in walls.partners(before, card) if other not in after.cells]
    for other in walls.reached(before, card, gone, walls.courts(before)):
        return replace(cause, code="last_partner", facts={"card": card, "target": other})
    return cause


def _shared(start: State, found: Futures, line: Line) -> Cause | None:
    """Two cards that can only ever go with the same third, shown as late as all three are there."""
    needs = {}
    for card in walls.numbers(start):
        ways = [set(move.cards) for move in found.moves if card in move.cards]
        needs[card] = set.intersection(*ways) - {card}
    for first, second in combinations(needs, 2):
        if any({first, second} <= set(move.cards) for move in found.moves):
            continue
        for target in sorted(needs[first] & needs[second]):
            three = first, second, target
            until = tuple(takewhile(lambda move: target not in move.cards, line))  # noqa: B023
            return Cause(until, three, (), "rivals", _rivalry(three))
    return None


def _for_good(slip: Slip, line: Line, never: Collection[Card]) -> Job[Cause]:
    """Of the cards that no line takes, the one whose loss the move explains best."""
    end, found = played(slip.after, line), []
    for card in never:
        cause = _left(end, line, card, "never_ten" if isinstance(end, Blend) else "never_joins")
        explained = _explained(slip, cause)
        found.append((explained is None, len(cause.walls), explained or cause))
        yield
    return min(found, key=lambda each: each[:2])[2]


def _explained(slip: Slip, cause: Cause) -> Cause | None:
    """By what the win did with the card, which the move has made impossible."""
    card, events = cause.cards[0], slip.before.apply(slip.move)[1]
    at = next(at for at, move in enumerate(slip.win) if card in move.cards)
    meant = slip.win[at]
    for other in set(meant.cards).intersection(slip.move.cards):
        return replace(cause, code="partner_taken", facts={"card": card, "target": other})
    if any(isinstance(event, Broken) for event in events):
        ten = slip.move.cards[0]
        for court in (c for move in slip.win[:at] if ten in move.cards for c in move.cards):
            if court in cause.walls:
                return replace(cause, code="wrong_court", facts={"card": card, "target": court})
    then = played(slip.before, slip.win[:at])
    fallen = [event for event in events if isinstance(event, Fell)]
    too_far = [fell.card for fell in fallen if _is_above(then, fell)]
    if card in too_far:
        return replace(cause, code="falls_away")
    for other in (*meant.cards, *turners(then, meant)):
        if other in too_far and other in played(slip.after, cause.line).cells:
            cards = tuple(dict.fromkeys((card, other, *cause.cards)))
            facts = {"card": card, "target": other}
            return replace(cause, cards=cards, code="other_falls", facts=facts)
    return None


def _is_above(state: State, fell: Fell) -> bool:
    return fell.card in state.cells and state.cells.index(fell.card) < fell.cell


def _one_try(start: State, line: Line) -> Job[Cause]:
    """No one card is lost for sure, so this names the one that a good try leaves."""
    if walls.has_fixed_walls(start):
        state = start
        for count, move in enumerate(line, 1):
            state = state.apply(move)[0]
            if plain := (yield from _by_the_courts(state)):
                return replace(plain, line=line[:count], code=f"try_{plain.code}")
    end, found = played(start, line), []
    for card in walls.numbers(end):
        found.append(_left(end, line, card, "try_leaves"))
        yield
    return min(found, key=lambda cause: len(cause.walls))


def _left(end: State, line: Line, card: Card, code: str) -> Cause:
    partners = () if isinstance(end, Blend) else walls.partners(end, card)
    between = tuple(wall for wall in walls.in_the_way(end, card) if wall not in partners)
    return Cause(line, (card, *partners), between, code, {"card": card})


def _good_try(start: State) -> Job[Line]:
    """The best of a few games, in which no move walls a card in while another wouldn't."""
    chance, tries = Random(0), []
    for _ in range(_TRIES):
        state, is_walled = start, not walls.has_fixed_walls(start)
        line: list[Move] = []
        while moves := list(state.legal_moves()):
            chance.shuffle(moves)
            for move in moves:
                after = state.apply(move)[0]
                yield
                if is_walled or not walls.is_plainly_lost(after):
                    break
            else:
                is_walled = True
            state = after
            line.append(move)
        tries.append((_cards_left(state), tuple(line)))
    return min(tries, key=lambda each: each[0])[1]


def _cards_left(state: State) -> int:
    return sum(not card.is_face for card in (*state.cells, *state.stock) if card)
