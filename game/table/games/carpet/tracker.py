"""The plaque for planning: the cards still unseen, the free room, and the optional win meter."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect

from game.engine.tween import Tween
from game.rules import Card, Move, State, Status, Suit
from game.rules.cards import KING, RANK_LETTERS
from game.rules.planning import free_room
from game.session.coach import Coach
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import number
from game.text.hints import chance_text
from game.ui import motion
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BUTTON, GOLD, ROSE, SHADE, TAG, TURQUOISE
from game.ui.widgets import Button, Drawing, Label, Widget

_ROOM, _METER = 46, 46  # heights, in design units
_TIGHT = 2  # free places


class _Places(NamedTuple):
    plaque: Rect
    room: Rect
    unseen: Rect | None = None
    meter: Rect | None = None


def _places(table: Table) -> _Places:
    """Shares out the tracker's area. With the stock face up, only the free room is of use."""
    px, area = table.ui.px, table.layout.areas["tracker"]
    padding = (-px(28), -px(20))
    if table.layout.strip:
        plaque = area.move_to(height=min(area.height, px(_ROOM + 24)), bottom=area.bottom)
        return _Places(plaque, plaque.inflate(padding).move(0, -px(3)))
    if area.width > 2 * area.height:
        inner = area.inflate(padding)
        side = inner.move_to(width=inner.width * 0.38, right=inner.right)
        meter = side.move_to(height=px(_METER + 14), bottom=side.bottom)
        unseen = inner.move_to(width=inner.width * 0.58)
        return _Places(area, side.move_to(height=px(_ROOM)), unseen, meter)
    plaque = area.move_to(height=area.height - px(_METER + 6))
    inner = plaque.inflate(padding)
    return _Places(
        plaque,
        inner.move_to(height=px(_ROOM), bottom=inner.bottom),
        inner.move_to(height=inner.height - px(_ROOM)),
        area.move_to(height=px(_METER), bottom=area.bottom),
    )


class Tracker(TablePart):
    """Which cards the stock still holds, by suit, and how many places hold no stuck card."""

    def draw_hud(self) -> None:
        if self.table.state.status is Status.LOST or not self.table.occasion.shows_aids:
            return
        places = _places(self.table)
        self.ui.frame("ui/plaque", places.plaque)
        if places.unseen:
            self._draw_unseen(places.unseen)
        self._draw_room(places.room)

    def _draw_unseen(self, box: Rect) -> None:
        ui, stock = self.ui, set(self.table.state.stock)
        row, column = box.height / 5, box.width / KING
        ui.text.line(_("Unseen cards").upper(), TAG, (box.centerx, box.top + row / 2), box.width)
        size = max(18, round(min(row * 0.9, column * 1.05) / ui.unit))
        sign, dot = round(min(row * 0.72, column * 0.9)), ui.px(3)
        for suit in Suit:
            colour, y = self.table.theme.colour_on_dark(suit), box.top + row * (suit + 1.5)
            ui.sprite(f"suits/{suit.letter}", Rect(box.left, y - sign / 2, sign, sign), tint=colour)
            for rank in range(2, KING + 1):
                x = box.left + column * (rank - 0.5)
                if Card(rank, suit) in stock:
                    letter = RANK_LETTERS[rank - 1].replace("T", "10")
                    ui.text.draw(letter, TAG.coloured(colour).sized(size), (x, y))
                else:
                    ui.canvas.fill((round(x - dot / 2), round(y), dot, dot), SHADE)

    def _draw_room(self, box: Rect) -> None:
        ui, state = self.ui, self.table.state
        free, y = free_room(state), box.top + box.height * 0.42
        colour = TURQUOISE if free > _TIGHT else ROSE
        ui.text.line(_("Free room").upper(), TAG, (box.left, y), box.width - ui.px(36), LEFT)
        ui.text.counter(number(free), BUTTON.coloured(colour), (box.right, y), RIGHT)
        step, tall = box.width / len(state.cells), ui.px(8)
        for place in range(len(state.cells)):
            pip = (round(box.left + place * step), box.bottom - tall, round(step * 0.8), tall)
            ui.canvas.fill(pip, colour if place < free else SHADE)


class WinMeter(TablePart):
    """The live chance to win. Turning it on marks the game as assisted."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._coach = Coach(self.session)
        self._asked_of: State | None = None
        self._measured: State | None = None  # until the next is, its chance stays in view
        self._needle = Tween(self.ui.timeline)
        self.on = False
        self.chance: float | None = None

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        box = _places(self.table).meter
        if box and self.session.status is Status.PLAYING and self.table.occasion.shows_aids:
            yield Button("odds", box, self._toggle, content=[Drawing(box, self._draw)])

    def _toggle(self) -> None:
        self.on, self.chance, self._asked_of, self._measured = not self.on, None, None, None
        self.ui.jobs.cancel("win meter")
        self.session.coached = True
        self._needle.jump(0)

    def update(self) -> None:
        if self.on and self._asked_of is not self.session.state:
            self._asked_of = self.session.state
            self.ui.jobs.start("win meter", self._measure())

    def _measure(self) -> Iterator[None]:
        state = self.session.state
        self.chance = yield from self._coach.chance()
        self._measured = state
        self._needle.to(self.chance, *motion.SCORE)
        self.ui.timeline.request_redraw()  # the needle may have nowhere to go

    @property
    def thinking(self) -> bool:
        return self.on and self._measured is not self.session.state

    def trace_fields(self) -> dict[str, object]:
        if not self.on:
            return {}
        return {"chance": None if self.chance is None or self.thinking else round(self.chance, 4)}

    def _draw(self, box: Rect) -> None:
        ui = self.ui
        inner = box.inflate(-ui.px(32), 0)
        if not self.on or self.chance is None:
            Label(box.inflate(-ui.px(16), 0), _("Win meter (assisted)"), BUTTON.sized(24)).draw(ui)
            return
        shown, y = self._needle.shown, box.top + box.height * 0.4
        colour = TURQUOISE if shown > 2 / 3 else GOLD if shown > 1 / 3 else ROSE
        ui.text.line(_("To win").upper(), TAG, (inner.left, y), inner.width - ui.px(60), LEFT)
        figure = BUTTON.coloured(colour).sized(26)
        ui.text.counter(chance_text(self.chance), figure, (inner.right, y), RIGHT)
        bar = inner.move_to(height=ui.px(6), bottom=box.bottom - ui.px(9))
        ui.canvas.fill(bar, SHADE)
        ui.canvas.fill(bar.move_to(width=round(bar.width * shown)), colour)
