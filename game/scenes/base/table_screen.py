"""What playing a game and watching one share."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from game.engine.actions import Action
from game.engine.desktop import clipboard
from game.progress import unlocks
from game.rules import Card
from game.scenes.base.commentary import Commentary
from game.scenes.base.context import Context
from game.scenes.base.screen import Screen
from game.session.session import Session
from game.table import dealing
from game.table.shows import Show, next_show
from game.table.table import Table, TablePart
from game.table.themes.places import HOME, Place
from game.table.view import GameView
from game.text import _
from game.text.titles import mode_name
from game.ui.button import Button, frameless
from game.ui.layout import Box, share
from game.ui.theme import BUTTON_HEIGHT, FINE, GAP, HEADING, NOTE, REGULAR, TIGHT
from game.ui.widgets import Drawing, Label, Widget

# The readouts that say how a game is going, by how their names begin.
_FIGURES = "about/goal", "about/room", "about/score", "about/meter", "about/time"


class TableScreen(Screen):
    """A scene with a game's table in it."""

    dimming = 1.0
    has_cards = True

    def __init__(
        self,
        context: Context,
        session: Session,
        parts: Callable[[Table], Iterable[TablePart]],
        place: Place = HOME,
    ) -> None:
        """`parts` go on the table beside the mode's own."""
        super().__init__(context)
        self.session = session
        self.skyline, self.music = place.skyline, place.music
        self.view = GameView(self.ui, context.theme, session, place)
        self.table = self.view.table
        self.table.parts += parts(self.table)
        self._drawn_view = Drawing(self.table.layout.mat, lambda box: self.view.draw())
        dealing.gather(self.table)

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

    @cached_property
    def commentary(self) -> Commentary:
        return Commentary(self.table)

    def introduction(self) -> Iterable[str]:
        return [_(self.spoken_name), *self.commentary.introduction()]

    def news(self) -> Iterable[str]:
        return self.commentary.news()

    def read(self, action: Action) -> Iterable[str]:
        if action is not Action.READ_GOALS:
            return self.commentary.read(action, self._card_named(self.focused))
        shown = {widget.name: widget.label for widget in self.described()}
        figures = (
            label for start in _FIGURES for name, label in shown.items() if name.startswith(start)
        )
        own = (words for part in self.table.parts for words in part.standing())
        return [self.commentary.time_left(), *own, *figures]

    def _card_named(self, name: str | None) -> Card | None:
        return next((card for card in self.table.places if str(card) == name), None)

    def deal_labels(self, place: Box | None = None) -> Iterator[Widget]:
        box, occasion = (place or self.table.area("deal")).pad(GAP, TIGHT), self.table.occasion
        zoom = max(1.0, box.units[1] / BUTTON_HEIGHT)
        if title := occasion.title:
            yield Label(box, title, HEADING.sized(round(REGULAR * zoom)))
            return
        upper, lower = box.column(share(REGULAR), share(FINE), gap=0)
        yield Label(upper, mode_name(self.session.mode), HEADING.sized(round(REGULAR * zoom)))
        yield Label(lower, occasion.subtitle(self.session.deal), NOTE.sized(round(FINE * zoom)))

    def name_button(self, place: Box, about: str) -> Button:
        labels = list(self.deal_labels(place))
        return Button("deal", place, self._copy_code, skin=frameless, content=labels, about=about)

    def _copy_code(self) -> None:
        code = self.table.occasion.code(self.session.deal)
        copied = clipboard.copy(code)
        self.captions.reply(_("Copied {code}", code=code) if copied else code)

    def choose_show(self) -> Show:
        settings, stars = self.settings, unlocks.stars(self.store.records.star_record())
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
