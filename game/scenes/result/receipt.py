"""The receipt: what was played, the score line by line, the stars, and a stamp for a record."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.progress import goals
from game.progress.goals import GoalState
from game.progress.stalls import Stall, stall_of
from game.rules import Status
from game.scenes.base.top_ten import PAPER_INKS
from game.scenes.result.count_up import Beat, CountUp
from game.session.session import Session
from game.storage import Store
from game.table.games import mode_title, spec_for
from game.text import _, ngettext
from game.text.formats import clock, number
from game.ui.context import UiContext
from game.ui.effects import FLOURISH
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BODY, BUTTON, HEADING, INK, NOTE, NUMBER, TITLE, Style
from game.ui.widgets import Bar, Drawing, Label, Picture, Widget

_RED, _SEPIA = PAPER_INKS.heading, PAPER_INKS.faint
_NOTE = NOTE.coloured(_SEPIA)
_LEFT, _WIDTH = 30, 372
_GOAL_ROW, _LINE, _TOTAL_Y = 72, 42, 556


class Receipt:
    """It fills 440 by 740 design units."""

    def __init__(self, ui: UiContext, store: Store, session: Session, count: CountUp) -> None:
        self._ui, self._session, self._count = ui, session, count
        self._endings = spec_for(session.mode).endings
        self._stall = stall = stall_of(session)
        self._points = session.mode.scoring.breakdown(session.step.tally)
        self._lines = {line: count.count() for line in self._points}
        if stall:
            met = goals.earned(stall, session)
            self._had = store.progress.earned(without=session.id).get(stall.id, 0)
            new = (met & ~self._had).bit_count()
            self._stamp = ngettext("{count} new star!", "{count} new stars!", new) if new else ""
        else:
            met = (1 << session.mode.stars(session.score)) - 1 if self._won else 0
            self._stamp = self._record(store)
        places = [place for place in range(3) if met >> place & 1]
        self._stars = {place: count.stamp(f"star{nth}") for nth, place in enumerate(places, 1)}
        self._stamped = count.stamp("best", FLOURISH) if self._stamp else count.quiet()

    @property
    def _won(self) -> bool:
        return self._session.status is Status.WON

    @property
    def new_stars_shown(self) -> int:
        """How many of a stall's new stars have been stamped so far."""
        stamped = (place for place, beat in self._stars.items() if beat.shown > 0.5)
        return sum(not self._had >> place & 1 for place in stamped)

    def _record(self, store: Store) -> str:
        session, mode = self._session, self._session.mode
        score, time = (
            bool(entries) and entries[0].id == session.id
            for entries in (store.results.top_ten(mode), store.results.fastest(mode))
        )
        if time and spec_for(mode).endings.quicker_is_better:
            return _("Best score and time!") if score else _("Best time!")
        return _("Best score!") if score else ""

    def widgets(self, x: float, y: float) -> Iterator[Widget]:
        self._x, self._y = x, y
        box, endings = self._box, self._endings
        yield Picture(box(0, 0, 440, 740), "result/receipt")
        title = _(endings.won if self._won else endings.lost)
        title = _("Run ended") if self._session.ended else title
        style = TITLE.sized(56).coloured(_RED)
        yield Label(box(_LEFT, 42, _WIDTH, 68), title, self._fitting(title, style, _WIDTH))
        yield Label(box(_LEFT, 108, _WIDTH, 58), self._byline(), _NOTE.sized(22))
        yield from self._goals(self._stall) if self._stall else self._pars()
        yield from self._score(396 if self._stall else 340)
        foot = box(46, 626, 340, 62)
        if self._stamp:
            words = Label(
                box(96, 630, 240, 54), self._stamp.upper(), BUTTON.sized(26).coloured(_RED)
            )
            content: list[Widget] = [Picture(foot, "result/stamp"), words]
        else:
            content = [Label(foot, self._advice(), _NOTE)]
        yield self._count.held_back(self._stamped, foot, content)

    def _box(self, x: float, y: float, width: float, height: float) -> Rect:
        return self._ui.box(self._x + x, self._y + y, width, height)

    def _fitting(self, text: str, style: Style, width: float) -> Style:
        return self._ui.text.narrowed(text, style, self._ui.px(width))

    def _byline(self) -> str:
        session, detail = self._session, self._endings.detail
        facts = [clock(session.clock_ms), *([detail(session)] if detail else [])]
        if not self._stall:
            facts = [f"#{session.deal}", *facts, *[_("assisted")] * session.assisted]
        return f"{mode_title(session.mode)}\n{' · '.join(facts)}"

    def _star(self, place: int, box: Rect) -> Iterator[Widget]:
        yield Picture(box, "result/star-outline")
        if place in self._stars:
            yield self._count.star(self._stars[place], box)

    def _pars(self) -> Iterator[Widget]:
        first = _(self._endings.first_star)
        for place, par in enumerate((first, *map(number, self._session.mode.pars))):
            left = _LEFT + place * 124
            yield from self._star(place, self._box(left + 4, 174, 116, 116))
            yield Label(self._box(left, 290, 124, 30), par, _NOTE)

    def _goals(self, stall: Stall) -> Iterator[Widget]:
        statuses = goals.judge(stall, self._session)
        for place, (goal, status) in enumerate(zip(stall.goals, statuses, strict=True)):
            top, met = 172 + place * _GOAL_ROW, status.state is GoalState.MET
            star = self._box(_LEFT - 4, top, 68, 68)
            yield from self._star(place, star)
            note = "" if met else _("assisted") if self._session.coached else status.progress
            if not met and self._had >> place & 1:
                yield Picture(star.inflate(-star.width // 4, -star.height // 4), "ui/star")
                note = _("won before")
            style = BUTTON.sized(25).coloured(INK) if met else _NOTE
            room = 0 if not note else 70 if goal.target < 1000 else 130  # a score is wide
            yield Label(self._box(_LEFT + 72, top, 300 - room, 68), goal.text, style, LEFT)
            if note:
                end = self._box(_LEFT + _WIDTH - room, top, room, 68)
                yield Label(end, note, _NOTE.sized(20), RIGHT)

    def _score(self, top: float) -> Iterator[Widget]:
        box, session = self._box, self._session
        yield Bar(box(_LEFT, top - 6, _WIDTH, 1.5), _SEPIA, 0.5)
        if keeps := self._endings.souvenirs and self._endings.souvenirs(session):
            for index, layers in enumerate(keeps):
                for sprite, share in layers:
                    middle, side = 216 + (index - (len(keeps) - 1) / 2) * 76, 76 * share
                    yield Picture(box(middle - side / 2, top + 46 - side / 2, side, side), sprite)
            top += 92
        step = min(_LINE, (_TOTAL_Y - top - 4) / max(len(self._lines), 1))
        top += (_TOTAL_Y - top - step * len(self._lines)) / 2
        for row, line in enumerate(self._lines):
            name, at = self._endings.line_name(line), top + row * step
            yield Label(box(_LEFT, at, 256, step), name, BODY.coloured(INK), LEFT)
            draw = partial(self._draw_sum, {line: self._lines[line]}, BUTTON.coloured(INK))
            yield Drawing(box(_LEFT, at, _WIDTH, step), draw)
        yield Bar(box(_LEFT, _TOTAL_Y, _WIDTH, 3), INK)
        total = box(_LEFT, _TOTAL_Y + 4, _WIDTH, 64)
        yield Label(box(_LEFT, _TOTAL_Y + 4, 180, 64), _("Score"), HEADING.coloured(_RED), LEFT)
        yield Drawing(total, partial(self._draw_sum, self._lines, NUMBER.sized(58).coloured(INK)))

    def _draw_sum(self, lines: dict[str, Beat], style: Style, box: Rect) -> None:
        points = sum(self._points[line] * beat.shown for line, beat in lines.items())
        self._ui.text.counter(number(round(points)), style, box.midright, RIGHT)

    def _advice(self) -> str:
        session = self._session
        if not self._won:
            return _(self._endings.no_star)
        if len(self._stars) == 3:
            return _("All three stars!")
        if self._stall:
            if session.coached:
                return _("After a hint, only the win counts.")
            return _("Stars add up over tries.")
        short = min(par for par in session.mode.pars if par > session.score) - session.score
        return _("{points} more would have earned another star.", points=short)
