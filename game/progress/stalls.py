"""The Journey's stalls. Their cards are read on first use, so that counting them is free.

Names, ideas and lessons come out in the player's language.
"""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

from game.progress.goals import Goal
from game.progress.streets import STREET_SIGNS, Sign, StallKind
from game.rules import ALL_MODES, Mode, Move, parse_moves
from game.session.session import Session
from game.text import _

__all__ = ["DATA_FILE", "STALL", "STALLS", "STREETS", "Stall", "StallKind", "Street"]

STALL = "stall"
DATA_FILE = Path(__file__).with_name("stalls.json")


@cache
def _mined() -> Any:
    return json.loads(DATA_FILE.read_bytes())


@dataclass(frozen=True)
class Stall:
    """A position to win, and three goals that are worth a star each."""

    sign: Sign
    street: int  # from 1
    is_showpiece: bool  # the master's, which ends the road and opens the next gate

    @property
    def id(self) -> str:
        return self.sign.id

    @property
    def key(self) -> str:
        """Of the occasion of playing it."""
        return f"{STALL}/{self.id}"

    @property
    def on_road(self) -> bool:
        return self.sign.on_road

    @property
    def kind(self) -> StallKind:
        return self.sign.kind

    @property
    def name(self) -> str:
        return _(self.sign.name)

    @property
    def lesson(self) -> str:
        """The one line that a tutorial stall teaches. Empty for the others."""
        return _(self.sign.lesson)

    @property
    def mode(self) -> Mode:
        return ALL_MODES[_mined()[self.id]["mode"]]

    @property
    def deal(self) -> int:
        return int(_mined()[self.id]["deal"])

    @property
    def open_stock(self) -> bool:
        return bool(_mined()[self.id]["open_stock"])

    @cached_property
    def opening(self) -> tuple[Move, ...]:
        """The moves that are already played when the player arrives."""
        return tuple(parse_moves(_mined()[self.id]["opening"]))

    @cached_property
    def proof(self) -> tuple[Move, ...]:
        """A line that follows the opening, wins, and meets every untimed goal."""
        return tuple(parse_moves(_mined()[self.id]["proof"]))

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        """The win, then the easier of the other two, then the harder."""
        others = _mined()[self.id]["goals"]
        return (Goal("win"), *(Goal(kind, target) for kind, target in others.items()))

    def start(self) -> Session:
        session = Session(
            self.mode, self.deal, self.key, opening=self.opening, open_stock=self.open_stock
        )
        session.winnable = session.proved = True
        return session


@dataclass(frozen=True)
class Street:
    number: int  # from 1
    stalls: tuple[Stall, ...]  # each alley's follow the stall at which it turns off
    _name: str
    _idea: str

    @cached_property
    def road(self) -> tuple[Stall, ...]:
        return tuple(stall for stall in self.stalls if stall.on_road)

    @cached_property
    def alleys(self) -> dict[str, tuple[Stall, ...]]:
        """By the id of the stall at which each turns off."""
        groups = [tuple(group) for _road, group in groupby(self.stalls, lambda each: each.on_road)]
        return {road[-1].id: alley for road, alley in zip(groups[::2], groups[1::2], strict=False)}

    def turning(self, stall: Stall) -> Stall:
        """The stall on the road at which this one's alley turns off."""
        return next(each for each in self.road if stall in self.alleys.get(each.id, ()))

    @property
    def name(self) -> str:
        return _(self._name)

    @property
    def idea(self) -> str:
        return _(self._idea)


STREETS = tuple(
    Street(number, tuple(Stall(sign, number, sign is signs[-1]) for sign in signs), name, idea)
    for number, (name, idea, signs) in enumerate(STREET_SIGNS, 1)
)
STALLS = {stall.id: stall for street in STREETS for stall in street.stalls}
