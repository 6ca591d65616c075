"""A stall on screen: three goals, Retry, and the stall lighting up when it is won."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.progress import goals, journey, unlocks
from game.progress.goals import Goal, GoalState
from game.progress.journey import Visit
from game.progress.outcome import Outcome
from game.progress.stalls import STREETS, Stall
from game.scenes.base.choice import Choice
from game.scenes.base.designs import design_of
from game.scenes.base.screen import Screen
from game.scenes.base.speech import portrait
from game.scenes.base.staging import Staging
from game.scenes.occasions.stall_view import StallView
from game.scenes.result import news
from game.scenes.result.booth import Booth, Neighbour
from game.scenes.result.count_up import CountUp
from game.scenes.result.receipt import SMALL_PRINT, STARS, Receipt
from game.scenes.result.tags import Tag
from game.table.hud.goals import GoalBoard
from game.table.table import Table, TablePart
from game.table.themes.places import STREET_PLACES, Place
from game.text import _, ngettext
from game.text.titles import mode_title
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import FILL, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BUTTON, FINE, GAP, HAIR, INK, SMALL, TIGHT
from game.ui.widgets import Label, Picture, Widget

_FINE = SMALL_PRINT.sized(FINE)


class StallStaging(Staging):
    occasion: Visit
    retries_first = True

    @property
    def place(self) -> Place:
        return STREET_PLACES[self.occasion.stall.street - 1]

    def parts(self, table: Table) -> Iterable[TablePart]:
        self.board = GoalBoard(table, self.records.earned().get(self.occasion.stall.id, 0))
        return [self.board]

    def reread(self) -> None:
        self.board.had = self.records.earned().get(self.occasion.stall.id, 0)

    def buttons(self) -> Iterable[Widget]:
        return [Button("again", self.board.places()[-1], self.again, _("Retry"), "restart")]

    def menu(self) -> Iterable[Choice]:
        return [
            Choice("restart", _("Retry"), "restart", self.again),
            Choice("new", _("Next stall"), "next", self.go_on),
            Choice("journey", _("Map"), "map", self.routes.journey),
            Choice("title", _("Title screen"), "lantern", self.routes.title),
        ]

    @property
    def has_finale(self) -> bool:
        if self.occasion.stall is not STREETS[-1].road[-1]:  # an outcome reads the whole career
            return False
        line = self.context.store.saves.line(self.session)
        return self.records.outcome(self.session, line).ends_journey

    def scored(self, outcome: Outcome) -> Screen:
        return _StallBooth(self, outcome)

    def goals_to_earn(self) -> tuple[Goal, ...]:
        others = enumerate(self.occasion.goals[1:], 1)
        return tuple(goal for place, goal in others if not self.board.had >> place & 1)

    def price_of_help(self) -> str:
        if self.session.coached or not self.records.is_seal_open(self.occasion.stall):
            return ""
        return _("The coach’s help costs no star, but forgoes this stall’s gilt seal.")

    def loss_advice(self) -> str:
        return _("Undo, Retry and Take me back cost no star.")

    def go_home(self) -> None:
        self.routes.journey()

    def ways_on(self, outcome: Outcome, looks_back: Iterable[Choice]) -> list[Choice]:
        to_map = Choice("journey", _("Map"), "map", self.routes.journey)
        *others, again, onward = super().ways_on(outcome, [to_map, *looks_back])
        label = _("Next stall") if outcome.following else _("Continue")
        onward = onward._replace(label=label, action=self.go_on)
        return [*others, again._replace(label=_("Retry")), onward]

    def go_on(self) -> None:
        """By way of the map, if a gate has opened since the player last saw it."""
        unseen, streets = self.routes.unseen, journey.open_streets(self.records.earned())
        if unseen and len(streets) > len(journey.open_streets(unseen.before.earned)):
            self.routes.journey()
        else:
            self.next()


class _StallBooth(Booth):
    staging: StallStaging

    @property
    def trade(self) -> int:
        return self.staging.occasion.stall.street

    def papers(self, count: CountUp) -> tuple[Receipt, Neighbour]:
        stall = self.staging.occasion.stall
        view = StallView(self.ui, stall, self.outcome, count)
        receipt = _GoalReceipt(self.ui, stall, self.outcome, count)
        view.new_stars = receipt.new_stars_shown
        view.seal()
        return receipt, view

    def ahead(self) -> Iterator[Tag]:
        routes, career, stars = self.routes, self.outcome.after, self.outcome.stars[1]
        if isinstance(visit := self.outcome.following, Visit):
            picture, start = news.stall_picture(visit.stall), self.staging.go_on
            yield Tag(_("Next stall"), visit.title, mode_title(visit.mode), picture, "stall", start)
        if prize := unlocks.next_unlock(stars):
            design, share = design_of(prize), unlocks.share_of_the_way(stars, prize)
            more, show = _more_stars(prize.stars - stars), partial(routes.collection, design.place)
            picture = design.picture
            yield Tag(_("Next prize"), design.title, more, picture, "collection", show, share)
        for street in STREETS[len(journey.open_streets(career.earned)) :][:1]:
            road = STREETS[street.number - 2].road
            more = _("Win “{stall}”", stall=road[-1].name)
            share = sum(stall.id in career.earned for stall in road) / len(road)
            picture = news.sprite(portrait(street.number))
            yield Tag(
                _("Next street"), street.name, more, picture, "next-street", routes.journey, share
            )
        yield from news.next_keepsake(career, routes)


def _more_stars(count: int) -> str:
    return ngettext("{count} more star", "{count} more stars", count)


class _GoalReceipt(Receipt):
    stars_height = 210

    def __init__(self, ui: UiContext, stall: Stall, outcome: Outcome, count: CountUp) -> None:
        self._goals, self._had = stall.goals, outcome.before.earned.get(stall.id, 0)
        met = goals.earned(stall.goals, outcome.session)
        new = (met & ~self._had).bit_count()
        stamp = ngettext("{count} new star!", "{count} new stars!", new) if new else ""
        super().__init__(ui, outcome, count, met, stamp)

    def new_stars_shown(self) -> int:
        """How many of a stall's new stars have been stamped so far."""
        stamped = (place for place, beat in self._stars.items() if round(beat.shown))
        return sum(not self._had >> place & 1 for place in stamped)

    def _star_widgets(self, box: Box) -> Iterator[Widget]:
        statuses, rows = goals.judge(self._goals, self._session), box.grid(1, STARS, gap=HAIR)
        for place, (goal, status, row) in enumerate(zip(self._goals, statuses, rows, strict=True)):
            met, had = status.state is GoalState.MET, self._had >> place & 1
            note = "" if met else _("won before") if had else status.progress
            longest = max(self._ui.text.width(word, _FINE) for word in note.split(" ")) / row.unit
            star, words, end = row.row(row.units[1], FILL, longest + GAP if note else 0, gap=TIGHT)
            style = BUTTON.sized(SMALL).coloured(INK) if met else SMALL_PRINT
            yield from self._star(place, star.square(), Label(words, goal.text, style, LEFT))
            if had and not met:
                yield Picture(star.square().pad(TIGHT), "ui/star")
            if note:
                yield Label(end, note, _FINE, RIGHT)

    def _how_to_earn_more(self) -> str:
        return _("Stars add up over tries.")
