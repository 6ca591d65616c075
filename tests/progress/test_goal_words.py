"""Each goal's rule against a plain reading of its words, over seeded wins at the real stalls.

A reading starts from the English alone. It sees the moves and the positions, and no measure.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

import pytest

from game.progress.goals import KINDS, GoalState, earned
from game.progress.stalls import STALLS, StallKind
from game.rules import DRAW, Move, Removed, State, parse_card
from game.session.session import Step
from game.tools.books.goals import wins as random_wins
from game.tools.players.visitors import HASTY_WITH_UNDO, keen

RANKS = {"an ace": 1, "a two": 2, "a three": 3, "a four": 4}


class Turn(NamedTuple):
    before: State
    step: Step

    @property
    def cards(self):
        return self.step.move.cards

    @property
    def ranks(self):
        return {card.rank for card in self.cards}

    @property
    def path(self):
        """The corners of the line that the table draws."""
        return next(event.path for event in self.step.events if isinstance(event, Removed))


def pairs(turns):
    return [turn for turn in turns if sum(not card.is_face for card in turn.cards) == 2]


def longest(flags):
    return max((len(list(group)) for flag, group in groupby(flags) if flag), default=0)


def colours(turn):
    return {str(card)[1] in "HD" for card in turn.cards}


def bends(turn):
    legs = ["across" if a[1] == b[1] else "down" for a, b in pairwise(turn.path)]
    return len(list(groupby(legs))) - 1


def by_the_lane(turn):
    return any(x in (-1, 10) or y in (-1, 4) for x, y in turn.path)


def low_fills(turns, count, rank):
    fills = [
        turn.step.state.cells[turn.before.cells.index(turn.cards[0])]
        for turn in turns
        if turn.cards and turn.cards[0] in turn.before.cells and turn.before.stock
        if turn.before.waste
    ]
    return sum(card.rank <= rank for card in fills) >= count


def suit_home(turns, suit):
    king = f"K{suit[0]}"
    return any(turn.before.stock for turn in turns if str(turn.step.move) == king)


def suit_combo(turns, count):
    played = "".join(str(turn.cards[0])[1] for turn in turns if turn.cards)
    return any(suit * count in played for suit in "CDHS")


def quick(turns, count, seconds):
    gaps = (second.step.ms - first.step.ms for first, second in pairwise(turns))
    return longest(gap <= 1000 * seconds for gap in gaps) + 1 >= count


CARD = r"the (\w+ of \w+)"


def named(field):
    """The card for words such as "ace of clubs". Any other field is a number or a word."""
    if match := re.fullmatch(r"(\w+) of (\w+)", field):
        return parse_card(("T" if match[1] == "10" else match[1][0]) + match[2][0])
    return int(field) if field.isdigit() else field


def taken_at(turns, card):
    return next(at for at, turn in enumerate(turns) if card in turn.cards)


def falls(turns, card):
    tables = [turns[0].before.cells, *(turn.step.state.cells for turn in turns)]
    return len({cells.index(card) for cells in tables if card in cells}) > 1


def enters(turns, card):
    return any(card in turn.step.state.cells for turn in turns)


def made(turns, word):
    return [turn for turn in turns if str(turn.step.move).startswith(word)]


READINGS = {
    "Win": lambda turns: turns[-1].step.state.is_won,
    r"Score ([\d,]+)": lambda turns, n: sum(turn.step.gained for turn in turns) >= n,
    r"Chain (\d+) while the stock lasts": lambda turns, n: (
        longest(bool(turn.cards and turn.before.stock) for turn in turns) >= n
    ),
    r"Play (\d+) of a suit in a row": suit_combo,
    r"Fill (\d+) gaps from the waste with a (\d) or lower while the stock lasts": low_fills,
    r"Play (\d+) cards from the waste": lambda turns, n: (
        sum(turn.cards[0] in turn.before.waste for turn in turns if turn.cards) >= n
    ),
    r"Waste never over (\d+) cards": lambda turns, n: all(
        len(turn.before.waste) <= n for turn in turns
    ),
    r"At most (\d+) draws": lambda turns, n: [turn.step.move for turn in turns].count(DRAW) <= n,
    r"(\w+) home while the stock lasts": suit_home,
    r"(\d+) same-suit pairs": lambda turns, n: (
        sum(turn.cards[0].suit == turn.cards[1].suit for turn in pairs(turns)) >= n
    ),
    "Never pair red with black": lambda turns: all(len(colours(t)) == 1 for t in pairs(turns)),
    "Always pair red with black": lambda turns: all(len(colours(t)) == 2 for t in pairs(turns)),
    "Save the tens for last": lambda turns: turns[: len(pairs(turns))] == pairs(turns),
    "No rank twice in a row": lambda turns: not any(a.ranks & b.ranks for a, b in pairwise(turns)),
    r"End on (an? \w+) and an? \w+": lambda turns, low: RANKS[low] in turns[-1].ranks,
    "End on a pair of fives": lambda turns: turns[-1].ranks == {5},
    r"Make (\d+) bends in all": lambda turns, n: sum(map(bends, pairs(turns))) >= n,
    r"Join (\d+) pairs with no bend": lambda turns, n: list(map(bends, pairs(turns))).count(0) >= n,
    r"At most (\d+) paths by the lane": lambda turns, n: sum(map(by_the_lane, pairs(turns))) <= n,
    f"Take {CARD} with {CARD}": lambda turns, a, b: taken_at(turns, a) == taken_at(turns, b),
    f"Take {CARD} before {CARD}": lambda turns, a, b: taken_at(turns, a) < taken_at(turns, b),
    f"End with {CARD}": lambda turns, card: card in turns[-1].cards,
    f"Break {CARD}": lambda turns, card: card not in turns[-1].step.state.cells,
    f"Never let {CARD} fall": lambda turns, card: not falls(turns, card),
    r"Turn beams (\d+) times in all": lambda turns, n: sum(map(bends, pairs(turns))) >= n,
    f"Keep {CARD} out of the carpet": lambda turns, card: not enters(turns, card),
    f"Let {CARD} into the carpet": enters,
    f"Play {CARD} while the stock lasts": lambda turns, card: any(
        turn.before.stock for turn in turns if turn.step.move == Move(card)
    ),
    f"Put {CARD} in the jar": lambda turns, card: any(t.step.state.jar == card for t in turns),
    "Fill the jar only once": lambda turns: len(made(turns, "jar")) <= 1,
    f"Swap {CARD} out of the carpet": lambda turns, card: bool(made(turns, f"swap:{card}")),
    r"Turn a waste of (\d+) cards or more": lambda turns, n: any(
        len(turn.before.waste) >= n for turn in made(turns, "turn")
    ),
    r"Win within (\d+):(\d\d)": lambda turns, minutes, seconds: (
        turns[-1].step.ms // 1000 <= 60 * minutes + seconds  # as the clock shows it
    ),
    r"(\d+) removals in a row, at most (\d) s apart": quick,
}


def meets_the_words(text, game):
    turns = [Turn(before.state, step) for before, step in pairwise(game.steps)]
    ((match, reading),) = (
        (match, reading)
        for words, reading in READINGS.items()
        if (match := re.fullmatch(words, text))
    )
    return reading(turns, *(named(each.replace(",", "")) for each in match.groups()))


@cache
def wins(stall, tries=1):
    """The proof, and tries that play for each goal and for none."""
    proof, rng = stall.start(), Random(stall.id)
    for move in stall.proof:
        proof.pass_time(1500)
        proof.play(move)
    if stall.kind is StallKind.TWIST:  # its goals have no tactics
        return [proof, *random_wins(stall.mode, stall.deal, 5)]
    players = [HASTY_WITH_UNDO, *(keen(stall.street, goal) for goal in stall.goals[1:])]
    games = [player.play(stall.start(), rng) for player in players * tries]
    return [proof, *(game for game in games if game.state.is_won)]


@pytest.mark.parametrize("stall", STALLS.values(), ids=STALLS)
def test_a_win_gets_a_star_exactly_when_it_meets_the_words(stall):
    for game in wins(stall):
        read = [meets_the_words(goal.text, game) for goal in stall.goals]
        assert read == [bool(earned(stall.goals, game) >> place & 1) for place in range(3)]


@pytest.mark.parametrize("stall", STALLS.values(), ids=STALLS)
def test_no_tick_or_cross_comes_too_soon(stall):
    for game in wins(stall):
        for goal in stall.goals[1:]:
            wrong = GoalState.FAILED if meets_the_words(goal.text, game) else GoalState.MET
            for end, step in enumerate(game.steps, 1):
                assert goal.status(game.steps[:end], step.ms).state is not wrong


def test_those_wins_meet_and_miss_every_kind_of_goal():
    seen = defaultdict(set)
    for stall in STALLS.values():
        for goal in stall.goals[1:]:
            seen[goal.kind] |= {meets_the_words(goal.text, game) for game in wins(stall)}
    assert seen == {kind: {True, False} for kind in KINDS if kind != "win"}
