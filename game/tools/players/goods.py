"""How a model player of Haggle uses goods."""

from collections.abc import Sequence
from random import Random

from game.rules import Move
from game.rules.haggle import Haggle
from game.rules.jobs import finish
from game.rules.moves import WordMove
from game.rules.run import Good, Stage, use
from game.rules.run.steps import pouch
from game.solver.haggle import Plan, plans
from game.solver.haggle.options import Option, options
from game.solver.haggle.search import QUICK_BEAM

_TRIED, _PLANNED = 20, 3  # of the ways to use a good
# These are kept for a round that can't be met without them.
_FOR_A_PINCH = "quill", "pumice", "stencil", "shears"


def is_kept(good: Good) -> bool:
    return good.for_a_round or good.name in _FOR_A_PINCH


def worth_using_now(run: Haggle, rng: Random) -> WordMove | None:
    """A good that works for the rest of the run is used as soon as there is a board to see."""
    lasting = (name for name in run.goods if not is_kept(run.edition.goods[name]))
    uses = (best_use(run, name, rng) for name in lasting) if run.stage is Stage.BARGAIN else ()
    return next(filter(None, uses), None)


def rescue(run: Haggle, plan: Plan, rng: Random) -> Sequence[Move]:
    """A good for a round that the plan falls short in. A firecracker waits for the last removal."""
    for name in sorted(run.goods, key=lambda name: name == "firecracker"):
        if move := best_use(run, name, rng):
            return [*plan.moves[:-1], move] if name == "firecracker" else [move]
    return []


def best_use(run: Haggle, name: str, rng: Random) -> WordMove | None:
    good = run.edition.goods[name]
    moves = [move for move in pouch.moves(run) if move.name == name]
    if good.charm and good.cards:  # a finish goes on a card that is about to score well
        cards = (card for each in _best_apart(run)[:3] for card in each.removal.cards)
        moves = [move for card in cards if (move := use(name, card)) in moves] or moves
    elif good.cards == 2:  # one card of a good removal goes somewhere better
        best = {card for each in options(run)[:_TRIED] for card in each.removal.cards}
        moves = [move for move in moves if len(best.intersection(move.cards)) == 1] or moves
    elif good.cards:
        # Those that are about to score are left alone.
        busy = {card for each in _best_apart(run) for card in each.removal.cards}
        spare = set(run.cells) - busy
        moves = [move for move in moves if spare.issuperset(move.cards)] or moves
    if len(moves) < 2:
        return moves[0] if moves else None
    tried = {it: pouch.apply(run, it)[0] for it in rng.sample(moves, min(len(moves), _TRIED))}
    likely = sorted(tried, key=lambda move: _promise(tried[move]), reverse=True)
    if not is_kept(good):
        return likely[0]
    return max(likely[:_PLANNED], key=lambda move: finish(plans(tried[move], QUICK_BEAM))[-1].meets)


def _promise(run: Haggle) -> int:
    return sum(option.score.total for option in _best_apart(run))


def _best_apart(run: Haggle) -> list[Option]:
    """The best removals that share no card, as many as the round has room for."""
    taken: list[Option] = []
    for option in options(run):
        is_apart = not any(set(option.removal.cards) & set(it.removal.cards) for it in taken)
        has_swap = not option.swap or sum(bool(it.swap) for it in taken) < run.swaps
        if is_apart and has_swap:
            taken.append(option)
            if len(taken) == run.left:
                break
    return taken
