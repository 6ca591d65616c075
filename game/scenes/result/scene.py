"""How a game ended: the score and top ten after a win, and the ways back after a loss."""

from collections.abc import Callable, Iterator

from game.engine.input import Input
from game.rules import Status
from game.scenes.base.context import Context, WaysBack
from game.scenes.base.screen import Overlay
from game.scenes.base.top_ten import top_ten
from game.scenes.result.count_up import CountUp
from game.scenes.result.initials import Initials
from game.session.session import Session
from game.table.games import mode_title, spec_for
from game.text import _, ngettext
from game.text.formats import clock
from game.text.hints import NO_WIN_AT_ALL
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BODY, BRASS, DESIGN_HEIGHT, HEADING, NOTE, TITLE, TURQUOISE
from game.ui.widgets import Bar, Button, Label, Panel, Widget

Choice = tuple[str, str, str, Callable[[], None]]  # name, label, icon, action


class _Result(Overlay):
    name = "result"
    default = "next"

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.endings = spec_for(session.mode).endings

    def trace_fields(self) -> dict[str, object]:
        return self.session.summary()

    def back(self) -> None:
        self.routes.select()

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {"n": lambda: self.activate("next")}

    def ways_on(self) -> list[Choice]:
        routes, session = self.routes, self.session
        return [
            ("select", _("Games"), "back", routes.select),
            ("replay", _("Watch replay"), "replay", lambda: routes.replay(session)),
            ("again", _("Same deal"), "restart", lambda: routes.restart(session)),
            ("next", _("Next deal"), "next", lambda: routes.next_deal(session)),
        ]

    def row(self, choices: list[Choice], y: float, width: float, height: float) -> Iterator[Widget]:
        step = (width + 12) / len(choices)
        for index, (name, label, icon, action) in enumerate(choices):
            place = self.box(720 - width / 2 + index * step, y, step - 12, height)
            yield Button(name, place, action, label, icon, primary=name == self.default)


class Score(_Result):
    """After a win, or a run that scored."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        mode, results = session.mode, self.store.results
        stars = mode.stars(session.score) if session.status is Status.WON else 0
        if stars:
            self.veil = 0.3  # the show has left only the city behind it
        points = mode.scoring.breakdown(session.step.tally)
        lines = {self.endings.line_name(line): points[line] for line in points}
        self._count = CountUp(self.ui, 150, 250, lines, stars)
        self._initials = Initials(context, session, self.refresh)
        best, fastest = results.top_ten(mode), results.fastest(mode)
        self._placed = any(entry.id == session.id for entry in best)
        self._records = [
            words
            for words, entries in (
                (_("Best score!"), best),
                (_("Best time!"), [] if mode.countdown else fastest),
            )
            if entries and entries[0].id == session.id
        ]
        if self._records:
            self._count.cheer(self.box(150, 740, 540, 56))

    def build(self) -> Iterator[Widget]:
        box, session = self.box, self.session
        yield Panel(box(90, 56, 1260, 956))
        title = _(self.endings.won)
        yield Label(box(150, 92, 560, 92), title, TITLE.sized(76))
        yield Label(box(130, 186, 600, 36), self._byline(), NOTE)
        yield from self._count.widgets(session.mode.pars)
        if self._records:
            best = " ".join(self._records)
            yield self._count.record(
                Label(box(150, 740, 540, 56), best, HEADING.coloured(TURQUOISE))
            )
        else:
            yield Label(box(150, 740, 540, 56), self._next_goal(), NOTE.sized(26))
        if session.daily:
            streak = self.store.results.daily_streak(session.mode, session.daily)[0]
            yield Label(
                box(150, 800, 540, 44),
                ngettext("Streak: {count} day", "Streak: {count} days", streak),
                BODY,
            )
        yield Bar(box(748, 120, 2, 730), BRASS, 0.5)
        entries = self.store.results.top_ten(session.mode)
        top = 110 if self._placed else 200
        yield from top_ten(self.ui, 796, top, session.mode, entries, session.id)
        if self._placed:
            yield from self._initials.widgets(806, 682)
        yield from self.row(self.ways_on(), 888, 1140, 80)

    def _next_goal(self) -> str:
        session = self.session
        if session.status is not Status.WON:
            return _(self.endings.no_star)
        for par in session.mode.pars:
            if par > session.score:
                return _(
                    "{points} more would have earned another star.", points=par - session.score
                )
        return _("All three stars!")

    def _byline(self) -> str:
        session = self.session
        parts = [mode_title(session.mode), f"#{session.deal}", clock(session.clock_ms)]
        if self.endings.detail:
            parts.append(self.endings.detail(session))
        return " · ".join(parts + [_("assisted")] * session.assisted)

    def handle(self, event: Input) -> None:
        if not (self._placed and self._initials.handle(event, self.shortcuts())):
            super().handle(event)
        self.takes_text = self._initials.editing

    def update(self) -> None:
        self._count.scheduler.update()

    def paint(self) -> None:
        super().paint()
        self._count.effects.draw()


class Loss(_Result):
    """A strip low enough that every card on the table can still be read."""

    veil = 0.22

    def __init__(self, context: Context, session: Session, ways_back: WaysBack) -> None:
        super().__init__(context, session)
        self._ways_back = ways_back
        self._winnable = session.winnable

    def build(self) -> Iterator[Widget]:
        box, session = self.box, self.session
        foot = (self.ui.size[1] / self.ui.unit + DESIGN_HEIGHT) / 2  # lower in a tall window
        self.caption_area = box(40, foot - 214, 1360, 52)
        choices = self.ways_on()
        words = _(self.endings.why_lost)
        if session.can_undo:
            choices.insert(0, ("undo", _("Undo"), "undo", self._then(self._ways_back.undo)))
            words = _("The solver can look for an earlier turn with another way.")
        if session.winnable is False:
            words = _(NO_WIN_AT_ALL)
        elif session.can_undo:
            choices.insert(
                0, ("take-back", _("Take me back"), "rewind", self._then(self._ways_back.take_back))
            )
            if session.winnable:
                words = _("This deal has another way through. Go back and see it?")
        self.default = "take-back" if choices[0][0] == "take-back" else "next"
        yield Panel(box(20, foot - 156, 1400, 152))
        title = _(self.endings.lost)
        yield Label(box(80, foot - 146, 360, 54), title, TITLE.sized(44), LEFT)
        yield Label(box(450, foot - 140, 910, 46), words, BODY.sized(30), RIGHT)
        yield from self.row(choices, foot - 88, 1300, 66)

    def _then(self, action: Callable[[], None]) -> Callable[[], None]:
        def return_to_table() -> None:
            self.routes.close()
            action()

        return return_to_table

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        keys = {"ctrl+z": "undo", "b": "take-back", "h": "take-back"}
        present = {
            key: self.buttons[name].action for key, name in keys.items() if name in self.buttons
        }
        return super().shortcuts() | present

    def back(self) -> None:
        if self.session.can_undo:
            self.routes.close()
        else:
            super().back()

    def update(self) -> None:
        if self._winnable != self.session.winnable:  # Blockade's verdict can take a while
            self._winnable = self.session.winnable
            self.refresh()
