"""What a game gained beyond its score, and what there is to play for next."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.progress import house, journey, keepsakes, unlocks
from game.progress.stalls import STREETS, Stall
from game.rules import MODES
from game.scenes.base.context import Context
from game.scenes.base.designs import design_of, fitted
from game.scenes.result.niche import stall_frame, stall_sprite
from game.scenes.result.tags import Tag
from game.session.session import Session
from game.table.games import mode_name, mode_title
from game.text import _, ngettext
from game.text.formats import month_and_year
from game.ui.widgets import Picture, Widget


def _sprite(name: str, aspect: float = 1.0) -> Callable[[Rect], Widget]:
    return lambda box: Picture(fitted(box, aspect), name)


def _booth(stall: Stall) -> Callable[[Rect], Widget]:
    width, height = stall_frame(stall)[2:]
    lit = _sprite(stall_sprite(stall), width / height)
    return lambda box: lit(box.inflate(box.width // 4, box.height // 4))


def _more_stars(count: int) -> str:
    return ngettext("{count} more star", "{count} more stars", count)


class News:
    """Read from the stored games, with and without this one."""

    def __init__(self, context: Context, session: Session) -> None:
        self._routes, self._store, self._session = context.routes, context.store, session
        self._today = context.shell.today()
        progress = context.store.progress
        self._before, self._after = progress.career(without=session.id), progress.career()
        self._had, self._stars = (
            journey.total_stars(career.earned) for career in (self._before, self._after)
        )
        self.prizes = unlocks.gained(self._had, self._stars)

    def gained(self) -> Iterator[Tag]:
        """The greatest first."""
        routes, progress, game = self._routes, self._store.progress, self._session.id
        for prize in self.prizes:
            design, show = design_of(prize), partial(routes.ceremony, self.prizes)
            yield Tag(_("Unlocked"), design.title, design.kind_title, design.picture, "prize", show)
        for street in STREETS:
            if self._had < journey.stars_needed(street.number) <= self._stars:
                picture = _booth(street.stalls[-1])
                yield Tag(_("Now open"), street.name, "", picture, "street", routes.journey)
        for key in progress.haggle_levels()[len(progress.haggle_levels(game)) :]:
            level, start = mode_name(MODES[key]), partial(routes.start, MODES[key])
            yield Tag(_("Now open"), level, "", _sprite("haggle/merchant-9"), "level", start)
        if new := keepsakes.gained(self._before, self._after):
            others = ngettext("and {count} more", "and {count} more", len(new) - 1)
            more = others if len(new) > 1 else new[0].sentence
            picture, show = _sprite(f"keepsakes/{new[0].id}"), partial(routes.ceremony, new)
            yield Tag(_("New keepsake"), new[0].name, more, picture, "keepsake", show)
        for month in set(progress.trophies()) - set(progress.trophies(game)):
            picture, show = _sprite("calendar/trophy", 0.8), partial(routes.calendar, month)
            yield Tag(_("A full month"), month_and_year(month), "", picture, "trophy", show)
        if charms := sorted(progress.charms_found() - progress.charms_found(game)):
            found = ngettext("{count} new charm", "{count} new charms", len(charms))
            picture, show = _sprite(f"charms/{charms[0]}"), partial(routes.collection, "charms")
            yield Tag(_("Found"), found, "", picture, "charms", show)

    def ahead(self, next_stall: Stall | None) -> Iterator[Tag]:
        """The nearest first."""
        if self._session.stall:
            yield from self._on_the_journey(next_stall)
        else:
            yield from self._in_free_play()
        if keepsake := keepsakes.nearest(self._after):
            yield Tag(
                _("Next keepsake"),
                keepsake.name,
                keepsake.sentence,
                _sprite(f"keepsakes/{keepsake.id}"),
                "next-keepsake",
                partial(self._routes.collection, "keepsakes"),
                keepsake.progress(self._after) / keepsake.target,
            )
        if not self._session.stall and (stall := journey.next_stall(self._after.earned)):
            street = STREETS[stall.street - 1].name
            yield Tag(
                _("Journey"), stall.name, street, _booth(stall), "journey", self._routes.journey
            )

    def _on_the_journey(self, stall: Stall | None) -> Iterator[Tag]:
        routes, stars = self._routes, self._stars
        if stall:
            start, mode = partial(routes.stall, stall), mode_title(stall.mode)
            yield Tag(_("Next stall"), stall.name, mode, _booth(stall), "stall", start)
        if prize := unlocks.next_unlock(stars):
            last = max((each.stars for each in unlocks.gained(0, stars)), default=0)
            design, share = design_of(prize), (stars - last) / (prize.stars - last)
            more, show = _more_stars(prize.stars - stars), partial(routes.collection, design.place)
            yield Tag(
                _("Next prize"), design.title, more, design.picture, "collection", show, share
            )
        for street in STREETS[len(journey.open_streets(self._after.earned)) :][:1]:
            last, needed = map(journey.stars_needed, (street.number - 1, street.number))
            more, share = _more_stars(needed - stars), (stars - last) / (needed - last)
            picture = _booth(street.stalls[-1])
            yield Tag(_("Next street"), street.name, more, picture, share=share)

    def _in_free_play(self) -> Iterator[Tag]:
        session, results = self._session, self._store.results
        if day := session.daily:
            month, streak = (
                self._store.progress.month(day),
                results.daily_streak(session.mode, self._today)[0],
            )
            yield Tag(
                _("Daily deal"),
                ngettext("{count} day in a row", "{count} days in a row", streak),
                _("{won} of {days} days won", won=month.won, days=len(month.marks)),
                _sprite("calendar/trophy", 0.8),
                "calendar",
                partial(self._routes.calendar, day),
                month.won / len(month.marks),
            )
        best = max((entry.score for entry in results.top_ten(session.mode)), default=0)
        for rival in [each for each in house.scores(session.mode) if each.score >= best][-1:]:
            score, share = _("Score over {points}", points=rival.score), best / rival.score
            yield Tag(_("To beat"), rival.name, score, _sprite("ledger/seal"), share=share)
