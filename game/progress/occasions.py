"""The registry of occasions, by kind. How each looks is in `scenes/occasions`."""

from collections.abc import Callable
from datetime import date

from game.progress.dailies import DailyDeal
from game.progress.journey import Visit
from game.progress.occasion import FreePlay, Occasion
from game.progress.puzzles.occasion import Attempt
from game.progress.stalls import STALLS
from game.rules import Mode
from game.session.session import Session

# Each makes one from a game's mode and the rest of its key.
OCCASIONS: dict[str, Callable[[Mode, str], Occasion]] = {
    FreePlay.kind: lambda mode, name: FreePlay(mode),
    DailyDeal.kind: lambda mode, name: DailyDeal(mode, date.fromisoformat(name)),
    Visit.kind: lambda mode, name: Visit(STALLS[name]),
    Attempt.kind: Attempt.named,
}


def find_occasion(mode: Mode, key: str) -> Occasion:
    """Raises `KeyError` for one that this release doesn't have."""
    kind, _, name = key.partition("/")
    return OCCASIONS[kind](mode, name)


def occasion_of(session: Session) -> Occasion:
    return find_occasion(session.mode, session.occasion)
