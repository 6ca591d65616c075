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
    Stage,
    choose_level,
    choose_trader,
    terms,
)
from game.session.session import Session
from game.solver.haggle import Plan, plans
from game.solver.haggle.options import options
from game.solver.haggle.search import BEYOND_REACH, QUICK_BEAM, WIDE_BEAM
from game.tools.players import goods
from game.tools.players.player import Player

Chooser = Callable[[Haggle, Random], Sequence[Move]]
Reader = Callable[[Haggle, int, bool], Plan]  # given the price to meet, and whether to try hard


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


def greedy_line(run: Haggle, price: int = BEYOND_REACH, tries_hard: bool = False) -> Plan:
    """Whatever scores most now, with a swap if that scores more."""
    plan = Plan.start(run)
    while plan.meets < price and plan.end.removals:
        plan = next(filter(None, map(plan.taking, options(plan.end))))
    return plan


def planned_line(run: Haggle, price: int = BEYOND_REACH, tries_hard: bool = False) -> Plan:
    """The shortest line to the price that a beam search finds, or else the nearest miss."""
    found = finish(plans(run, WIDE_BEAM if tries_hard else QUICK_BEAM, price))
    return max(found, key=lambda plan: plan.meets, default=Plan.start(run))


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
        plan = self.read(seen, run.price, False)
        if plan.meets < run.price:
            plan = max(plan, self.read(seen, run.price, True), key=lambda each: each.meets)
        if plan.meets < run.price and (rescue := goods.rescue(run, plan, rng)):
            return rescue
        return plan.moves[:1] if run.veiled else plan.moves or run.legal_moves()[:1]

    def _bargain(self, run: Haggle) -> Sequence[Move]:
        struck = dict(_bargains(run))
        read: dict[object, Plan] = {}
        for move, after in struck.items():
            # Most bargains change only the price, so one reading serves for them all.
            same = after.left, after.swaps, after.score(after.removals[0])
            if same not in read:
                read[same] = self.read(after, after.price, False)
            if move == ACCEPT and after.price > read[same].meets > after.price * _WORTH_A_THOUGHT:
                harder = self.read(after, after.price, True)
                read[same] = max(read[same], harder, key=lambda each: each.meets)
            if read[same].meets >= after.price:
                shorter = self.read(after, after.price, False) if move == LOWER else read[same]
                plan = shorter if shorter.meets >= after.price else read[same]
                return [move, *plan.moves]
        return [LOWER if LOWER in struck else ACCEPT]


_WORTH_A_THOUGHT = 0.8  # how near the price a quick reading must come


def _bargains(run: Haggle) -> Iterator[tuple[Move, Haggle]]:
    """The boldest first."""
    is_fixed = run.rule and run.rule.no_bargain
    can_lower = not is_fixed and terms(run).cost <= run.coins
    for move, is_open in (
        (RAISE, not is_fixed and not _is_last(run)),
        (ACCEPT, True),
        (LOWER, can_lower),
    ):
        if is_open:
            after = run.apply(move)[0]
            assert isinstance(after, Haggle)
            yield move, after


def _is_last(run: Haggle) -> bool:
    return run.round == run.rounds


def _as_seen(run: Haggle) -> Haggle:
    cells = tuple(None if card in run.face_down else card for card in run.cells)
    return replace(run, cells=cells, veiled=0)


greedy, planner = Bargainer(greedy_line), Bargainer(planned_line)
