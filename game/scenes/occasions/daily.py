"""A daily deal on screen: free play, with a streak to keep and a result to share."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.progress.dailies import DailyDeal
from game.progress.outcome import Outcome
from game.scenes.base.choice import Choice
from game.scenes.base.daily_ticket import copy_result
from game.scenes.base.screen import Screen
from game.scenes.occasions.free_play import FreePlayBooth, FreePlayStaging
from game.scenes.result import news
from game.scenes.result.tags import Tag
from game.text import _, ngettext


class DailyStaging(FreePlayStaging):
    occasion: DailyDeal

    def scored(self, outcome: Outcome) -> Screen:
        return _DailyBooth(self, outcome)

    def ways_on(self, outcome: Outcome, looks_back: Iterable[Choice]) -> list[Choice]:
        copy = partial(copy_result, self.context, self.occasion, outcome.result)
        share = Choice("copy", _("Copy result"), "copy", copy)
        return super().ways_on(outcome, [*looks_back, share])


class _DailyBooth(FreePlayBooth):
    staging: DailyStaging

    def ahead(self) -> Iterator[Tag]:
        records, day = self.store.records, self.staging.occasion.day
        month = records.month(day)
        streak = records.daily_streak(self.session.mode, self.shell.today())[0]
        yield Tag(
            _("Daily deal"),
            ngettext("{count} day in a row", "{count} days in a row", streak),
            _("{won} of {days} days won", won=month.won, days=len(month.marks)),
            news.sprite("calendar/trophy", news.TROPHY_ASPECT),
            "calendar",
            partial(self.routes.calendar, day),
            month.won / len(month.marks),
        )
        yield from super().ahead()
