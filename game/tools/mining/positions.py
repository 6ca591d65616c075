"""Endless streams of winnable positions that are roughly as hard as a recipe asks."""

from collections.abc import Callable, Iterator
from itertools import combinations
from math import sqrt
from random import Random

from game.progress.measures import number_cards
from game.rules import DRAW, LAST_DEAL, Move, State
from game.rules.cards import TEN
from game.rules.paths import crossings, occupied
from game.session.session import Session
from game.solver.carpet.bits import ALL, BIT, stuck
from game.tools.mining.recipes import Recipe
from game.tools.players.habits import never
from game.tools.players.player import is_won
from game.tools.players.steady import BY_THE_BOOK, CARELESS, COACH, PATIENT, SteadyPlayer, by_habit
from game.tools.players.visitors import can_be_won

OBVIOUS_PLAYERS = (CARELESS, BY_THE_BOOK, by_habit(never))
WASTE_IN_VIEW = 3  # the table fans this many
_RANDOM_TRIES = 600


def whole_deals(recipe: Recipe, rng: Random) -> Iterator[Session]:
    for deal, start in _deals(recipe, rng):
        if can_be_won(start):
            yield Session(recipe.mode, deal)


def blind_deals(recipe: Recipe, rng: Random) -> Iterator[Session]:
    """Carpet deals that the coach wins, though it can't see the stock."""
    for deal, start in _deals(recipe, rng):
        if bool(hasty_wastes(start)[-1]) == ((recipe.hasty or 0) >= 0.5):
            continue
        session = Session(recipe.mode, deal)
        if always_wins(PATIENT, session) and always_wins(COACH, session):
            yield session


def puzzles(recipe: Recipe, rng: Random) -> Iterator[Session]:
    """Carpet positions that every obvious habit loses, with no card of the waste hidden."""
    for deal, start in _deals(recipe, rng):
        wastes = hasty_wastes(start)
        if not wastes[-1] or wastes[-1 - recipe.size] > WASTE_IN_VIEW or not can_be_won(start):
            continue
        state, opening = start, []
        while len(state.stock) > recipe.size or len(state.waste) > WASTE_IN_VIEW:
            plays = [move for move in state.legal_moves() if move != DRAW]
            opening.append(rng.choice(plays) if plays else DRAW)
            state, _ = state.apply(opening[-1])
        if can_be_won(state):
            session = Session(recipe.mode, deal, opening=tuple(opening))
            if not any(always_wins(player, session) for player in OBVIOUS_PLAYERS):
                yield session


def endgames(recipe: Recipe, rng: Random) -> Iterator[Session]:
    """What random play leaves of a pairing game, with about the recipe's number cards to go."""
    aim = recipe.hasty
    for deal, state in _deals(recipe, rng):
        opening: list[Move] = []
        while (left := len(number_cards(state))) >= recipe.size:
            if aim is None and left == recipe.size:
                yield Session(recipe.mode, deal, opening=tuple(opening))
            if aim and left <= recipe.size + 3 and not state.stock:
                if not can_be_won(state):
                    break
                if is_near(random_play(state, rng), aim, min(0.06, aim / 3), _RANDOM_TRIES):
                    yield Session(recipe.mode, deal, opening=tuple(opening))
                    break
            if not (moves := state.legal_moves()):
                break
            opening.append(rng.choice(moves))
            state, _ = state.apply(opening[-1])


def is_near(wins: Callable[[], bool], aim: float, slack: float, tries: int) -> bool:
    """Whether the share of wins is within the slack of the aim. Stops once it clearly isn't."""
    won = 0
    for done in range(1, tries + 1):
        won += wins()
        noise = 2 * sqrt(max(aim * (1 - aim), 0.02) * (1 / done - 1 / tries))
        if abs(won / done - aim) > slack + noise:
            return False
    return True


def always_wins(player: SteadyPlayer, start: Session) -> bool:
    """For a Carpet player, who leaves nothing to chance, one game tells."""
    return is_won(player.play(start, Random(0)))


def _deals(recipe: Recipe, rng: Random) -> Iterator[tuple[int, State]]:
    while True:
        deal = rng.randint(1, LAST_DEAL)
        yield deal, recipe.mode.deal(deal)


# Most positions are turned down, so these two play on bits, many times faster than the rules.


def hasty_wastes(start: State) -> list[int]:
    """How many cards the waste holds after each draw, for a player who plays at once."""
    stock = [BIT[card] for card in start.stock]
    released, waste, sizes = ALL - sum(stock), [], []
    for card in stock:
        waste.append(card)
        while waste and stuck(released | waste[-1]).bit_count() <= len(start.cells):
            released |= waste.pop()
        sizes.append(len(waste))
    return sizes


def random_play(state: State, rng: Random) -> Callable[[], bool]:
    """One try at a Blockade position that has no stock."""
    cards = [(cell, card) for cell, card in enumerate(state.cells) if card and not card.is_face]
    moves: list[tuple[int, tuple[int, ...]]] = [
        (1 << cell, (0,)) for cell, card in cards if card.rank == TEN
    ]
    moves += [
        (1 << a | 1 << b, crossings(state.columns, state.rows, a, b))
        for (a, first), (b, second) in combinations(cards, 2)
        if state.are_partners(first, second)
    ]
    start = occupied(state.cells)

    def wins() -> bool:
        walls, left = start, moves
        while left:
            shuffled = rng.sample(left, len(left))
            taken = next((c for c, ways in shuffled if not all(map(walls.__and__, ways))), 0)
            if not taken:
                return False
            walls, left = walls ^ taken, [move for move in left if not move[0] & taken]
        return True

    return wins
