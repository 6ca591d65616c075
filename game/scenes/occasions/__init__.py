"""The registry of how each kind of occasion shows. The kinds are in `progress/occasions.py`."""

from game.progress.dailies import DailyDeal
from game.progress.journey import Visit
from game.progress.occasion import FreePlay
from game.progress.puzzles.occasion import Attempt
from game.scenes.base.staging import Staging
from game.scenes.occasions.daily import DailyStaging
from game.scenes.occasions.free_play import FreePlayStaging
from game.scenes.occasions.puzzle import PuzzleStaging
from game.scenes.occasions.stall import StallStaging

STAGINGS: dict[str, type[Staging]] = {
    FreePlay.kind: FreePlayStaging,
    DailyDeal.kind: DailyStaging,
    Visit.kind: StallStaging,
    Attempt.kind: PuzzleStaging,
}
