"""What a finished game changed for the player."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from game.progress import dailies, feats, journey, keepsakes, traders, unlocks
from game.progress.career import Career, Result
from game.progress.keepsakes import Keepsake
from game.progress.occasion import Occasion
from game.progress.occasions import occasion_of
from game.progress.puzzles import milestones
from game.progress.puzzles.milestones import Milestone
from game.progress.stalls import Street
from game.progress.unlocks import Unlock
from game.rules import Mode
from game.session.session import Session


@dataclass(frozen=True)
class Outcome:
    """A game, and what the player had without it and with it."""

    session: Session
    result: Result
    before: Career
    after: Career

    @cached_property
    def following(self) -> Occasion | None:
        return occasion_of(self.session).following(lambda: self.after)

    @cached_property
    def stars(self) -> tuple[int, int]:
        """Toward designs, before and after."""
        return unlocks.stars(self.before), unlocks.stars(self.after)

    @property
    def prizes(self) -> list[Unlock]:
        return unlocks.gained(*self.stars)

    @property
    def streets(self) -> tuple[Street, ...]:
        was_open = journey.open_streets(self.before.earned)
        return journey.open_streets(self.after.earned)[len(was_open) :]

    @property
    def ends_journey(self) -> bool:
        return journey.is_finished(self.after.earned) and not journey.is_finished(
            self.before.earned
        )

    @property
    def levels(self) -> tuple[Mode, ...]:
        was_open = feats.open_levels(self.before.feats, self.session.mode)
        return feats.open_levels(self.after.feats, self.session.mode)[max(len(was_open), 1) :]

    @property
    def new_traders(self) -> list[str]:
        had = traders.earned(self.before.feats)
        return [name for name in traders.earned(self.after.feats) if name not in had]

    @property
    def trader_levels(self) -> list[tuple[str, int]]:
        """Each trader to whom a level has opened, with the highest."""
        opened = ((name, traders.open_levels(name, self.after.feats)) for name in traders.NAMES)
        return [(it, now) for it, now in opened if now > traders.open_levels(it, self.before.feats)]

    @property
    def keepsakes(self) -> list[Keepsake]:
        return keepsakes.gained(self.before, self.after)

    @property
    def milestones(self) -> list[Milestone]:
        return milestones.gained(self.before, self.after)

    @property
    def full_months(self) -> list[date]:
        had = dailies.full_months(self.before.days)
        return sorted(set(dailies.full_months(self.after.days)).difference(had))

    @property
    def charms(self) -> list[str]:
        return sorted(feats.charms(self.after.feats) - feats.charms(self.before.feats))
