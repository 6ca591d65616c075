"""Players of Haggle. Each sees only what a person would, and differs in how it reads a board."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from game.rules import Move
from game.rules.haggle import Haggle
from game.rules.jobs import finish
from game.rules.run import (
    ACCEPT,
    LOWER,
    RAISE,
    RETIRE,
    STAY,
    Deed,
    Stage,
    choose_level,
    choose_trader,
    terms,
)
from game.rules.run.steps import bargain
from game.session.session import Session
from game.solver.haggle import Plan, plans
from game.solver.haggle.options import options
from game.solver.haggle.search import BEYOND_REACH, QUICK_BEAM, WIDE_BEAM
from game.tools.players import goods
from game.tools.players.player import Player

_WORTH_A_THOUGHT = 0.7  # of the price

Chooser = Callable[[Haggle, Random], Sequence[Move]]
# Ever longer lines, given the price to meet and whether to try hard.
Reader = Callable[[Haggle, int, bool], list[Plan]]


@dataclass(frozen=True)
class Haggler(Player):
    at_the_board: Chooser
    in_the_shop: Callable[[Haggle, Random], Move]
    trader: str = ""  # or any
    level: int = 1
    stays: bool = False  # till dawn

    def take_turn(self, session: Session, rng: Random) -> None:
        for move in self._moves(run_of(session), rng):
            session.play(move)
            if run_of(session).stage not in (Stage.BARGAIN, Stage.ROUND):
                return

    def _moves(self, run: Haggle, rng: Random) -> Sequence[Move]:
        match run.stage:
            case Stage.TRADER:
                trader = self.trader or rng.choice(list(run.edition.traders))
                return [choose_trader(trader)]
            case Stage.LEVEL:
                return [choose_level(self.level)]
            case Stage.SHOP:
                return [self.in_the_shop(run, rng)]
            case Stage.CLOSING:
                return [STAY if self.stays else RETIRE]
        return self.at_the_board(run, rng)


def run_of(session: Session) -> Haggle:
    assert isinstance(session.state, Haggle)
    return session.state


def at_random(run: Haggle, rng: Random) -> Sequence[Move]:
    return [rng.choice(run.legal_moves())]


def greedily(run: Haggle, price: int, tries_hard: bool) -> list[Plan]:
    """Whatever scores most now, with a swap if that scores more."""
    found = [Plan.start(run)]
    while (plan := found[-1]).meets < price and plan.end.removals:
        found.append(next(filter(None, map(plan.taking, options(plan.end)))))
    return found


def by_search(run: Haggle, price: int, tries_hard: bool) -> list[Plan]:
    return [Plan.start(run), *finish(plans(run, WIDE_BEAM if tries_hard else QUICK_BEAM, price))]


def most_points(run: Haggle, read: Reader = by_search, tries_hard: bool = False) -> Plan:
    return _best(read(run, BEYOND_REACH, tries_hard), BEYOND_REACH)


def _best(found: Sequence[Plan], price: int) -> Plan:
    """The shortest that meets the price, or else the nearest miss."""
    return max(found, key=lambda plan: (min(plan.meets, price), plan.end.left))


@dataclass(frozen=True)
class Bargainer:
    """Reads the board, strikes the best bargain that it sees a way to meet, and plays that line."""

    read: Reader

    def __call__(self, run: Haggle, rng: Random) -> Sequence[Move]:
        if use := goods.worth_using_now(run, rng):
            return [use]
        if run.stage is Stage.BARGAIN:
            return self._bargain(run)
        seen = _as_seen(run)
        plan = self._harder(seen, self.read(seen, run.price, False))
        if plan.meets < run.price and (rescue := goods.rescue(run, plan, rng)):
            return rescue
        return plan.moves[: 1 if run.veiled else None] or run.legal_moves()[:1]

    def _harder(self, run: Haggle, found: list[Plan]) -> Plan:
        """Thinks again, if a quick reading comes near the price but falls short."""
        if run.price * _WORTH_A_THOUGHT < _best(found, run.price).meets < run.price:
            found = found + self.read(run, run.price, True)
        return _best(found, run.price)

    def _bargain(self, run: Haggle) -> Sequence[Move]:
        struck = dict(_bargains(run))
        readings: dict[object, list[Plan]] = {}
        for move, after in struck.items():
            # Most bargains change only the price, so one reading serves for them all.
            same = after.left, after.swaps, after.score(after.removals[0])
            found = readings[same] = readings.get(same) or self.read(after, after.price, False)
            plan = self._harder(after, found) if move == ACCEPT else _best(found, after.price)
            if plan.meets >= after.price:
                return [move, *plan.moves]
        return [LOWER if LOWER in struck else ACCEPT]


def _bargains(run: Haggle) -> Iterator[tuple[Move, Haggle]]:
    """Those that are open, in the order in which they pay."""
    order = [RAISE, ACCEPT, LOWER]
    if terms(run).cost <= 1:  # the removals that it spares pay that back
        order = [RAISE, LOWER, ACCEPT]
    if run.round == run.rounds:  # a prize is no use to one who retires
        order.remove(RAISE)
    elif any(charm.feeds_on is Deed.LOWER for charm, _ in run.lineup):
        order.insert(0, order.pop(order.index(LOWER)))
    for move in order:
        if move in bargain.moves(run):
            yield move, bargain.apply(run, move)[0]


def _as_seen(run: Haggle) -> Haggle:
    cells = tuple(None if card in run.face_down else card for card in run.cells)
    return replace(run, cells=cells, veiled=0)


greedy, planner = Bargainer(greedily), Bargainer(by_search)
