"""Haggle: nine rounds of rising prices on Four by Ten's table, with charms that combine."""

from game.rules.haggle.chance import OFFERS
from game.rules.haggle.charm import Charm, Effect, Held, Rarity
from game.rules.haggle.charms import CHARMS
from game.rules.haggle.events import (
    Bought,
    Paid,
    PointsScored,
    Restocked,
    Revealed,
    RoundBegan,
    Sold,
)
from game.rules.haggle.house_rules import HOUSE_RULES, HouseRule
from game.rules.haggle.removal import Removal
from game.rules.haggle.run import LEVELS, REMOVALS, ROUNDS, Haggle
from game.rules.haggle.score import BASE, BASE_POINTS, ONE_SUIT, Score, ScoreStep
from game.rules.haggle.shop import LEAVE, REROLL, SLOTS, ShopMove, buy, sell
from game.rules.haggle.tally import RUN_SCORING, SPARE_PERCENT

__all__ = [
    "BASE",
    "BASE_POINTS",
    "CHARMS",
    "HOUSE_RULES",
    "LEAVE",
    "LEVELS",
    "OFFERS",
    "ONE_SUIT",
    "REMOVALS",
    "REROLL",
    "ROUNDS",
    "RUN_SCORING",
    "SLOTS",
    "SPARE_PERCENT",
    "Bought",
    "Charm",
    "Effect",
    "Haggle",
    "Held",
    "HouseRule",
    "Paid",
    "PointsScored",
    "Rarity",
    "Removal",
    "Restocked",
    "Revealed",
    "RoundBegan",
    "Score",
    "ScoreStep",
    "ShopMove",
    "Sold",
    "buy",
    "sell",
]
