"""The player's charms, each beside its sentence: over the board, or on the shop's counter."""

import math
from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.easing import ease_out
from game.engine.graphics.canvas import WHITE
from game.engine.tween import Tween
from game.rules.haggle import Haggle
from game.rules.run import Held
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COLOURS, SWELL, Sheet, draw_amount, draw_charm, draw_tag
from game.table.games.haggle.playback import Playback, ahead_of, run_of
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.wares import ware_name, ware_sentence
from game.ui import motion, theme
from game.ui.button import Button, readout
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON, DIM, GOLD, HAIR, IVORY, MIST, SMALL, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_ICON, _SHOP_ICON, _SELL_HEIGHT = 100, 76, 44
_TITLE = BUTTON.sized(theme.REGULAR)
_WOBBLE_DEGREES, _WOBBLES = 14, 2.2


class Slot(NamedTuple):
    """The parts of a charm's place. `sell` is empty outside the shop."""

    icon: Box
    amount: Box
    sell: Box
    title: Box
    sentence: Box

    @classmethod
    def cut(cls, box: Box, in_shop: bool) -> "Slot":
        if in_shop:  # where the sentence goes under the rest, to leave room for the button
            head, sentence = box.pad(TIGHT + HAIR).column(FILL, FILL, gap=0)
            left, beside = head.row(min(_SHOP_ICON, head.units[1]), FILL, gap=TIGHT)
            title, sell = beside.column(FILL, _SELL_HEIGHT, gap=0)
            icon = left.square(at=At.TOP)
            return cls(icon, left.sized(height=SMALL, at=At.BOTTOM), sell, title, sentence)
        left, text = box.pad(TIGHT).row(_ICON, FILL, gap=TIGHT)
        icon, amount = left.column(_ICON - TIGHT, TAG.line, gap=0, at=At.TOP)
        title, sentence = text.column(_TITLE.size + TIGHT, FILL, gap=0)
        return cls(icon.square(), amount, title.sized(0, 0), title, sentence)


class Shelf:
    """There is one for the board, and one for the shop."""

    def __init__(self, table: Table, playback: Playback, in_shop: bool) -> None:
        self._table, self._playback, self._ui, self._in_shop = table, playback, table.ui, in_shop
        self._sheet = Sheet(table, self._build)
        self._places: dict[str, Tween] = {}  # each charm's, which slides when one is sold
        self.bought_from: dict[str, Box] = {}  # the place on the rail that a charm flies from

    @property
    def _slots(self) -> list[Box]:
        layout = layout_of(self._table)
        return layout.stall.slots if self._in_shop else layout.slots

    def update(self) -> None:
        timeline = self._ui.timeline
        names = enumerate(self._playback.run.charms)
        self._places = {name: self._places.get(name) or Tween(timeline, at) for at, name in names}
        for at, place in enumerate(self._places.values()):
            place.to(at, *motion.SLIDE)

    def targets(self) -> Iterator[Button]:
        run, slots = run_of(self._table.session.step), self._slots
        asleep = ahead_of(run).asleep
        for name, slot in zip(run.charms, slots, strict=False):
            box = Slot.cut(slot, True).sentence if self._in_shop else slot
            about = words.about_charm(run.edition.charms[name], name in asleep)
            yield readout(f"about/charm/{name}", box, ware_name(name), about)
        if not run.held:
            about = _("Charms raise your scores. Buy them in the shop between rounds.")
            yield readout("about/charms", _middle(slots), _("Your charms"), about)

    def draw(self, firing: Collection[str] | None = None) -> None:
        """`firing` names the charms that a previewed removal would fire."""
        places = {name: place.shown for name, place in self._places.items()}
        self._sheet.draw(self._playback.ahead, places, firing)

    def _build(
        self, run: Haggle, places: dict[str, float], firing: Collection[str] | None
    ) -> Iterator[Widget]:
        slots = self._slots
        for box in slots[len(run.held) :]:
            yield Drawing(box, lambda box: self._ui.frame("ui/plaque", box, alpha=theme.FAINT))
            yield Picture(box.square(theme.BUTTON_HEIGHT), "haggle/mount-empty")
        if not run.held:
            foot = _middle(slots).pad(TIGHT).sized(height=TAG.line, at=At.BOTTOM)
            yield Label(foot, _("Your charms").upper(), TAG.coloured(MIST))
        for index, held in enumerate(run.held):
            at = places.get(held.name, index)
            box = _between(slots[math.floor(at)], slots[math.ceil(at)], at % 1)
            idle = held.name in run.asleep or (firing is not None and held.name not in firing)
            slot = Slot.cut(box, self._in_shop)
            yield Panel(box, small=True)
            yield from self._words(slot, held.name, idle)
            fires = held.name in (firing or ())
            yield Drawing(box.pad(HAIR), partial(self._draw_charm, held, slot, fires, idle))

    def _words(self, slot: Slot, name: str, idle: bool) -> Iterator[Widget]:
        charm, title = self._playback.run.edition.charms[name], ware_name(name)
        top, sentence, smallest = slot.title, slot.sentence, _TITLE.sized(theme.SMALLEST_TEXT)
        if self._ui.text.width(title, smallest) <= top.width:
            top = top.sized(height=min(top.units[1], _TITLE.line), at=At.BOTTOM)
        elif not self._in_shop:
            top, sentence = top.union(sentence).column(smallest.lines(2), FILL, gap=0)
        style = BODY._replace(size=SMALL, colour=MIST if idle else IVORY)
        yield Label(top, title, _TITLE.coloured(DIM if idle else GOLD), LEFT)
        yield Label(sentence, ware_sentence(charm), style, LEFT, at_top=True)

    def _draw_charm(self, held: Held, slot: Slot, fires: bool, idle: bool, edge: Rect) -> None:
        ui, playback, name, place = self._ui, self._playback, held.name, slot.icon
        charm = playback.run.edition.charms[name]
        age, bounce = playback.age(name), playback.bounce(name)
        if lit := 1.0 if fires else 1 - age:
            ui.halo(edge, COLOURS[charm.effect], lit)
        if age < 1 and not ui.reduced_motion:
            place = _between(self.bought_from.get(name, place), place, ease_out(age))
            place = place.scale_by(1 + SWELL * bounce)
        wobble = _WOBBLE_DEGREES * bounce * math.sin(age * _WOBBLES * math.tau)
        draw_charm(ui, charm, place, slot.icon.width, wobble, DIM if idle else WHITE)
        if name in playback.ahead.asleep:
            draw_tag(ui, slot.amount.center, _("Asleep"), MIST, theme.FINE)
        else:
            amount = held.grown if charm.grows else charm.amount
            draw_amount(ui, charm, amount, slot.amount.center, SMALL, DIM if idle else None)


def _middle(slots: list[Box]) -> Box:
    return min(slots, key=lambda slot: math.dist(slot.center, slot.unionall(slots).center))


def _between(here: Box, there: Box, share: float) -> Box:
    return Box((a + (b - a) * share for a, b in zip(here, there, strict=True)), there.unit)
