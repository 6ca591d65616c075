"""Free play on screen: stars by the score, a top ten, and the house to beat."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.engine.input import Input, Key, Press
from game.progress import house, journey, traders
from game.progress.outcome import Outcome
from game.progress.stalls import STREETS
from game.rules import MODES
from game.scenes.base.choice import Choice
from game.scenes.base.screen import Screen
from game.scenes.base.staging import Staging
from game.scenes.occasions.deals_offer import DealsOffer
from game.scenes.occasions.top_ten_book import TopTenBook
from game.scenes.result import news
from game.scenes.result.booth import Booth, Neighbour
from game.scenes.result.count_up import CountUp
from game.scenes.result.receipt import SMALL_PRINT, STARS, Receipt
from game.scenes.result.tags import Tag
from game.table.hud.star_meter import StarMeter
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import number
from game.ui.layout import FILL, Box
from game.ui.widgets import Label, Widget


class FreePlayStaging(Staging):
    def parts(self, table: Table) -> Iterable[TablePart]:
        self._meter = StarMeter(table, self._best())
        return [self._meter]

    def reread(self) -> None:
        self._meter.best = self._best()

    def _best(self) -> int:
        others = (r for r in self.records.top_ten(self.session.mode) if r.id != self.session.id)
        return max((result.score for result in others), default=0)

    def menu(self) -> Iterable[Choice]:
        routes, mode = self.routes, self.session.mode
        return [
            Choice("restart", _("Restart"), "restart", self.again),
            Choice("new", _("New deal"), "cards", self.next),
            Choice("choose-deal", _("Pick a deal"), "hash", partial(routes.choose_deal, mode)),
            Choice("earlier", _("Earlier games"), "rewind", partial(routes.earlier, mode)),
        ]

    def scored(self, outcome: Outcome) -> Screen:
        return FreePlayBooth(self, outcome)


class FreePlayBooth(Booth):
    def __init__(self, staging: Staging, outcome: Outcome) -> None:
        self._offer = DealsOffer(self)
        super().__init__(staging, outcome)

    def enter(self) -> None:
        super().enter()
        self._offer.note_if_shown()

    def papers(self, count: CountUp) -> tuple[Receipt, Neighbour]:
        result, mode = self.outcome.result, self.session.mode
        self._book = TopTenBook(self)
        stars = (1 << mode.stars(result.score)) - 1 if result.won else 0
        return _ParReceipt(self.ui, self.outcome, count, stars, self._record()), self._book

    def update(self) -> None:
        """The seal comes once both the count and the review are over, and neither waits for it."""
        super().update()
        review, result = self.reviewer.found, self.outcome.result
        is_flawless = review and review.tally.is_flawless and result.won and not result.assisted
        if is_flawless and self.still and not self._receipt.sealed:
            self._receipt.sealed = self._count.afterthought("goal")
            self.refresh()

    @property
    def standing_caption(self) -> str:
        caption = super().standing_caption
        return f"{_('Flawless')} · {caption}" if self._receipt.sealed else caption

    def _record(self) -> str:
        records, mode = self.store.records, self.session.mode
        score, time = (
            bool(results) and results[0].id == self.outcome.result.id
            for results in (records.top_ten(mode), records.fastest(mode))
        )
        if time and self.endings.quicker_is_better:
            return _("Best score and time!") if score else _("Best time!")
        return _("Best score!") if score else ""

    def ahead(self) -> Iterator[Tag]:
        mode, career = self.session.mode, self.outcome.after
        best = max((result.score for result in self.store.records.top_ten(mode)), default=0)
        yield from self._offer.tags()
        if mode in traders.HAGGLE:
            yield from news.next_trader(career, self.routes)
        for rival in [each for each in house.scores(mode) if each.score >= best][-1:]:
            score, share = _("Score over {points}", points=rival.score), best / rival.score
            about = _("The next of the house’s model players in the top ten.")
            seal = news.sprite("ledger/seal")
            yield Tag(_("To beat"), rival.name, score, seal, "rival", None, share, about)
        if mode.key in MODES:  # a twist counts toward none
            yield from news.next_keepsake(career, self.routes)
        if stall := journey.next_stall(career.earned):
            street, picture = STREETS[stall.street - 1].name, news.stall_picture(stall)
            yield Tag(_("Journey"), stall.name, street, picture, "journey", self.routes.journey)

    def skip(self, event: Press | Key) -> bool:
        """Initials that are typed during the count are text, and skip nothing."""
        initials = self._book.initials
        is_text = isinstance(event, Key) and initials and initials.wants(event)
        return not is_text and super().skip(event)

    def respond(self, event: Input) -> None:
        if not (self._book.initials and self._book.initials.handle(event)):
            super().respond(event)


class _ParReceipt(Receipt):
    stars_height = 150

    def _facts(self) -> list[str]:
        facts = [f"#{self._session.deal}", *super()._facts()]
        return [*facts, _("assisted")] if self._result.assisted else facts

    def _star_widgets(self, box: Box) -> Iterator[Widget]:
        pars = _(self._endings.first_star), *map(number, self._session.mode.pars)
        for place, column in enumerate(box.grid(STARS, 1, gap=0)):
            star, under = column.column(FILL, SMALL_PRINT.line, gap=0)
            yield from self._star(place, star.square(), Label(under, pars[place], SMALL_PRINT))

    def _how_to_earn_more(self) -> str:
        score = self._result.score
        short = min(par for par in self._session.mode.pars if par > score) - score
        return _("{points} more would have earned another star.", points=short)
