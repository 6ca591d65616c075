"""The scores of the house's model players, which fill a top ten's empty places."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from game.rules import Mode
from game.text import N_, _

DATA_FILE = Path(__file__).with_name("house.json")  # written by game/tools/house.py
PLACES = 10

_TRADES = (
    *(N_("Jeweller"), N_("Lantern maker"), N_("Spice seller"), N_("Weaver"), N_("Tiler")),
    *(N_("Potter"), N_("Baker"), N_("Tea seller"), N_("Water carrier"), N_("Porter")),
)


@dataclass(frozen=True, slots=True)
class HouseScore:
    """A game that a model player played, shown under the name of a trade."""

    name: str
    score: int


@cache
def _games() -> Any:
    return json.loads(DATA_FILE.read_bytes())


def scores(mode: Mode) -> list[HouseScore]:
    """The best first."""
    games = _games().get(mode.key, ())
    return [HouseScore(_(trade), game[0]) for trade, game in zip(_TRADES, games, strict=False)]


def beside(mode: Mode, own: Sequence[int]) -> list[HouseScore]:
    """Those for the places that the player's scores leave. The next ones to beat go last."""
    best, ladder = max(own, default=0), scores(mode)
    ahead = [each for each in ladder if each.score >= best]
    return (ahead[::-1] + ladder[len(ahead) :])[: max(0, PLACES - len(own))]
