"""The coach's panel: the cards still unseen, the free room, and the win meter."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.rules import Card, Move, State, Status, Suit
from game.rules.cards import ACE, KING, rank_sign
from game.rules.planning import free_room, marked_cards
from game.session.coach import Coach
from game.table.hud.aids import MARKS, chance_gauge, gauge_row
from game.table.setup import Aids, Meter
from game.table.table import Table, TablePart
from game.table.themes import Theme
from game.text import N_, _, pgettext
from game.text.formats import number
from game.text.messages import card_name
from game.ui.button import Button, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, Box
from game.ui.theme import BUTTON, FINE, GAP, HAIR, ROSE, SHADE, SMALL, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, ProgressBar, Role, Widget

_FREE = N_("The places with no stuck card. When none is left, the carpet jams.")
_STUCK = N_("Cards that wait for a lower one of their suit, in the stock or the waste.")
_ODDS = N_("Your chance to win, after every move. Turning it on marks this game as assisted.")
_ROOM, _METER = 72, 52  # heights
_PLACES = 4  # of the trace's chance
_TIGHT = 2  # free places
_SIDE_BY_SIDE = 2  # a panel this much wider than tall has two columns


def _panel(
    ui: UiContext, theme: Theme, box: Box, state: State, meter: Meter, face_down: bool = False
) -> Iterator[Widget]:
    """With the stock face up there is no meter, and only the free room is of use."""
    yield Panel(box, small=True)
    inside = box.pad(GAP + HAIR, GAP)
    if not (meter or face_down):
        yield from _room(inside.sized(height=_ROOM), state)
        return
    meter_height = _METER if meter else 0
    if box.width > _SIDE_BY_SIDE * box.height:
        unseen, gauges = inside.row(FILL, FILL, gap=2 * GAP)
    else:
        unseen, gauges = inside.column(FILL, _ROOM + meter_height + TIGHT, gap=TIGHT)
    room, odds = gauges.column(_ROOM, meter_height, gap=TIGHT)
    heading, suits = unseen.column(TAG.line, FILL, gap=0)
    yield Label(heading, _("Unseen cards").upper(), TAG)
    yield Drawing(suits, partial(_draw_unseen, ui, theme, frozenset(state.stock)))
    about = _("The cards that are still in the stock, by suit. Their order stays hidden.")
    label = ", ".join([_("Unseen cards"), *map(card_name, sorted(state.stock))])
    yield readout("about/unseen", unseen, label, about)
    yield from _room(room, state)
    if meter:
        yield meter(odds)


def _room(box: Box, state: State) -> Iterator[Widget]:
    free, places = free_room(state), len(state.cells)
    upper, bar, lower = box.column(FILL, TIGHT + HAIR, FILL, gap=HAIR)
    colour = MARKS["unlock"] if free > _TIGHT else ROSE
    yield ProgressBar(bar, free / places, _("Free room"), colour, steps=places)
    for name, row, icon, title, count, about in (
        ("room", upper, "unlock", _("Free room"), free, _FREE),
        ("stuck", lower, "lock", pgettext("cards", "Stuck"), places - free, _STUCK),
    ):
        yield from gauge_row(row, title, number(count), MARKS[icon], icon)
        yield readout(f"about/{name}", row, f"{title}, {number(count)}", _(about))


def _draw_unseen(ui: UiContext, theme: Theme, stock: frozenset[Card], box: Rect) -> None:
    row, column, dot = box.height / len(Suit), box.width / KING, ui.px(HAIR)
    style = TAG.sized(max(FINE, round(min(row - ui.px(HAIR), column) / ui.unit)))
    for suit, line in zip(Suit, Box(box, ui.unit).grid(1, len(Suit), gap=0), strict=True):
        colour, sign = theme.colour_on_dark(suit), line.move_to(width=column).square()
        ui.sprite(f"suits/{suit.letter}", sign.square(min(FINE, sign.units[0])), tint=colour)
        for rank in range(ACE + 1, KING + 1):
            x, y = round(box.left + column * rank - column / 2), line.centery
            if Card(rank, suit) in stock:
                ui.text.line(rank_sign(rank), style.coloured(colour), (x, y), column)
            else:
                ui.canvas.fill((x - dot, y - dot, 2 * dot, 2 * dot), SHADE)


_OFFER = N_("Your carpet jammed. The Coach button helps you see that coming.")
AIDS = Aids(_panel, marked_cards, _OFFER)


class CoachPanel(TablePart):
    """It shows only what a player could count. Its win meter is help, so that starts off."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._coach = Coach(self.session)
        self._asked_of: State | None = None
        self._measured: State | None = None  # until the next is, its chance stays in view
        self.on = False
        self.chance: float | None = None

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        table, session = self.table, self.session
        if table.panel_open and session.status is Status.PLAYING:
            face_down, box = not table.layout.strip, table.area("panel")
            meter = self._meter if face_down and not table.occasion.is_judged else None
            yield from _panel(self.ui, table.theme, box, session.state, meter, face_down)

    def _meter(self, box: Box) -> Widget:
        face, label = [Drawing(box, self._draw_meter)], _("Win meter (assisted)")
        switch = Button("odds", box, self._toggle, label, content=face, about=_(_ODDS))
        switch.kind, switch.chosen = Role.SWITCH, self.on
        return switch

    def _draw_meter(self, box: Rect) -> None:
        inside, chance = Box(box, self.ui.unit).pad(GAP, HAIR), self.chance
        off = [Label(inside, _("Win meter (assisted)"), BUTTON.sized(SMALL))]
        for widget in off if chance is None else chance_gauge(inside.pad(0, TIGHT), chance):
            widget.draw(self.ui)

    def _toggle(self) -> None:
        self.on, self.chance, self._asked_of, self._measured = not self.on, None, None, None
        self.ui.jobs.cancel("win meter")
        self.session.coached = True

    def update(self) -> None:
        if self.on and not self.table.panel_open:
            self._toggle()
        if self.on and self._asked_of is not self.session.state:
            self._asked_of = self.session.state
            self.ui.jobs.start("win meter", self._measure())

    def _measure(self) -> Iterator[None]:
        state = self.session.state
        self.chance = yield from self._coach.chance()
        self._measured = state
        self.ui.timeline.request_redraw()

    @property
    def thinking(self) -> bool:
        return self.on and self._measured is not self.session.state

    def trace_fields(self) -> dict[str, object]:
        chance = None if self.chance is None or self.thinking else round(self.chance, _PLACES)
        return {"chance": chance} if self.on else {}
