"""Players of Haggle, and three ways to play a round. Each sees only what a person would."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from game.rules import Move
from game.rules.haggle import Haggle, Removal
from game.rules.run import Effect
from game.session.session import Session
from game.tools.players.player import Player

QUICK_BEAM, WIDE_BEAM = 6, 24
_LASTING = (Effect.COINS, Effect.GROWS, Effect.FREE)


@dataclass(frozen=True)
class Haggler(Player):
    at_the_board: Callable[[Haggle, Random], Sequence[Removal]]
    in_the_shop: Callable[[Haggle, Random], Move]

    def take_turn(self, session: Session, rng: Random) -> None:
        run = run_of(session)
        if run.in_shop:
            session.play(self.in_the_shop(run, rng))
            return
        for removal in self.at_the_board(run, rng):
            if run_of(session).removals:
                session.play(Move(*removal.cards))


def run_of(session: Session) -> Haggle:
    assert isinstance(session.state, Haggle)
    return session.state


def any_removal(run: Haggle, rng: Random) -> Sequence[Removal]:
    return [rng.choice(run.removals)]


def greedy(run: Haggle, rng: Random) -> Sequence[Removal]:
    """Whatever scores most now."""
    return [max(run.removals, key=lambda removal: (run.score(removal).total, rng.random()))]


def planner(run: Haggle, rng: Random) -> Sequence[Removal]:
    """Looks for the shortest line that meets the price, and looks harder if it finds none."""
    cells = tuple(None if card in run.face_down else card for card in run.cells)
    seen = replace(run, cells=cells, veiled=0)
    end = best_line(seen, QUICK_BEAM)
    if end.points < end.price:
        end = max(end, best_line(seen, WIDE_BEAM), key=lambda end: end.points - end.price)
    line = end.earlier[len(run.earlier) :]
    return line[:1] if run.veiled else line


def best_line(run: Haggle, width: int) -> Haggle:
    """A beam search, which returns the position at the end of its line."""
    beam, best = [run], run
    while beam:
        ranked = sorted(
            (
                (-state.points - _worth(state, removal), index, removal)
                for index, state in enumerate(beam)
                for removal in state.removals
            ),
            key=lambda choice: choice[0],
        )
        after = [beam[index].remove(removal)[0] for index, removal in _varied(beam, ranked, width)]
        met = [state for state in after if state.points >= state.price]
        if met:
            return max(met, key=lambda state: (state.coins + _grown(state), state.points))
        best = max([best, *after], key=lambda state: state.points)
        beam = [state for state in after if state.removals]
    return best


def _worth(state: Haggle, removal: Removal) -> float:
    score = state.score(removal)
    # Coins, growth and free removals are worth giving up a few points for.
    extras = sum(step.effect in _LASTING for step in score.steps)
    return score.total * (1 + extras / 2)


def _grown(state: Haggle) -> float:
    return sum(held.grown for held in state.held) / 4


def _varied(
    beam: Sequence[Haggle], ranked: Sequence[tuple[float, int, Removal]], width: int
) -> Iterator[tuple[int, Removal]]:
    """The best choices, but not the same cards in another order, nor too many of one kind."""
    seen = set()
    kinds: Counter[int] = Counter()
    for _, index, removal in ranked:
        key = beam[index].removed, removal.cards
        if key in seen or kinds[removal.low] >= max(width // 3, 1):
            continue
        seen.add(key)
        kinds[removal.low] += 1
        yield index, removal
        if len(seen) == width:
            return
