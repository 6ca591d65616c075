"""Whole runs, every move of which goes through `apply`."""

from random import Random
from typing import NamedTuple

from game.rules import Move, Status
from game.rules.haggle import Bought, Haggle, PointsScored


class Run(NamedTuple):
    end: Haggle
    moves: list[Move]
    total: int
    bought: set[str]
    rounds: list[Haggle]  # each as it ended

    @property
    def won(self):
        return self.end.is_won


def play(level, deal, player, shopper):
    run, rng = level.opening(deal), Random(deal)
    moves, total, bought, rounds = [], 0, set(), []
    while run.status is Status.PLAYING:
        if run.in_shop:
            line = [shopper(run, rng)]
        else:
            line = [Move(*removal.cards) for removal in player(run, rng)]
        for move in line:
            run, events = run.apply(move)
            moves.append(move)
            total += sum(event.score.total for event in events if isinstance(event, PointsScored))
            bought |= {event.charm for event in events if isinstance(event, Bought)}
            if move.cards and not run.removals:
                rounds.append(run)
                break
    return Run(run, moves, total, bought, rounds)
