"""Whole runs, every move of which goes through `apply`."""

from random import Random
from typing import NamedTuple

from game.rules import Move, Status, Tally
from game.rules.haggle import Haggle
from game.rules.run import RUN_SCORING, Bought


class Run(NamedTuple):
    end: Haggle
    moves: list[Move]
    total: int
    bought: set[str]

    @property
    def won(self):
        return self.end.is_won


def play(level, deal, player, shopper):
    run, rng = level.deal(deal), Random(deal)
    moves, tally, bought = [], Tally(), set()
    while run.status is Status.PLAYING:
        if run.in_shop:
            line = [shopper(run, rng)]
        else:
            line = [Move(*removal.cards) for removal in player(run, rng)]
        for move in line:
            before, (run, events) = run, run.apply(move)
            moves.append(move)
            tally = RUN_SCORING.after(tally, before, events, 0)
            bought |= {event.charm for event in events if isinstance(event, Bought)}
            if move.cards and not run.removals:
                break
    return Run(run, moves, tally.total, bought)
