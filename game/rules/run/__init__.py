"""Rounds, coins and a shop, over any kind of board. An edition holds a run's content."""

from game.rules.run.edition import Charm, Edition, Effect, Held, HouseRule, Rarity
from game.rules.run.events import Bought, Paid, PointsScored, Restocked, RoundBegan, Sold
from game.rules.run.rounds import Rounds, every_charm
from game.rules.run.run import Run
from game.rules.run.score import BASE, Score, ScoreStep
from game.rules.run.shop import LEAVE, OFFERS, REROLL, SLOTS, buy, sell
from game.rules.run.tally import RUN_SCORING, SPARE_PERCENT

__all__ = [
    "BASE",
    "LEAVE",
    "OFFERS",
    "REROLL",
    "RUN_SCORING",
    "SLOTS",
    "SPARE_PERCENT",
    "Bought",
    "Charm",
    "Edition",
    "Effect",
    "Held",
    "HouseRule",
    "Paid",
    "PointsScored",
    "Rarity",
    "Restocked",
    "RoundBegan",
    "Rounds",
    "Run",
    "Score",
    "ScoreStep",
    "Sold",
    "buy",
    "every_charm",
    "sell",
]
