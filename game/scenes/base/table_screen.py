"""What playing a game and watching one share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator

from game.progress import journey, unlocks
from game.progress.stalls import stall_of
from game.scenes.base.context import Context
from game.scenes.base.screen import Screen
from game.session.session import Session
from game.table import dealing
from game.table.games import mode_name
from game.table.hud.goals import GoalBoard
from game.table.hud.star_meter import StarMeter
from game.table.shows import Show, next_show
from game.table.view import GameView
from game.text import _
from game.text.formats import short_date
from game.ui.theme import HEADING, NOTE
from game.ui.widgets import Drawing, Label, Widget


class TableScreen(Screen):
    """A scene with a game's table in it."""

    dimming = 1.0

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.view = GameView(self.ui, context.theme, session)
        self.table = self.view.table
        self.stall = stall_of(session)
        self.goals: GoalBoard | None = None
        if self.stall:
            had = self.store.progress.earned(without=session.id).get(self.stall.id, 0)
            self.goals = GoalBoard(self.table, self.stall, had)
        self.table.parts.append(self.goals or StarMeter(self.table, self._best_score()))
        self._drawn_view = Drawing(self.table.layout.mat, lambda box: self.view.draw())
        dealing.gather(self.table)

    def _best_score(self) -> int:
        entries = self.store.results.top_ten(self.session.mode)
        return max((entry.score for entry in entries if entry.id != self.session.id), default=0)

    @abstractmethod
    def under_cards(self) -> Iterable[Widget]:
        """The widgets that a flying card passes over."""

    def over_cards(self) -> Iterable[Widget]:
        return ()

    def build(self) -> list[Widget]:
        return [*self.under_cards(), self._drawn_view, *self.over_cards()]

    def arrange(self) -> None:
        self.view.arrange()
        super().arrange()
        if not self.view.show:
            self.view.preload()
            self.caption_area = self.table.layout.areas["caption"]

    def enter(self) -> None:
        dealing.deal(self.table)

    def deal_labels(self) -> Iterator[Widget]:
        session, box = self.session, self.table.layout.areas["deal"].inflate(-self.ui.px(24), 0)
        scale = max(1.0, box.height / self.ui.px(84))
        if self.stall:
            yield Label(
                box.inflate(0, -self.ui.px(8)), self.stall.name, HEADING.sized(round(28 * scale))
            )
            return
        upper = box.move_to(top=box.top + self.ui.px(5), height=round(box.height * 0.52))
        lower = box.move_to(top=upper.bottom - self.ui.px(2), height=round(box.height * 0.36))
        daily = session.daily and _("Daily · {day}", day=short_date(session.daily))
        yield Label(upper, mode_name(session.mode), HEADING.sized(round(30 * scale)))
        yield Label(lower, daily or f"#{session.deal}", NOTE.sized(round(20 * scale)))

    def choose_show(self) -> Show:
        settings, stars = self.settings, journey.total_stars(self.store.progress.earned())
        left_out = unlocks.locked(unlocks.SHOW, stars).union(settings.resting_shows.split())
        return next_show(self.table, settings.last_show, self.ui.random, left_out)

    def celebrate(self) -> Show:
        show = self.choose_show()
        self.view.begin_show(show)
        self.dimming = 0.0
        self.arrange()
        return show

    def close(self) -> None:
        self.view.end_show()

    def paint_widget(self, widget: Widget) -> None:
        if opacity := 1.0 if widget is self._drawn_view else self.view.hud_opacity.shown:
            with self.ui.canvas.faded(opacity):
                super().paint_widget(widget)
