"""What playing a game and watching one share."""

from collections.abc import Iterator, Sequence
from itertools import chain

from game.scenes.base.context import Context, Page
from game.scenes.base.words import mode_title
from game.session.session import Session, Step
from game.table import dealing
from game.table.hud.hud import Reading
from game.table.shows import next_show
from game.table.view import GameView
from game.ui.theme import NUMBER, TAG
from game.ui.widgets import Label, Widget


class TableScreen(Page):
    dusk = 1.0

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.view = GameView(self.ui, context.deck, session.mode, session.state, self.reading())
        self.table = self.view.table
        dealing.deal(self.table)

    def reading(self) -> Reading:
        session = self.session
        return Reading(session.step.tally, session.clock_ms, session.left_ms, session.step.boards)

    def arrange(self) -> None:
        self.view.arrange()
        super().arrange()
        self.ui.jobs.start("cards", chain(self.rehearse(), self.view.rehearse()))
        if not self.view.cleared:
            self.caption_area = self.table.layout.hud["caption"]

    def deal_labels(self) -> Iterator[Widget]:
        session, box = self.session, self.table.layout.hud["deal"].inflate(-self.ui.px(24), 0)
        upper, lower = box.copy(), box.copy()
        upper.height = round(box.height * 0.44)
        lower.top, lower.height = upper.bottom - self.ui.px(4), box.height - upper.height
        title = f"Daily deal · {session.daily:%d %b}" if session.daily else mode_title(session.mode)
        yield Label(upper, title.upper(), TAG)
        yield Label(lower, f"#{session.deal}", NUMBER.sized(36))

    def perform(self, steps: Sequence[Step]) -> float:
        """Show moves that have been made. Returns the seconds until the last one starts."""
        seconds = self.view.director.perform(steps)
        self.view.hud.show(self.reading(), seconds)
        return seconds

    def celebrate(self) -> None:
        show = next_show(self.table, self.settings.last_show, self.ui.random)
        self.shell.change(last_show=show.name)
        self.view.begin_show(show)
        self.dusk = 0.0
        self.arrange()

    def close(self) -> None:
        self.view.end_show()

    def paint(self) -> None:
        if hud_opacity := self.view.hud_opacity.shown:
            with self.ui.canvas.faded(hud_opacity):
                super().paint()
        self.view.draw(cards=self.cards_in_view)

    @property
    def cards_in_view(self) -> bool:
        return True
